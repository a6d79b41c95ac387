package orphans

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab/capi"
)

// poolScaleIn has a pool lose an instance, and then a Node appear for it that never reached the pool's nodeRefs.
func (l orphanLab) poolScaleIn(t *testing.T) {
	c := l.managed(t, "shrunk").OptIn("DeleteInferred")
	const member, surplus, straggler = "pool-0-0", "pool-0-1", "straggler"
	pool := capi.Pool{Kind: capi.MachinePool, Name: "pool", Replicas: 2, Version: harness.NewVersion}
	harness.Must(t, c.CreatePool(t.Context(), pool))
	c.AwaitObject(pool.Kind, pool.Name, "to have its Nodes", func(o capi.Object) bool { return len(o.Status.NodeRefs) == 2 })
	c.Edit(pool, `{replicas: 1}`)
	c.AwaitObject(pool.Kind, pool.Name, "to have one Node", func(o capi.Object) bool { return len(o.Status.NodeRefs) == 1 })
	c.AwaitNodeGone(surplus)

	c.PowerOff(member)
	c.Join(straggler, surplus)
	// The member dies first, so any report of the straggler has judged it dead.
	c.AwaitReady(member, corev1.ConditionUnknown)
	c.PowerOff(straggler)
	c.ExpectOnlyHeld(straggler, harness.Unowned, "NoEvidence")
	c.AwaitReport("no orphan for a pool's Node that has no Machine", func(s harness.OrphanStatus) bool { return c.Entry(s.Orphans, member).Node == "" })
	c.ExpectNode(member)
}

// unmatchedProviderID has Machines get no nodeRef, since their Nodes lack the providerID or spell it differently.
func (l orphanLab) unmatchedProviderID(t *testing.T) {
	c := l.managed(t, "unmatched").OptIn("DeleteInferred")
	spellings := map[string]string{"blank": "", "upper": "lab://" + strings.ToUpper(c.NodeOf("upper"))}
	for machine, providerID := range spellings {
		c.AddNodelessMachine(machine, "lab://"+c.NodeOf(machine))
		joining := capi.NewNode(c.NodeOf(machine), harness.NewVersion)
		joining.Spec.ProviderID = providerID
		harness.Must(t, l.workload.Client.Create(t.Context(), joining))
		c.AwaitReady(machine, corev1.ConditionTrue)
		c.PowerOff(machine)
		c.Retire(machine)
	}
	for machine := range spellings {
		c.ExpectOnlyHeld(machine, harness.Unowned, "NoEvidence")
	}
}

// lastControlPlaneMachine has a Node with no role label, so only the record says what it was.
func (l orphanLab) lastControlPlaneMachine(t *testing.T) {
	c := l.leaky(t, "last").OptIn("Delete")
	c.PatchObject(capi.Machine, harness.Victim, `{metadata: {labels: {cluster.x-k8s.io/control-plane: ""}}}`)
	c.PowerOff(harness.Victim)
	c.Retire(harness.Victim)
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "ControlPlane")
	c.PatchObject(capi.ClusterKind, c.Name, harness.Annotation("driftline.dev/node-cleanup-control-plane", `"true"`))
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
}

// deleteUpToBootstrap deletes a Machine as far as its bootstrap object, which a finalizer keeps.
func deleteUpToBootstrap(c *harness.OrphanCluster, machine string) {
	c.T.Helper()
	harness.Must(c.T, c.Management.Apply(c.T.Context(), fmt.Sprintf(`
apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
kind: LabConfig
metadata: {namespace: %s, name: %s, finalizers: [example.com/hold]}
spec: {format: cloud-config}`, c.Namespace, machine)))
	c.PatchObject(capi.Machine, machine, `{spec: {bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: LabConfig, name: `+machine+`}}}}`)
	c.AwaitObject(capi.Machine, machine, "to have seen its bootstrap object", func(o capi.Object) bool { return o.Status.ObservedGeneration == o.Generation })
	c.Remove(capi.Machine, machine)
	c.AwaitObject(capi.Machine, machine, "to wait for its bootstrap object", func(o capi.Object) bool {
		return o.Condition("Deleting").Reason == "WaitingForBootstrapDeletion"
	})
	c.AwaitRecord(machine)
}
