package compare

import (
	"context"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/resources/desired"
	"driftline.dev/driftline/internal/resources/diff"
)

// Watched compares one cluster again and again with the same options.
type Watched struct{ verdicts verdicts }

// Compare gives the verdicts on a Baseline's desired state, and notes.
func (w *Watched) Compare(ctx context.Context, objects fleet.Objects, b *Baseline, set *desired.Set) ([]diff.Resource, []string) {
	d := (&comparer{Objects: objects, verdicts: &w.verdicts}).run(ctx, set, b.Namespace, b.Options)
	return d.Resources, d.Notes
}
