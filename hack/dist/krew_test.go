package main

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/version"
	"sigs.k8s.io/yaml"
)

// The rules are those of internal/index/validation in krew v0.4.3, which cannot be imported.
func TestTheManifestMeetsKrewsRules(t *testing.T) {
	r := standIn(t)
	r.version = "0.1.0-dev.7.g0123456.dirty"
	must(t, r.write(t.Context()))
	var plugin krewPlugin
	must(t, yaml.UnmarshalStrict(read(t, r, "driftline.yaml"), &plugin))
	spec := plugin.Spec

	if plugin.APIVersion != "krew.googlecontainertools.github.com/v1alpha2" || plugin.Kind != "Plugin" || plugin.Metadata.Name != "driftline" {
		t.Errorf("wrong type or name: %+v", plugin)
	}
	if _, err := version.ParseSemantic(spec.Version); err != nil || spec.Version != "v"+r.version {
		t.Errorf("version %q: %v", spec.Version, err)
	}
	if spec.ShortDescription == "" || strings.ContainsAny(spec.ShortDescription, "\r\n") {
		t.Errorf("the short description must be one line: %q", spec.ShortDescription)
	}
	if len(spec.Platforms) != len(allPlatforms) {
		t.Fatalf("want an entry for each platform: %+v", spec.Platforms)
	}
	for i, p := range allPlatforms {
		got := spec.Platforms[i]
		if !maps.Equal(got.Selector.MatchLabels, map[string]string{"os": p.os, "arch": p.arch}) {
			t.Errorf("%s: selector %v", p, got.Selector)
		}
		if want := fmt.Sprintf("%x", sha256.Sum256(read(t, r, got.URI))); got.SHA256 != want {
			t.Errorf("%s: sha256 %s, want %s", p, got.SHA256, want)
		}
		if binary := unpack(t, r, got.URI)[0]; binary != got.Bin+" -rwxr-xr-x "+p.String() {
			t.Errorf("%s: bin is %s, but the archive holds %s", p, got.Bin, binary)
		}
	}
}

func TestTheBaseAddress(t *testing.T) {
	for address, want := range map[string]string{
		"":                        "",
		"https://example.com/v1":  "https://example.com/v1/",
		"https://example.com/v1/": "https://example.com/v1/",
	} {
		r := standIn(t)
		var err error
		r.baseURL, err = parseBaseURL(address)
		must(t, err)
		manifest, err := r.krewManifest(nil)
		must(t, err)
		if !strings.Contains(string(manifest), "uri: "+want+"driftline_v1.2.3_linux_amd64.tar.gz\n") {
			t.Errorf("%q gives\n%s", address, manifest)
		}
	}
	for _, address := range []string{"example.com/v1", "ftp://example.com", "https://", "https://example.com/?v=1"} {
		if _, err := parseBaseURL(address); err == nil {
			t.Errorf("%q was accepted", address)
		}
	}
}
