package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// moreTraps is a group of its own, since every Cluster reports on the dead Nodes of all that run beside it.
func (l orphanLab) moreTraps(t *testing.T) {
	sideBySide(t, map[string]func(*testing.T){
		"move to another namespace": l.movedToAnotherNamespace,
		"move from elsewhere":       l.movedFromAnotherManagement,
		"second management cluster": l.secondManagement,
		"Velero restore":            l.veleroRestore,
		"etcd restore":              l.etcdRestore,
		"reused providerID":         l.reusedProviderID,
		"dead pool Node":            l.deadPoolNode,
		"list forbidden":            l.listForbidden,
	})
}

func sideBySide(t *testing.T, tests map[string]func(*testing.T)) {
	t.Helper()
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}

// moveAway deletes an object as clusterctl move does at the source.
func (c *orphanCluster) moveAway(kind capi.Kind, name string) {
	c.t.Helper()
	c.patch(kind, name, `{metadata: {annotations: null}}`)
	c.patch(kind, name, annotation("clusterctl.cluster.x-k8s.io/delete-for-move", `""`))
	c.remove(kind, name)
	must(c.t, client.IgnoreNotFound(c.Patch(c.t.Context(), kind, name, stripFinalizers)))
	c.awaitRemoved(kind, name)
}

func (l orphanLab) moveAndRestore(t *testing.T) {
	c := l.managed(t, "moved").optIn("DeleteInferred")
	c.powerOff(victim)
	c.pause(true)
	c.await(capi.ClusterKind, c.Name, "to be paused", func(o capi.Object) bool { return o.Is("Paused") })
	c.moveAway(capi.LabMachine, victim)
	c.moveAway(capi.Machine, victim)
	c.expectOnlyHeld(victim, inferred, "Paused")
	c.moveAway(capi.LabMachine, keeper)
	c.moveAway(capi.Machine, keeper)
	// With no Machine left, nothing says what kind of infrastructure to look for.
	c.expectHeld(victim, unowned, "OwnerUnknown")
	c.moveAway(capi.ClusterKind, c.Name)

	// It comes back unpaused and piecemeal, as from a backup: the victim's Machine is yet to arrive.
	must(t, l.management.Apply(t.Context(), fmt.Sprintf(`
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {namespace: %s, name: %[2]s, annotations: {driftline.dev/node-cleanup: DeleteInferred}}
spec:
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabCluster, name: %[2]s}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: LabControlPlane, name: %[2]s}`, c.Namespace, c.Name)))
	// The lab has no garbage collector to remove the report of the old Cluster.
	must(t, client.IgnoreNotFound(l.management.Client.Delete(t.Context(), ourObject("ClusterReport", c.Namespace, c.report))))
	c.addMachines(keeper)
	c.expectOnlyHeld(victim, inferred, "NewlyRestored")
}

