package nodepools

import (
	"testing"

	"driftline.dev/driftline/internal/managers/karpenter"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

func TestOnlyCountsMayWait(t *testing.T) {
	controller := &Controller{Manager: karpenter.Manager{}, Names: Names{"Drifted", "RolledOut"}}
	observe := func(drifted int, generation int64, gate pool.GateState) *survey.PoolStatus {
		p := &pool.Pool{Members: make([]pool.Member, 5), Object: pool.Object{Generation: generation}}
		for i := range drifted {
			p.Members[i].Changes = []pool.Change{{Cause: pool.CausePool}}
		}
		return &survey.PoolStatus{Pool: p, Verdict: pool.Judge(p), Gate: pool.Reading{State: gate, Drifted: drifted, Total: 5}}
	}
	s, verdicts, annotations := controller.wanted(observe(2, 1, pool.GateOpen))
	conditions, _ := s.conditionsWith(verdicts)
	for name, c := range map[string]struct {
		now  *survey.PoolStatus
		want need
	}{
		"the same":       {observe(2, 1, pool.GateOpen), needsNothing},
		"one more":       {observe(3, 1, pool.GateOpen), needsCounts},
		"none left":      {observe(0, 1, pool.GateOpen), needsVerdicts},
		"an edit":        {observe(2, 2, pool.GateOpen), needsVerdicts},
		"the gate shuts": {observe(3, 1, pool.GateShut), needsVerdicts},
	} {
		c.now.Pool.Annotations, c.now.Pool.Object.Conditions = annotations, conditions
		if got := controller.needs(c.now); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
