package pool

import (
	"reflect"
	"testing"
	"time"
)

func fresh(name string) Member { return Member{Name: name, Ready: true} }

func joining(name string) Member { return Member{Name: name, Joining: true} }

func old(name string, causes ...Cause) Member {
	m := fresh(name)
	if len(causes) == 0 {
		causes = []Cause{CausePool}
	}
	for _, cause := range causes {
		m.Changes = append(m.Changes, Change{Cause: cause, Path: "field", From: "a", To: "b"})
	}
	return m
}

func in(phase Phase, m Member) Member {
	m.Phase = phase
	return m
}

func TestState(t *testing.T) {
	budget := Blocker{Reason: DisruptionBudget}
	for name, c := range map[string]struct {
		pool Pool
		want State
	}{
		"empty":                       {Pool{}, Current},
		"nothing drifted but blocker": {Pool{Members: []Member{fresh("a")}, Blockers: []Blocker{budget}}, Current},
		"free":                        {Pool{Members: []Member{old("a")}}, Rolling},
		"one of two held":             {Pool{Members: []Member{old("a"), old("b")}, Blockers: []Blocker{{Member: "a"}}}, Rolling},
		"each held":                   {Pool{Members: []Member{old("a"), old("b")}, Blockers: []Blocker{{Member: "a"}, {Member: "b"}}}, Blocked},
		"budget, one under way":       {Pool{Members: []Member{old("a"), in(Picked, old("b"))}, Blockers: []Blocker{budget}}, Rolling},
		"budget, stuck drain":         {Pool{Members: []Member{old("a"), in(Leaving, old("b"))}, Blockers: []Blocker{budget, {Member: "b"}}}, Blocked},
		"controller down mid-drain":   {Pool{Members: []Member{in(Leaving, old("b"))}, Blockers: []Blocker{{Reach: Leaving}}}, Blocked},
		"members unreadable":          {Pool{Errors: []string{"forbidden"}}, Unknown},
		"pods unreadable":             {Pool{Members: []Member{old("a")}, BlockerErrors: []string{"forbidden"}}, Unknown},
		"edit not judged":             {Pool{Members: []Member{fresh("a")}, UnknownIfNoDrift: []string{"unseen"}}, Unknown},
		"edit not judged, drifted":    {Pool{Members: []Member{old("a")}, UnknownIfNoDrift: []string{"unseen"}}, Rolling},
	} {
		if got := Judge(&c.pool).State; got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestCountsEveryCauseAndTheEarliestDrift(t *testing.T) {
	early := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	a, b := old("a", CausePool, CauseProvider), old("b")
	a.DriftedSince, b.DriftedSince = early.Add(time.Hour), early
	v := Judge(&Pool{Members: []Member{a, b, old("undated"), fresh("c"), joining("d")}})

	if got, want := []int{v.Nodes, v.Drifted, v.UpToDate, v.Ready}, []int{5, 3, 2, 4}; !reflect.DeepEqual(got, want) {
		t.Errorf("nodes, drifted, up to date, ready = %v, want %v", got, want)
	}
	if want := (map[Cause]int{CausePool: 3, CauseProvider: 1}); !reflect.DeepEqual(v.Causes, want) {
		t.Errorf("causes = %v, want %v", v.Causes, want)
	}
	if !v.DriftedSince.Equal(early) || len(v.Changes) != 2 || v.Changes[0].Members != 3 {
		t.Errorf("since %s, changes %+v", v.DriftedSince, v.Changes)
	}
}
