package kustomize

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/types"

	"driftline.dev/driftline/internal/kube/safeyaml"
)

// generatorFiles are the files that become the data of a ConfigMap or Secret, where every byte counts.
type generatorFiles struct {
	roots []string
	data  map[string]bool
	// maybeLiteral are paths from a Secret's KEY=PATH, which is easily written for KEY=VALUE.
	maybeLiteral map[string]bool
}

func newGeneratorFiles() generatorFiles {
	return generatorFiles{data: map[string]bool{}, maybeLiteral: map[string]bool{}}
}

// learn records the data files of the generators in a file that has passed the guard. Kustomize always reads a
// generator before its data.
func (g *generatorFiles) learn(path string, content []byte) {
	if !isKustomization(path) {
		g.learnConfigs(content)
		return
	}
	var k types.Kustomization
	if k.Unmarshal(content) != nil {
		return
	}
	root := filepath.Dir(path)
	g.roots = append(g.roots, root)
	for _, generator := range k.ConfigMapGenerator {
		g.add(root, generator.KvPairSources, false)
	}
	for _, generator := range k.SecretGenerator {
		g.add(root, generator.KvPairSources, true)
	}
	for _, inline := range k.Generators {
		g.learnConfigs([]byte(inline))
	}
}

// learnConfigs reads generators that are objects of their own, named under the field generators.
func (g *generatorFiles) learnConfigs(content []byte) {
	if !bytes.Contains(content, []byte("ConfigMapGenerator")) && !bytes.Contains(content, []byte("SecretGenerator")) {
		return
	}
	documents, _ := safeyaml.ParseAll(content) // kustomize reports a fault
	for _, document := range documents {
		var config struct {
			Kind string `json:"kind"`
			types.KvPairSources
		}
		converted, err := document.JSONOfStrings()
		if err != nil || json.Unmarshal(converted, &config) != nil {
			continue
		}
		// Its paths start at whichever kustomization uses it.
		for _, root := range g.roots {
			g.add(root, config.KvPairSources, config.Kind == "SecretGenerator")
		}
	}
}

func (g *generatorFiles) add(root string, sources types.KvPairSources, secret bool) {
	for _, source := range slices.Concat(sources.FileSources, sources.EnvSources, []string{sources.EnvSource}) {
		_, afterKey, hasKey := strings.Cut(source, "=")
		for _, path := range []string{source, afterKey} {
			if path == "" {
				continue
			}
			if !filepath.IsAbs(path) {
				path = filepath.Join(root, path)
			}
			if secret && hasKey {
				g.maybeLiteral[path] = true
			}
			if resolved, err := filepath.EvalSymlinks(path); err == nil {
				g.data[resolved] = true
			}
		}
	}
}
