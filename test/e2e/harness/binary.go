package harness

import (
	"context"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"sync"

	"driftline.dev/driftline/test/lab"
)

// RaceDetector has the binary built with the race detector. Set it before [Main].
var RaceDetector bool

// binaryDir is set by Main.
var binaryDir string

// BuildBinary returns the path of the driftline binary, built from the present source.
var BuildBinary = sync.OnceValues(func() (string, error) {
	ctx := context.Background()
	root, err := lab.RepositoryRoot(ctx)
	if err != nil {
		return "", err
	}
	if err := dependOnSources(root); err != nil {
		return "", err
	}
	// Folders that start together would otherwise both link it.
	release, err := lab.TakeSlot(ctx, "link", 1)
	if err != nil {
		return "", err
	}
	defer release()

	// Unlike go build, go run keeps the executable in Go's build cache, so only the first folder pays for the link.
	// With -exec cp, it copies the executable to the path and does not run it.
	path := filepath.Join(binaryDir, "driftline")
	build := exec.Command("go", "run", fmt.Sprint("-race=", RaceDetector), "-exec", "cp", "./cmd/driftline", path)
	build.Dir = root
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building driftline: %w\n%s", err, out)
	}
	return path, nil
})

// dependOnSources lists the product's folders. go test reuses a cached pass
// until something that the test opened changes, and it cannot see what the build opens.
func dependOnSources(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == ".git" || path == filepath.Join(root, "bin")) {
			return filepath.SkipDir
		}
		return err
	})
}
