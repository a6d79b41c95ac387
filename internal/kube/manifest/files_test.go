package manifest

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestReadPaths(t *testing.T) {
	t.Chdir(t.TempDir())
	for path, text := range map[string]string{
		"dump/b.JSON": podJSON("b"), "dump/a.yml": podYAML("a"), "dump/sub/c.yaml": podYAML("c"),
		"dump/.hidden.yaml": "x", "dump/.git/x.yaml": "x", "dump/README.md": "x",
		"target.txt": podYAML("d"), "none/x.txt": "", "gap/a.yaml": podYAML("a"), "gap/b.yaml": "", "broken/x.txt": "",
	} {
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	must(t, os.Symlink("../target.txt", "dump/z.yaml"))
	must(t, os.Symlink(".", "dump/loop"))
	must(t, os.Symlink("gone", "broken/a.yaml"))

	tests := []struct {
		paths string
		opts  Options
		want  string
	}{
		{paths: "dump", want: "dump/a.yml=a dump/b.JSON=b dump/z.yaml=d "},
		{paths: "dump", opts: Options{Recursive: true}, want: "dump/a.yml=a dump/b.JSON=b dump/sub/c.yaml=c dump/z.yaml=d "},
		{paths: "target.txt -", opts: Options{Stdin: strings.NewReader(podJSON("s"))}, want: "target.txt=d standard input=s "},
		{paths: "gap", opts: Options{AllowEmpty: true}, want: "gap/a.yaml=a "},
		{paths: "gap", want: "gap/b.yaml: " + errEmpty.Error()},
		{paths: "none", want: "none: the folder has no .yaml, .yml or .json file"},
		{paths: "broken", want: "broken/a.yaml: no such file or directory"},
		{paths: "absent", want: "absent: no such file or directory"},
		{paths: "- -", want: `standard input: can be read only once, but "-" is given twice`},
		{paths: "", want: "no file or folder to read"},
	}
	for _, test := range tests {
		got := ""
		err := Read(strings.Fields(test.paths), test.opts, func(o Object) error {
			got += o.Source + "=" + o.Name + " "
			return nil
		})
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%q gives %q, want %q", test.paths, got, test.want)
		}
	}
}

func TestReadProcessSubstitution(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no /dev/fd")
	}
	r, w, err := os.Pipe()
	must(t, err)
	defer func() { must(t, r.Close()) }()
	_, err = w.WriteString(podYAML("a"))
	must(t, err)
	must(t, w.Close())
	var objects []Object
	must(t, Read([]string{fmt.Sprint("/dev/fd/", r.Fd())}, Options{}, collect(&objects)))
	if len(objects) != 1 {
		t.Errorf("got %v", objects)
	}
}
