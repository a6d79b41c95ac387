package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

func sourceTree(t *testing.T, root string) string {
	t.Helper()
	chart := filepath.Join(root, "deploy", "chart")
	must(t, os.MkdirAll(chart, 0o750))
	must(t, os.WriteFile(filepath.Join(chart, "Chart.yaml"), []byte("name: driftline\nversion: 0.4.0\n"), 0o600))
	return root
}

func expectVersion(t *testing.T, root, given, pattern string) {
	t.Helper()
	got, err := readStamp(t.Context(), root, given)
	must(t, err)
	if !regexp.MustCompile("^" + pattern + "$").MatchString(got.tag()) {
		t.Errorf("version %s, want %s", got.tag(), pattern)
	}
}

func TestTheVersionWithoutGit(t *testing.T) {
	root := sourceTree(t, t.TempDir())
	expectVersion(t, root, "", `v0\.4\.0`)
	expectVersion(t, root, "1.2.3", `v1\.2\.3`)
	expectVersion(t, root, "v1.2.3-rc.1", `v1\.2\.3-rc\.1`)
	for _, given := range []string{"latest", "v1.2", "1.2.3+build", "1.2.3 beta"} {
		if _, err := readStamp(t.Context(), root, given); err == nil {
			t.Errorf("%q was accepted", given)
		}
	}
}

func TestTheVersionFromGit(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	root := sourceTree(t, t.TempDir())
	git := func(args ...string) {
		t.Helper()
		cmd := exec.Command("git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
		cmd.Dir, cmd.Env = root, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir()}
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("git %v: %v\n%s", args, err, out)
		}
	}
	git("init")
	git("add", ".")
	git("commit", "-m", "Start")
	expectVersion(t, root, "", `v0\.4\.0-dev\.1\.g[0-9a-f]{7}`)
	git("tag", "v0.5.0")
	expectVersion(t, root, "", `v0\.5\.0`)
	expectVersion(t, root, "v2.0.0", `v2\.0\.0`)

	// A copy of the source inside a repository is no checkout, and makes that repository dirty.
	expectVersion(t, sourceTree(t, filepath.Join(root, "copy")), "", `v0\.4\.0`)
	expectVersion(t, root, "", `v0\.4\.0-dev\.1\.g[0-9a-f]{7}\.dirty`)
}
