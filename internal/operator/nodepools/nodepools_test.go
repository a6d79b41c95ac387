package nodepools

import (
	"testing"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

func TestOnlyCountsMayWait(t *testing.T) {
	names := Names{"Drifted", "RolledOut"}
	observe := func(drifted int, generation int64, gate pool.GateState) *survey.Observed {
		p := &pool.Pool{Members: make([]pool.Member, 5), Object: pool.Object{Generation: generation}}
		for i := range drifted {
			p.Members[i].Changes = []pool.Change{{Cause: pool.CausePool}}
		}
		return &survey.Observed{Pool: p, Verdict: pool.Judge(p), Gate: pool.Reading{State: gate, Drifted: drifted, Total: 5}}
	}
	s, verdicts, annotations := wanted(names, observe(2, 1, pool.GateOpen))
	conditions, _ := s.conditionsWith(verdicts)
	for name, c := range map[string]struct {
		now  *survey.Observed
		want Need
	}{
		"the same":       {observe(2, 1, pool.GateOpen), Nothing},
		"one more":       {observe(3, 1, pool.GateOpen), Counts},
		"none left":      {observe(0, 1, pool.GateOpen), Verdicts},
		"an edit":        {observe(2, 2, pool.GateOpen), Verdicts},
		"the gate shuts": {observe(3, 1, pool.GateShut), Verdicts},
	} {
		c.now.Annotations, c.now.Object.Conditions = annotations, conditions
		if got := Needs(names, c.now); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
