package wording

import (
	"fmt"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/resources/diff"
)

func TestValueLines(t *testing.T) {
	long := strings.Repeat("x", 200)
	for name, test := range map[string]struct {
		desired, live any
		want          string
	}{
		"number and text": {1, "1", `desired 0 1;live 0 "1";`},
		"empty map":       {nil, map[string]any{}, "desired 0 (absent);live 0 {};"},
		"hidden":          {diff.Hidden, diff.Hidden, "desired 0 (hidden);live 0 (hidden);"},
		"late difference": {long + "a", long + "b", "desired 0 …" + long[:20] + "a;live 0 …" + long[:20] + "b;"},
		"lines":           {"a\nb\nc\nd\n", "a\nB\nc\nd\ne\n", "desired 2 b;live 2 B;live 5 e;"},
		"last line break": {"a\nb\n", "a\nb", `desired 2 "b\n";live 2 "b";`},
		"added text":      {nil, "a\nb\n", "desired 0 (absent);live 1 a;live 2 b;"},
		"large structure": {map[string]any{"a": long, "b": 1}, map[string]any{"a": long, "b": 2}, "desired 2 b: 1;live 2 b: 2;"},
		"cut":             {nil, strings.Repeat("a\n", 10), "live 8 a; 0 … 2 more differing lines; -o wide shows all;"},
	} {
		var got strings.Builder
		for _, line := range ValueLines(diff.Field{Desired: test.desired, Live: test.live}, false) {
			fmt.Fprintf(&got, "%s %d %s;", line.Side, line.Number, line.Text)
		}
		if !strings.HasSuffix(got.String(), test.want) {
			t.Errorf("%s: got %q, want %q", name, &got, test.want)
		}
	}
}
