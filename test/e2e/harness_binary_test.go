package e2e

import (
	"context"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"sync"

	"driftline.dev/driftline/test/lab"
)

var (
	binaryDir string
	// raceDetector is set by the suites that look for race reports.
	raceDetector bool
)

var buildBinary = sync.OnceValues(func() (string, error) {
	root, err := lab.RepositoryRoot(context.Background())
	if err != nil {
		return "", err
	}
	if err := dependOnSources(root); err != nil {
		return "", err
	}
	path := filepath.Join(binaryDir, "driftline")
	build := exec.Command("go", "build", "-ldflags=-w", fmt.Sprint("-race=", raceDetector), "-o", path, "./cmd/driftline")
	build.Dir = root
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building driftline: %w\n%s", err, out)
	}
	return path, nil
})

// dependOnSources lists the product's folders. go test reuses a cached pass
// until something that the test opened changes, and it cannot see what go build opens.
func dependOnSources(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == ".git" || path == filepath.Join(root, "bin")) {
			return filepath.SkipDir
		}
		return err
	})
}
