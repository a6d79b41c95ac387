package clusterapi

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// The held Machine uses up the surge, so the one behind it cannot move either.
func TestPreDrainHookHoldsARollout(t *testing.T) {
	t.Parallel()
	const hook = "pre-drain.delete.hook.machine.cluster.x-k8s.io/backup"
	cluster := harness.CreateSharedCAPICluster(t, "hook")
	pool := harness.MachineDeployment("workers", 2)
	old := cluster.BringUp(pool)
	for _, machine := range old {
		cluster.PatchObject(capi.Machine, machine.Name, `{metadata: {annotations: {`+hook+`: backup-operator}}}`)
	}
	cluster.Edit(pool, harness.ToNewVersion)
	held := cluster.AwaitPoolMachines(pool, 1, "to wait for the hook", deletingAt("WaitingForPreDrainHook"))[0]

	b := harness.RequireBlocked(t, cluster.Explain(pool), 2, "Hook")
	if b.Member != held.Name || !strings.Contains(b.Object+b.Message, "backup") || b.Step == "" || b.Since == "" {
		t.Errorf("want %s held by the hook backup, with a step and a time, got %+v", held.Name, b)
	}
	expectAgreement(cluster, pool)

	for _, machine := range old {
		cluster.PatchObject(capi.Machine, machine.Name, `{metadata: {annotations: {`+hook+`: null}}}`)
	}
	cluster.AwaitGate(pool)
}

func TestPreflightHoldsWorkersWhileTheControlPlaneUpgrades(t *testing.T) {
	t.Parallel()
	cluster := harness.CreateSharedCAPICluster(t, "preflight")
	pool := harness.MachineDeployment("workers", 1)
	cluster.BringUp(pool)
	// The running version moves too, so that the Cluster's status shows when Cluster API has seen the upgrade.
	// Until then, it would let a new Machine through.
	const running, wanted = "v1.36.3", "v1.36.4"
	cluster.PatchObject(capi.LabControlPlane, cluster.Name, `{spec: {version: `+wanted+`, runningVersion: `+running+`}}`)
	cluster.AwaitObject(capi.ClusterKind, cluster.Name, "to run "+running, func(o capi.Object) bool {
		return slices.ContainsFunc(o.Status.ControlPlane.Versions, func(v capi.VersionCount) bool { return v.Version == running })
	})
	cluster.Edit(pool, harness.ToNewVersion)
	labtest.Eventually(t, "a MachineSet to fail its preflight check", func(ctx context.Context) error {
		sets, err := cluster.List(ctx, capi.MachineSet)
		if err == nil && !slices.ContainsFunc(sets, func(set capi.Object) bool {
			return strings.Contains(set.Condition("ScalingUp").Message, "preflight check failed")
		}) {
			return fmt.Errorf("none of %d has", len(sets))
		}
		return err
	})

	if b := harness.RequireBlocked(t, cluster.Explain(pool), 1, "Preflight"); !strings.Contains(b.Message, "upgrading") {
		t.Errorf("want the control plane's upgrade named, got %+v", b)
	}
	controlPlane := cluster.Explain(capi.Pool{Kind: capi.LabControlPlane, Name: cluster.Name})
	harness.ExpectState(t, "a control plane with no Machines, behind its spec", controlPlane, harness.StateRolling)
	expectAgreement(cluster, pool)
}

func TestOnDeleteWaitsForSomeoneToDeleteMachines(t *testing.T) {
	t.Parallel()
	cluster := harness.CreateSharedCAPICluster(t, "on-delete")
	pool := harness.MachineDeployment("workers", 2)
	old := cluster.BringUp(pool)
	cluster.Edit(pool, harness.OnDelete)
	cluster.Edit(pool, harness.ToNewVersion)
	cluster.AwaitPoolMachines(pool, 2, "to be marked", harness.MarkedOutOfDate)

	harness.RequireBlocked(t, cluster.Explain(pool), 2, "OnDelete")
	expectAgreement(cluster, pool)

	cluster.DeleteMachines(old)
	cluster.AwaitGate(pool)
}
