package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

func newOrphanLab(t *testing.T) orphanLab {
	t.Helper()
	l := orphanLab{management: labtest.NewCluster(t, capi.Management), workload: labtest.NewCluster(t, lab.NodeLifecycle)}
	l.operator = startOperator(t, l.management, "clusterTargets.enabled=true", "nodeCleanup.clusterAPISecrets=true",
		"nodeCleanup.quiet=3s", "nodeCleanup.grace=4s", "nodeCleanup.maxCount=100", "nodeCleanup.maxPercent=100")
	return l
}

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
	t.Run("Karpenter", l.karpenter)
}

func (l orphanLab) killedAtEachStep(t *testing.T) {
	c := l.leaky(t, "killed").optIn("DeleteInferred")
	const terminating, infrastructure, bootstrap, finalizing, unseen = "terminating", "infrastructure", "bootstrap", "finalizing", "unseen"
	c.addMachines(terminating, infrastructure, bootstrap, finalizing, unseen)
	// Where Cluster API leaves the Node, it skips the steps before this hook.
	c.beginDeleting(terminating)
	c.patch(capi.LabMachine, infrastructure, addFinalizer)
	c.remove(capi.Machine, infrastructure)
	c.awaitRecord(infrastructure)
	c.deleteUpToBootstrap(bootstrap)
	c.patch(capi.Machine, finalizing, `{metadata: {finalizers: [machine.cluster.x-k8s.io, example.com/hold]}}`)
	c.remove(capi.Machine, finalizing)
	c.awaitRemoved(capi.LabMachine, finalizing)
	c.awaitRecord(finalizing)
	c.retire(victim)
	c.expectOnlyHeld(victim, witnessed, "NodeAlive")
	tidy := l.managed(t, "tidy").optIn("Delete")
	const preDrainHook = "pre-drain.delete.hook.machine.cluster.x-k8s.io/hold"
	tidy.patch(capi.Machine, victim, annotation(preDrainHook, "test"))
	tidy.beginDeleting(victim)

	l.operator.Kill()
	tidy.patch(capi.Machine, victim, annotation(preDrainHook, "null"))
	tidy.finishDeleting(victim)
	c.finishDeleting(terminating)
	c.patch(capi.LabMachine, infrastructure, stripFinalizers)
	c.patch(capi.LabConfig, bootstrap, stripFinalizers)
	c.patch(capi.Machine, finalizing, stripFinalizers)
	c.remove(capi.Machine, unseen)
	recorded := []string{terminating, infrastructure, bootstrap, finalizing, victim}
	for _, machine := range append(recorded, unseen) {
		c.awaitRemoved(capi.Machine, machine)
		c.powerOff(machine)
	}
	l.operator.Start()

	for _, machine := range recorded {
		c.expectDeleted(machine, witnessed)
	}
	c.expectDeleted(unseen, inferred)
	c.awaitLedger("to be empty", func(l orphanLedger) bool { return len(l.Records) == 0 })
	tidy.awaitNodeGone(victim)
	tidy.awaitLedger("to forget a Node that Cluster API deleted", func(l orphanLedger) bool { return len(l.Records) == 0 })
}

func (l orphanLab) noControlPlaneMachine(t *testing.T) {
	c := l.leaky(t, "leaky").optIn("Delete")
	awaitConditions[conditioned](t, l.management, ourObject("ClusterReport", c.Namespace, c.report), "LeavesOrphans=True")
	// There is no hook. The host takes a while to go, as a real one does: the lab's own can go between two of the operator's looks.
	c.patch(capi.LabMachine, victim, addFinalizer)
	c.remove(capi.Machine, victim)
	c.awaitRecord(victim)
	c.patch(capi.LabMachine, victim, stripFinalizers)
	c.expectOnlyHeld(victim, witnessed, "NodeAlive")
	c.awaitEvent("OrphanHeld")
	l.awaitSeries(t, "driftline_orphans{", c.Namespace, `evidence="Witnessed"`)
	l.awaitSeries(t, "driftline_orphan_holds{", c.Namespace, `hold="NodeAlive"`)
	c.powerOff(victim)
	c.expectDeleted(victim, witnessed)
	c.awaitEvent("NodeDeleted")
	l.awaitSeries(t, "driftline_orphans_deleted_total{", c.Namespace)
}

// awaitSeries waits for a series that has all the parts and the value 1.
func (l orphanLab) awaitSeries(t *testing.T, parts ...string) {
	t.Helper()
	awaitLine(t, l.operator.Metrics, append(parts, "} 1\n")...)
}

