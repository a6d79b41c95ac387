package e2e

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// deploymentManifest is that of a pool from bringUpPoolsToEdit. It leaves to the webhook all that it can.
func (c capiCluster) deploymentManifest(name string, patches ...string) string {
	c.t.Helper()
	spec := patched(c.t, fmt.Sprintf(`
clusterName: %[1]s
selector: {matchLabels: {lab.driftline.dev/pool: %[2]s}}
template:
  metadata: {labels: {lab.driftline.dev/pool: %[2]s}}
  spec:
    clusterName: %[1]s
    version: %[3]s
    bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: LabConfigTemplate, name: %[2]s}}
    infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachineTemplate, name: %[2]s}`,
		c.Name, name, strings.TrimPrefix(oldVersion, "v")), patches...)
	return fmt.Sprintf("apiVersion: cluster.x-k8s.io/v1beta2\nkind: MachineDeployment\nmetadata: {namespace: %s, name: %s}\nspec: %s", c.Namespace, name, spec)
}

func TestPlanEqualsWhatClusterAPIMarks(t *testing.T) {
	t.Parallel()
	cluster := createSharedCAPICluster(t, "plan")
	bringUpPoolsToEdit(cluster)
	var manifests, reverts []string
	for _, edit := range templateEdits {
		manifests = append(manifests, cluster.deploymentManifest(edit.pool, onDelete, templateMetadata(`labels: {`+editedLabel+`: "yes"}`), templateSpec(edit.fields)))
		reverts = append(reverts, cluster.deploymentManifest(edit.pool, onDelete))
	}
	forecasts := plan(t, cluster.Management.Kubeconfig, manifests, "-n", cluster.Namespace)
	must(t, cluster.Management.Apply(t.Context(), joinManifests(manifests)))
	for _, edit := range templateEdits {
		got, marked := forecasts[edit.pool], awaitMarked(cluster, deployment(edit.pool, 1))
		if !slices.Equal(got.memberNames(), marked) || got.Replace != len(marked) || got.MayReplace > 0 ||
			strings.Join(slices.Sorted(maps.Keys(got.Causes)), ",") != edit.cause {
			t.Errorf("Cluster API marked %v for the cause %q, but the plan was %+v", marked, edit.cause, got)
		}
	}
	expectUnchanged(t, cluster.run(exitYes, "snapshot").stdout.String(), manifests)

	forecasts = plan(t, cluster.Management.Kubeconfig, reverts, "-n", cluster.Namespace)
	must(t, cluster.Management.Apply(t.Context(), joinManifests(reverts)))
	for _, edit := range templateEdits {
		cluster.awaitMachines(deployment(edit.pool, 1), 0, "to be marked", markedOutOfDate)
		if got := forecasts[edit.pool]; got.Drifted > 0 || (got.Reverted == 1) != (edit.cause != "") {
			t.Errorf("Cluster API took its marks off, but the plan was %+v", got)
		}
	}
}

func TestPlanForeseesWhatHoldsAClusterAPIRollout(t *testing.T) {
	t.Parallel()
	cluster := createSharedCAPICluster(t, "plan-held")
	hooked, ahead := deployment("hooked", 1), deployment("ahead", 1)
	must(t, cluster.CreatePool(t.Context(), ahead))
	machine := cluster.bringUp(hooked)[0]
	cluster.awaitMachines(ahead, 1, "to be available", capi.Available)
	cluster.patch(capi.Machine, machine.Name, `{metadata: {annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: backup}}}`)

	manifests := []string{cluster.deploymentManifest(hooked.Name, toNewVersion), cluster.deploymentManifest(ahead.Name, templateSpec(`version: v1.37.0`))}
	forecasts := plan(t, cluster.Management.Kubeconfig, manifests, "-n", cluster.Namespace)
	requireBlocked(t, forecasts[hooked.Name].poolResult, 1, "Hook")
	requireBlocked(t, forecasts[ahead.Name].poolResult, 1, "Preflight")

	must(t, cluster.Management.Apply(t.Context(), joinManifests(manifests)))
	cluster.awaitMachines(hooked, 1, "to wait for the hook", deletingAt("WaitingForPreDrainHook"))
	labtest.Eventually(t, "a MachineSet to fail its preflight check", func(ctx context.Context) error {
		sets, err := cluster.List(ctx, capi.MachineSet)
		if err == nil && !slices.ContainsFunc(sets, func(set capi.Object) bool { return strings.Contains(set.Condition("ScalingUp").Message, "skew policy") }) {
			return fmt.Errorf("none of %d has", len(sets))
		}
		return err
	})
	expectUnchanged(t, cluster.run(exitYes, "snapshot").stdout.String(), manifests)
}
