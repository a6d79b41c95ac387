package pool

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
)

// replacements tells members that replace drifted ones from routine scaling. No API links the two, so each drifted
// member that is picked or gone is matched with one newcomer.
type replacements struct {
	members sets.Set[string]
	// settled holds the members that were up at the first observation.
	settled sets.Set[string]
	// drifted holds the drifted members of the last observation. gone counts those that have left, less the
	// replacements that have come up.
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
	for _, m := range members {
		if m.Ready && r.members.Has(m.Name) {
			r.members.Delete(m.Name)
			r.settled.Insert(m.Name)
			r.gone--
		}
	}
	r.settled = r.settled.Intersection(present)
}
