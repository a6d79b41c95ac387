package e2e

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"driftline.dev/driftline/test/lab/labtest"
)

// expectShut runs a wait with no settling time, which an open gate would end at once.
func expectShut(t *testing.T, kubeconfig string, args ...string) *invocation {
	t.Helper()
	return run(t, kubeconfig, exitNo, append([]string{"wait", "--settle", "0s", "--timeout", "5s"}, args...)...)
}

func TestWaitFollowsARolloutPastAPDB(t *testing.T) {
	t.Parallel()
	pool := createSharedPool(t, "story", `{replicas: 3}`)
	kubeconfig := pool.cluster.Kubeconfig
	old := pool.awaitClaims(3, "Initialized")
	pool.deploy()
	lastNode := pool.awaitPod().Spec.NodeName
	pdb := pool.protectPod("db", 1)
	pdbName := pool.name + "/db"
	run(t, kubeconfig, exitYes, "wait", pool.name, "--settle", "0s")

	pool.edit(nextRelease)
	wait := start(t, kubeconfig, "wait", pool.name, "--settle", "0s")
	pool.awaitRemaining(old, 1)
	wait.awaitOutput(pdbName)

	got := explain(t, kubeconfig, pool.name)
	held := pool.claims().among(old)[0].Name
	if b, _ := got.blocker("PodDisruptionBudget"); got.State != stateBlocked || b.Object != pdbName || b.Member != held {
		t.Errorf("want %s Blocked by PDB %s, got %+v", held, pdbName, got)
	}
	if got.Nodes != 3 || got.Drifted != 1 || got.UpToDate != 2 || len(got.Members) != 1 || got.Members[0].Node != lastNode {
		t.Errorf("want 3 nodes with only %s drifted, got %+v", lastNode, got)
	}
	if !slices.ContainsFunc(got.Changes, func(c change) bool {
		return c.Cause == "Pool" && strings.HasSuffix(c.Path, "labels.release") && c.From == "r1" && c.To == "r2"
	}) {
		t.Errorf("want the label release going from r1 to r2, got %+v", got.Changes)
	}
	run(t, kubeconfig, exitYes, "explain", pool.name).expectOutput(pdbName, "r1", "r2")
	run(t, kubeconfig, exitYes, "status", pool.name).expectOutput(stateBlocked, pdbName)

	// A finalizer stretches the moment when all that is left is an old node on its way out.
	setFinalizer(pool, lastNode, controllerutil.AddFinalizer)
	pool.relax(pdb)
	awaitDeleting(pool, lastNode)
	expectShut(t, kubeconfig, pool.name)
	wait.requireRunning("while the last old node still exists")

	setFinalizer(pool, lastNode, controllerutil.RemoveFinalizer)
	wait.requireExit(exitYes)
	if left := pool.claims().among(old); len(left) > 0 {
		t.Errorf("wait ended while %v still exists", left.names())
	}
}

func setFinalizer(p nodePool, nodeName string, addOrRemove func(client.Object, string) bool) {
	p.t.Helper()
	must(p.t, retry.RetryOnConflict(retry.DefaultRetry, func() error {
		var node corev1.Node
		if err := p.cluster.Client.Get(p.t.Context(), client.ObjectKey{Name: nodeName}, &node); err != nil {
			return err
		}
		addOrRemove(&node, "example.com/hold")
		return p.cluster.Client.Update(p.t.Context(), &node)
	}))
}

func awaitDeleting(p nodePool, nodeName string) {
	p.t.Helper()
	labtest.Eventually(p.t, "node "+nodeName+" to be deleted", func(ctx context.Context) error {
		var node corev1.Node
		err := p.cluster.Client.Get(ctx, client.ObjectKey{Name: nodeName}, &node)
		if err == nil && node.DeletionTimestamp == nil {
			return errors.New("it has no deletion timestamp")
		}
		return err
	})
}

func TestWaitOnARolloutThatStopsAtThreeQuarters(t *testing.T) {
	t.Parallel()
	pool := createSharedPool(t, "partial", `{replicas: 4}`)
	kubeconfig := pool.cluster.Kubeconfig
	old := pool.awaitClaims(4, "Initialized")
	pool.deploy()
	pool.awaitPod()
	pool.protectPod("db", 1)
	pool.edit(nextRelease)
	pool.awaitRemaining(old, 1)

	t.Run("a threshold it has reached opens the gate", func(t *testing.T) {
		t.Parallel()
		run(t, kubeconfig, exitYes, "wait", pool.name, "--threshold", "75%", "--settle", "1s", "--timeout", "1m")
	})
	t.Run("a higher threshold times out", func(t *testing.T) {
		t.Parallel()
		expectShut(t, kubeconfig, pool.name, "--threshold", "76%").expectOutput(pool.name + "/db")
	})
	t.Run("a stall ends it long before the timeout", func(t *testing.T) {
		t.Parallel()
		run(t, kubeconfig, exitNo, "wait", pool.name, "--stall-timeout", "3s", "--timeout", "1h").expectOutput(pool.name + "/db")
	})
	t.Run("drift of another cause does not count", func(t *testing.T) {
		t.Parallel()
		run(t, kubeconfig, exitYes, "wait", pool.name, "--causes", "Class", "--settle", "1s", "--timeout", "1m")
	})
	t.Run("a misspelled pool is an error", func(t *testing.T) {
		t.Parallel()
		run(t, kubeconfig, exitUnknown, "wait", "no-such-pool", "--timeout", "1h").expectOutput("no-such-pool")
	})
}
