package e2e

import (
	"fmt"
	"slices"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// selfManaged starts a cluster that has both the Machines and their Nodes, which Cluster API leaves behind.
func selfManaged(t testing.TB) *orphanCluster {
	t.Helper()
	cluster := labtest.NewCluster(t, capi.Management, lab.NodeLifecycle)
	c := &orphanCluster{
		capiCluster: createCAPICluster(t, cluster, cluster, "self", newVersion),
		orphanLab:   orphanLab{management: cluster, workload: cluster},
	}
	c.patch(capi.LabControlPlane, c.Name, `{spec: {unmanaged: true}}`)
	c.await(capi.LabControlPlane, c.Name, "to be unmanaged", func(o capi.Object) bool { return o.Status.ObservedGeneration == o.Generation })
	c.addMachines(keeper)
	return c
}

// ownCluster is the cluster that the operator runs in. Its methods take the names of Nodes.
type ownCluster struct {
	t       testing.TB
	cluster *lab.Cluster
}

// in lends the checks that look for a report or a ledger by namespace.
func (o ownCluster) in(namespace string) *orphanCluster {
	return &orphanCluster{
		capiCluster: capiCluster{Cluster: capi.Cluster{Namespace: namespace}, t: o.t},
		orphanLab:   orphanLab{management: o.cluster},
		report:      "local",
	}
}

func (o ownCluster) awaitReport(what string, test func(orphanStatus) bool) {
	o.t.Helper()
	o.in(reportsNamespace).awaitReport(what, test)
}

func entryOfNode(entries []orphanEntry, name string) orphanEntry {
	if at := slices.IndexFunc(entries, func(e orphanEntry) bool { return e.Node == name }); at >= 0 {
		return entries[at]
	}
	return orphanEntry{}
}

func (o ownCluster) expectNode(name string) {
	o.t.Helper()
	got := node(name)
	must(o.t, o.cluster.Client.Get(o.t.Context(), client.ObjectKeyFromObject(got), got))
	// Karpenter's finalizer could hide a delete.
	if got.DeletionTimestamp != nil {
		o.t.Fatalf("Node %s is being deleted", name)
	}
}

func (o ownCluster) expectOnlyHeld(name, evidence string, holds ...string) {
	o.t.Helper()
	o.awaitReport(fmt.Sprint(name, " ", evidence, " and held only by ", holds), func(s orphanStatus) bool {
		got := entryOfNode(s.Orphans, name)
		return got.Evidence == evidence && slices.Equal(got.Holds, holds)
	})
	o.expectNode(name)
}

func (o ownCluster) expectDeleted(name, evidence string) {
	o.t.Helper()
	o.awaitReport(name+" deleted as "+evidence, func(s orphanStatus) bool { return entryOfNode(s.DeletedNodes, name).Evidence == evidence })
	awaitGone(o.t, o.cluster, object("v1", "Node", name))
}

// pausedOrphans leaves the Nodes of new Machines dead, and held by nothing but the Cluster's pause.
func (o ownCluster) pausedOrphans(c *orphanCluster, machines ...string) {
	o.t.Helper()
	c.addMachines(machines...)
	for _, machine := range machines {
		c.retire(machine)
	}
	// A deletion that seems to have ended under the pause is not witnessed.
	for _, machine := range machines {
		o.expectOnlyHeld(c.nodeOf(machine), witnessed, "NodeAlive")
	}
	c.pause(true)
	o.expectOnlyHeld(c.nodeOf(machines[0]), witnessed, "NodeAlive", "Paused")
	for _, machine := range machines {
		c.powerOff(machine)
	}
	for _, machine := range machines {
		o.expectOnlyHeld(c.nodeOf(machine), witnessed, "Paused")
	}
}
