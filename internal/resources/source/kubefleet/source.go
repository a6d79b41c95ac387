package kubefleet

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/source"
)

// Source reports what a hub has found for its placements.
type Source struct {
	// Placements narrows them, unless it is empty. A bare NAME matches in any namespace, and NAMESPACE/NAME in one.
	Placements []string
	// ShowValues is as in diff.Options.
	ShowValues bool
}

// Mode implements source.Source.
func (Source) Mode() source.Mode { return source.Reported }

// Read implements source.Source.
func (s Source) Read(_ context.Context, from source.Cluster) (*source.Set, error) {
	hub, err := from.View()
	if err != nil {
		return nil, err
	}
	return s.readVerdicts(hub)
}

// onePlacement is the source of a Baseline, in which a bare name means only a ClusterResourcePlacement.
type onePlacement struct{ name string }

// FromBaseline returns the source for spec.source.kubeFleet, or nil if that is not set.
func FromBaseline(_ string, spec v1alpha1.BaselineSource) source.Source {
	if spec.KubeFleet == nil {
		return nil
	}
	return onePlacement{spec.KubeFleet.Placement}
}

func (onePlacement) Mode() source.Mode { return source.Reported }

// Namespace implements source.Namespaced.
func (p onePlacement) Namespace() string {
	if namespace, _, namespaced := strings.Cut(p.name, "/"); namespaced {
		return namespace
	}
	return ""
}

func (p onePlacement) Read(ctx context.Context, from source.Cluster) (*source.Set, error) {
	set, err := Source{Placements: []string{p.name}}.Read(ctx, from)
	if err != nil {
		return nil, err
	}
	set.Verdicts = slices.DeleteFunc(set.Verdicts, func(r diff.Resource) bool { return r.Placement != p.name })
	switch {
	case len(set.Verdicts) > 0:
		// The placement was found, so it does not matter if the other kind cannot be read.
		set.Gaps = nil
		return set, nil
	case len(set.Gaps) > 0:
		return nil, set.Gaps[0].Err
	}
	return nil, fmt.Errorf("no ClusterResourcePlacement is named %q; write a ResourcePlacement as NAMESPACE/NAME", p.name)
}
