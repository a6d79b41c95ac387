package kustomize

import (
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

type tree = map[string]string

const (
	settings = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\ndata:\n  text: |\n    a\n    b\n"
	login    = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\nstringData:\n  password: hunter2\n"
	root     = "kustomization.yaml"
)

func build(t *testing.T, files tree) (string, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, content := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	objects, err := Build(".")
	var all strings.Builder
	for _, o := range objects {
		all.Write(o.JSON)
	}
	return all.String(), err
}

func TestEncodingsGiveTheSameObjects(t *testing.T) {
	crlf := func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) func(string) string {
		return func(s string) string {
			s, _ = unicode.UTF16(order, bom).NewEncoder().String(crlf(s))
			return s
		}
	}
	const want = `{"apiVersion":"v1","data":{"text":"a\nb\n","x":"z"},"kind":"ConfigMap","metadata":{"name":"settings","namespace":"shop"}}` +
		`{"apiVersion":"v1","kind":"Secret","metadata":{"name":"login","namespace":"shop"},"stringData":{"password":"hunter2"}}`
	for name, save := range map[string]func(string) string{
		"clean": strings.Clone, "CRLF": crlf, "BOM": func(s string) string { return "\uFEFF" + s },
		"UTF-16LE": utf16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": utf16(unicode.BigEndian, unicode.UseBOM),
	} {
		t.Run(name, func(t *testing.T) {
			got, err := build(t, tree{
				root:           save("namespace: shop\nresources: [base]\npatches: [{path: patch.yaml}]\n"),
				"patch.yaml":   save(settings + "  x: z\n"),
				"base/" + root: save("resources: [all.yaml]\n"), "base/all.yaml": save(login + "---\n" + settings),
			})
			if err != nil || got != want {
				t.Errorf("got %s, %v", got, err)
			}
		})
	}
}

func TestGeneratorDataIsUntouched(t *testing.T) {
	const data = "\uFEFFa: b\r\n"
	const config = "{apiVersion: builtin, kind: SecretGenerator, metadata: {name: s}, files: [data.yaml]}"
	for name, kustomization := range map[string]string{
		"file":          "secretGenerator: [{name: s, files: [data.yaml]}]",
		"with a key":    "secretGenerator: [{name: s, files: [key=./data.yaml]}]",
		"config":        "generators: [config/secret.yaml]",
		"inline config": "generators: ['" + config + "']",
	} {
		t.Run(name, func(t *testing.T) {
			got, err := build(t, tree{root: kustomization, "data.yaml": data, "config/secret.yaml": config})
			if err != nil || !strings.Contains(got, base64.StdEncoding.EncodeToString([]byte(data))) {
				t.Errorf("got %s, %v", got, err)
			}
		})
	}
}

