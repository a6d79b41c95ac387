package orphans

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

	"driftline.dev/driftline/test/e2e/harness"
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

// moveAway deletes an object as clusterctl move does at the source.
func moveAway(c *harness.OrphanCluster, kind capi.Kind, name string) {
	c.T.Helper()
	c.PatchObject(kind, name, `{metadata: {annotations: null}}`)
	c.PatchObject(kind, name, harness.Annotation("clusterctl.cluster.x-k8s.io/delete-for-move", `""`))
	c.Remove(kind, name)
	harness.Must(c.T, client.IgnoreNotFound(c.Patch(c.T.Context(), kind, name, harness.StripFinalizers)))
	c.AwaitRemoved(kind, name)
}

func (l orphanLab) moveAndRestore(t *testing.T) {
	c := l.managed(t, "moved").OptIn("DeleteInferred")
	c.PowerOff(harness.Victim)
	c.Pause(true)
	c.AwaitObject(capi.ClusterKind, c.Name, "to be paused", func(o capi.Object) bool { return o.Is("Paused") })
	moveAway(c, capi.LabMachine, harness.Victim)
	moveAway(c, capi.Machine, harness.Victim)
	c.ExpectOnlyHeld(harness.Victim, harness.Inferred, "Paused")
	moveAway(c, capi.LabMachine, harness.Keeper)
	moveAway(c, capi.Machine, harness.Keeper)
	// With no Machine left, nothing says what kind of infrastructure to look for.
	c.ExpectHeld(harness.Victim, harness.Unowned, "OwnerUnknown")
	moveAway(c, capi.ClusterKind, c.Name)

	// It comes back unpaused and piecemeal, as from a backup: the victim's Machine is yet to arrive.
	harness.Must(t, l.management.Apply(t.Context(), fmt.Sprintf(`
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {namespace: %s, name: %[2]s, annotations: {driftline.dev/node-cleanup: DeleteInferred}}
spec:
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabCluster, name: %[2]s}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: LabControlPlane, name: %[2]s}`, c.Namespace, c.Name)))
	// The lab has no garbage collector to remove the report of the old Cluster.
	harness.Must(t, client.IgnoreNotFound(l.management.Client.Delete(t.Context(), harness.DriftlineObject("ClusterReport", c.Namespace, c.Report))))
	c.AddMachines(harness.Keeper)
	c.ExpectOnlyHeld(harness.Victim, harness.Inferred, "NewlyRestored")
}

