package engine

import (
	"context"
	"slices"
	"time"

	"driftline.dev/driftline/internal/cluster"
	"driftline.dev/driftline/internal/pool"
	"driftline.dev/driftline/internal/upgrade"
)

// Monitor follows one cluster and keeps a gate for each of its pools, for a front end that runs for good.
// It is not safe for concurrent use.
type Monitor struct {
	client    *cluster.Client
	watched   *cluster.View
	selection Selection
	gates     map[pool.Ref]*pool.Gate
}

// NewMonitor watches until ctx ends, and calls changed, which must not block, after each change.
func NewMonitor(ctx context.Context, client *cluster.Client, poolLabels []string, changed func()) *Monitor {
	return &Monitor{client, client.Watch(ctx, changed), Selection{PoolLabels: poolLabels}, map[pool.Ref]*pool.Gate{}}
}

// Observation is one look at a cluster, from watches that have synced or have failed.
type Observation struct {
	Pools []Observed
	// Own is the cluster itself, and Managed are those that it runs. One that runs itself is in both.
	Own     *upgrade.Cluster
	Managed []*upgrade.Cluster
	// Unlisted says why there may be more pools.
	Unlisted []string
}

// Observed is a pool, the verdict on it, and its gate.
type Observed struct {
	*pool.Pool
	Verdict pool.Verdict
	// Gate is the zero Reading for a pool that has none.
	Gate pool.Reading
	// BadSetting is the error in the pool's gate annotations, if any.
	BadSetting error
	// OpenFor lets a later Monitor take over an open gate.
	OpenFor string
}

// Probe checks that the cluster answers, and notes its version, which no watch reports.
func (m *Monitor) Probe(ctx context.Context) error {
	serverVersion, err := m.client.Probe(ctx)
	if err == nil {
		m.watched.ServerVersion = serverVersion
	}
	return err
}

func (m *Monitor) survey(view *cluster.View, selection Selection) Survey {
	l := &looker{Selection: selection, Survey: Survey{Now: view.ReadAt()}, view: view}
	l.run(func(pool.Home) (*cluster.View, error) { return nil, nil })
	return l.Survey
}

// Look judges every pool. openFor gives what an earlier Monitor left for a pool that this one has not seen.
func (m *Monitor) Look(ctx context.Context, openFor func(pool.Ref) string) Observation {
	s := m.survey(m.watched, m.selection)
	o := Observation{Own: &s.own.Cluster}
	if s.Unlisted != nil {
		o.Unlisted = s.Unlisted.Errors
	}
	for _, c := range s.Clusters {
		if c.Namespace != "" {
			o.Managed = append(o.Managed, &c.Cluster)
		}
	}
	present := map[pool.Ref]bool{}
	for _, p := range s.Pools {
		if present[p.Ref] = true; m.gates[p.Ref] == nil {
			m.gates[p.Ref] = pool.ResumeGate(openFor(p.Ref))
		}
		o.Pools = append(o.Pools, m.observe(p, (*pool.Gate).Observe))
	}
	for ref, gate := range m.gates {
		if !present[ref] && s.Unlisted == nil {
			delete(m.gates, ref)
		} else if !present[ref] {
			gate.Interrupt("", time.Now())
		}
	}
	m.confirm(ctx, o.Pools)
	return o
}

func (m *Monitor) observe(p *pool.Pool, show showFunc) Observed {
	o, gate := Observed{Pool: p, Verdict: pool.Judge(p)}, m.gates[p.Ref]
	if p.NoGate != "" {
		return o
	}
	var settings pool.Settings
	if settings, o.BadSetting = (pool.Overrides{}).Resolve(p.Annotations); o.BadSetting != nil {
		o.Gate = gate.Interrupt(o.BadSetting.Error(), time.Now())
	} else {
		o.Gate = show(gate, p, settings, time.Now())
	}
	o.OpenFor = gate.OpenFor()
	return o
}

// confirm lists afresh for the gates that the watches show open for the first time.
func (m *Monitor) confirm(ctx context.Context, pools []Observed) {
	selection := m.selection
	for _, o := range pools {
		if o.Gate.Unconfirmed {
			selection.Names = append(selection.Names, o.Name)
		}
	}
	if len(selection.Names) == 0 {
		return
	}
	view := m.client.View(ctx)
	view.ServerVersion = m.watched.ServerVersion
	fresh := m.survey(view, selection).Pools
	for i, o := range pools {
		if at := slices.IndexFunc(fresh, func(p *pool.Pool) bool { return p.Ref == o.Ref }); o.Gate.Unconfirmed && at >= 0 {
			pools[i] = m.observe(fresh[at], (*pool.Gate).Confirm)
		} else if o.Gate.Unconfirmed {
			pools[i].Gate = m.gates[o.Ref].Interrupt("a fresh list did not show the pool", time.Now())
		}
	}
}
