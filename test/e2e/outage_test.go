package e2e

import (
	"context"
	"fmt"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestWaitSurvivesADroppedWatch(t *testing.T) {
	t.Parallel()
	pool := createSharedPool(t, "dropped", zeroBudget)
	old := pool.awaitClaims(1, "Initialized")
	pool.edit(nextRelease)
	link, err := pool.cluster.NewLink()
	must(t, err)
	t.Cleanup(link.Close)

	wait := start(t, link.Kubeconfig, "wait", pool.name, "--settle", "1s")
	wait.awaitOutput(stateBlocked)

	// The whole rollout happens unseen, so only catching up can open the gate.
	link.Cut()
	pool.edit(openBudget)
	pool.awaitRemaining(old, 0)
	wait.requireRunning("while cut off from the cluster")

	link.Restore()
	wait.requireExit(exitYes)
}

// One wait lives through a frozen Karpenter, a dead one and an API server restart.
func TestWaitOutlastsOutages(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t, lab.KWOK, lab.Karpenter)
	pool := createPool(t, cluster, "web", `{replicas: 2}`)
	old := pool.awaitClaims(2, "Initialized")
	run(t, cluster.Kubeconfig, exitYes, "wait", "--all", "--settle", "0s")

	must(t, cluster.Karpenter().Freeze())
	pool.edit(nextRelease)
	wait := start(t, cluster.Kubeconfig, "wait", "--all", "--settle", "0s")
	expectShut(t, cluster.Kubeconfig, pool.name)
	wait.requireRunning("before Karpenter saw the edit")
	if marked := pool.claims().with("Drifted"); len(marked) > 0 {
		t.Fatalf("%v was marked although Karpenter is frozen", marked.names())
	}

	cluster.Karpenter().Kill()
	awaitKarpenterDown(t, cluster, pool)

	must(t, cluster.APIServer().Restart(t.Context()))
	wait.requireRunning("during the API server's restart")

	// KWOK would reconnect too, but only after a back-off of up to a minute.
	must(t, cluster.Process("kwok").Restart(t.Context()))
	must(t, cluster.Karpenter().Start(t.Context()))
	wait.requireExit(exitYes)
	if left := pool.claims().among(old); len(left) > 0 {
		t.Errorf("wait ended while %v still exists", left.names())
	}
}

func awaitKarpenterDown(t *testing.T, cluster *lab.Cluster, pool nodePool) {
	t.Helper()
	var lease coordinationv1.Lease
	must(t, cluster.Client.Get(t.Context(), lab.KarpenterLease, &lease))
	// Its 15 seconds may have passed by now.
	must(t, cluster.Patch(t.Context(), &lease, `{spec: {leaseDurationSeconds: 3600}}`))
	then := run(t, cluster.Kubeconfig, exitYes, "status", "-o", "json").pools().pool(t, pool.name)
	expectState(t, "while the Lease was fresh", then, stateRolling)
	must(t, cluster.Patch(t.Context(), &lease, `{spec: {leaseDurationSeconds: 1}}`))

	labtest.Eventually(t, "the expired Lease to block the pool", func(context.Context) error {
		got := explain(t, cluster.Kubeconfig, pool.name)
		if b, found := got.blocker("ControllerDown"); !found || b.Member != "" || got.State != stateBlocked {
			return fmt.Errorf("%+v", got)
		}
		return nil
	})
}