func TestFaults(t *testing.T) {
	const withLogin = "resources: [a.yaml]\n"
	for want, files := range map[string]tree{
		".: a folder has no kustomization.yaml":          {},
		"gone.yaml: no such file":                        {root: "resources: [gone.yaml]"},
		"a.yaml: line 7: invalid YAML":                   {root: withLogin, "a.yaml": login + "  b: \"hunter2\n"},
		"a.yaml: this is binary data, or UTF-16 without": {root: withLogin, "a.yaml": "a\x00:\x00"},
		"the remove operation of a JSON patch":           {root: withLogin + "patches: [{target: {kind: Secret}, patch: '- {op: remove, path: /hunter2}'}]", "a.yaml": login},
		"run kubectl kustomize . to see it":              {root: "secretGenerator: [{name: s, literals: [a=hunter2, a=hunter2]}]"},
		"a.yaml: an object has no metadata.name":         {root: withLogin, "a.yaml": strings.Replace(login, "name:", "nam:", 1)},
		"base/kustomization.yaml: unknown field bad":     {root: "resources: [base]", "base/" + root: "bad: hunter2"},
		"base/kustomization.yaml: a generator's lit":     {root: "resources: [base]", "base/" + root: "secretGenerator: [{name: s, literals: [hunter2]}]"},
		"kustomization.yaml: a KEY=PATH source":          {root: "secretGenerator: [{name: s, files: [password=hunter2]}]"},
		"env file is not lines":                          {root: "secretGenerator: [{name: s, envs: [e]}]", "e": "a=hunter2\xff"},
		"Secret.v1.[noGrp]/login.[noNs] is included":     {root: "resources: [a.yaml, b.yaml]", "a.yaml": login, "b.yaml": login},
		"a patch is neither":                             {root: withLogin + "patches: [{patch: 'password: hunter2'}]", "a.yaml": login},
		"a patch is for ConfigMap.v1.[noGrp]/settings":   {root: withLogin + "patches: [{path: p.yaml}]", "a.yaml": login, "p.yaml": settings},
		"kustomization.yaml: ":                           {root: withLogin + "patchesStrategicMerge: ['password: hunter2']", "a.yaml": login},
		"outside the folder":                             {root: "resources: [base]", "base/" + root: "resources: [../a.yaml]", "a.yaml": login},
		"helmCharts is not supported":                    {root: "helmCharts: [{name: web}]"},
		"plugins are not supported":                      {root: "generators: [g.yaml]", "g.yaml": "{apiVersion: a.example/v1, kind: G, metadata: {name: g}}"},
		"a.yaml: it is larger than the limit of 32":      {root: withLogin, "a.yaml": strings.Repeat("#\n", maxFileBytes/2+1)},
		"builds no objects":                              {root: "resources: []"},
	} {
		t.Run("", func(t *testing.T) {
			_, err := build(t, files)
			if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("got %v, want %q", err, want)
			}
		})
	}
}

func TestAliasLimitsHoldWhereverKustomizeParses(t *testing.T) {
	aliases := func(levels int) string {
		text := settings + "a0: &a0 x\n"
		for i := range levels {
			text += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
		}
		return text
	}
	// It is just past the limit, so that a gap fails this test and does not exhaust the machine.
	bomb := aliases(15)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, bomb) }))
	defer server.Close()
	transformer := "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: p}, patch: " + strconv.Quote(bomb) + "}"
	for name, files := range map[string]tree{
		"resource":            {root: "resources: [a.yaml]", "a.yaml": bomb},
		"kustomization":       {root: bomb},
		"patch file":          {root: "patches: [{path: a.yaml}]", "a.yaml": bomb},
		"inline patch":        {root: "patches: [{patch: " + strconv.Quote(bomb) + "}]"},
		"inline generator":    {root: "generators: [" + strconv.Quote(bomb) + "]"},
		"transformer":         {root: "transformers: [t.yaml]", "t.yaml": transformer},
		"inline transformer":  {root: "transformers: [" + strconv.Quote(transformer) + "]"},
		"data and a resource": {root: "resources: [a.yaml]\nconfigMapGenerator: [{name: c, files: [a.yaml]}]", "a.yaml": bomb},
		"spread over files":   {root: "resources: [a.yaml, b.yaml]", "a.yaml": aliases(14), "b.yaml": aliases(14)},
		"URL":                 {root: "resources: [" + server.URL + "/a.yaml]"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := build(t, files); err == nil || !strings.Contains(err.Error(), "aliases expand too far") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestRemoteResources(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/a.yaml" {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, settings)
	}))
	defer server.Close()
	if got, err := build(t, tree{root: "resources: [" + server.URL + "/a.yaml]"}); err != nil || !strings.Contains(got, `"settings"`) {
		t.Errorf("got %s, %v", got, err)
	}
	if _, err := build(t, tree{root: "resources: [" + server.URL + "/gone.yaml]"}); err == nil || !strings.Contains(err.Error(), "could not be fetched") {
		t.Errorf("got %v", err)
	}
}

func TestWarningsAreNotPrinted(t *testing.T) {
	capture, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	defer capture.Close()
	defer func(stderr *os.File) { os.Stderr = stderr }(os.Stderr)
	os.Stderr = capture
	if _, err := build(t, tree{root: "resources: [a.yaml]\ncommonLabels: {a: b}", "a.yaml": settings}); err != nil {
		t.Fatal(err)
	}
	if printed, _ := os.ReadFile(capture.Name()); len(printed) > 0 || os.Stderr != capture {
		t.Errorf("printed %q, or did not restore os.Stderr", printed)
	}
}
