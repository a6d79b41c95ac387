package baselines

import (
	"maps"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/internal/ui/board"
)

func boardName(baseline client.ObjectKey) string { return "Baseline " + baseline.String() }

// show puts the results on the web page. Unlike the status, they are not cut.
func (r *runner) show(found results) {
	if r.controller.Board == nil {
		return
	}
	shown := board.Comparison{Name: boardName(client.ObjectKeyFromObject(r.object))}
	if found.incomplete.Message != "" {
		shown.Errors = []string{found.incomplete.Message}
	}
	for _, name := range slices.Sorted(maps.Keys(found.clusters)) {
		c := found.clusters[name]
		if c == nil {
			shown.Pending = true
			continue
		}
		shown.Resources = append(shown.Resources, c.Rows()...)
		for _, note := range c.Notes {
			shown.Notes = append(shown.Notes, name+": "+note)
		}
	}
	r.controller.Board.ShowComparison(shown)
}
