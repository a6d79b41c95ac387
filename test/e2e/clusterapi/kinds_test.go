package clusterapi

import (
	"slices"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab/capi"
)

// Cluster API neither marks nor replaces the Machines of a MachineSet that has no MachineDeployment.
func TestStandaloneMachineSet(t *testing.T) {
	t.Parallel()
	cluster := harness.CreateSharedCAPICluster(t, "standalone")
	pool := capi.Pool{Kind: capi.MachineSet, Name: "workers", Replicas: 2, Version: harness.OldVersion}
	old := cluster.BringUp(pool)
	cluster.AwaitGate(pool)

	cluster.Edit(pool, harness.ToNewVersion)
	// Until then, a replacement would be made from the old template.
	cluster.AwaitObserved(pool)
	cluster.DeleteMachines(old[:1])
	cluster.AwaitPoolMachines(pool, 1, "to be left of the old", harness.Among(old))
	cluster.AwaitPoolMachines(pool, 2, "to be available", capi.Available)
	got := cluster.Explain(pool)
	if got.State != harness.StateBlocked || got.Nodes != 2 || got.Causes["Version"] != 1 || !slices.Equal(got.MemberNames(), harness.MachineNames(old[1:])) {
		t.Errorf("want Blocked with only %s of 2 on an old version, got %+v", old[1].Name, got)
	}
	// A Cluster does not watch its MachineSets, and sums their versions only when something else wakes it.
	cluster.AwaitObject(pool.Kind, pool.Name, "to list both versions", func(set capi.Object) bool { return len(set.Status.Versions) == 2 })
	cluster.PatchObject(capi.ClusterKind, cluster.Name, `{metadata: {annotations: {example.com/wake: "yes"}}}`)
	expectAgreement(cluster, pool)

	cluster.DeleteMachines(old[1:])
	cluster.AwaitGate(pool)
}

// Cluster API counts all of such a pool as up to date, whatever runs.
func TestMachinePoolWithoutMachinesIsJudgedByItsKubelets(t *testing.T) {
	t.Parallel()
	cluster := harness.CreateSharedCAPICluster(t, "scaling-group")
	pool := capi.Pool{Kind: capi.MachinePool, Name: "workers", Replicas: 2, Version: harness.OldVersion}
	harness.Must(t, cluster.CreatePool(t.Context(), pool))
	runsOld := func(observed capi.Object) bool {
		return observed.Status.ObservedGeneration == observed.Generation &&
			slices.Equal(observed.Status.Versions, []capi.VersionCount{{Version: harness.OldVersion, Replicas: 2}})
	}
	cluster.AwaitObject(pool.Kind, pool.Name, "to have its Nodes", runsOld)
	cluster.AwaitGate(pool)

	cluster.Edit(pool, harness.ToNewVersion)
	cluster.AwaitObject(pool.Kind, pool.Name, "to be seen with its old Nodes", runsOld)
	if got := cluster.Explain(pool); got.State == harness.StateCurrent || got.Nodes != 2 || got.Drifted != 2 || got.Causes["Version"] != 2 {
		t.Errorf("want both nodes drifted by version, got %+v", got)
	}
	cluster.ExpectShut(pool)
	expectAgreement(cluster, pool)

	cluster.PatchObject(capi.LabMachinePool, pool.Name, `{spec: {refresh: 1}}`)
	cluster.AwaitGate(pool)
	if got, want := cluster.Explain(pool).Versions, []harness.VersionCount{{Version: harness.NewVersion, Replicas: 2}}; !slices.Equal(got, want) {
		t.Errorf("wait ended with versions %v, want %v", got, want)
	}
}
