package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
)

// namesake makes a Cluster of the same namespace and name, with no Machines, in another management cluster.
func (c *orphanCluster) namesake(management *lab.Cluster) *orphanCluster {
	c.t.Helper()
	other := *c
	other.Management, other.management = management, management
	must(c.t, other.Create(c.t.Context(), newVersion))
	c.t.Cleanup(other.leave)
	return &other
}

// receive makes a Machine as a move does at the target: with its providerID, a new UID and no status.
func (c *orphanCluster) receive(source *orphanCluster, machine string) {
	c.t.Helper()
	providerID := "lab://" + source.nodeOf(machine)
	c.createInfrastructure(machine, fmt.Sprintf(`{providerID: %q}`, providerID))
	// The provider would otherwise make a second host.
	provisioned := client.RawPatch("application/merge-patch+json", []byte(`{"status": {"initialization": {"provisioned": true}}}`))
	must(c.t, c.management.Client.Status().Patch(c.t.Context(), capi.LabMachine.Named(c.Namespace, machine), provisioned))
	c.createMachine(machine)
	c.patch(capi.Machine, machine, fmt.Sprintf(`{spec: {providerID: %q}}`, providerID))
}

// arriveFrom plays the target of a move that is unpaused before the Machine of the dead victim has arrived.
func (c *orphanCluster) arriveFrom(source *orphanCluster, evidence string, holds ...string) {
	c.t.Helper()
	awaitVictim := func(what string, test func(orphanEntry) bool) {
		c.t.Helper()
		c.awaitReport("the victim "+what, func(s orphanStatus) bool { return test(source.entry(s.Orphans, victim)) })
		source.expectNode(victim)
	}
	c.pause(true)
	c.patch(capi.ClusterKind, c.Name, annotation("driftline.dev/node-cleanup", "DeleteInferred"))
	awaitVictim("held with no Machine there", func(o orphanEntry) bool {
		return o.Evidence == unowned && slices.Contains(o.Holds, "Paused") && slices.Contains(o.Holds, "WrongCluster")
	})
	c.receive(source, keeper)
	c.pause(false)
	awaitVictim(fmt.Sprint(evidence, " and held by ", holds), func(o orphanEntry) bool {
		// Cluster API can take minutes to give the moved Machine its nodeRef, which ends that one hold.
		return o.Evidence == evidence && slices.Equal(slices.DeleteFunc(o.Holds, func(hold string) bool { return hold == "Provisioning" }), holds)
	})
	c.receive(source, victim)
	awaitVictim("as no orphan", func(o orphanEntry) bool { return o.Node == "" })
}

func (l orphanLab) movedToAnotherNamespace(t *testing.T) {
	source := l.managed(t, "rehoused")
	source.kill(victim)
	source.pause(true)
	target := &orphanCluster{createCAPICluster(t, l.management, l.workload, source.Name, newVersion), l, source.report}
	t.Cleanup(target.leave)
	target.arriveFrom(source, unowned, "OwnerUnknown", "NewlyRestored", "NoEvidence")
}

// movedFromAnotherManagement keeps the namespace, so the marks on the Nodes seem to name Machines that are gone.
func (l orphanLab) movedFromAnotherManagement(t *testing.T) {
	source := orphanLab{management: sharedManagement(t), workload: l.workload}.managed(t, "pivoted")
	source.kill(victim)
	source.pause(true)
	source.namesake(l.management).arriveFrom(source, inferred, "NewlyRestored")
}

// secondManagement reaches Nodes whose Machines are in a namesake of the Cluster, and none of the Cluster's own.
func (l orphanLab) secondManagement(t *testing.T) {
	c := l.managed(t, "namesake")
	for _, machine := range []string{keeper, victim} {
		must(t, l.workload.Client.Delete(t.Context(), node(c.nodeOf(machine))))
	}
	const theirs = "theirs"
	c.namesake(sharedManagement(t)).addMachines(theirs)
	c.powerOff(theirs)
	c.patch(capi.ClusterKind, c.Name, annotation("driftline.dev/node-cleanup", "DeleteInferred"))
	c.expectOnlyHeld(theirs, inferred, "WrongCluster")
}

// veleroRestore has a Node that is younger than the Cluster, so only the label tells of the restore.
func (l orphanLab) veleroRestore(t *testing.T) {
	c := l.leaky(t, "velero")
	c.patch(capi.ClusterKind, c.Name, `{metadata: {labels: {velero.io/restore-name: nightly}}}`)
	c.powerOff(victim)
	c.remove(capi.Machine, victim)
	c.awaitRemoved(capi.Machine, victim)
	c.optIn("DeleteInferred")
	c.expectOnlyHeld(victim, inferred, "NewlyRestored")
}

// etcdRestore brings a deleted Node back with its old UID and heartbeat. The revision goes on rising, as after
// etcdutl's --bump-revision.
func (l orphanLab) etcdRestore(t *testing.T) {
	c := l.leaky(t, "rewound").optIn("Delete")
	c.kill(victim)
	keys := []string{"leases/kube-node-lease/" + c.nodeOf(victim), "minions/" + c.nodeOf(victim)}
	backup := make([][]byte, len(keys))
	for i, key := range keys {
		var err error
		backup[i], err = l.workload.Stored(t.Context(), key)
		must(t, err)
	}
	c.retire(victim)
	c.expectDeleted(victim, witnessed)
	c.awaitLedger("to be empty", func(l orphanLedger) bool { return len(l.Records) == 0 })
	c.awaitReport("the victim gone", func(s orphanStatus) bool { return c.entry(s.Orphans, victim).Node == "" })

	restored := time.Now()
	for i, key := range keys {
		must(t, l.workload.Store(t.Context(), key, backup[i]))
	}
	c.expectOnlyHeld(victim, inferred, "Policy")
	const quiet = 3 * time.Second
	if took := time.Since(restored); took < quiet {
		t.Errorf("its old Lease passed for a still one after %s", took)
	}
}
