package orphans

import (
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// Each of these disturbs every Cluster, so they run one after another.
func TestOrphansThroughFaults(t *testing.T) {
	t.Parallel()
	l := newOrphanLab(t)
	t.Run("management faults", l.managementFaults)
	t.Run("removed CRD", l.removedCRD)
}

func TestOrphans(t *testing.T) {
	t.Parallel()
	l := newOrphanLab(t)
	t.Run("killed at each step", l.killedAtEachStep)
	t.Run("side by side", func(t *testing.T) {
		sideBySide(t, map[string]func(*testing.T){
			"no control plane Machine":  l.noControlPlaneMachine,
			"late join":                 l.lateJoin,
			"failing delete":            l.failingDelete,
			"unreachable workload API":  l.unreachableWorkload,
			"Cluster deleting":          l.clusterDeleting,
			"control plane deleting":    l.controlPlaneDeleting,
			"stripped finalizer":        l.strippedFinalizer,
			"Node finalizer":            l.nodeFinalizer,
			"host comes back":           l.hostComesBack,
			"MachinePool":               l.machinePool,
			"MachinePool scale-in":      l.poolScaleIn,
			"unmatched providerID":      l.unmatchedProviderID,
			"last of the control plane": l.lastControlPlaneMachine,
			"move and restore":          l.moveAndRestore,
			"reused name":               l.reusedName,
			"providerID in other case":  l.providerIDInAnotherCase,
			"still joining":             l.stillJoining,
			"powered off or never ours": l.poweredOffOrNeverOurs,
			"wrong cluster":             l.wrongCluster,
			"forbidden":                 l.forbidden,
			"partition":                 l.partition,
			"policy and control plane":  l.policyAndControlPlane,
			"command line":              l.commandLine,
		})
	})
	t.Run("more traps", l.moreTraps)
}

func (l orphanLab) killedAtEachStep(t *testing.T) {
	c := l.leaky(t, "killed").OptIn("DeleteInferred")
	const terminating, infrastructure, bootstrap, finalizing, unseen = "terminating", "infrastructure", "bootstrap", "finalizing", "unseen"
	c.AddMachines(terminating, infrastructure, bootstrap, finalizing, unseen)
	// Where Cluster API leaves the Node, it skips the steps before this hook.
	c.BeginDeleting(terminating)
	c.PatchObject(capi.LabMachine, infrastructure, harness.AddFinalizer)
	c.Remove(capi.Machine, infrastructure)
	c.AwaitRecord(infrastructure)
	deleteUpToBootstrap(c, bootstrap)
	c.PatchObject(capi.Machine, finalizing, `{metadata: {finalizers: [machine.cluster.x-k8s.io, example.com/hold]}}`)
	c.Remove(capi.Machine, finalizing)
	c.AwaitRemoved(capi.LabMachine, finalizing)
	c.AwaitRecord(finalizing)
	c.Retire(harness.Victim)
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "NodeAlive")
	tidy := l.managed(t, "tidy").OptIn("Delete")
	const preDrainHook = "pre-drain.delete.hook.machine.cluster.x-k8s.io/hold"
	tidy.PatchObject(capi.Machine, harness.Victim, harness.Annotation(preDrainHook, "test"))
	tidy.BeginDeleting(harness.Victim)

	l.operator.Kill()
	t.Cleanup(func() {
		// After a failure too, the other tests need it.
		if !l.operator.Replica.Running() {
			l.operator.Start()
		}
	})
	tidy.PatchObject(capi.Machine, harness.Victim, harness.Annotation(preDrainHook, "null"))
	tidy.FinishDeleting(harness.Victim)
	c.FinishDeleting(terminating)
	c.PatchObject(capi.LabMachine, infrastructure, harness.StripFinalizers)
	c.PatchObject(capi.LabConfig, bootstrap, harness.StripFinalizers)
	c.PatchObject(capi.Machine, finalizing, harness.StripFinalizers)
	c.Remove(capi.Machine, unseen)
	recorded := []string{terminating, infrastructure, bootstrap, finalizing, harness.Victim}
	for _, machine := range append(recorded, unseen) {
		c.AwaitRemoved(capi.Machine, machine)
		c.PowerOff(machine)
	}
	l.operator.Start()

	for _, machine := range recorded {
		c.ExpectDeleted(machine, harness.Witnessed)
	}
	c.ExpectDeleted(unseen, harness.Inferred)
	c.AwaitLedger("to be empty", func(l harness.OrphanLedger) bool { return len(l.Records) == 0 })
	tidy.AwaitNodeGone(harness.Victim)
	tidy.AwaitLedger("to forget a Node that Cluster API deleted", func(l harness.OrphanLedger) bool { return len(l.Records) == 0 })
}

