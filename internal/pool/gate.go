package pool

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
)

// GateState is where a gate stands.
type GateState string

// The states of a gate.
const (
	GateShut     GateState = "Shut"
	GateSettling GateState = "Settling"
	GateOpen     GateState = "Open"
	GateUnknown  GateState = "Unknown"
)

// Reading is a gate's answer at one moment.
type Reading struct {
	State GateState `json:"state"`
	// Done members are up to date and ready. Needed of Total must be.
	Done    int `json:"done"`
	Needed  int `json:"needed"`
	Total   int `json:"total"`
	Drifted int `json:"drifted"`
	// Why says what keeps the gate from opening.
	Why     string    `json:"message,omitempty"`
	OpensAt time.Time `json:"opensAt,omitzero"`
	// ProgressAt is when the rollout last moved forward.
	ProgressAt time.Time `json:"-"`
}

// Gate decides when one pool has rolled out. It remembers what it was shown, and reads no clock of its own.
// The zero Gate is shut.
type Gate struct {
	revision string
	open     bool
	// metSince is when the conditions began to hold, or zero.
	metSince     time.Time
	replacements replacements

	progressAt time.Time
	mostDone   int
	shortfall  int
	// original holds the members that are left of those the revision began with.
	original, originalDrifted sets.Set[string]
}

// Observe shows the gate the pool as it is at now.
func (g *Gate) Observe(p *Pool, s Settings, now time.Time) Reading {
	if len(p.Errors) > 0 {
		return g.Interrupt(p.Errors[0], now)
	}
	if revision := fmt.Sprint(p.Revision, s); revision != g.revision {
		// Replacements that are under way stay replacements through an edit.
		*g = Gate{revision: revision, replacements: g.replacements, progressAt: now}
	}
	g.replacements.observe(p.Members, s)
	r := g.count(p, s)
	g.trackProgress(p.Members, s, r, now)
	r.ProgressAt = g.progressAt

	if g.open && r.Total-r.Drifted >= r.Needed && len(p.Undecided) == 0 {
		r.State = GateOpen
		return r
	}
	if g.open {
		g.open, g.progressAt, r.ProgressAt = false, now, now
	}
	if r.Why = obstacle(p, r); r.Why != "" {
		g.metSince, r.State = time.Time{}, GateShut
		return r
	}
	if g.metSince.IsZero() {
		g.metSince = now
	}
	if opensAt := g.metSince.Add(s.Settle); now.Before(opensAt) {
		r.State, r.OpensAt = GateSettling, opensAt
		return r
	}
	g.open, r.State = true, GateOpen
	g.replacements = replacements{}
	return r
}

// Interrupt tells the gate that the pool cannot be seen. Time spent blind does not count as settling.
func (g *Gate) Interrupt(why string, now time.Time) Reading {
	g.metSince = time.Time{}
	if g.progressAt.IsZero() {
		g.progressAt = now
	}
	return Reading{State: GateUnknown, Why: why, ProgressAt: g.progressAt}
}

func obstacle(p *Pool, r Reading) string {
	if reasons := slices.Concat(p.Pending, p.Undecided); len(reasons) > 0 {
		return reasons[0]
	}
	if r.Done < r.Needed {
		return fmt.Sprintf("%d of %d nodes are up to date and ready; %d must be", r.Done, r.Total, r.Needed)
	}
	return ""
}

func (g *Gate) count(p *Pool, s Settings) Reading {
	var r Reading
	for _, m := range p.Members {
		switch {
		case s.drifted(m):
			r.Drifted++
		case m.Phase == Leaving, m.Joining && !g.replacements.members.Has(m.Name):
			continue // Routine scaling. The desired size counts it if it is needed.
		case m.Ready:
			r.Done++
		}
		r.Total++
	}
	r.Total = max(r.Total, p.Desired)
	r.Needed = s.Threshold.Needed(r.Total)
	return r
}

// trackProgress does not count the replacement of a member that was itself born drifted, or a pool that drifts
// endlessly would never stall.
func (g *Gate) trackProgress(members []Member, s Settings, r Reading, now time.Time) {
	original, drifted := sets.New[string](), sets.New[string]()
	for _, m := range members {
		if g.original == nil || g.original.Has(m.Name) {
			original.Insert(m.Name)
			if s.drifted(m) {
				drifted.Insert(m.Name)
			}
		}
	}
	// Members that routine scaling adds are no progress.
	nearer := r.Done > g.mostDone && r.Needed-r.Done < g.shortfall
	if !drifted.IsSuperset(g.originalDrifted) || nearer {
		g.progressAt = now
	}
	g.original, g.originalDrifted, g.mostDone = original, drifted, max(g.mostDone, r.Done)
	if g.shortfall = r.Needed - r.Done; r.Done == r.Total {
		g.original = nil // Drift that comes later, from the provider, is a new rollout.
	}
}

// replacements tells members that replace drifted ones from routine scaling. No API links the two, so each drifted
// member that is picked or gone is matched with one newcomer.
type replacements struct {
	members sets.Set[string]
	// settled holds the members that were there, and up, at the first look.
	settled sets.Set[string]
	// drifted holds the drifted members of the last look, and gone counts those that have left since the first.
	drifted sets.Set[string]
	gone    int
}

func (r *replacements) observe(members []Member, s Settings) {
	first := r.members == nil
	if first {
		r.members, r.settled = sets.New[string](), sets.New[string]()
	}
	present, drifted, outgoing := sets.New[string](), sets.New[string](), 0
	var newcomers []Member
	for _, m := range members {
		present.Insert(m.Name)
		switch {
		case s.drifted(m):
			drifted.Insert(m.Name)
			if m.Phase != Standing {
				outgoing++
			}
		case first && !m.Joining:
			r.settled.Insert(m.Name)
		case m.Phase != Leaving && !r.settled.Has(m.Name) && !r.members.Has(m.Name):
			newcomers = append(newcomers, m)
		}
	}
	r.gone += r.drifted.Difference(present).Len()
	r.drifted = drifted
	// A replacement that failed and went, or drifted in turn, leaves its place to the next newcomer.
	r.members = r.members.Intersection(present).Difference(drifted)

	// Those still joining go first: mistaking routine scaling for a replacement only delays the gate.
	slices.SortStableFunc(newcomers, func(a, b Member) int {
		switch {
		case a.Joining == b.Joining:
			return a.Created.Compare(b.Created)
		case a.Joining:
			return -1
		}
		return 1
	})
	for _, m := range newcomers {
		if r.members.Len() < r.gone+outgoing {
			r.members.Insert(m.Name)
		} else if !m.Joining {
			r.settled.Insert(m.Name)
		}
	}
	r.settled = r.settled.Intersection(present)
}
