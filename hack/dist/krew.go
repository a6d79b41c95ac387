package main

import (
	"fmt"
	"net/url"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

const (
	description = `For Karpenter, Cluster API and managed node groups, Driftline says how far a
rollout is, which fields changed and what holds it up. For any other object
it says which fields were changed, in which cluster and by whom.
`
	caveats = `To complete commands and pool names, kubectl needs the same program on PATH
under a second name:

  cd "${KREW_ROOT:-$HOME/.krew}/bin"
  ln -s kubectl-driftline kubectl_complete-driftline

On Windows, copy kubectl-driftline.exe to kubectl_complete-driftline.exe,
and again after each upgrade.
`
)

// krewPlugin is the part of krew's v1alpha2 Plugin that a release needs.
type krewPlugin struct {
	metav1.TypeMeta `json:",inline"`

	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     krewSpec          `json:"spec"`
}

type krewSpec struct {
	Version          string         `json:"version"`
	ShortDescription string         `json:"shortDescription"`
	Description      string         `json:"description"`
	Caveats          string         `json:"caveats"`
	Platforms        []krewPlatform `json:"platforms"`
}

// krewPlatform lists no files, so krew installs the whole archive, with the licence that its index requires.
type krewPlatform struct {
	Selector metav1.LabelSelector `json:"selector"`
	URI      string               `json:"uri"`
	SHA256   string               `json:"sha256"`
	Bin      string               `json:"bin"`
}

func (r release) krewManifest(sums checksums) ([]byte, error) {
	spec := krewSpec{Version: r.tag(), ShortDescription: "Show drift, and why a node rollout is stuck", Description: description, Caveats: caveats}
	for _, p := range r.platforms {
		archive := p.archive(r.tag())
		spec.Platforms = append(spec.Platforms, krewPlatform{
			Selector: metav1.LabelSelector{MatchLabels: map[string]string{"os": p.os, "arch": p.arch}},
			URI:      r.baseURL + archive,
			SHA256:   sums[archive],
			Bin:      p.binary(),
		})
	}
	return yaml.Marshal(krewPlugin{
		TypeMeta: metav1.TypeMeta{APIVersion: "krew.googlecontainertools.github.com/v1alpha2", Kind: "Plugin"},
		Metadata: metav1.ObjectMeta{Name: "driftline"},
		Spec:     spec,
	})
}

// parseBaseURL returns what goes before an archive's name. Without an address that is nothing,
// which is enough for krew install --archive.
func parseBaseURL(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || parsed.Scheme != "https" && parsed.Scheme != "http" || strings.ContainsAny(address, "?#") {
		return "", fmt.Errorf("%q is not the http or https address of a folder", address)
	}
	return strings.TrimRight(address, "/") + "/", nil
}
