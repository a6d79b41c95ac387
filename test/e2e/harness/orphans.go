package harness

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// The kinds of evidence, and the names that the tests of orphans share.
const (
	Witnessed = "Witnessed"
	Inferred  = "Inferred"
	Unowned   = "Unowned"

	PreTerminateHook = "pre-terminate.delete.hook.machine.cluster.x-k8s.io/hold"

	// The Machine that every Cluster keeps, so that it can be pinned, and the one that it loses.
	Keeper = "keeper"
	Victim = "victim"
)

// OrphanCluster is a Cluster of Machines that nothing replaces.
type OrphanCluster struct {
	CAPICluster
	// NodeCluster has the Nodes. The test reaches it directly, even where Cluster API goes through a link.
	NodeCluster *lab.Cluster
	// Report names the ClusterReport.
	Report string
}

// Leave spares the other tests the load, since every Cluster reports on every dead Node. It may fail harmlessly.
func (c *OrphanCluster) Leave() {
	ctx := context.Background()
	_ = c.Patch(ctx, capi.ClusterKind, c.Name, `{metadata: {annotations: null}, spec: {paused: true}}`)
	_ = c.Management.Client.Delete(ctx, DriftlineObject("ClusterTarget", c.Namespace, c.Name))
	var nodes corev1.NodeList
	_ = c.NodeCluster.Client.List(ctx, &nodes)
	for i := range nodes.Items {
		if own := &nodes.Items[i]; strings.HasPrefix(own.Name, c.NodeOf("")) {
			_ = c.NodeCluster.Patch(ctx, own, StripFinalizers)
			_ = c.NodeCluster.Client.Delete(ctx, own)
		}
	}
}

// OptIn gives the Cluster to the operator through its own kubeconfig Secret.
func (c *OrphanCluster) OptIn(policy string) *OrphanCluster {
	c.T.Helper()
	c.PatchObject(capi.ClusterKind, c.Name, Annotation("driftline.dev/node-cleanup", policy))
	c.AwaitPin()
	return c
}

// Target gives the Cluster to the operator through a ClusterTarget.
func (c *OrphanCluster) Target(policy, kubeconfig string) *OrphanCluster {
	c.T.Helper()
	Must(c.T, c.Management.AddTarget(c.T.Context(), c.Namespace, c.Name, kubeconfig))
	Must(c.T, c.Management.Patch(c.T.Context(), DriftlineObject("ClusterTarget", c.Namespace, c.Name),
		`{spec: {clusterRef: {name: `+c.Name+`}, nodeCleanup: {policy: `+policy+`}}}`))
	c.Report = "target-" + c.Name
	c.AwaitPin()
	return c
}

// CreateInfrastructure creates the LabMachine for a Machine of the same name.
func (c *OrphanCluster) CreateInfrastructure(name, spec string) {
	c.T.Helper()
	Must(c.T, c.Management.Apply(c.T.Context(), fmt.Sprintf(`
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LabMachine
metadata: {namespace: %s, name: %s}
spec: %s`, c.Namespace, name, spec)))
}

// CreateMachine creates a Machine that belongs to no pool.
func (c *OrphanCluster) CreateMachine(name string) {
	c.T.Helper()
	Must(c.T, c.Management.Apply(c.T.Context(), fmt.Sprintf(`
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {namespace: %s, name: %[2]s}
spec:
  clusterName: %s
  version: %s
  bootstrap: {dataSecretName: unused}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachine, name: %[2]s}`, c.Namespace, name, c.Name, NewVersion)))
}

// AddMachines creates Machines with their infrastructure, and waits until they are available.
func (c *OrphanCluster) AddMachines(names ...string) {
	c.T.Helper()
	for _, name := range names {
		c.CreateInfrastructure(name, `{image: base}`)
		c.CreateMachine(name)
	}
	for _, name := range names {
		c.AwaitObject(capi.Machine, name, "to be available", capi.Available)
	}
}

// AddNodelessMachine adds a Machine whose host is up, but has registered no Node with that providerID.
func (c *OrphanCluster) AddNodelessMachine(name, providerID string) {
	c.T.Helper()
	c.CreateInfrastructure(name, fmt.Sprintf(`{providerID: %q}`, providerID))
	provisioned := client.RawPatch("application/merge-patch+json", []byte(`{"status": {"initialization": {"provisioned": true}}}`))
	Must(c.T, c.Management.Client.Status().Patch(c.T.Context(), capi.LabMachine.Named(c.Namespace, name), provisioned))
	c.CreateMachine(name)
	c.AwaitObject(capi.Machine, name, "to have a host", func(o capi.Object) bool { return o.Spec.ProviderID != "" })
}

// Remove deletes an object of the Cluster's namespace. It does not wait.
func (c *OrphanCluster) Remove(kind capi.Kind, name string) {
	c.T.Helper()
	Must(c.T, c.Management.Client.Delete(c.T.Context(), kind.Named(c.Namespace, name)))
}