func awaitLine(t *testing.T, text func() string, parts ...string) {
	t.Helper()
	labtest.Eventually(t, "a line with "+strings.Join(parts, " and "), func(context.Context) error {
		for line := range strings.Lines(text()) {
			if !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(line, part) }) {
				return nil
			}
		}
		return errors.New("there is none")
	})
}

func (l orphanLab) lateJoin(t *testing.T) {
	c := l.managed(t, "late").optIn("Delete")
	c.addNodelessMachine("late", "lab://"+c.nodeOf("late"))
	c.retire("late")
	c.join("late", "late")
	c.expectOnlyHeld("late", witnessed, "NodeAlive")
	c.powerOff("late")
	c.expectDeleted("late", witnessed)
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
	must(t, l.workload.Apply(t.Context(), refuseNodeDeletes))
	kubeconfig, err := l.workload.KubeconfigFor(t.Context(), "retrier",
		rbacv1.PolicyRule{APIGroups: []string{"", "coordination.k8s.io"}, Resources: []string{"nodes", "namespaces", "leases"}, Verbs: []string{"list", "watch", "delete"}})
	must(t, err)
	c := l.managed(t, "failing").target("Delete", kubeconfig)
	c.patchNode(victim, `{metadata: {labels: {undeletable: "true"}}}`)
	labtest.Eventually(t, "deletes to be refused", func(ctx context.Context) error {
		if l.workload.Client.Delete(ctx, node(c.nodeOf(victim)), client.DryRunAll) == nil {
			return errors.New("one was admitted")
		}
		return nil
	})
	c.powerOff(victim)
	c.retire(victim)
	awaitLine(t, l.operator.Log, "cannot delete Node "+c.nodeOf(victim))
	// Cluster API stays refused, since it may try once more from a stale cache.
	c.patchNode(victim, `{metadata: {labels: {undeletable: by-others}}}`)
	c.expectDeleted(victim, witnessed)
}

func (l orphanLab) link(t *testing.T) *lab.Link {
	t.Helper()
	link, err := l.workload.NewLink()
	must(t, err)
	t.Cleanup(link.Close)
	return link
}

func (l orphanLab) unreachableWorkload(t *testing.T) {
	// Cluster API's link stays cut, or a late try of its own could delete the Node.
	theirs, link := l.link(t), l.link(t)
	c := l.cluster(t, "unreachable", theirs.Kubeconfig).target("Delete", link.Kubeconfig)
	c.patch(capi.Machine, victim, annotation("machine.cluster.x-k8s.io/exclude-node-draining", "test"))
	c.patch(capi.Machine, victim, annotation("machine.cluster.x-k8s.io/exclude-wait-for-node-volume-detach", "test"))
	theirs.Cut()
	link.Cut()
	c.powerOff(victim)
	c.retire(victim)
	c.expectNode(victim)
	link.Restore()
	c.expectDeleted(victim, witnessed)
}

func (l orphanLab) clusterDeleting(t *testing.T) {
	c := l.managed(t, "ending").optIn("DeleteInferred")
	c.patch(capi.ClusterKind, c.Name, `{metadata: {finalizers: [cluster.cluster.x-k8s.io, example.com/hold]}}`)
	c.patch(capi.Machine, victim, annotation(preTerminateHook, "test"))
	c.powerOff(victim)
	c.remove(capi.ClusterKind, c.Name)
	c.awaitRecord(victim)
	c.finishDeleting(victim)
	c.expectOnlyHeld(victim, witnessed, "ClusterDeleting")
}

func (l orphanLab) controlPlaneDeleting(t *testing.T) {
	c := l.managed(t, "headless").optIn("Delete")
	c.patch(capi.LabControlPlane, c.Name, addFinalizer)
	c.remove(capi.LabControlPlane, c.Name)
	c.powerOff(victim)
	c.retire(victim)
	c.expectDeleted(victim, witnessed)
}

func (l orphanLab) strippedFinalizer(t *testing.T) {
	c := l.leaky(t, "stripped").optIn("DeleteInferred")
	c.powerOff(victim)
	c.beginDeleting(victim)
	c.patch(capi.Machine, victim, stripFinalizers)
	c.expectOnlyHeld(victim, inferred, "InfrastructureExists")
}

func (l orphanLab) nodeFinalizer(t *testing.T) {
	c := l.managed(t, "finalized").optIn("Delete")
	c.patchNode(victim, addFinalizer)
	c.powerOff(victim)
	c.retire(victim)
	c.expectOnlyHeld(victim, witnessed, "Terminating")
}

