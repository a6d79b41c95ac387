package survey

import (
	"time"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/pool"
)

// Overview is one look at one source, as the live views show it.
type Overview struct {
	AsOf     time.Time
	Pools    []PoolOverview
	Clusters []ClusterVersions
	Notes    []string
}

// PoolOverview is the verdict on a pool, and the pool that it is on.
type PoolOverview struct {
	Row
	Judged *pool.Pool
	// Site is the cluster that its nodes belong to.
	Site ClusterRef
}

// LostOverview is that of a cluster which cannot be read.
func LostOverview(name string, err error) *Overview {
	return overviewOf(new(failedSurvey(fleet.Source{Name: name}, err)))
}

func overviewOf(s *Survey) *Overview {
	o := &Overview{AsOf: s.Now, Notes: s.Notes}
	for _, p := range s.all() {
		site := ClusterRef{Name: p.Cluster, Namespace: p.Home.Namespace, Context: p.Context}
		o.Pools = append(o.Pools, PoolOverview{Row{Verdict: pool.Judge(p), AsOf: s.Now}, p, site})
	}
	for _, site := range s.Clusters {
		c, _ := site.versions() // A skew that is not known is shown as such.
		o.Clusters = append(o.Clusters, c)
	}
	return o
}