func (l orphanLab) noControlPlaneMachine(t *testing.T) {
	c := l.leaky(t, "leaky").OptIn("Delete")
	harness.AwaitConditions[harness.Conditioned](t, l.management, harness.DriftlineObject("ClusterReport", c.Namespace, c.Report), "LeavesOrphans=True")
	// There is no hook. The host takes a while to go, as a real one does: the lab's own can go between two of the operator's looks.
	c.PatchObject(capi.LabMachine, harness.Victim, harness.AddFinalizer)
	c.Remove(capi.Machine, harness.Victim)
	c.AwaitRecord(harness.Victim)
	c.PatchObject(capi.LabMachine, harness.Victim, harness.StripFinalizers)
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "NodeAlive")
	c.AwaitEvent("OrphanHeld")
	l.awaitSeries(t, "driftline_orphans{", c.Namespace, `evidence="Witnessed"`)
	l.awaitSeries(t, "driftline_orphan_holds{", c.Namespace, `hold="NodeAlive"`)
	c.PowerOff(harness.Victim)
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
	c.AwaitEvent("NodeDeleted")
	l.awaitSeries(t, "driftline_orphans_deleted_total{", c.Namespace)
}

func (l orphanLab) lateJoin(t *testing.T) {
	c := l.managed(t, "late").OptIn("Delete")
	c.AddNodelessMachine("late", "lab://"+c.NodeOf("late"))
	c.Retire("late")
	c.Join("late", "late")
	c.ExpectOnlyHeld("late", harness.Witnessed, "NodeAlive")
	c.PowerOff("late")
	c.ExpectDeleted("late", harness.Witnessed)
}

const refuseNodeDeletes = `
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: undeletable}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [DELETE], resources: [nodes]}]
  validations:
    - expression: >-
        !('undeletable' in oldObject.metadata.labels) ||
        oldObject.metadata.labels.undeletable == 'by-others' && request.userInfo.username.endsWith(':retrier')
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: undeletable}
spec: {policyName: undeletable, validationActions: [Deny]}`

func (l orphanLab) failingDelete(t *testing.T) {
	harness.Must(t, l.workload.Apply(t.Context(), refuseNodeDeletes))
	kubeconfig, err := l.workload.KubeconfigFor(t.Context(), "retrier",
		rbacv1.PolicyRule{APIGroups: []string{"", "coordination.k8s.io"}, Resources: []string{"nodes", "namespaces", "leases"}, Verbs: []string{"list", "watch", "delete"}})
	harness.Must(t, err)
	c := l.managed(t, "failing").Target("Delete", kubeconfig)
	c.PatchNode(harness.Victim, `{metadata: {labels: {undeletable: "true"}}}`)
	labtest.Eventually(t, "deletes to be refused", func(ctx context.Context) error {
		if l.workload.Client.Delete(ctx, harness.Node(c.NodeOf(harness.Victim)), client.DryRunAll) == nil {
			return errors.New("one was admitted")
		}
		return nil
	})
	c.PowerOff(harness.Victim)
	c.Retire(harness.Victim)
	awaitLine(t, l.operator.Log, "cannot delete Node "+c.NodeOf(harness.Victim))
	// Cluster API stays refused, since it may try once more from a stale cache.
	c.PatchNode(harness.Victim, `{metadata: {labels: {undeletable: by-others}}}`)
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
}

