package e2e

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/test/lab/capi"
)

// poolScaleIn has a pool lose an instance, and then a Node appear for it that never reached the pool's nodeRefs.
func (l orphanLab) poolScaleIn(t *testing.T) {
	c := l.managed(t, "shrunk").optIn("DeleteInferred")
	const member, surplus, straggler = "pool-0-0", "pool-0-1", "straggler"
	pool := capi.Pool{Kind: capi.MachinePool, Name: "pool", Replicas: 2, Version: newVersion}
	must(t, c.CreatePool(t.Context(), pool))
	c.await(pool.Kind, pool.Name, "to have its Nodes", func(o capi.Object) bool { return len(o.Status.NodeRefs) == 2 })
	c.edit(pool, `{replicas: 1}`)
	c.await(pool.Kind, pool.Name, "to have one Node", func(o capi.Object) bool { return len(o.Status.NodeRefs) == 1 })
	c.awaitNodeGone(surplus)

	c.powerOff(member)
	c.join(straggler, surplus)
	// The member dies first, so any report of the straggler has judged it dead.
	c.awaitReady(member, corev1.ConditionUnknown)
	c.powerOff(straggler)
	c.expectOnlyHeld(straggler, unowned, "NoEvidence")
	c.awaitReport("no orphan for a pool's Node that has no Machine", func(s orphanStatus) bool { return c.entry(s.Orphans, member).Node == "" })
	c.expectNode(member)
}

// unmatchedProviderID has Machines get no nodeRef, since their Nodes lack the providerID or spell it differently.
func (l orphanLab) unmatchedProviderID(t *testing.T) {
	c := l.managed(t, "unmatched").optIn("DeleteInferred")
	spellings := map[string]string{"blank": "", "upper": "lab://" + strings.ToUpper(c.nodeOf("upper"))}
	for machine, providerID := range spellings {
		c.addNodelessMachine(machine, "lab://"+c.nodeOf(machine))
		joining := capi.NewNode(c.nodeOf(machine), newVersion)
		joining.Spec.ProviderID = providerID
		must(t, l.workload.Client.Create(t.Context(), joining))
		c.awaitReady(machine, corev1.ConditionTrue)
		c.powerOff(machine)
		c.retire(machine)
	}
	for machine := range spellings {
		c.expectOnlyHeld(machine, unowned, "NoEvidence")
	}
}

// lastControlPlaneMachine has a Node with no role label, so only the record says what it was.
func (l orphanLab) lastControlPlaneMachine(t *testing.T) {
	c := l.leaky(t, "last").optIn("Delete")
	c.patch(capi.Machine, victim, `{metadata: {labels: {cluster.x-k8s.io/control-plane: ""}}}`)
	c.powerOff(victim)
	c.retire(victim)
	c.expectOnlyHeld(victim, witnessed, "ControlPlane")
	c.patch(capi.ClusterKind, c.Name, annotation("driftline.dev/node-cleanup-control-plane", `"true"`))
	c.expectDeleted(victim, witnessed)
}

// deleteUpToBootstrap deletes a Machine as far as its bootstrap object, which a finalizer keeps.
func (c *orphanCluster) deleteUpToBootstrap(machine string) {
	c.t.Helper()
	must(c.t, c.management.Apply(c.t.Context(), fmt.Sprintf(`
apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
kind: LabConfig
metadata: {namespace: %s, name: %s, finalizers: [example.com/hold]}
spec: {format: cloud-config}`, c.Namespace, machine)))
	c.patch(capi.Machine, machine, `{spec: {bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: LabConfig, name: `+machine+`}}}}`)
	c.await(capi.Machine, machine, "to have seen its bootstrap object", func(o capi.Object) bool { return o.Status.ObservedGeneration == o.Generation })
	c.remove(capi.Machine, machine)
	c.await(capi.Machine, machine, "to wait for its bootstrap object", func(o capi.Object) bool {
		return o.Condition("Deleting").Reason == "WaitingForBootstrapDeletion"
	})
	c.awaitRecord(machine)
}
