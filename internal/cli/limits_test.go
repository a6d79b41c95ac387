//go:build linux && !race

// The race detector cannot start under a cap on memory.

package cli_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"driftline.dev/driftline/internal/kube/manifest"
)

// expectRefusal runs driftline with a cap on its memory, past which it would crash.
func expectRefusal(t *testing.T, capMiB int, want string, args ...string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	script := fmt.Sprintf(`ulimit -d %d && exec driftline "$@"`, capMiB<<10)
	cmd := exec.CommandContext(ctx, "sh", append([]string{"-c", script, "sh"}, args...)...)
	// The stacks of threads count towards the cap.
	cmd.Env = append(os.Environ(), "GOMAXPROCS=2")
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 2 || !bytes.Contains(out, []byte(want)) {
		t.Errorf("%v, want exit code 2 and %q in\n%.500s", cmd.ProcessState, want, out)
	}
}

func writeInput(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

const smallCapMiB = 512

func TestLimitsOfContent(t *testing.T) {
	const object = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c%[1]d}\n"
	repeat := strings.Repeat
	aliased := "---\n" + object + "a: &a " + repeat("x", 4000) + "\nb: [" + repeat("*a,", 2000) + "]\n"
	longType := `{"kind":"PodList","apiVersion":"` + repeat("v", 1<<20) + `","items":[`
	for name, test := range map[string]struct{ content, want string }{
		"deep JSON":      {repeat(`{"a":`, 1<<20), "deeper than the limit"},
		"deep YAML":      {"items:\n" + repeat("- ", 1<<20) + "a\n- b\n", "deeper than the limit"},
		"deep flow":      {"a: " + repeat("[", 1<<20), "deeper than the limit"},
		"deep Lists":     {repeat("[", 100) + repeat("]", 100), "deeper than the limit of 16"},
		"nested aliases": {"a0: &a0 x\n" + numbered("a%[2]d: &a%[2]d [*a%[1]d, *a%[1]d]\n", 60), "aliases expand too far"},
		"spread aliases": {numbered(aliased, 200), "aliases add more"},
		"large object":   {`{"a":"` + repeat("x", 2*manifest.MaxObjectBytes), "larger than the limit of 16 MiB"},
		"large YAML":     {"a: |\n" + repeat(" "+repeat("x", 1<<10)+"\n", manifest.MaxYAMLDocumentBytes>>10), "larger than the limit of 32 MiB"},
		"dense YAML":     {"a: [" + repeat("a,", 10<<20) + "]", "more values than the limit"},
		"long list type": {longType + numbered(`{"metadata":{"name":"p%[1]d"}},`, 2000) + "{}]}", "there is no apiVersion"},
	} {
		t.Run(name, func(t *testing.T) {
			expectRefusal(t, smallCapMiB, test.want, "status", "--snapshot", writeInput(t, test.content))
		})
	}
}

func TestLimitOfAliasesInEveryInput(t *testing.T) {
	const object = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\n"
	bomb := writeInput(t, object+"a0: &a0 x\n"+numbered("a%[2]d: &a%[2]d [*a%[1]d, *a%[1]d]\n", 30))
	if err := os.WriteFile(filepath.Join(filepath.Dir(bomb), "kustomization.yaml"), []byte("resources: [input]"), 0o600); err != nil {
		t.Fatal(err)
	}
	plain := writeInput(t, object)
	for _, args := range [][]string{{"-f", bomb}, {"-k", filepath.Dir(bomb)}, {"-f", plain, "--ignore-file", bomb}} {
		expectRefusal(t, smallCapMiB, "aliases expand too far", append([]string{"diff", "--snapshot", plain}, args...)...)
	}
}

func TestLimitOfSize(t *testing.T) {
	sparse := func(size int64) string {
		path := writeInput(t, "")
		if err := os.Truncate(path, size); err != nil {
			t.Fatal(err)
		}
		return "--snapshot=" + path
	}
	// Had reading begun, the complaint would be of binary data.
	const want = "larger than the limit of 8 GiB"
	expectRefusal(t, smallCapMiB, want, "status", sparse(manifest.MaxTotalBytes+1))
	expectRefusal(t, smallCapMiB, want, "status", sparse(manifest.MaxTotalBytes), sparse(1))
}

func TestLimitOfObjects(t *testing.T) {
	t.Parallel()
	items := numbered(`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"p%[1]d"}},`, manifest.MaxObjects+1)
	path := writeInput(t, `{"apiVersion":"v1","kind":"List","items":[`+strings.TrimSuffix(items, ",")+"]}")
	expectRefusal(t, 1536, "more objects than the limit", "status", "--snapshot", path)
}

func TestLimitOfHelmRelease(t *testing.T) {
	var mebibyte bytes.Buffer
	w := gzip.NewWriter(&mebibyte)
	_, _ = w.Write(make([]byte, 1<<20)) // a buffer does not fail
	_ = w.Close()
	path := writeInput(t, `apiVersion: v1
kind: ConfigMap
metadata:
  name: sh.helm.release.v1.web.v1
  namespace: shop
  labels: {owner: helm, name: web, status: deployed, version: "1"}
data:
  release: `+base64.StdEncoding.EncodeToString(bytes.Repeat(mebibyte.Bytes(), 2000)))
	expectRefusal(t, smallCapMiB, "unpacks to more than the limit of 64 MiB", "diff", "--helm", "--snapshot", path)
}
