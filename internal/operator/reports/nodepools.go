package reports

import (
	"context"
	"slices"
	"time"

	"driftline.dev/driftline/internal/managers/karpenter"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/operator/nodepools"
)

// A NodePool in which only counts have changed gets what is left of recountTime in a pass. It costs the API server
// several times what a report does, and makes Karpenter recheck all its claims.
const (
	recountTime      = 200 * time.Millisecond
	parallelRecounts = 2
)

// writeNodePools writes at once what a gate could act on, and returns the pools that need only their counts written.
// It also turns Unknown the NodePools that can no longer be listed, as far as they can still be written.
func (p *pass) writeNodePools(ctx context.Context, pools []survey.PoolStatus) (recounts []*survey.PoolStatus) {
	if p.target != nil || p.NodePoolConditions == nil {
		return nil
	}
	lost := map[string]bool{}
	for _, report := range p.pools {
		if p.blind != "" && report.Spec.Pool.Kind == karpenter.Kind {
			lost[report.Spec.Pool.Name] = true
		}
	}
	for i := range pools {
		o := &pools[i]
		if o.Kind != karpenter.Kind || o.Pool.Object.APIVersion != karpenter.APIVersion {
			continue
		}
		delete(lost, o.Name)
		p.markedUnknown.Delete(o.Name)
		switch nodepools.Needs(*p.NodePoolConditions, o) {
		case nodepools.Verdicts:
			p.writeNodePool(ctx, o)
		case nodepools.Counts:
			recounts = append(recounts, o)
		case nodepools.Nothing:
		}
	}
	for name := range lost {
		if _, marked := p.markedUnknown.Load(name); !marked {
			p.write(func() (err error) {
				if err = nodepools.WriteUnknown(ctx, p.client, *p.NodePoolConditions, name, p.blind); err == nil {
					p.markedUnknown.Store(name, true)
				}
				return err
			})
		}
	}
	return recounts
}

func (p *pass) writeNodePool(ctx context.Context, o *survey.PoolStatus) {
	p.write(func() error { return nodepools.Write(ctx, p.client, *p.NodePoolConditions, o) })
}

// recount writes at least the one that has waited longest, and leaves the rest to the next pass.
func (p *pass) recount(ctx context.Context, pools []*survey.PoolStatus) {
	since := func(o *survey.PoolStatus) time.Time {
		if waiting, known := p.recountSince[o.Name]; known {
			return waiting
		}
		return p.began
	}
	slices.SortStableFunc(pools, func(a, b *survey.PoolStatus) int { return since(a).Compare(since(b)) })
	waiting := map[string]time.Time{}
	for i, o := range pools {
		if i%parallelRecounts == 0 {
			p.wait()
		}
		if i == 0 || time.Since(p.began) < recountTime {
			p.writeNodePool(ctx, o)
		} else {
			waiting[o.Name] = since(o)
			p.wake()
		}
	}
	p.recountSince = waiting
}
