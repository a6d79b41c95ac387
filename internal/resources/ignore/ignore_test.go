package ignore

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/resources/diff"
)

func read(t *testing.T, text string) ([]diff.Rule, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "ignore.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadFiles([]string{path})
}

func decodeBaseline(t *testing.T, data string) *v1alpha1.Baseline {
	t.Helper()
	baseline := new(v1alpha1.Baseline)
	if err := json.Unmarshal([]byte(data), baseline); err != nil {
		t.Fatal(err)
	}
	return baseline
}

func withRule(rule string) string { return `{"spec":{"ignore":[` + rule + `]}}` }

func TestNoBlankPartWidensARule(t *testing.T) {
	rules := []string{`null`, `{}`, `{"kind":"A","Paths":null}`}
	// The parts come from the type, so that a new one is tested too.
	for field := range reflect.TypeFor[v1alpha1.IgnoreRule]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		other, blanks := `"paths":[".a"]`, []string{`null`, `""`, `" "`}
		if field.Type.Kind() == reflect.Slice {
			other, blanks = `"kind":"A"`, []string{`null`, `[]`, `[null]`, `[""]`, `["a"," "]`}
		}
		for _, blank := range blanks {
			if name != "-" {
				rules = append(rules, fmt.Sprintf(`{%s,%q:%s}`, other, name, blank))
			}
		}
	}
	for _, rule := range rules {
		if _, err := read(t, "ignore: ["+rule+"]"); err == nil || !strings.Contains(err.Error(), "ignore.yaml: rule 1: ") {
			t.Errorf("%s in a file: %v", rule, err)
		}
		baseline := decodeBaseline(t, withRule(rule))
		updated, err := json.Marshal(baseline.DeepCopy())
		if err != nil {
			t.Fatal(err)
		}
		for _, b := range []*v1alpha1.Baseline{baseline, decodeBaseline(t, string(updated))} {
			if _, err := FromBaseline(b); err == nil || !strings.HasPrefix(err.Error(), "spec.ignore[0]: ") {
				t.Errorf("%s in a Baseline: %v", rule, err)
			}
		}
	}
}

func TestNullThatKubectlApplyRemoved(t *testing.T) {
	for stored, refused := range map[string]bool{`{"kind":"A"}`: true, `{"kind":"A","paths":[".a"]}`: false, `{"kind":"B"}`: false} {
		baseline := decodeBaseline(t, withRule(stored))
		baseline.Annotations = map[string]string{corev1.LastAppliedConfigAnnotation: withRule(`{"kind":"A","paths":null}`)}
		if _, err := FromBaseline(baseline); (err != nil) != refused {
			t.Errorf("%s: %v", stored, err)
		}
	}
}

func TestFileForms(t *testing.T) {
	rules, err := read(t, "\uFEFF# c\r\nignore:\r\n- &a {kind: A, name: 007}\r\n- {<<: *a, namespace: no}\r\n---\nignore:\n---\nignore: [{managers: [m]}]\n---\n")
	var got []diff.RuleSpec
	for _, rule := range rules {
		got = append(got, rule.RuleSpec)
	}
	want := []diff.RuleSpec{{Kind: "A", Name: "007"}, {Kind: "A", Name: "007", Namespace: "no"}, {Managers: []string{"m"}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestFileFaults(t *testing.T) {
	for text, want := range map[string]string{
		"ignore: [{kind: A, path: [.a]}]":      `unknown field "path"`,
		"ignore: [{kind: A, paths: .a}]":       "paths has the wrong type",
		"- kind: A":                            "expected a list of rules",
		"ignore:\n- kind: A\n  kind: B":        "line 3: duplicate key",
		"ignore:\n- kind: A\n  name: *hunter2": "line 3: invalid YAML: an alias has no anchor",
		"a: &a " + strings.Repeat("x", 1<<19) + "\nb: [" + strings.Repeat("*a,", 40) + "]": "aliases expand too far",
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