func (l orphanLab) unreachableWorkload(t *testing.T) {
	// Cluster API's link stays cut, or a late try of its own could delete the Node.
	theirs, link := l.link(t), l.link(t)
	c := l.managedThrough(t, "unreachable", theirs.Kubeconfig).Target("Delete", link.Kubeconfig)
	c.PatchObject(capi.Machine, harness.Victim, harness.Annotation("machine.cluster.x-k8s.io/exclude-node-draining", "test"))
	c.PatchObject(capi.Machine, harness.Victim, harness.Annotation("machine.cluster.x-k8s.io/exclude-wait-for-node-volume-detach", "test"))
	theirs.Cut()
	link.Cut()
	c.PowerOff(harness.Victim)
	c.Retire(harness.Victim)
	c.ExpectNode(harness.Victim)
	link.Restore()
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
}

func (l orphanLab) clusterDeleting(t *testing.T) {
	c := l.managed(t, "ending").OptIn("DeleteInferred")
	c.PatchObject(capi.ClusterKind, c.Name, `{metadata: {finalizers: [cluster.cluster.x-k8s.io, example.com/hold]}}`)
	c.PatchObject(capi.Machine, harness.Victim, harness.Annotation(harness.PreTerminateHook, "test"))
	c.PowerOff(harness.Victim)
	c.Remove(capi.ClusterKind, c.Name)
	c.AwaitRecord(harness.Victim)
	c.FinishDeleting(harness.Victim)
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "ClusterDeleting")
}

func (l orphanLab) controlPlaneDeleting(t *testing.T) {
	c := l.managed(t, "headless").OptIn("Delete")
	c.PatchObject(capi.LabControlPlane, c.Name, harness.AddFinalizer)
	c.Remove(capi.LabControlPlane, c.Name)
	c.PowerOff(harness.Victim)
	c.Retire(harness.Victim)
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
}

func (l orphanLab) strippedFinalizer(t *testing.T) {
	c := l.leaky(t, "stripped").OptIn("DeleteInferred")
	c.PowerOff(harness.Victim)
	c.BeginDeleting(harness.Victim)
	c.PatchObject(capi.Machine, harness.Victim, harness.StripFinalizers)
	c.ExpectOnlyHeld(harness.Victim, harness.Inferred, "InfrastructureExists")
}

func (l orphanLab) nodeFinalizer(t *testing.T) {
	c := l.managed(t, "finalized").OptIn("Delete")
	c.PatchNode(harness.Victim, harness.AddFinalizer)
	c.PowerOff(harness.Victim)
	c.Retire(harness.Victim)
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "Terminating")
}

// hostComesBack has a host outlive its Machine and its Node, and register under the old name or another.
func (l orphanLab) hostComesBack(t *testing.T) {
	c := l.leaky(t, "back").OptIn("DeleteInferred")
	c.AddMachines("old")
	names := map[string]string{harness.Victim: harness.Victim, "old": "renamed"}
	for machine, name := range names {
		c.Retire(machine)
		// Cluster API would repeat its delete by name from a stale cache, and could hit the new Node.
		harness.Must(t, l.workload.Client.Delete(t.Context(), harness.Node(c.NodeOf(machine))))
		c.Join(name, machine)
		c.PowerOff(name)
	}
	for _, name := range names {
		c.ExpectOnlyHeld(name, harness.Unowned, "NoEvidence")
	}
}