// reusedName has a new host take over the old Node, UID and all, and then fall silent.
func (l orphanLab) reusedName(t *testing.T) {
	c := l.leaky(t, "reused")
	boot := func(id string) {
		patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"status": {"nodeInfo": {"bootID": %q, "systemUUID": %[1]q}}}`, id))
		harness.Must(t, l.workload.Client.Status().Patch(t.Context(), harness.Node(c.NodeOf(harness.Victim)), patch))
	}
	// Before the opt-in, so that the operator cannot record the Node from an earlier version.
	boot("first")
	c.OptIn("Delete")
	c.Retire(harness.Victim)
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "NodeAlive")
	boot("second")
	c.PowerOff(harness.Victim)
	c.ExpectOnlyHeld(harness.Victim, harness.Inferred, "Policy")
}

// reusedProviderID has one providerID pass to a new Machine, and another to a new Node.
func (l orphanLab) reusedProviderID(t *testing.T) {
	c := l.leaky(t, "readdressed").OptIn("DeleteInferred")
	const former, successor, twin = "former", "successor", "twin"
	c.AddMachines(former)
	for _, machine := range []string{former, harness.Victim} {
		c.Retire(machine)
		c.ExpectOnlyHeld(machine, harness.Witnessed, "NodeAlive")
	}
	c.AddNodelessMachine(successor, "lab://"+c.NodeOf(former))
	c.AwaitObject(capi.Machine, successor, "to have the old Node", func(o capi.Object) bool { return o.Status.NodeRef.Name == c.NodeOf(former) })
	c.Join(twin, harness.Victim)
	c.PowerOff(former)
	c.Kill(twin)
	// It dies last, so the others would have gone by the time that it has.
	c.PowerOff(harness.Victim)
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
	c.ExpectOnlyHeld(twin, harness.Unowned, "NoEvidence")
	c.ExpectNoOrphan(former)
}

// deadPoolNode has no Machine by design, and only the pool's list of providerIDs speaks for it.
func (l orphanLab) deadPoolNode(t *testing.T) {
	c := l.leaky(t, "poolside").OptIn("DeleteInferred")
	const member = "pool-0-0"
	harness.Must(t, c.CreatePool(t.Context(), capi.Pool{Kind: capi.MachinePool, Name: "pool", Replicas: 1, Version: harness.NewVersion}))
	c.AwaitObject(capi.MachinePool, "pool", "to have its Node", func(o capi.Object) bool { return len(o.Status.NodeRefs) == 1 })
	c.AwaitReady(member, corev1.ConditionTrue)
	c.Kill(member)
	// This shows a report that is younger than the death.
	c.Retire(harness.Victim)
	c.ExpectHeld(harness.Victim, harness.Witnessed, "NodeAlive")
	c.ExpectNoOrphan(member)
}

func (l orphanLab) providerIDInAnotherCase(t *testing.T) {
	c := l.leaky(t, "spelling").OptIn("DeleteInferred")
	c.AddNodelessMachine("shouting", "lab://"+strings.ToUpper(c.NodeOf(harness.Victim)))
	c.PowerOff(harness.Victim)
	c.Retire(harness.Victim)
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "Claimed", "InfrastructureExists", "Provisioning")
}

func (l orphanLab) stillJoining(t *testing.T) {
	c := l.leaky(t, "joining").OptIn("Delete")
	c.AddNodelessMachine("next", "lab://"+c.NodeOf("next"))
	c.PowerOff(harness.Victim)
	c.Retire(harness.Victim)
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "Provisioning")
	c.Join("next", "next")
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
}

func (l orphanLab) poweredOffOrNeverOurs(t *testing.T) {
	c := l.leaky(t, "dark").OptIn("DeleteInferred")
	c.PowerOff(harness.Keeper)
	c.Join("stray", "stray")
	c.PowerOff("stray")
	c.PowerOff(harness.Victim)
	c.AwaitReady(harness.Keeper, corev1.ConditionUnknown)
	c.Retire(harness.Victim)
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
	c.ExpectOnlyHeld("stray", harness.Unowned, "NoEvidence")
	c.AwaitReport("no orphan for a Machine that exists", func(s harness.OrphanStatus) bool { return c.Entry(s.Orphans, harness.Keeper).Node == "" })
}

// wrongCluster points a target at another cluster, where a dead Node names a Machine that this Cluster lacks.
func (l orphanLab) wrongCluster(t *testing.T) {
	c := l.managed(t, "wrong").Target("DeleteInferred", l.workload.Kubeconfig)
	stranger := capi.NewNode(c.NodeOf("stranger"), harness.NewVersion)
	stranger.Annotations = map[string]string{
		"cluster.x-k8s.io/cluster-namespace": c.Namespace, "cluster.x-k8s.io/cluster-name": c.Name, "cluster.x-k8s.io/machine": "stranger",
	}
	harness.Must(t, l.management.Client.Create(t.Context(), stranger))
	other, err := os.ReadFile(l.management.Kubeconfig)
	harness.Must(t, err)
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: c.Namespace, Name: c.Name}}
	harness.Must(t, l.management.Patch(t.Context(), secret, fmt.Sprintf(`{stringData: {value: %q}}`, other)))
	c.NodeCluster = l.management
	c.ExpectOnlyHeld("stranger", harness.Inferred, "WrongCluster")
}

// forbidden may not read Leases at first, which must not pass for Leases that stand still.
func (l orphanLab) forbidden(t *testing.T) {
	kubeconfig, err := l.workload.KubeconfigFor(t.Context(), "cleaner",
		rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"nodes", "namespaces"}, Verbs: []string{"list", "watch", "delete"}})
	harness.Must(t, err)
	c := l.leaky(t, "forbidden").Target("Delete", kubeconfig)
	c.PowerOff(harness.Victim)
	c.Retire(harness.Victim)
	c.AwaitReady(harness.Victim, corev1.ConditionUnknown)
	c.ExpectHeld(harness.Victim, harness.Witnessed, "ReadFailed")
	c.ExpectUnreadable()
	harness.Must(t, l.workload.Patch(t.Context(), harness.Object("rbac.authorization.k8s.io/v1", "ClusterRole", "lab:cleaner"), `{rules: [
  {apiGroups: ["", coordination.k8s.io], resources: [nodes, namespaces, leases], verbs: [list, watch]},
  {apiGroups: [""], resources: [nodes], verbs: [delete]}]}`))
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
}

// listForbidden loses the right to list Nodes, and keeps watches that say that the victim may go.
func (l orphanLab) listForbidden(t *testing.T) {
	kubeconfig, err := l.workload.KubeconfigFor(t.Context(), "watcher",
		rbacv1.PolicyRule{APIGroups: []string{"", "coordination.k8s.io"}, Resources: []string{"nodes", "namespaces", "leases"}, Verbs: []string{"list", "watch", "delete"}})
	harness.Must(t, err)
	c := l.leaky(t, "unlisted").Target("Delete", kubeconfig)
	c.PausedOrphan()
	harness.Must(t, l.workload.Patch(t.Context(), harness.Object("rbac.authorization.k8s.io/v1", "ClusterRole", "lab:watcher"), `{rules: [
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
	c.Pause(false)
	c.ExpectHeld(harness.Victim, harness.Witnessed, "ReadFailed")
	c.ExpectUnreadable()
}

func (l orphanLab) partition(t *testing.T) {
	link := l.link(t)
	c := l.leaky(t, "partition").Target("Delete", link.Kubeconfig)
	c.PausedOrphan()
	link.Cut()
	c.Pause(false)
	c.ExpectUnreadable()
	link.Restore()
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
}

func (l orphanLab) removedCRD(t *testing.T) {
	c := l.leaky(t, "undefined").OptIn("Delete")
	c.PausedOrphan()
	definition := harness.Object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "labmachines.infrastructure.cluster.x-k8s.io")
	harness.Must(t, l.management.Client.Delete(t.Context(), definition))
	harness.AwaitGone(t, l.management, definition)
	c.Pause(false)
	c.ExpectHeld(harness.Victim, harness.Witnessed, "ReadFailed")
	c.ExpectUnreadable()
}
