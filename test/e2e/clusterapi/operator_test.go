package clusterapi

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestOperatorFollowsAClusterAPIUpgradeThroughAKill(t *testing.T) {
	t.Parallel()
	const from, to = "v1.33.4", "v1.34.3"
	cluster := harness.CreateCAPICluster(t, harness.ManagementCluster(t), harness.WorkloadCluster(t), "operated", to)
	management := cluster.Management
	operator := harness.StartOperator(t, management)
	pool := capi.Pool{Kind: capi.MachineDeployment, Name: "general", Replicas: 1, Version: from}
	old := cluster.BringUp(pool)[0]
	cluster.PatchObject(pool.Kind, pool.Name, `{metadata: {annotations: {driftline.dev/settle: 1s}}}`)
	poolReport := func(conditions ...string) v1alpha1.PoolReport {
		t.Helper()
		return harness.AwaitConditions[v1alpha1.PoolReport](t, management, harness.DriftlineObject("PoolReport", cluster.Namespace, "machinedeployment-general"), conditions...)
	}
	clusterReport := harness.DriftlineObject("ClusterReport", cluster.Namespace, "cluster-"+cluster.Name)
	if owner := poolReport("Ready=True", "Drifted=False").OwnerReferences[0]; owner.Kind != "MachineDeployment" {
		t.Errorf("the report is owned by %+v", owner)
	}

	const hook = "pre-drain.delete.hook.machine.cluster.x-k8s.io/hold"
	cluster.PatchObject(capi.Machine, old.Name, `{metadata: {annotations: {`+hook+`: test}}}`)
	cluster.Edit(pool, harness.TemplateSpec(`version: `+to))
	// The hook shows as a blocker before the new Machine exists, so the first such report need not be the last.
	cluster.AwaitPoolMachines(pool, 1, "to wait for the hook", deletingAt("WaitingForPreDrainHook"))
	both := []v1alpha1.VersionCount{{Version: from, Replicas: 1}, {Version: to, Replicas: 1}}
	var blocked v1alpha1.PoolReportStatus
	labtest.Eventually(t, "the report to show the held rollout", func(context.Context) error {
		blocked = poolReport("RolledOut=False/Blocked", "Reconciling=True").Status
		if !slices.Equal(blocked.Versions.Versions, both) || blocked.Blockers[0].Reason != "Hook" || len(blocked.MachineSets) != 2 ||
			!slices.Equal(blocked.MachineSets[0].Versions.Versions, both[:1]) {
			return fmt.Errorf("the status is %+v", blocked)
		}
		return nil
	})
	during := harness.AwaitConditions[v1alpha1.ClusterReport](t, management, clusterReport, "Upgrading=True", "Ready=False").Status
	if during.Skew == nil || during.Skew.Minors != 1 || during.ControlPlane.Versions[0].Version != to {
		t.Errorf("the cluster's status is %+v", during)
	}

	operator.Kill()
	operator.Start()
	harness.AwaitMetric(t, operator, `report="machinedeployment-general"`)
	if again := poolReport("RolledOut=False/Blocked").Status; !again.DriftedSince.Equal(blocked.DriftedSince) {
		t.Errorf("the drift began at %s, and after a restart at %s", blocked.DriftedSince, again.DriftedSince)
	}

	cluster.PatchObject(capi.Machine, old.Name, `{metadata: {annotations: {`+hook+`: null}}}`)
	done := poolReport("Ready=True", "Reconciling=").Status
	machines, err := cluster.Machines(t.Context(), pool.Name)
	harness.Must(t, err)
	if len(machines) != 1 || machines[0].Name == old.Name || !slices.Equal(done.Versions.Versions, both[1:]) || done.DriftedSince != nil {
		t.Errorf("rolled out with Machines %v and the status %+v", harness.MachineNames(machines), done)
	}
	labtest.Eventually(t, "the cluster's totals", func(context.Context) error {
		if s := harness.AwaitConditions[v1alpha1.ClusterReport](t, management, clusterReport, "Upgrading=False").Status; s.Pools != (v1alpha1.PoolTotals{Total: 2, Current: 2}) {
			return fmt.Errorf("they are %+v", s.Pools)
		}
		return nil
	})
}
