package safeyaml

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"sigs.k8s.io/yaml"
)

func toJSON(text string) ([]byte, error) {
	doc, err := Parse([]byte(text))
	if err != nil {
		return nil, err
	}
	return doc.JSON()
}

var awkward = []string{
	"", "a: [y, N, yes, No, ON, off, oN, True, tRUE, 'yes', !!str on, !!bool yes, !x yes]", "a: [~, null, Null, nULL, '', !!null '']",
	"[0644, 0o17, 0o+1, 0x1F, 0b11, -0b11, 1_000, +1, 089, 1e3, 1., .5, -0.0, 1e21, 1e-7, 1:30, 9223372036854775808, 99999999999999999999]",
	"[2026-01-02, 2026-1-2 3:04:05, !!timestamp 2026-01-02, !!float 1, !!int '1', !!binary aGk=, =, <<]",
	"a: ! 12\né: ! yes\nc: ! x\nd: if ! 12\ne: !\nf: &f ! 1", "{1: a, yes: b, 1.5: c, .inf: d, 0x10: e, 1e10: f, 2026-01-02: g, '<<': h}",
	"a: &a {x: 1, z: 1}\nb: {x: 2, <<: *a, z: 2}\nc: {<<: [{x: 3}, *a], <<: {w: 1}}", "a: &a {x: 1}\nb: &b {<<: *a, x: 2}\nc: {<<: *b}",
	"&k a: &v yes\nb: {*k : *v}", "a: >-\n  x\n\n  y\nb: |+\n  yes\n\n# c\nc: \"\\u00e9\\x41\\\n  z\"", "? a\n: b\n? c", "a: !!set {x}\nb: [c: d, http://e:1/f]",
}

func TestValuesAreThoseOfKubectl(t *testing.T) {
	for _, text := range awkward {
		if _, err := toJSON(text); err != nil {
			t.Errorf("%q: %v", text, err)
		}
		compareWithKubectl(t, text)
	}
}

func compareWithKubectl(t *testing.T, text string) {
	t.Helper()
	ours, err := toJSON(text)
	theirs, theirErr := yaml.YAMLToJSON([]byte(text))
	if err != nil || theirErr != nil {
		return
	}
	var got, want any
	if err := errors.Join(json.Unmarshal(ours, &got), json.Unmarshal(theirs, &want)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%q gives\n%s, want\n%s (%v)", text, ours, theirs, err)
	}
}

func FuzzValuesAreThoseOfKubectl(f *testing.F) {
	for _, text := range awkward {
		f.Add(text)
	}
	f.Fuzz(compareWithKubectl)
}

func laughs(levels int) string {
	text := "a0: &a0 x\n"
	for i := range levels {
		text += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	return text
}

func TestGuard(t *testing.T) {
	bomb := laughs(30)
	embed := func(text string) string { return "patch: " + strconv.Quote(text) }
	for name, test := range map[string]struct {
		text string
		want error
	}{
		"modest aliases":             {laughs(5), nil},
		"invalid, with no alias":     {"a: [", nil},
		"JSON that is not YAML":      {`{"a": "&b *b \ud83d\ude00"}`, nil},
		"a script in a string":       {embed("ls *.go && echo: [ &"), nil},
		"aliases":                    {bomb, ErrAliasesTooLarge},
		"after an invalid document":  {"a: [\n---# c\n" + bomb, ErrAliasesTooLarge},
		"after text past an end":     {"a: b\n...\n[\n---\n" + bomb, ErrAliasesTooLarge},
		"spread over documents":      {strings.Repeat("---\n"+laughs(14), 10), ErrAliasesTooLarge},
		"in a string":                {embed(bomb), ErrAliasesTooLarge},
		"in a string in a string":    {embed(embed(bomb)), ErrAliasesTooLarge},
		"escaped in a string":        {embed(strings.ReplaceAll(embed(bomb), "*", `\x2a`)), ErrAliasesTooLarge},
		"invalid, with aliases":      {bomb + "[", ErrSyntax},
		"an alias inside its anchor": {"a: &a [*a]", errAliasCycle},
	} {
		if err := new(Guard).Check([]byte(test.text)); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestParseAllCountsLinesFromTheStart(t *testing.T) {
	_, err := ParseAll([]byte("a: 1\n--- # c\nb: 1\n---\nc: 1\n d: 1\n"))
	if err == nil || !strings.HasPrefix(err.Error(), "line 6: invalid YAML") {
		t.Errorf("got %v", err)
	}
}