// reusedName has a new host take over the old Node, UID and all, and then fall silent.
func (l orphanLab) reusedName(t *testing.T) {
	c := l.leaky(t, "reused").optIn("Delete")
	boot := func(id string) {
		patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"status": {"nodeInfo": {"bootID": %q, "systemUUID": %[1]q}}}`, id))
		must(t, l.workload.Client.Status().Patch(t.Context(), node(c.nodeOf(victim)), patch))
	}
	boot("first")
	c.retire(victim)
	c.expectOnlyHeld(victim, witnessed, "NodeAlive")
	boot("second")
	c.powerOff(victim)
	c.expectOnlyHeld(victim, inferred, "Policy")
}

// reusedProviderID has one providerID pass to a new Machine, and another to a new Node.
func (l orphanLab) reusedProviderID(t *testing.T) {
	c := l.leaky(t, "readdressed").optIn("DeleteInferred")
	const former, successor, twin = "former", "successor", "twin"
	c.addMachines(former)
	for _, machine := range []string{former, victim} {
		c.retire(machine)
		c.expectOnlyHeld(machine, witnessed, "NodeAlive")
	}
	c.addNodelessMachine(successor, "lab://"+c.nodeOf(former))
	c.await(capi.Machine, successor, "to have the old Node", func(o capi.Object) bool { return o.Status.NodeRef.Name == c.nodeOf(former) })
	c.join(twin, victim)
	c.powerOff(former)
	c.kill(twin)
	// It dies last, so the others would have gone by the time that it has.
	c.powerOff(victim)
	c.expectDeleted(victim, witnessed)
	c.expectOnlyHeld(twin, unowned, "NoEvidence")
	c.expectNoOrphan(former)
}

// deadPoolNode has no Machine by design, and only the pool's list of providerIDs speaks for it.
func (l orphanLab) deadPoolNode(t *testing.T) {
	c := l.leaky(t, "poolside").optIn("DeleteInferred")
	const member = "pool-0-0"
	must(t, c.CreatePool(t.Context(), capi.Pool{Kind: capi.MachinePool, Name: "pool", Replicas: 1, Version: newVersion}))
	c.await(capi.MachinePool, "pool", "to have its Node", func(o capi.Object) bool { return len(o.Status.NodeRefs) == 1 })
	c.awaitReady(member, corev1.ConditionTrue)
	c.kill(member)
	// This shows a report that is younger than the death.
	c.retire(victim)
	c.expectHeld(victim, witnessed, "NodeAlive")
	c.expectNoOrphan(member)
}

func (l orphanLab) providerIDInAnotherCase(t *testing.T) {
	c := l.leaky(t, "spelling").optIn("DeleteInferred")
	c.addNodelessMachine("shouting", "lab://"+strings.ToUpper(c.nodeOf(victim)))
	c.powerOff(victim)
	c.retire(victim)
	c.expectOnlyHeld(victim, witnessed, "Claimed", "InfrastructureExists", "Provisioning")
}

func (l orphanLab) stillJoining(t *testing.T) {
	c := l.leaky(t, "joining").optIn("Delete")
	c.addNodelessMachine("next", "lab://"+c.nodeOf("next"))
	c.powerOff(victim)
	c.retire(victim)
	c.expectOnlyHeld(victim, witnessed, "Provisioning")
	c.join("next", "next")
	c.expectDeleted(victim, witnessed)
}

func (l orphanLab) poweredOffOrNeverOurs(t *testing.T) {
	c := l.leaky(t, "dark").optIn("DeleteInferred")
	c.powerOff(keeper)
	c.join("stray", "stray")
	c.powerOff("stray")
	c.powerOff(victim)
	c.awaitReady(keeper, corev1.ConditionUnknown)
	c.retire(victim)
	c.expectDeleted(victim, witnessed)
	c.expectOnlyHeld("stray", unowned, "NoEvidence")
	c.awaitReport("no orphan for a Machine that exists", func(s orphanStatus) bool { return c.entry(s.Orphans, keeper).Node == "" })
}

// wrongCluster points a target at another cluster, where a dead Node names a Machine that this Cluster lacks.
func (l orphanLab) wrongCluster(t *testing.T) {
	c := l.managed(t, "wrong").target("DeleteInferred", l.workload.Kubeconfig)
	stranger := capi.NewNode(c.nodeOf("stranger"), newVersion)
	stranger.Annotations = map[string]string{
		"cluster.x-k8s.io/cluster-namespace": c.Namespace, "cluster.x-k8s.io/cluster-name": c.Name, "cluster.x-k8s.io/machine": "stranger",
	}
	must(t, l.management.Client.Create(t.Context(), stranger))
	other, err := os.ReadFile(l.management.Kubeconfig)
	must(t, err)
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: c.Namespace, Name: c.Name}}
	must(t, l.management.Patch(t.Context(), secret, fmt.Sprintf(`{stringData: {value: %q}}`, other)))
	c.workload = l.management
	c.expectOnlyHeld("stranger", inferred, "WrongCluster")
}

// forbidden may not read Leases at first, which must not pass for Leases that stand still.
func (l orphanLab) forbidden(t *testing.T) {
	kubeconfig, err := l.workload.KubeconfigFor(t.Context(), "cleaner",
		rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"nodes", "namespaces"}, Verbs: []string{"list", "watch", "delete"}})
	must(t, err)
	c := l.leaky(t, "forbidden").target("Delete", kubeconfig)
	c.powerOff(victim)
	c.retire(victim)
	c.awaitReady(victim, corev1.ConditionUnknown)
	c.expectHeld(victim, witnessed, "ReadFailed")
	c.expectUnreadable()
	must(t, l.workload.Patch(t.Context(), object("rbac.authorization.k8s.io/v1", "ClusterRole", "lab:cleaner"), `{rules: [
  {apiGroups: ["", coordination.k8s.io], resources: [nodes, namespaces, leases], verbs: [list, watch]},
  {apiGroups: [""], resources: [nodes], verbs: [delete]}]}`))
	c.expectDeleted(victim, witnessed)
}

// listForbidden loses the right to list Nodes, and keeps watches that say that the victim may go.
func (l orphanLab) listForbidden(t *testing.T) {
	kubeconfig, err := l.workload.KubeconfigFor(t.Context(), "watcher",
		rbacv1.PolicyRule{APIGroups: []string{"", "coordination.k8s.io"}, Resources: []string{"nodes", "namespaces", "leases"}, Verbs: []string{"list", "watch", "delete"}})
	must(t, err)
	c := l.leaky(t, "unlisted").target("Delete", kubeconfig)
	c.pausedOrphan()
	must(t, l.workload.Patch(t.Context(), object("rbac.authorization.k8s.io/v1", "ClusterRole", "lab:watcher"), `{rules: [
  {apiGroups: ["", coordination.k8s.io], resources: [namespaces, leases], verbs: [list, watch]},
  {apiGroups: [""], resources: [nodes], verbs: [watch, delete]}]}`))
	labtest.Eventually(t, "the list to be forbidden", func(ctx context.Context) error {
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User: "system:serviceaccount:kube-system:watcher", ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "list", Resource: "nodes"},
		}}
		if err := l.workload.Client.Create(ctx, review); err != nil || !review.Status.Allowed {
			return err
		}
		return errors.New("it is allowed")
	})
	c.pause(false)
	c.expectHeld(victim, witnessed, "ReadFailed")
	c.expectUnreadable()
}

func (c *orphanCluster) expectUnreadable() {
	c.t.Helper()
	awaitConditions[conditioned](c.t, c.management, ourObject("ClusterReport", c.Namespace, c.report), "Orphans=Unknown/Unreadable")
	c.expectNode(victim)
}

func (l orphanLab) partition(t *testing.T) {
	link := l.link(t)
	c := l.leaky(t, "partition").target("Delete", link.Kubeconfig)
	c.pausedOrphan()
	link.Cut()
	c.pause(false)
	c.expectUnreadable()
	link.Restore()
	c.expectDeleted(victim, witnessed)
}

func (l orphanLab) removedCRD(t *testing.T) {
	c := l.leaky(t, "undefined").optIn("Delete")
	c.pausedOrphan()
	definition := object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "labmachines.infrastructure.cluster.x-k8s.io")
	must(t, l.management.Client.Delete(t.Context(), definition))
	awaitGone(t, l.management, definition)
	c.pause(false)
	c.expectHeld(victim, witnessed, "ReadFailed")
	c.expectUnreadable()
}
