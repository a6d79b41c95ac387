// Package ignore reads the ignore rules that users write. Package diff applies them.
package ignore

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	k8syaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/resources/diff"
)

const maxRulesFile = 1 << 20

// ReadFiles reads files of ignore rules. An unknown key is refused, since a misspelt one would widen its rule.
func ReadFiles(paths []string) (rules []diff.Rule, err error) {
	for _, path := range paths {
		specs, err := readRuleSpecs(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for i, spec := range specs {
			rule, err := spec.Compile(fmt.Sprintf("%s: rule %d", path, i+1))
			if err != nil {
				return nil, err
			}
			rules = append(rules, rule)
		}
	}
	return rules, nil
}

func readRuleSpecs(path string) (specs []diff.RuleSpec, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	text, err := manifest.Text(file, maxRulesFile)
	if err != nil {
		return nil, err
	}
	for documents := k8syaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text))); ; {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return specs, nil
		} else if err != nil {
			return nil, err
		}
		var content struct {
			Ignore []diff.RuleSpec `json:"ignore"`
		}
		if err := yaml.UnmarshalStrict(document, &content); err != nil {
			return nil, fmt.Errorf("expected a list of rules under the key ignore: %w", err)
		}
		specs = append(specs, content.Ignore...)
	}
}
