package page

import (
	"context"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"driftline.dev/driftline/internal/nodes/cleanup"
	"driftline.dev/driftline/internal/operator/clusters"
	"driftline.dev/driftline/internal/operator/nodecleanup"
	"driftline.dev/driftline/internal/ui/board"
)

// Controller is the subscriber that puts each observation on the page.
type Controller struct {
	Board *board.Board
	// Orphans returns node cleanup's findings.
	Orphans func(*clusters.Cluster) nodecleanup.ByReport
}

// Subscribe implements clusters.Subscriber.
func (c *Controller) Subscribe(_ context.Context, cluster *clusters.Cluster) clusters.Subscription {
	name := cluster.SourceName()
	c.Board.Expect(name, false)
	return clusters.Subscription{
		Reconcile: func(_ context.Context, p *clusters.Pass) {
			c.Board.ShowPools(name, p.Observation)
			c.Board.ShowOrphans(name, orphansOf(cluster, p, c.Orphans(cluster)))
		},
		Release: func(context.Context, bool) error {
			c.Board.Forget(name)
			return nil
		},
	}
}

func orphansOf(cluster *clusters.Cluster, p *clusters.Pass, found nodecleanup.ByReport) *cleanup.Orphans {
	all := new(cleanup.Orphans)
	if gap := p.Gap(); gap != "" {
		all.Errors = append(all.Errors, cluster.Name()+": "+gap)
	}
	for _, c := range p.Observation.Managed() {
		if !c.Local && found[cluster.ManagedReport(c.Cluster).NamespacedName] == nil {
			all.Notes = append(all.Notes, c.Name+": its Nodes are read only through a ClusterTarget, or if it opts in to node cleanup")
		}
	}
	for _, report := range slices.SortedFunc(maps.Keys(found), func(a, b types.NamespacedName) int { return strings.Compare(a.String(), b.String()) }) {
		name, status := found[report].Cluster, found[report].Status()
		if status == nil {
			all.Errors = append(all.Errors, name+": its Nodes have not been read yet")
			continue
		}
		if status.Failure != "" {
			all.Errors = append(all.Errors, name+": "+status.Failure)
		}
		for _, o := range status.Orphans {
			o.Cluster = name
			all.Orphans = append(all.Orphans, o)
		}
	}
	return all
}
