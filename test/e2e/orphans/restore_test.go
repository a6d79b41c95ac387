package orphans

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
)

// namesake makes a Cluster of the same namespace and name, with no Machines, in another management cluster.
func namesake(c *harness.OrphanCluster, management *lab.Cluster) *harness.OrphanCluster {
	c.T.Helper()
	other := *c
	other.Management = management
	harness.Must(c.T, other.Create(c.T.Context(), harness.NewVersion))
	c.T.Cleanup(other.Leave)
	return &other
}

// receive makes a Machine as a move does at the target: with its providerID, a new UID and no status.
func receive(c *harness.OrphanCluster, source *harness.OrphanCluster, machine string) {
	c.T.Helper()
	providerID := "lab://" + source.NodeOf(machine)
	c.CreateInfrastructure(machine, fmt.Sprintf(`{providerID: %q}`, providerID))
	// The provider would otherwise make a second host.
	provisioned := client.RawPatch("application/merge-patch+json", []byte(`{"status": {"initialization": {"provisioned": true}}}`))
	harness.Must(c.T, c.Management.Client.Status().Patch(c.T.Context(), capi.LabMachine.Named(c.Namespace, machine), provisioned))
	c.CreateMachine(machine)
	c.PatchObject(capi.Machine, machine, fmt.Sprintf(`{spec: {providerID: %q}}`, providerID))
}

// arriveFrom plays the target of a move that is unpaused before the Machine of the dead victim has arrived.
func arriveFrom(c *harness.OrphanCluster, source *harness.OrphanCluster, evidence string, holds ...string) {
	c.T.Helper()
	awaitVictim := func(what string, test func(harness.OrphanEntry) bool) {
		c.T.Helper()
		c.AwaitReport("the victim "+what, func(s harness.OrphanStatus) bool { return test(source.Entry(s.Orphans, harness.Victim)) })
		source.ExpectNode(harness.Victim)
	}
	c.Pause(true)
	c.PatchObject(capi.ClusterKind, c.Name, harness.Annotation("driftline.dev/node-cleanup", "DeleteInferred"))
	awaitVictim("held with no Machine there", func(o harness.OrphanEntry) bool {
		return o.Evidence == harness.Unowned && slices.Contains(o.Holds, "Paused") && slices.Contains(o.Holds, "WrongCluster")
	})
	receive(c, source, harness.Keeper)
	c.Pause(false)
	awaitVictim(fmt.Sprint(evidence, " and held by ", holds), func(o harness.OrphanEntry) bool {
		// Cluster API can take minutes to give the moved Machine its nodeRef, which ends that one hold.
		return o.Evidence == evidence && slices.Equal(slices.DeleteFunc(o.Holds, func(hold string) bool { return hold == "Provisioning" }), holds)
	})
	receive(c, source, harness.Victim)
	awaitVictim("as no orphan", func(o harness.OrphanEntry) bool { return o.Node == "" })
}

func (l orphanLab) movedToAnotherNamespace(t *testing.T) {
	source := l.managed(t, "rehoused")
	source.Kill(harness.Victim)
	source.Pause(true)
	target := &harness.OrphanCluster{CAPICluster: harness.CreateCAPICluster(t, l.management, l.workload, source.Name, harness.NewVersion), NodeCluster: l.workload, Report: source.Report}
	t.Cleanup(target.Leave)
	arriveFrom(target, source, harness.Unowned, "OwnerUnknown", "NewlyRestored", "NoEvidence")
}

// movedFromAnotherManagement keeps the namespace, so the marks on the Nodes seem to name Machines that are gone.
func (l orphanLab) movedFromAnotherManagement(t *testing.T) {
	source := orphanLab{management: harness.ManagementCluster(t), workload: l.workload}.managed(t, "pivoted")
	source.Kill(harness.Victim)
	source.Pause(true)
	arriveFrom(namesake(source, l.management), source, harness.Inferred, "NewlyRestored")
}

// secondManagement reaches Nodes whose Machines are in a namesake of the Cluster, and none of the Cluster's own.
func (l orphanLab) secondManagement(t *testing.T) {
	c := l.managed(t, "namesake")
	for _, machine := range []string{harness.Keeper, harness.Victim} {
		harness.Must(t, l.workload.Client.Delete(t.Context(), harness.Node(c.NodeOf(machine))))
	}
	const theirs = "theirs"
	namesake(c, harness.ManagementCluster(t)).AddMachines(theirs)
	c.PowerOff(theirs)
	c.PatchObject(capi.ClusterKind, c.Name, harness.Annotation("driftline.dev/node-cleanup", "DeleteInferred"))
	c.ExpectOnlyHeld(theirs, harness.Inferred, "WrongCluster")
}

// veleroRestore has a Node that is younger than the Cluster, so only the label tells of the restore.
func (l orphanLab) veleroRestore(t *testing.T) {
	c := l.leaky(t, "velero")
	c.PatchObject(capi.ClusterKind, c.Name, `{metadata: {labels: {velero.io/restore-name: nightly}}}`)
	c.PowerOff(harness.Victim)
	c.Remove(capi.Machine, harness.Victim)
	c.AwaitRemoved(capi.Machine, harness.Victim)
	c.OptIn("DeleteInferred")
	c.ExpectOnlyHeld(harness.Victim, harness.Inferred, "NewlyRestored")
}

// etcdRestore brings a deleted Node back with its old UID and heartbeat. The revision goes on rising, as after
// etcdutl's --bump-revision.
func (l orphanLab) etcdRestore(t *testing.T) {
	c := l.leaky(t, "rewound").OptIn("Delete")
	c.Kill(harness.Victim)
	keys := []string{"leases/kube-node-lease/" + c.NodeOf(harness.Victim), "minions/" + c.NodeOf(harness.Victim)}
	backup := make([][]byte, len(keys))
	for i, key := range keys {
		var err error
		backup[i], err = l.workload.Stored(t.Context(), key)
		harness.Must(t, err)
	}
	c.Retire(harness.Victim)
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
	c.AwaitLedger("to be empty", func(l harness.OrphanLedger) bool { return len(l.Records) == 0 })
	c.AwaitReport("the victim gone", func(s harness.OrphanStatus) bool { return c.Entry(s.Orphans, harness.Victim).Node == "" })

	restored := time.Now()
	for i, key := range keys {
		harness.Must(t, l.workload.Store(t.Context(), key, backup[i]))
	}
	c.ExpectOnlyHeld(harness.Victim, harness.Inferred, "Policy")
	const quiet = 3 * time.Second
	if took := time.Since(restored); took < quiet {
		t.Errorf("its old Lease passed for a still one after %s", took)
	}
}