// AwaitRemoved waits until an object of the Cluster's namespace has gone.
func (c *OrphanCluster) AwaitRemoved(kind capi.Kind, name string) {
	c.T.Helper()
	AwaitGone(c.T, c.Management, kind.Named(c.Namespace, name))
}

// BeginDeleting deletes a Machine as far as its last hook, and waits until the operator has recorded that.
func (c *OrphanCluster) BeginDeleting(machine string) {
	c.T.Helper()
	c.PatchObject(capi.Machine, machine, Annotation(PreTerminateHook, "test"))
	c.Remove(capi.Machine, machine)
	c.AwaitRecord(machine)
}

// FinishDeleting releases the hook of [OrphanCluster.BeginDeleting], and waits until the Machine has gone.
func (c *OrphanCluster) FinishDeleting(machine string) {
	c.T.Helper()
	c.PatchObject(capi.Machine, machine, Annotation(PreTerminateHook, "null"))
	c.AwaitRemoved(capi.Machine, machine)
}

// Retire deletes a Machine before the operator's eyes. Its Node goes on living.
func (c *OrphanCluster) Retire(machine string) {
	c.T.Helper()
	c.BeginDeleting(machine)
	c.FinishDeleting(machine)
}

// PausedOrphan leaves the victim's Node dead, and held by nothing but the Cluster's pause.
func (c *OrphanCluster) PausedOrphan() {
	c.T.Helper()
	c.Retire(Victim)
	// A deletion that seems to have ended under the pause is not witnessed.
	c.ExpectHeld(Victim, Witnessed, "NodeAlive")
	c.Pause(true)
	c.ExpectHeld(Victim, Witnessed, "Paused")
	c.PowerOff(Victim)
	c.ExpectOnlyHeld(Victim, Witnessed, "Paused")
}

// Pause pauses or resumes the Cluster.
func (c *OrphanCluster) Pause(paused bool) {
	c.T.Helper()
	c.PatchObject(capi.ClusterKind, c.Name, fmt.Sprintf(`{spec: {paused: %t}}`, paused))
}

// NodeOf returns the name that the provider gives the Node of a Machine.
func (c *OrphanCluster) NodeOf(machine string) string { return c.Namespace + "-" + machine }

// PatchNode patches the Node of a Machine.
func (c *OrphanCluster) PatchNode(machine, patch string) {
	c.T.Helper()
	Must(c.T, c.NodeCluster.Patch(c.T.Context(), Node(c.NodeOf(machine)), patch))
}

// Join registers a Node as a kubelet would, with the providerID of that Machine's host.
func (c *OrphanCluster) Join(name, host string) {
	c.T.Helper()
	joining := capi.NewNode(c.NodeOf(name), NewVersion)
	joining.Spec.ProviderID = "lab://" + c.NodeOf(host)
	Must(c.T, c.NodeCluster.Client.Create(c.T.Context(), joining))
	c.AwaitReady(name, corev1.ConditionTrue)
}

// PowerOff stops the Node's heartbeat.
func (c *OrphanCluster) PowerOff(machine string) {
	c.T.Helper()
	c.PatchNode(machine, Annotation("kwok.x-k8s.io/node", "null"))
}

// Kill powers a host off, and waits until its Node shows that.
func (c *OrphanCluster) Kill(machine string) {
	c.T.Helper()
	c.PowerOff(machine)
	c.AwaitReady(machine, corev1.ConditionUnknown)
}

// AwaitReady waits until the Ready condition of a Machine's Node has that status.
func (c *OrphanCluster) AwaitReady(machine string, want corev1.ConditionStatus) {
	c.T.Helper()
	labtest.Eventually(c.T, fmt.Sprintf("Node %s to be Ready=%s", c.NodeOf(machine), want), func(ctx context.Context) error {
		var got corev1.Node
		err := c.NodeCluster.Client.Get(ctx, client.ObjectKey{Name: c.NodeOf(machine)}, &got)
		if err == nil && !slices.ContainsFunc(got.Status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == corev1.NodeReady && c.Status == want }) {
			return fmt.Errorf("it has %+v", got.Status.Conditions)
		}
		return err
	})
}

// ExpectNode requires the Node of a Machine to exist.
func (c *OrphanCluster) ExpectNode(machine string) {
	c.T.Helper()
	Must(c.T, c.NodeCluster.Client.Get(c.T.Context(), client.ObjectKey{Name: c.NodeOf(machine)}, &corev1.Node{}))
}

// AwaitNodeGone waits until the Node of a Machine has gone.
func (c *OrphanCluster) AwaitNodeGone(machine string) {
	c.T.Helper()
	AwaitGone(c.T, c.NodeCluster, Object("v1", "Node", c.NodeOf(machine)))
}
