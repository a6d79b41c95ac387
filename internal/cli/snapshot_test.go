package cli_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/cli"
)

func TestALargeYAMLSnapshotSuggestsJSON(t *testing.T) {
	for _, test := range []struct {
		mebibytes int
		format    string
		suggests  bool
	}{{1, "yaml", false}, {17, "yaml", true}, {17, "json", false}} {
		var dump, stderr bytes.Buffer
		for i := range test.mebibytes {
			fmt.Fprintf(&dump, `{"apiVersion":"v1","kind":"Node","metadata":{"name":"n%d","labels":{"a":%q}}}`, i, strings.Repeat("x", 1<<20))
		}
		code := cli.Run(t.Context(), []string{"snapshot", "--snapshot", "-", "-o", test.format}, cli.Streams{In: &dump, Out: io.Discard, Err: &stderr})
		if code != 0 || strings.Contains(stderr.String(), "-o json") != test.suggests {
			t.Errorf("%+v: exit code %d, and %q", test, code, &stderr)
		}
	}
}
