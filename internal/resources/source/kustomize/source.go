package kustomize

import (
	"context"

	"driftline.dev/driftline/internal/resources/source"
)

// Source builds the kustomization in each of its folders.
type Source struct{ Dirs []string }

// Mode implements source.Source.
func (Source) Mode() source.Mode { return source.Once }

// Read implements source.Source.
func (s Source) Read(context.Context, source.Cluster) (*source.Set, error) {
	set := new(source.Set)
	for _, dir := range s.Dirs {
		objects, err := Build(dir)
		if err != nil {
			return nil, err
		}
		set.AddManifests("", objects...)
	}
	return set, nil
}
