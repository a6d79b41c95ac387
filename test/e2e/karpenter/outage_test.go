package karpenter

import (
	"context"
	"errors"
	"fmt"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestWaitSurvivesADroppedWatch(t *testing.T) {
	t.Parallel()
	pool := harness.CreateSharedPool(t, "dropped", harness.ZeroBudget)
	old := pool.AwaitClaims(1, "Initialized")
	pool.Edit(harness.NextRelease)
	link, err := pool.Cluster.NewLink()
	harness.Must(t, err)
	t.Cleanup(link.Close)

	wait := harness.Start(t, link.Kubeconfig, "wait", pool.Name, "--settle", "1s")
	wait.AwaitOutput(harness.StateBlocked)

	// The whole rollout happens unseen, so only catching up can open the gate.
	wait.AwaitReaction(link.Cut, harness.StateUnknown)
	pool.Edit(harness.OpenBudget)
	pool.AwaitRemaining(old, 0)
	refused := link.Refused()
	labtest.Eventually(t, "wait to try again after the rollout", func(context.Context) error {
		wait.RequireRunning("while cut off from the cluster")
		if link.Refused() == refused {
			return errors.New("it has not")
		}
		return nil
	})

	link.Restore()
	wait.RequireExit(harness.ExitYes)
}

// One wait lives through a frozen Karpenter, a dead one and an API server restart.
func TestWaitOutlastsOutages(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t, lab.KWOK, lab.Karpenter)
	pool := harness.CreatePool(t, cluster, "web", `{replicas: 2}`)
	old := pool.AwaitClaims(2, "Initialized")
	harness.Run(t, cluster.Kubeconfig, harness.ExitYes, "wait", "--all", "--settle", "0s")

	harness.Must(t, cluster.Karpenter().Freeze())
	pool.Edit(harness.NextRelease)
	wait := harness.Start(t, cluster.Kubeconfig, "wait", "--all", "--settle", "0s")
	wait.AwaitOutput("2 drifted")
	harness.ExpectShut(t, cluster.Kubeconfig, pool.Name)
	wait.RequireRunning("before Karpenter saw the edit")
	if marked := pool.Claims().With("Drifted"); len(marked) > 0 {
		t.Fatalf("%v was marked although Karpenter is frozen", marked.Names())
	}

	cluster.Karpenter().Kill()
	awaitKarpenterDown(t, cluster, pool)

	wait.AwaitReaction(cluster.APIServer().Kill, harness.StateUnknown)
	wait.AwaitReaction(func() { harness.Must(t, cluster.APIServer().Start(t.Context())) }, "2 drifted, "+harness.StateBlocked)

	// KWOK would reconnect too, but only after a back-off of up to a minute.
	harness.Must(t, cluster.Process("kwok").Restart(t.Context()))
	harness.Must(t, cluster.Karpenter().Start(t.Context()))
	wait.RequireExit(harness.ExitYes)
	if left := pool.Claims().Among(old); len(left) > 0 {
		t.Errorf("wait ended while %v still exists", left.Names())
	}
}

func awaitKarpenterDown(t *testing.T, cluster *lab.Cluster, pool harness.NodePool) {
	t.Helper()
	var lease coordinationv1.Lease
	harness.Must(t, cluster.Client.Get(t.Context(), lab.KarpenterLease, &lease))
	// Its 15 seconds may have passed by now.
	harness.Must(t, cluster.Patch(t.Context(), &lease, `{spec: {leaseDurationSeconds: 3600}}`))
	then := harness.Run(t, cluster.Kubeconfig, harness.ExitYes, "status", "-o", "json").Pools().Pool(t, pool.Name)
	harness.ExpectState(t, "while the Lease was fresh", then, harness.StateRolling)
	harness.Must(t, cluster.Patch(t.Context(), &lease, `{spec: {leaseDurationSeconds: 1}}`))

	labtest.Eventually(t, "the expired Lease to block the pool", func(context.Context) error {
		got := harness.Explain(t, cluster.Kubeconfig, pool.Name)
		if b, found := got.Blocker("ControllerDown"); !found || b.Member != "" || got.State != harness.StateBlocked {
			return fmt.Errorf("%+v", got)
		}
		return nil
	})
}
