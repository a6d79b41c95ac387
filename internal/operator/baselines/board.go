package baselines

import (
	"maps"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/ui/board"
)

func boardName(baseline client.ObjectKey) string { return "Baseline " + baseline.String() }

// show puts the results on the web page, whole, where the status is cut.
func (r *runner) show() {
	if r.controller.Board == nil {
		return
	}
	shown := board.Comparison{Name: boardName(client.ObjectKeyFromObject(r.object))}
	defer func() { r.controller.Board.ShowComparison(shown) }()
	if r.object.Spec.Suspend {
		shown.Errors = []string{"it is suspended"}
		return
	}
	results, doubt := r.results()
	if doubt.Message != "" {
		shown.Errors = []string{doubt.Message}
	}
	for _, name := range slices.Sorted(maps.Keys(results)) {
		result := results[name]
		if shown.Pending = shown.Pending || result.Pending; result.Err != nil {
			result.Resources = []diff.Resource{diff.Unreadable(diff.Identity{Kind: fleet.ClusterKind, Name: name}, result.Err)}
		}
		for _, resource := range result.Resources {
			resource.Cluster = name
			shown.Resources = append(shown.Resources, resource)
		}
		for _, note := range result.Notes {
			shown.Notes = append(shown.Notes, name+": "+note)
		}
	}
}
