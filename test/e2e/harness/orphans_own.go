package harness

import (
	"context"
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// SelfManaged starts a cluster that has both the Machines and their Nodes, which Cluster API leaves behind.
func SelfManaged(t testing.TB) *OrphanCluster {
	t.Helper()
	cluster := labtest.NewCluster(t, capi.Management, lab.NodeLifecycle)
	c := &OrphanCluster{
		CAPICluster: CreateLeakyCAPICluster(t, cluster, cluster, "self"),
		NodeCluster: cluster,
	}
	c.AddMachines(Keeper)
	return c
}

// OwnCluster is the cluster that the operator runs in. Its methods take the names of Nodes.
type OwnCluster struct {
	T       testing.TB
	Cluster *lab.Cluster
}

// In lends the checks that look for a report or a ledger by namespace.
func (o OwnCluster) In(namespace string) *OrphanCluster {
	return &OrphanCluster{
		CAPICluster: CAPICluster{Cluster: capi.Cluster{Namespace: namespace, Management: o.Cluster}, T: o.T},
		Report:      "local",
	}
}

// AwaitReport waits until the cluster's report passes the test.
func (o OwnCluster) AwaitReport(what string, test func(OrphanStatus) bool) {
	o.T.Helper()
	o.In(ReportsNamespace).AwaitReport(what, test)
}

// EntryOfNode returns the entry of that Node, which is empty if it is not listed.
func EntryOfNode(entries []OrphanEntry, name string) OrphanEntry {
	if at := slices.IndexFunc(entries, func(e OrphanEntry) bool { return e.Node == name }); at >= 0 {
		return entries[at]
	}
	return OrphanEntry{}
}

// ExpectNode requires the Node to exist, and not to be on its way out.
func (o OwnCluster) ExpectNode(name string) {
	o.T.Helper()
	got := Node(name)
	Must(o.T, o.Cluster.Client.Get(o.T.Context(), client.ObjectKeyFromObject(got), got))
	// Karpenter's finalizer could hide a delete.
	if got.DeletionTimestamp != nil {
		o.T.Fatalf("Node %s is being deleted", name)
	}
}

// ExpectOnlyHeld waits for exactly these holds, which shows that it is they that keep the Node.
func (o OwnCluster) ExpectOnlyHeld(name, evidence string, holds ...string) {
	o.T.Helper()
	o.AwaitReport(fmt.Sprint(name, " ", evidence, " and held only by ", holds), func(s OrphanStatus) bool {
		got := EntryOfNode(s.Orphans, name)
		return got.Evidence == evidence && slices.Equal(got.Holds, holds)
	})
	o.ExpectNode(name)
}

// ExpectDeleted waits until the operator has deleted the Node on that evidence.
func (o OwnCluster) ExpectDeleted(name, evidence string) {
	o.T.Helper()
	o.AwaitReport(name+" deleted as "+evidence, func(s OrphanStatus) bool { return EntryOfNode(s.DeletedNodes, name).Evidence == evidence })
	AwaitGone(o.T, o.Cluster, Object("v1", "Node", name))
}

// PausedOrphans leaves the Nodes of new Machines dead, and held by nothing but the Cluster's pause.
func (o OwnCluster) PausedOrphans(c *OrphanCluster, machines ...string) {
	o.T.Helper()
	c.AddMachines(machines...)
	for _, machine := range machines {
		c.Retire(machine)
	}
	// A deletion that seems to have ended under the pause is not witnessed.
	for _, machine := range machines {
		o.ExpectOnlyHeld(c.NodeOf(machine), Witnessed, "NodeAlive")
	}
	c.Pause(true)
	o.ExpectOnlyHeld(c.NodeOf(machines[0]), Witnessed, "NodeAlive", "Paused")
	for _, machine := range machines {
		c.PowerOff(machine)
	}
	for _, machine := range machines {
		o.ExpectOnlyHeld(c.NodeOf(machine), Witnessed, "Paused")
	}
}

// AwaitReady waits until the Node's Ready condition has that status.
func (o OwnCluster) AwaitReady(name string, want corev1.ConditionStatus) {
	o.T.Helper()
	labtest.Eventually(o.T, fmt.Sprintf("Node %s to be Ready=%s", name, want), func(ctx context.Context) error {
		got := Node(name)
		err := o.Cluster.Client.Get(ctx, client.ObjectKeyFromObject(got), got)
		if err == nil && !slices.ContainsFunc(got.Status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == corev1.NodeReady && c.Status == want }) {
			return fmt.Errorf("it has %+v", got.Status.Conditions)
		}
		return err
	})
}
