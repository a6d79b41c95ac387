package survey

import (
	"context"
	"errors"
	"slices"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/upgrade"
)

// Monitor follows one cluster and keeps a gate for each of its pools, for a front end that runs for good.
// It is not safe for concurrent use.
type Monitor struct {
	client     *apiclient.Client
	watched    *kube.View
	selection  Selection
	gates      map[pool.Ref]*pool.Gate
	changed    func()
	confirming confirmation
	kept       assessments
	last       map[pool.Ref]Observed
}

// NewMonitor watches until ctx ends, and calls changed, which must not block, after each change.
func NewMonitor(ctx context.Context, client *apiclient.Client, poolLabels []string, changed func()) *Monitor {
	return &Monitor{client: client, watched: client.Watch(ctx, changed), selection: Selection{PoolLabels: poolLabels}, gates: map[pool.Ref]*pool.Gate{}, changed: changed}
}

// TakeOver continues the gates of a Monitor of the same cluster that has only just stopped.
func (m *Monitor) TakeOver(previous *Monitor) { m.gates = previous.gates }

// Observation is one look at a cluster, from watches that have synced or have failed.
type Observation struct {
	Pools []Observed
	// Own is the cluster itself, and Managed are those that it runs. One that runs itself is in both.
	Own     *upgrade.Cluster
	Managed []*upgrade.Cluster
	// Unlisted says why there may be more pools.
	Unlisted []string
	// Assessed counts the managers' pools that had to be assessed anew. All have to be at Expires.
	Assessed int
	Expires  time.Time

	survey Survey
}

// Overview gives the observation as the live views show it.
func (o *Observation) Overview() *Overview { return overviewOf(&o.survey) }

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
func (m *Monitor) Probe(ctx context.Context) error { return m.client.Probe(ctx) }

func surveyOf(view *kube.View, selection Selection, kept *assessments) Survey {
	l := &looker{Selection: selection, Survey: Survey{Now: view.ReadAt()}, view: view, kept: kept}
	l.run(noWorkloads)
	return l.Survey
}

// Look judges the pools whose objects have changed, and returns all.
// openFor gives what an earlier Monitor left for a pool that this one has not seen.
func (m *Monitor) Look(ctx context.Context, openFor func(pool.Ref) string) Observation {
	m.kept.begin(time.Now())
	s := surveyOf(m.watched, m.selection, &m.kept)
	o := Observation{Own: &s.own.Cluster, Assessed: m.kept.made, Expires: m.kept.expires, survey: s}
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
		// Only a gate that is settling moves while its pool stands still.
		observed := m.last[p.Ref]
		if observed.Pool != p || observed.Gate.State == pool.GateSettling {
			observed = m.observe(p, (*pool.Gate).Observe)
		}
		o.Pools = append(o.Pools, observed)
	}
	for ref, gate := range m.gates {
		if !present[ref] && s.Unlisted == nil {
			delete(m.gates, ref)
		} else if !present[ref] {
			gate.Interrupt("", time.Now())
		}
	}
	m.confirm(ctx, o.Pools)
	m.last = make(map[pool.Ref]Observed, len(o.Pools))
	for _, observed := range o.Pools {
		m.last[observed.Ref] = observed
	}
	return o
}

func (m *Monitor) observe(p *pool.Pool, show showFunc) Observed {
	// An open gate would stay open, on Machines whose status stands still.
	if at := slices.IndexFunc(p.Blockers, func(b pool.Blocker) bool { return b.Reason == pool.ClusterUnreachable }); at >= 0 {
		p.Need(errors.New(p.Blockers[at].Message))
	}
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

// confirmation is a fresh list of the pools whose gates the watches show open for the first time.
type confirmation struct {
	// asked holds the pools whose gates have been open since before the list began.
	asked map[pool.Ref]bool
	fresh chan []*pool.Pool
}

// confirm lists in the background, so that a slow list holds up no other verdict. Until then a gate is settling.
func (m *Monitor) confirm(ctx context.Context, pools []Observed) {
	var fresh []*pool.Pool
	answered := false
	select {
	case fresh = <-m.confirming.fresh:
		answered = true
	default:
	}
	asked, waiting := m.confirming.asked, map[pool.Ref]bool{}
	for i, o := range pools {
		if !o.Gate.Unconfirmed {
			delete(asked, o.Ref)
			continue
		}
		if answered && asked[o.Ref] {
			if at := slices.IndexFunc(fresh, func(p *pool.Pool) bool { return p.Ref == o.Ref }); at >= 0 {
				m.observe(fresh[at], (*pool.Gate).Confirm)
			}
			pools[i] = m.observe(o.Pool, (*pool.Gate).Observe)
		}
		if gate := &pools[i].Gate; gate.Unconfirmed {
			waiting[o.Ref] = true
			gate.State, gate.OpensAt = pool.GateSettling, time.Now().Add(reconfirmAfter)
		}
	}
	if answered {
		m.confirming = confirmation{}
	}
	if m.confirming.fresh == nil && len(waiting) > 0 {
		// A list that has just failed to confirm a gate would fail again until the watches have caught up.
		m.startConfirming(ctx, waiting, answered && slices.ContainsFunc(pools, func(o Observed) bool { return asked[o.Ref] && waiting[o.Ref] }))
	}
}

const reconfirmAfter = 5 * time.Second

func (m *Monitor) startConfirming(ctx context.Context, refs map[pool.Ref]bool, delayed bool) {
	selection, result := m.selection, make(chan []*pool.Pool, 1)
	for ref := range refs {
		selection.Names = append(selection.Names, ref.Name)
	}
	m.confirming = confirmation{refs, result}
	go func() {
		if delayed {
			select {
			case <-ctx.Done():
			case <-time.After(reconfirmAfter):
			}
		}
		result <- surveyOf(m.client.View(ctx), selection, nil).Pools
		m.changed()
	}()
}
