package files

import (
	"strings"
	"testing"

	"driftline.dev/driftline/internal/resources/source"
	"driftline.dev/driftline/internal/resources/source/sourcetest"
)

func TestRead(t *testing.T) {
	for name, test := range map[string]struct {
		input      string
		allowEmpty bool
		want       string
	}{
		"two documents":  {input: sourcetest.ConfigMap("shop", "a", "x") + "\n---\n" + sourcetest.ConfigMap("", "b", "x"), want: "ConfigMap shop/a; ConfigMap b"},
		"only a comment": {input: "# nothing\n", want: "error: -: the input is empty"},
		"allowed empty":  {allowEmpty: true},
	} {
		s := Source{Paths: []string{"-"}, Stdin: strings.NewReader(test.input), AllowEmpty: test.allowEmpty}
		if got := sourcetest.Summary(s.Read(t.Context(), source.Cluster{})); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
