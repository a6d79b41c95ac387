package clusterapi

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// deploymentManifest is that of a pool from bringUpPoolsToEdit. It leaves to the webhook all that it can.
func deploymentManifest(c harness.CAPICluster, name string, patches ...string) string {
	c.T.Helper()
	spec := harness.Patched(c.T, fmt.Sprintf(`
clusterName: %[1]s
selector: {matchLabels: {lab.driftline.dev/pool: %[2]s}}
template:
  metadata: {labels: {lab.driftline.dev/pool: %[2]s}}
  spec:
    clusterName: %[1]s
    version: %[3]s
    bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: LabConfigTemplate, name: %[2]s}}
    infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachineTemplate, name: %[2]s}`,
		c.Name, name, strings.TrimPrefix(harness.OldVersion, "v")), patches...)
	return fmt.Sprintf("apiVersion: cluster.x-k8s.io/v1beta2\nkind: MachineDeployment\nmetadata: {namespace: %s, name: %s}\nspec: %s", c.Namespace, name, spec)
}

func TestPlanEqualsWhatClusterAPIMarks(t *testing.T) {
	t.Parallel()
	cluster := harness.CreateSharedCAPICluster(t, "plan")
	bringUpPoolsToEdit(cluster)
	var manifests, reverts []string
	for _, edit := range templateEdits {
		manifests = append(manifests, deploymentManifest(cluster, edit.pool, harness.OnDelete, harness.TemplateMetadata(`labels: {`+editedLabel+`: "yes"}`), harness.TemplateSpec(edit.fields)))
		reverts = append(reverts, deploymentManifest(cluster, edit.pool, harness.OnDelete))
	}
	forecasts := harness.Plan(t, cluster.Management.Kubeconfig, manifests, "-n", cluster.Namespace)
	harness.Must(t, cluster.Management.Apply(t.Context(), harness.JoinManifests(manifests)))
	for _, edit := range templateEdits {
		got, marked := forecasts[edit.pool], awaitMarked(cluster, harness.MachineDeployment(edit.pool, 1))
		if !slices.Equal(got.MemberNames(), marked) || got.Replace != len(marked) || got.MayReplace > 0 ||
			strings.Join(slices.Sorted(maps.Keys(got.Causes)), ",") != edit.cause {
			t.Errorf("Cluster API marked %v for the cause %q, but the plan was %+v", marked, edit.cause, got)
		}
	}
	harness.ExpectUnchanged(t, cluster.Run(harness.ExitYes, "snapshot").Stdout.String(), manifests)

	forecasts = harness.Plan(t, cluster.Management.Kubeconfig, reverts, "-n", cluster.Namespace)
	harness.Must(t, cluster.Management.Apply(t.Context(), harness.JoinManifests(reverts)))
	for _, edit := range templateEdits {
		cluster.AwaitPoolMachines(harness.MachineDeployment(edit.pool, 1), 0, "to be marked", harness.MarkedOutOfDate)
		if got := forecasts[edit.pool]; got.Drifted > 0 || (got.Reverted == 1) != (edit.cause != "") {
			t.Errorf("Cluster API took its marks off, but the plan was %+v", got)
		}
	}
}

func TestPlanForeseesWhatHoldsAClusterAPIRollout(t *testing.T) {
	t.Parallel()
	cluster := harness.CreateSharedCAPICluster(t, "plan-held")
	hooked, ahead := harness.MachineDeployment("hooked", 1), harness.MachineDeployment("ahead", 1)
	harness.Must(t, cluster.CreatePool(t.Context(), ahead))
	machine := cluster.BringUp(hooked)[0]
	cluster.AwaitUp(ahead)
	cluster.PatchObject(capi.Machine, machine.Name, `{metadata: {annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: backup}}}`)

	manifests := []string{deploymentManifest(cluster, hooked.Name, harness.ToNewVersion), deploymentManifest(cluster, ahead.Name, harness.TemplateSpec(`version: v1.37.0`))}
	forecasts := harness.Plan(t, cluster.Management.Kubeconfig, manifests, "-n", cluster.Namespace)
	harness.RequireBlocked(t, forecasts[hooked.Name].PoolResult, 1, "Hook")
	harness.RequireBlocked(t, forecasts[ahead.Name].PoolResult, 1, "Preflight")

	harness.Must(t, cluster.Management.Apply(t.Context(), harness.JoinManifests(manifests)))
	cluster.AwaitPoolMachines(hooked, 1, "to wait for the hook", deletingAt("WaitingForPreDrainHook"))
	labtest.Eventually(t, "a MachineSet to fail its preflight check", func(ctx context.Context) error {
		sets, err := cluster.List(ctx, capi.MachineSet)
		if err == nil && !slices.ContainsFunc(sets, func(set capi.Object) bool { return strings.Contains(set.Condition("ScalingUp").Message, "skew policy") }) {
			return fmt.Errorf("none of %d has", len(sets))
		}
		return err
	})
	harness.ExpectUnchanged(t, cluster.Run(harness.ExitYes, "snapshot").Stdout.String(), manifests)
}
