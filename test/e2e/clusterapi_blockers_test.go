package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// The held Machine uses up the surge, so the one behind it cannot move either.
func TestPreDrainHookHoldsARollout(t *testing.T) {
	t.Parallel()
	const hook = "pre-drain.delete.hook.machine.cluster.x-k8s.io/backup"
	cluster := createSharedCAPICluster(t, "hook")
	pool := deployment("workers", 2)
	old := cluster.bringUp(pool)
	for _, machine := range old {
		cluster.patch(capi.Machine, machine.Name, `{metadata: {annotations: {`+hook+`: backup-operator}}}`)
	}
	cluster.edit(pool, toNewVersion)
	held := cluster.awaitMachines(pool, 1, "to wait for the hook", deletingAt("WaitingForPreDrainHook"))[0]

	b := requireBlocked(t, cluster.explain(pool), 2, "Hook")
	if b.Member != held.Name || !strings.Contains(b.Object+b.Message, "backup") || b.Step == "" || b.Since == "" {
		t.Errorf("want %s held by the hook backup, with a step and a time, got %+v", held.Name, b)
	}
	cluster.expectAgreement(pool)

	for _, machine := range old {
		cluster.patch(capi.Machine, machine.Name, `{metadata: {annotations: {`+hook+`: null}}}`)
	}
	cluster.awaitGate(pool)
}

func TestPreflightHoldsWorkersWhileTheControlPlaneUpgrades(t *testing.T) {
	t.Parallel()
	cluster := createSharedCAPICluster(t, "preflight")
	pool := deployment("workers", 1)
	cluster.bringUp(pool)
	cluster.patch(capi.LabControlPlane, cluster.Name, `{spec: {version: v1.36.3, runningVersion: `+newVersion+`}}`)
	cluster.edit(pool, toNewVersion)
	labtest.Eventually(t, "a MachineSet to fail its preflight check", func(ctx context.Context) error {
		sets, err := cluster.List(ctx, capi.MachineSet)
		if err == nil && !slices.ContainsFunc(sets, func(set capi.Object) bool {
			return strings.Contains(set.Condition("ScalingUp").Message, "preflight check failed")
		}) {
			return fmt.Errorf("none of %d has", len(sets))
		}
		return err
	})

	if b := requireBlocked(t, cluster.explain(pool), 1, "Preflight"); !strings.Contains(b.Message, "upgrading") {
		t.Errorf("want the control plane's upgrade named, got %+v", b)
	}
	controlPlane := cluster.explain(capi.Pool{Kind: capi.LabControlPlane, Name: cluster.Name})
	expectState(t, "a control plane with no Machines, behind its spec", controlPlane, stateRolling)
	cluster.expectAgreement(pool)
}

func TestOnDeleteWaitsForSomeoneToDeleteMachines(t *testing.T) {
	t.Parallel()
	cluster := createSharedCAPICluster(t, "on-delete")
	pool := deployment("workers", 2)
	old := cluster.bringUp(pool)
	cluster.edit(pool, onDelete)
	cluster.edit(pool, toNewVersion)
	cluster.awaitMachines(pool, 2, "to be marked", markedOutOfDate)

	requireBlocked(t, cluster.explain(pool), 2, "OnDelete")
	cluster.expectAgreement(pool)

	cluster.deleteMachines(old)
	cluster.awaitGate(pool)
}
