package karpenter

import (
	"syscall"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
)

func TestStatusWatchPrintsEachChange(t *testing.T) {
	t.Parallel()
	cluster := harness.KarpenterCluster(t)
	link, err := cluster.NewLink()
	harness.Must(t, err)
	t.Cleanup(link.Close)
	p := harness.CreateSharedPool(t, "watched", harness.ZeroBudget)
	p.AwaitClaims(1, "Initialized")

	watch := harness.Start(t, link.Kubeconfig, "status", "--watch", p.Name)
	watch.AwaitOutput(p.Name + ": Current, 1/1 up to date")
	link.Cut()
	watch.AwaitOutput(": Unknown: cannot")
	link.Restore()
	p.Edit(harness.NextRelease)
	watch.AwaitOutput(p.Name + ": Blocked, 0/1 up to date")
	watch.ExpectOutput("held by DisruptionBudget")
	watch.ExpectNoOutput("\x1b", "gone")
	harness.Must(t, watch.Child.Signal(syscall.SIGINT))
	watch.RequireExit(harness.ExitYes)

	harness.Run(t, cluster.Kubeconfig, harness.ExitUnknown, "status", "--watch", "no-such-pool").ExpectOutput("no pool is named")
}
