//go:build platforms

package platforms

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab/capi"
)

// One edit gives two pools another template. Cluster API replaces Machines only where the content differs.
func TestClusterClassEdit(t *testing.T) {
	t.Parallel()
	changed, renamed := harness.MachineDeployment("changed", 2), harness.MachineDeployment("renamed", 1)
	c := bringUpTopology(t, "class", changed, renamed)
	harness.Must(t, c.CreateTemplate(t.Context(), capi.DevMachineTemplate, "slower", capi.InMemoryMachine(time.Second)))
	harness.Must(t, c.CreateTemplate(t.Context(), capi.DevMachineTemplate, "same", capi.InMemoryMachine(0)))
	edit := client.RawPatch(types.JSONPatchType, []byte(`[
		{"op": "replace", "path": "/spec/workers/machineDeployments/0/infrastructure/templateRef/name", "value": "slower"},
		{"op": "replace", "path": "/spec/workers/machineDeployments/1/infrastructure/templateRef/name", "value": "same"}]`))

	var changedWait, renamedWait *harness.Invocation
	c.whileFrozen(func() {
		harness.Must(t, c.Management.Client.Patch(t.Context(), capi.ClusterClass.Named(c.Namespace, c.Name), edit))
		expectDrift(t, "before Cluster API has seen the edit", c.explain(changed), c.original[changed.Name], "Class", "Class")
		if got := c.explain(renamed); got.Drifted > 0 {
			t.Errorf("drift is predicted that Cluster API will not act on: %+v", got)
		}
		changedWait, renamedWait = c.startWait(changed), c.startWait(renamed)
	})

	c.requireReplaced(changedWait, changed, harness.OldVersion)
	renamedWait.RequireExit(harness.ExitYes)
	c.expectSettled("after the rollout")
	// The topology passes an edit to all its pools at once, so these have had their turn.
	c.expectUntouched(renamed)
	c.expectUntouched(controlPlane)
}
