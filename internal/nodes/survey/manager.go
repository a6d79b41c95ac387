// Package survey runs the node managers over clusters and gathers their verdicts. Every front end calls it.
package survey

import (
	"slices"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/managers/clusterapi"
	"driftline.dev/driftline/internal/managers/karpenter"
	"driftline.dev/driftline/internal/managers/nodegroup"
	"driftline.dev/driftline/internal/nodes/pool"
)

// Fleet is clusters whose pools are surveyed.
type Fleet struct{ *fleet.Fleet }

// Lister is a source of pools.
type Lister interface {
	// List finds the pools. It may return some along with an error.
	List(view *kube.View) (pool.Listing, error)
	// Assess looks at one pool that List found. It returns nil if the pool has gone.
	Assess(view *kube.View, ref pool.Ref, now time.Time) *pool.Pool
}

// Manager maps one system that manages nodes to the pool model.
type Manager interface {
	Lister
	// Name is the system's name, for messages.
	Name() string
	// Needs gives the kinds that are worth loading in parallel from the start, and those that are read only once
	// something has drifted. A snapshot holds both.
	Needs() (always, onDrift []kube.AnyKind)
	// Claims returns a test for whether a Node is in one of the pools that List finds.
	Claims(view *kube.View) func(*builtin.Node) bool
}

func (l *looker) managers() []Manager {
	return []Manager{
		karpenter.Manager{SkipBlockers: l.inventory},
		clusterapi.Manager{SkipBlockers: l.inventory, Workload: l.workloadView},
	}
}

// nodeGroups gathers the Nodes that none of the managers claims.
func (l *looker) nodeGroups(found []listed) Lister {
	var claims []func(*builtin.Node) bool
	for _, listing := range found {
		if manager, claiming := listing.lister.(Manager); claiming {
			claims = append(claims, manager.Claims(listing.view))
		}
	}
	return &nodegroup.Manager{Labels: l.PoolLabels, Version: l.Version, SkipBlockers: l.inventory, Claimed: func(node *builtin.Node) bool {
		return slices.ContainsFunc(claims, func(claimed func(*builtin.Node) bool) bool { return claimed(node) })
	}}
}
