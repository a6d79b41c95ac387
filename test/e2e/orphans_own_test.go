package e2e

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// TestSelfManagedOrphans takes one cluster from the default policy to Delete, and then over the breaker's limit.
func TestSelfManagedOrphans(t *testing.T) {
	t.Parallel()
	c := selfManaged(t)
	own := ownCluster{t, c.management}
	c.addMachines(victim)

	operator := startOperator(t, c.management, "nodeCleanup.quiet=3s")
	c.awaitPin()
	c.powerOff(victim)
	c.retire(victim)
	own.expectOnlyHeld(c.nodeOf(victim), witnessed, "Policy")
	if err := tryDeleteAs(t, operator, c.nodeOf(victim)); !apierrors.IsForbidden(err) {
		t.Fatalf("under the default policy the operator's delete gives %v", err)
	}

	operator.Kill()
	operator = startOperator(t, c.management, "nodeCleanup.quiet=3s", "nodeCleanup.policy=Delete",
		"nodeCleanup.maxCount=2", "nodeCleanup.maxPercent=100", "nodeCleanup.interval=1h")
	own.expectDeleted(c.nodeOf(victim), witnessed)

	// There is room for one more, and three are let go at once. They are taken in order of name.
	const first, second, third, later = "burst-1", "burst-2", "burst-3", "later"
	c.addMachines(later)
	c.retire(later)
	own.pausedOrphans(c, first, second, third)
	c.pause(false)
	own.expectDeleted(c.nodeOf(first), witnessed)
	own.expectOnlyHeld(c.nodeOf(second), witnessed, "CircuitBreaker")
	own.expectOnlyHeld(c.nodeOf(third), witnessed, "CircuitBreaker")

	// Only the new process can report this Node as dead, so the old one's report cannot pass for its verdict.
	operator.Kill()
	c.powerOff(later)
	operator.Start()
	for _, machine := range []string{later, second, third} {
		own.expectOnlyHeld(c.nodeOf(machine), witnessed, "CircuitBreaker")
	}
	own.expectNode(c.nodeOf(keeper))
}

// tryDeleteAs sends a dry run of a Node's delete from the operator's account.
func tryDeleteAs(t *testing.T, operator *operatorProcess, name string) error {
	t.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", operator.shard.Kubeconfig)
	must(t, err)
	account, err := client.New(config, client.Options{})
	must(t, err)
	return account.Delete(t.Context(), node(name), client.DryRunAll)
}