// hostComesBack has a host outlive its Machine and its Node, and register under the old name or another.
func (l orphanLab) hostComesBack(t *testing.T) {
	c := l.leaky(t, "back").optIn("DeleteInferred")
	c.addMachines("old")
	names := map[string]string{victim: victim, "old": "renamed"}
	for machine, name := range names {
		c.retire(machine)
		// Cluster API would repeat its delete by name from a stale cache, and could hit the new Node.
		must(t, l.workload.Client.Delete(t.Context(), node(c.nodeOf(machine))))
		c.join(name, machine)
		c.powerOff(name)
	}
	for _, name := range names {
		c.expectOnlyHeld(name, unowned, "NoEvidence")
	}
}

func (l orphanLab) machinePool(t *testing.T) {
	c := l.managed(t, "pooled").optIn("DeleteInferred")
	const member = "pool-0-0"
	must(t, c.CreatePool(t.Context(), capi.Pool{Kind: capi.MachinePool, Name: "pool", Replicas: 1, Version: newVersion}))
	c.awaitReady(member, "True")
	c.await(capi.MachinePool, "pool", "to have its Node", func(o capi.Object) bool { return len(o.Status.NodeRefs) == 1 })
	c.powerOff(member)
	c.remove(capi.MachinePool, "pool")
	c.awaitRemoved(capi.MachinePool, "pool")
	c.expectHeld(member, unowned, "NoEvidence")
}

func (l orphanLab) policyAndControlPlane(t *testing.T) {
	c := l.leaky(t, "policy").optIn("Report")
	c.patchNode(victim, `{metadata: {labels: {node-role.kubernetes.io/control-plane: ""}}}`)
	c.powerOff(victim)
	c.retire(victim)
	c.expectOnlyHeld(victim, witnessed, "ControlPlane", "Policy")
	c.optIn("Delete")
	c.expectOnlyHeld(victim, witnessed, "ControlPlane")
	c.patch(capi.ClusterKind, c.Name, annotation("cluster.x-k8s.io/paused", "test"))
	c.patch(capi.ClusterKind, c.Name, annotation("driftline.dev/node-cleanup-control-plane", `"true"`))
	c.expectOnlyHeld(victim, witnessed, "Paused")

	c.patch(capi.ClusterKind, c.Name, annotation("cluster.x-k8s.io/paused", "null"))
	c.expectDeleted(victim, witnessed)
}

// commandLine has a Cluster that did not opt in, so the operator leaves it alone.
func (l orphanLab) commandLine(t *testing.T) {
	c := l.leaky(t, "manual")
	const living, stray = "living", "stray"
	c.addMachines(living)
	c.join(stray, stray)
	c.powerOff(victim)
	c.powerOff(stray)
	for _, machine := range []string{victim, living} {
		c.remove(capi.Machine, machine)
		c.awaitRemoved(capi.Machine, machine)
	}
	c.awaitReady(victim, "Unknown")
	c.awaitReady(stray, "Unknown")

	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	must(t, lab.WriteKubeconfig(kubeconfig, l.management.Context("management"), l.workload.Context("workload")))
	orphans := func(code int, args ...string) []orphanEntry {
		t.Helper()
		args = append([]string{"orphans", "-n", c.Namespace, "--workload-context", c.Name + "=workload", "-o", "json", "--lease-quiet=3s"}, args...)
		var document orphanStatus
		must(t, json.Unmarshal([]byte(run(t, kubeconfig, code, args...).stdout.String()), &document))
		return document.Orphans
	}

	got := orphans(exitYes, "--delete", "--dry-run", c.nodeOf(victim))
	if dead := c.entry(got, victim); dead.Evidence != inferred || !dead.Deletable || dead.Deleted {
		t.Errorf("a dry run gives %+v", got)
	}
	c.expectNode(victim)

	got = orphans(exitNo, "--delete", "--yes", "--max-percent=100")
	if !c.entry(got, victim).Deleted || !slices.Equal(c.entry(got, living).Holds, []string{"NodeAlive"}) || !slices.Contains(c.entry(got, stray).Holds, "NoEvidence") {
		t.Errorf("a delete gives %+v", got)
	}
	c.awaitNodeGone(victim)
	c.expectNode(stray)

	if got = orphans(exitYes, "--delete", "--yes", c.nodeOf(stray)); len(got) != 1 || got[0].Evidence != unowned || !got[0].Deleted {
		t.Errorf("naming a Node gives %+v", got)
	}
	c.awaitNodeGone(stray)
	c.expectNode(living)
}
