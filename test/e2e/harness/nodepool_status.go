package harness

import (
	"context"
	"fmt"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/test/lab/labtest"
)

const driftedCount = "driftline.dev/drifted-nodeclaims"

// Annotate sets annotations, written as "key: value, ...".
func (p NodePool) Annotate(annotations string) {
	p.T.Helper()
	Must(p.T, p.Cluster.Patch(p.T.Context(), p.Object(), `{metadata: {annotations: {`+annotations+`}}}`))
}

// Await waits until the pool has the conditions, each written as for [Conditioned.Says].
func (p NodePool) Await(conditions ...string) Conditioned {
	p.T.Helper()
	return AwaitConditions[Conditioned](p.T, p.Cluster, p.Object(), conditions...)
}

// AwaitReport waits until the pool's PoolReport has the conditions.
func (p NodePool) AwaitReport(conditions ...string) v1alpha1.PoolReport {
	p.T.Helper()
	return AwaitConditions[v1alpha1.PoolReport](p.T, p.Cluster, DriftlineObject("PoolReport", ReportsNamespace, "nodepool-"+p.Name), conditions...)
}

// AwaitCount waits until the operator has annotated the pool with that count of drifted NodeClaims.
func (p NodePool) AwaitCount(want string) {
	p.T.Helper()
	labtest.Eventually(p.T, "the count annotation", func(context.Context) error {
		if got := p.Await().Annotations[driftedCount]; got != want {
			return fmt.Errorf("it is %q, want %q", got, want)
		}
		return nil
	})
}
