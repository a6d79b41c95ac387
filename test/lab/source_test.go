package lab

import (
	"testing"
	"testing/fstest"
)

func TestDigestFollowsOnlyTheProgramsSource(t *testing.T) {
	digestAfter := func(t *testing.T, written string) string {
		t.Helper()
		module := fstest.MapFS{"go.mod": {}, "provider/main.go": {}, "other/main.go": {}}
		module[written] = &fstest.MapFile{Data: []byte("edited")}
		digest, err := digestProgram(module, "provider")
		if err != nil {
			t.Fatal(err)
		}
		return digest
	}
	original := digestAfter(t, "README.md")
	for file, want := range map[string]bool{"provider/main.go": true, "provider/added.go": true, "go.mod": true, "other/main.go": false} {
		if changed := digestAfter(t, file) != original; changed != want {
			t.Errorf("writing %s changes the digest: %t, want %t", file, changed, want)
		}
	}
}
