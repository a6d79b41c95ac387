package manifest

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/kube/safeyaml"
)

// endless repeats its text for ever.
type endless struct {
	text string
	next int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.next:])
	e.next = (e.next + n) % len(e.text)
	return n, nil
}

func TestLimits(t *testing.T) {
	nested := func(depth int) string {
		return `{"x":` + strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1) + "," + podJSON("a")[1:]
	}
	lists, laughs := podJSON("a"), "a0: &a0 [x, x]\n"
	for i := range 40 {
		lists = listJSON(lists)
		laughs += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	mebibyte := strings.Repeat("x", 1<<20)
	tests := []struct {
		name, start, repeated string
		left                  *limits
		want                  error
	}{
		{name: "deepest JSON", start: nested(safeyaml.MaxDepth)},
		{name: "deepest YAML", start: listYAML(nested(safeyaml.MaxDepth))},
		{name: "deep JSON", start: nested(safeyaml.MaxDepth + 1), want: safeyaml.ErrTooDeep},
		{name: "deep YAML", start: listYAML(nested(safeyaml.MaxDepth + 1)), want: safeyaml.ErrTooDeep},
		{name: "very deep", start: nested(50_000), want: safeyaml.ErrTooDeep},
		{name: "very deep, far in", start: `{"a":"` + mebibyte + `",` + nested(50_000)[1:], want: safeyaml.ErrTooDeep},
		{name: "nested Lists", start: lists, want: errListsTooDeep},
		{name: "nested aliases", start: laughs, want: safeyaml.ErrAliasesTooLarge},
		{name: "aliases of a long string", start: "a: &a " + mebibyte + "\nb: [" + strings.Repeat("*a,", 20) + "]", want: safeyaml.ErrAliasesTooLarge},
		{name: "endless string", start: `{"items":[{"a":"`, repeated: mebibyte, want: errObjectTooLarge},
		{name: "large YAML object", start: podYAML("a") + "x: " + strings.Repeat(mebibyte, 17), want: errObjectTooLarge},
		{name: "endless YAML", start: "a: |\n", repeated: " " + mebibyte + "\n", want: errDocumentTooLarge},
		{name: "bad item in an endless list", start: "items:\n- a: b: c\n", repeated: "- " + mebibyte + "\n", want: safeyaml.ErrSyntax},
		{name: "endless zeros", repeated: "\x00", want: safeyaml.ErrBinary},
		{name: "total size", repeated: "# comment\n", left: &limits{bytes: 1000, objects: 1}, want: errTotalTooLarge},
		{name: "object count", repeated: podJSON("a"), left: &limits{bytes: 1 << 30, objects: 3}, want: errTooManyObjects},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var r io.Reader = strings.NewReader(test.start)
			if test.repeated != "" {
				r = io.MultiReader(r, &endless{text: test.repeated})
			}
			if test.left == nil {
				test.left = defaultLimits()
			}
			if err := decode("in", r, Options{}, test.left, collect(new([]Object))); !errors.Is(err, test.want) {
				t.Errorf("got %v, want %v", err, test.want)
			}
		})
	}
}
