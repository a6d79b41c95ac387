// Package files is the source of desired state for manifests in files, folders and standard input.
package files

import (
	"context"
	"fmt"
	"io"
	"strings"

	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/resources/source"
)

// Source reads manifests.
type Source struct {
	// Paths are files, folders, or "-" for Stdin.
	Paths     []string
	Recursive bool
	Stdin     io.Reader
	// AllowEmpty accepts paths that hold no manifest at all. Set it only if another source is sure to yield some.
	AllowEmpty bool
}

// Mode implements source.Source.
func (Source) Mode() source.Mode { return source.Once }

// Read implements source.Source.
func (s Source) Read(context.Context, source.Cluster) (*source.Set, error) {
	set := new(source.Set)
	options := manifest.Options{Stdin: s.Stdin, Recursive: s.Recursive, AllowEmpty: true}
	err := manifest.Read(s.Paths, options, func(object manifest.Object) error {
		set.AddManifests("", object)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if set.Empty() && !s.AllowEmpty {
		// The usual cause is a renderer that failed earlier in a pipe.
		return nil, fmt.Errorf("%s: the input is empty", strings.Join(s.Paths, ", "))
	}
	return set, nil
}
