package e2e

import (
	"slices"
	"testing"

	"driftline.dev/driftline/test/lab/capi"
)

// Cluster API neither marks nor replaces the Machines of a MachineSet that has no MachineDeployment.
func TestStandaloneMachineSet(t *testing.T) {
	t.Parallel()
	cluster := createSharedCAPICluster(t, "standalone")
	pool := capi.Pool{Kind: capi.MachineSet, Name: "workers", Replicas: 2, Version: oldVersion}
	old := cluster.bringUp(pool)
	cluster.awaitGate(pool)

	cluster.edit(pool, toNewVersion)
	cluster.deleteMachines(old[:1])
	cluster.awaitMachines(pool, 1, "to be left of the old", among(old))
	cluster.awaitMachines(pool, 2, "to be available", capi.Available)
	got := cluster.explain(pool)
	if got.State != stateBlocked || got.Nodes != 2 || got.Causes["Version"] != 1 || !slices.Equal(got.memberNames(), machineNames(old[1:])) {
		t.Errorf("want Blocked with only %s of 2 on an old version, got %+v", old[1].Name, got)
	}
	// A Cluster does not watch its MachineSets, and sums their versions only when something else wakes it.
	cluster.await(pool.Kind, pool.Name, "to list both versions", func(set capi.Object) bool { return len(set.Status.Versions) == 2 })
	cluster.patch(capi.ClusterKind, cluster.Name, `{metadata: {annotations: {example.com/wake: "yes"}}}`)
	cluster.expectAgreement(pool)

	cluster.deleteMachines(old[1:])
	cluster.awaitGate(pool)
}

// Cluster API counts all of such a pool as up to date, whatever runs.
func TestMachinePoolWithoutMachinesIsJudgedByItsKubelets(t *testing.T) {
	t.Parallel()
	cluster := createSharedCAPICluster(t, "scaling-group")
	pool := capi.Pool{Kind: capi.MachinePool, Name: "workers", Replicas: 2, Version: oldVersion}
	must(t, cluster.CreatePool(t.Context(), pool))
	runsOld := func(observed capi.Object) bool {
		return observed.Status.ObservedGeneration == observed.Generation &&
			slices.Equal(observed.Status.Versions, []capi.VersionCount{{Version: oldVersion, Replicas: 2}})
	}
	cluster.await(pool.Kind, pool.Name, "to have its Nodes", runsOld)
	cluster.awaitGate(pool)

	cluster.edit(pool, toNewVersion)
	cluster.await(pool.Kind, pool.Name, "to be seen with its old Nodes", runsOld)
	if got := cluster.explain(pool); got.State == stateCurrent || got.Nodes != 2 || got.Drifted != 2 || got.Causes["Version"] != 2 {
		t.Errorf("want both nodes drifted by version, got %+v", got)
	}
	cluster.expectShut(pool)
	cluster.expectAgreement(pool)

	cluster.patch(capi.LabMachinePool, pool.Name, `{spec: {refresh: 1}}`)
	cluster.awaitGate(pool)
	if got, want := cluster.explain(pool).Versions, []versionCount{{Version: newVersion, Replicas: 2}}; !slices.Equal(got, want) {
		t.Errorf("wait ended with versions %v, want %v", got, want)
	}
}
