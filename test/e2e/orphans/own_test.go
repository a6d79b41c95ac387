package orphans

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
)

// TestSelfManagedOrphans takes one cluster from the default policy to Delete, and then over the breaker's limit.
func TestSelfManagedOrphans(t *testing.T) {
	t.Parallel()
	c := harness.SelfManaged(t)
	own := harness.OwnCluster{T: t, Cluster: c.Management}
	c.AddMachines(harness.Victim)

	operator := harness.StartOperator(t, c.Management, "nodeCleanup.quiet=3s")
	c.AwaitPin()
	c.PowerOff(harness.Victim)
	c.Retire(harness.Victim)
	own.ExpectOnlyHeld(c.NodeOf(harness.Victim), harness.Witnessed, "Policy")
	if err := tryDeleteAs(t, operator, c.NodeOf(harness.Victim)); !apierrors.IsForbidden(err) {
		t.Fatalf("under the default policy the operator's delete gives %v", err)
	}

	operator.Kill()
	operator = harness.StartOperator(t, c.Management, "nodeCleanup.quiet=3s", "nodeCleanup.policy=Delete",
		"nodeCleanup.maxCount=2", "nodeCleanup.maxPercent=100", "nodeCleanup.interval=1h")
	own.ExpectDeleted(c.NodeOf(harness.Victim), harness.Witnessed)

	// There is room for one more, and three are let go at once. They are taken in order of name.
	const first, second, third, later = "burst-1", "burst-2", "burst-3", "later"
	c.AddMachines(later)
	c.Retire(later)
	own.PausedOrphans(c, first, second, third)
	c.Pause(false)
	own.ExpectDeleted(c.NodeOf(first), harness.Witnessed)
	own.ExpectOnlyHeld(c.NodeOf(second), harness.Witnessed, "CircuitBreaker")
	own.ExpectOnlyHeld(c.NodeOf(third), harness.Witnessed, "CircuitBreaker")

	// Only the new process can report this Node as dead, so the old one's report cannot pass for its verdict.
	operator.Kill()
	c.PowerOff(later)
	operator.Start()
	for _, machine := range []string{later, second, third} {
		own.ExpectOnlyHeld(c.NodeOf(machine), harness.Witnessed, "CircuitBreaker")
	}
	own.ExpectNode(c.NodeOf(harness.Keeper))
}

// tryDeleteAs sends a dry run of a Node's delete from the operator's account.
func tryDeleteAs(t *testing.T, operator *harness.Operator, name string) error {
	t.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", operator.Shard.Kubeconfig)
	harness.Must(t, err)
	account, err := client.New(config, client.Options{})
	harness.Must(t, err)
	return account.Delete(t.Context(), harness.Node(name), client.DryRunAll)
}