func (l orphanLab) machinePool(t *testing.T) {
	c := l.managed(t, "pooled").OptIn("DeleteInferred")
	const member = "pool-0-0"
	harness.Must(t, c.CreatePool(t.Context(), capi.Pool{Kind: capi.MachinePool, Name: "pool", Replicas: 1, Version: harness.NewVersion}))
	c.AwaitReady(member, "True")
	c.AwaitObject(capi.MachinePool, "pool", "to have its Node", func(o capi.Object) bool { return len(o.Status.NodeRefs) == 1 })
	c.PowerOff(member)
	c.Remove(capi.MachinePool, "pool")
	c.AwaitRemoved(capi.MachinePool, "pool")
	c.ExpectHeld(member, harness.Unowned, "NoEvidence")
}

func (l orphanLab) policyAndControlPlane(t *testing.T) {
	c := l.leaky(t, "policy").OptIn("Report")
	c.PatchNode(harness.Victim, `{metadata: {labels: {node-role.kubernetes.io/control-plane: ""}}}`)
	c.PowerOff(harness.Victim)
	c.Retire(harness.Victim)
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "ControlPlane", "Policy")
	c.OptIn("Delete")
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "ControlPlane")
	c.PatchObject(capi.ClusterKind, c.Name, harness.Annotation("cluster.x-k8s.io/paused", "test"))
	c.PatchObject(capi.ClusterKind, c.Name, harness.Annotation("driftline.dev/node-cleanup-control-plane", `"true"`))
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "Paused")

	c.PatchObject(capi.ClusterKind, c.Name, harness.Annotation("cluster.x-k8s.io/paused", "null"))
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
}

// commandLine has a Cluster that did not opt in, so the operator leaves it alone.
func (l orphanLab) commandLine(t *testing.T) {
	c := l.leaky(t, "manual")
	const living, stray = "living", "stray"
	c.AddMachines(living)
	c.Join(stray, stray)
	c.PowerOff(harness.Victim)
	c.PowerOff(stray)
	for _, machine := range []string{harness.Victim, living} {
		c.Remove(capi.Machine, machine)
		c.AwaitRemoved(capi.Machine, machine)
	}
	c.AwaitReady(harness.Victim, "Unknown")
	c.AwaitReady(stray, "Unknown")

	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	harness.Must(t, lab.WriteKubeconfig(kubeconfig, l.management.Context("management"), l.workload.Context("workload")))
	orphans := func(code int, args ...string) []harness.OrphanEntry {
		t.Helper()
		args = append([]string{"orphans", "-n", c.Namespace, "--workload-context", c.Name + "=workload", "-o", "json", "--lease-quiet=3s"}, args...)
		var document harness.OrphanStatus
		harness.Must(t, json.Unmarshal([]byte(harness.Run(t, kubeconfig, code, args...).Stdout.String()), &document))
		return document.Orphans
	}

	got := orphans(harness.ExitYes, "--delete", "--dry-run", c.NodeOf(harness.Victim))
	if dead := c.Entry(got, harness.Victim); dead.Evidence != harness.Inferred || !dead.Deletable || dead.Deleted {
		t.Errorf("a dry run gives %+v", got)
	}
	c.ExpectNode(harness.Victim)

	got = orphans(harness.ExitNo, "--delete", "--yes", "--max-percent=100")
	if !c.Entry(got, harness.Victim).Deleted || !slices.Equal(c.Entry(got, living).Holds, []string{"NodeAlive"}) || !slices.Contains(c.Entry(got, stray).Holds, "NoEvidence") {
		t.Errorf("a delete gives %+v", got)
	}
	c.AwaitNodeGone(harness.Victim)
	c.ExpectNode(stray)

	if got = orphans(harness.ExitYes, "--delete", "--yes", c.NodeOf(stray)); len(got) != 1 || got[0].Evidence != harness.Unowned || !got[0].Deleted {
		t.Errorf("naming a Node gives %+v", got)
	}
	c.AwaitNodeGone(stray)
	c.ExpectNode(living)
}
