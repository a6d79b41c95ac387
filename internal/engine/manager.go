// Package engine runs the node managers over clusters and gathers their verdicts. Every front end calls it.
package engine

import (
	"time"

	"driftline.dev/driftline/internal/cluster"
	"driftline.dev/driftline/internal/karpenter"
	"driftline.dev/driftline/internal/pool"
)

// Manager maps one system that manages nodes to the pool model.
type Manager interface {
	// Name is the system's name, for messages.
	Name() string
	// Needs gives the kinds that are worth loading in parallel from the start, and those that are read only once
	// something has drifted. A snapshot holds both.
	Needs() (always, onDrift []cluster.AnyKind)
	// List finds the pools. It may return some along with an error.
	List(view *cluster.View) (pool.Listing, error)
	// Assess looks at one pool that List found. It returns nil if the pool has gone.
	Assess(view *cluster.View, ref pool.Ref, now time.Time) *pool.Pool
}

func managers() []Manager {
	return []Manager{karpenter.Manager{}}
}
