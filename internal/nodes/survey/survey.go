package survey

import (
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/upgrade"
)

// Survey is one look at one source.
type Survey struct {
	Now   time.Time
	Pools []*pool.Pool
	// Unlisted is set if there may be more pools than could be listed.
	Unlisted *pool.Pool
	// Clusters has the same pools by the cluster that their nodes belong to.
	Clusters []*site
	// own is the cluster that was read, whether or not Clusters has it.
	own   *site
	Notes []string
	// before is set in a plan, and has the pools as they are without the edits.
	before map[pool.Ref]*pool.Pool
}

// site is a cluster, and a view of it unless it is known only from its management cluster.
type site struct {
	upgrade.Cluster
	view *kube.View
}

// all returns the pools, and the row for those that could not be listed.
func (s *Survey) all() []*pool.Pool {
	if s.Unlisted == nil {
		return s.Pools
	}
	return append([]*pool.Pool{s.Unlisted}, s.Pools...)
}

func (s *Survey) failToList(name string, err error) {
	if s.Unlisted == nil {
		s.Unlisted = &pool.Pool{Ref: pool.Ref{Context: name, Cluster: name, Kind: fleet.ClusterKind, Name: name}}
	}
	s.Unlisted.Errors = append(s.Unlisted.Errors, fleet.Causes(err)...)
}

func failedSurvey(source fleet.Source, err error) (s Survey) {
	s.failToList(source.Name, err)
	s.Clusters = []*site{{Cluster: upgrade.Cluster{
		Cluster: pool.Cluster{Home: pool.Home{Name: source.Name}}, Context: source.Name, NodesSeen: true, Errors: fleet.Causes(err),
	}}}
	return s
}
