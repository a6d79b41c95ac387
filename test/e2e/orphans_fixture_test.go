package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

const (
	witnessed, inferred, unowned = "Witnessed", "Inferred", "Unowned"

	preTerminateHook = "pre-terminate.delete.hook.machine.cluster.x-k8s.io/hold"
	addFinalizer     = `{metadata: {finalizers: [example.com/hold]}}`
	stripFinalizers  = `{metadata: {finalizers: null}}`

	// The Machine that every Cluster keeps, so that it can be pinned, and the one that it loses.
	keeper, victim = "keeper", "victim"
)

func annotation(key, value string) string {
	return `{metadata: {annotations: {` + key + `: ` + value + `}}}`
}

// orphanLab is one operator, whose Clusters all have their Nodes in one workload cluster.
type orphanLab struct {
	management, workload *lab.Cluster
	operator             *operatorProcess
}

// orphanCluster is a Cluster of Machines that nothing replaces.
type orphanCluster struct {
	capiCluster
	orphanLab

	report string
}

// cluster makes a Cluster whose Nodes Cluster API deletes, reached through the kubeconfig.
func (l orphanLab) cluster(t *testing.T, name, kubeconfig string) *orphanCluster {
	t.Helper()
	route := &lab.Cluster{Kubeconfig: kubeconfig, Config: l.workload.Config}
	c := &orphanCluster{createCAPICluster(t, l.management, route, name, newVersion), l, "cluster-" + name}
	t.Cleanup(c.leave)
	c.addMachines(keeper, victim)
	return c
}

// leave spares the other tests the load, since every Cluster reports on every dead Node. It may fail harmlessly.
func (c *orphanCluster) leave() {
	ctx := context.Background()
	_ = c.Patch(ctx, capi.ClusterKind, c.Name, `{metadata: {annotations: null}, spec: {paused: true}}`)
	_ = c.management.Client.Delete(ctx, ourObject("ClusterTarget", c.Namespace, c.Name))
	var nodes corev1.NodeList
	_ = c.workload.Client.List(ctx, &nodes)
	for i := range nodes.Items {
		if own := &nodes.Items[i]; strings.HasPrefix(own.Name, c.nodeOf("")) {
			_ = c.workload.Patch(ctx, own, stripFinalizers)
			_ = c.workload.Client.Delete(ctx, own)
		}
	}
}

// leaky makes a Cluster whose Nodes Cluster API leaves behind.
func (l orphanLab) leaky(t *testing.T, name string) *orphanCluster {
	t.Helper()
	c := l.cluster(t, name, l.workload.Kubeconfig)
	c.patch(capi.LabControlPlane, name, `{spec: {unmanaged: true}}`)
	c.await(capi.LabControlPlane, name, "to be unmanaged", func(o capi.Object) bool { return o.Status.ObservedGeneration == o.Generation })
	return c
}

func (l orphanLab) managed(t *testing.T, name string) *orphanCluster {
	t.Helper()
	return l.cluster(t, name, l.workload.Kubeconfig)
}

// optIn gives the Cluster to the operator through its own kubeconfig Secret.
func (c *orphanCluster) optIn(policy string) *orphanCluster {
	c.t.Helper()
	c.patch(capi.ClusterKind, c.Name, annotation("driftline.dev/node-cleanup", policy))
	c.awaitPin()
	return c
}

// target gives the Cluster to the operator through a ClusterTarget.
func (c *orphanCluster) target(policy, kubeconfig string) *orphanCluster {
	c.t.Helper()
	must(c.t, c.management.AddTarget(c.t.Context(), c.Namespace, c.Name, kubeconfig))
	must(c.t, c.management.Patch(c.t.Context(), ourObject("ClusterTarget", c.Namespace, c.Name),
		`{spec: {clusterRef: {name: `+c.Name+`}, nodeCleanup: {policy: `+policy+`}}}`))
	c.report = "target-" + c.Name
	c.awaitPin()
	return c
}

func (c *orphanCluster) createInfrastructure(name, spec string) {
	c.t.Helper()
	must(c.t, c.management.Apply(c.t.Context(), fmt.Sprintf(`
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LabMachine
metadata: {namespace: %s, name: %s}
spec: %s`, c.Namespace, name, spec)))
}

func (c *orphanCluster) createMachine(name string) {
	c.t.Helper()
	must(c.t, c.management.Apply(c.t.Context(), fmt.Sprintf(`
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {namespace: %s, name: %[2]s}
spec:
  clusterName: %s
  version: %s
  bootstrap: {dataSecretName: unused}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachine, name: %[2]s}`, c.Namespace, name, c.Name, newVersion)))
}

func (c *orphanCluster) addMachines(names ...string) {
	c.t.Helper()
	for _, name := range names {
		c.createInfrastructure(name, `{image: base}`)
		c.createMachine(name)
	}
	for _, name := range names {
		c.await(capi.Machine, name, "to be available", capi.Available)
	}
}

// addNodelessMachine adds a Machine whose host is up, but has registered no Node with that providerID.
func (c *orphanCluster) addNodelessMachine(name, providerID string) {
	c.t.Helper()
	c.createInfrastructure(name, fmt.Sprintf(`{providerID: %q}`, providerID))
	provisioned := client.RawPatch("application/merge-patch+json", []byte(`{"status": {"initialization": {"provisioned": true}}}`))
	must(c.t, c.management.Client.Status().Patch(c.t.Context(), capi.LabMachine.Named(c.Namespace, name), provisioned))
	c.createMachine(name)
	c.await(capi.Machine, name, "to have a host", func(o capi.Object) bool { return o.Spec.ProviderID != "" })
}

func (c *orphanCluster) remove(kind capi.Kind, name string) {
	c.t.Helper()
	must(c.t, c.management.Client.Delete(c.t.Context(), kind.Named(c.Namespace, name)))
}

func (c *orphanCluster) awaitRemoved(kind capi.Kind, name string) {
	c.t.Helper()
	awaitGone(c.t, c.management, kind.Named(c.Namespace, name))
}

// beginDeleting deletes a Machine as far as its last hook, and waits until the operator has recorded that.
func (c *orphanCluster) beginDeleting(machine string) {
	c.t.Helper()
	c.patch(capi.Machine, machine, annotation(preTerminateHook, "test"))
	c.remove(capi.Machine, machine)
	c.awaitRecord(machine)
}

func (c *orphanCluster) finishDeleting(machine string) {
	c.t.Helper()
	c.patch(capi.Machine, machine, annotation(preTerminateHook, "null"))
	c.awaitRemoved(capi.Machine, machine)
}

// retire deletes a Machine before the operator's eyes. Its Node goes on living.
func (c *orphanCluster) retire(machine string) {
	c.t.Helper()
	c.beginDeleting(machine)
	c.finishDeleting(machine)
}

// pausedOrphan leaves the victim's Node dead, and held by nothing but the Cluster's pause.
func (c *orphanCluster) pausedOrphan() {
	c.t.Helper()
	c.retire(victim)
	// A deletion that seems to have ended under the pause is not witnessed.
	c.expectHeld(victim, witnessed, "NodeAlive")
	c.pause(true)
	c.expectHeld(victim, witnessed, "Paused")
	c.powerOff(victim)
	c.expectOnlyHeld(victim, witnessed, "Paused")
}

func (c *orphanCluster) pause(paused bool) {
	c.t.Helper()
	c.patch(capi.ClusterKind, c.Name, fmt.Sprintf(`{spec: {paused: %t}}`, paused))
}

// nodeOf returns the name that the provider gives the Node of a Machine.
func (c *orphanCluster) nodeOf(machine string) string { return c.Namespace + "-" + machine }

func (c *orphanCluster) patchNode(machine, patch string) {
	c.t.Helper()
	must(c.t, c.workload.Patch(c.t.Context(), node(c.nodeOf(machine)), patch))
}

// join registers a Node as a kubelet would, with the providerID of that Machine's host.
func (c *orphanCluster) join(name, host string) {
	c.t.Helper()
	joining := capi.NewNode(c.nodeOf(name), newVersion)
	joining.Spec.ProviderID = "lab://" + c.nodeOf(host)
	must(c.t, c.workload.Client.Create(c.t.Context(), joining))
	c.awaitReady(name, corev1.ConditionTrue)
}

// powerOff stops the Node's heartbeat.
func (c *orphanCluster) powerOff(machine string) {
	c.t.Helper()
	c.patchNode(machine, annotation("kwok.x-k8s.io/node", "null"))
}

// kill powers a host off, and waits until its Node shows that.
func (c *orphanCluster) kill(machine string) {
	c.t.Helper()
	c.powerOff(machine)
	c.awaitReady(machine, corev1.ConditionUnknown)
}

func (c *orphanCluster) awaitReady(machine string, want corev1.ConditionStatus) {
	c.t.Helper()
	labtest.Eventually(c.t, fmt.Sprintf("Node %s to be Ready=%s", c.nodeOf(machine), want), func(ctx context.Context) error {
		var got corev1.Node
		err := c.workload.Client.Get(ctx, client.ObjectKey{Name: c.nodeOf(machine)}, &got)
		if err == nil && !slices.ContainsFunc(got.Status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == corev1.NodeReady && c.Status == want }) {
			return fmt.Errorf("it has %+v", got.Status.Conditions)
		}
		return err
	})
}

func (c *orphanCluster) expectNode(machine string) {
	c.t.Helper()
	must(c.t, c.workload.Client.Get(c.t.Context(), client.ObjectKey{Name: c.nodeOf(machine)}, &corev1.Node{}))
}

func (c *orphanCluster) awaitNodeGone(machine string) {
	c.t.Helper()
	awaitGone(c.t, c.workload, object("v1", "Node", c.nodeOf(machine)))
}

type orphanLedger struct {
	ClusterNamespace, Identity string
	Records                    []struct{ Name string }
}

func (c *orphanCluster) awaitLedger(what string, test func(orphanLedger) bool) {
	c.t.Helper()
	labtest.Eventually(c.t, "the ledger of "+c.Namespace+" "+what, func(ctx context.Context) error {
		var list corev1.ConfigMapList
		if err := c.management.Client.List(ctx, &list, client.InNamespace(lab.OperatorNamespace), client.HasLabels{"driftline.dev/ledger"}); err != nil {
			return err
		}
		last := errors.New("there is none")
		for _, item := range list.Items {
			var ledger orphanLedger
			must(c.t, json.Unmarshal([]byte(item.Data["ledger.json"]), &ledger))
			if ledger.ClusterNamespace == c.Namespace {
				if test(ledger) {
					return nil
				}
				last = fmt.Errorf("it is %s", item.Data["ledger.json"])
			}
		}
		return last
	})
}

func (c *orphanCluster) awaitPin() {
	c.t.Helper()
	c.awaitLedger("to pin the cluster", func(l orphanLedger) bool { return l.Identity != "" })
}

func (c *orphanCluster) awaitRecord(machine string) {
	c.t.Helper()
	c.awaitLedger("to record "+machine, func(l orphanLedger) bool { return slices.Contains(l.Records, struct{ Name string }{machine}) })
}

// orphanEntry is an orphan or a deleted Node, of a report or of the command line.
type orphanEntry struct {
	Node      string   `json:"node"`
	Evidence  string   `json:"evidence"`
	Holds     []string `json:"holds"`
	Deletable bool     `json:"deletable"`
	Deleted   bool     `json:"deleted"`
}

type orphanStatus struct {
	Orphans      []orphanEntry `json:"orphans"`
	DeletedNodes []orphanEntry `json:"deletedNodes"`
}

// entry returns that Machine's Node, which is empty if it is not listed.
func (c *orphanCluster) entry(entries []orphanEntry, machine string) orphanEntry {
	for _, entry := range entries {
		if entry.Node == c.nodeOf(machine) {
			return entry
		}
	}
	return orphanEntry{}
}

func (c *orphanCluster) awaitReport(what string, test func(orphanStatus) bool) {
	c.t.Helper()
	labtest.Eventually(c.t, "the report of "+c.Namespace+" to show "+what, func(ctx context.Context) error {
		var report struct {
			Status orphanStatus `json:"status"`
		}
		raw := ourObject("ClusterReport", c.Namespace, c.report)
		if err := c.management.Client.Get(ctx, client.ObjectKeyFromObject(raw), raw); err != nil {
			return err
		}
		must(c.t, runtime.DefaultUnstructuredConverter.FromUnstructured(raw.Object, &report))
		if !test(report.Status) {
			return fmt.Errorf("it has %+v", report.Status)
		}
		return nil
	})
}

// expectHeld waits for the hold, among any others.
func (c *orphanCluster) expectHeld(machine, evidence, hold string) {
	c.t.Helper()
	c.awaitReport(fmt.Sprint(machine, " ", evidence, " and held by ", hold), func(s orphanStatus) bool {
		got := c.entry(s.Orphans, machine)
		return got.Evidence == evidence && slices.Contains(got.Holds, hold)
	})
}

// expectOnlyHeld waits for exactly these holds, which shows that it is they that keep the Node.
func (c *orphanCluster) expectOnlyHeld(machine, evidence string, holds ...string) {
	c.t.Helper()
	c.awaitReport(fmt.Sprint(machine, " ", evidence, " and held only by ", holds), func(s orphanStatus) bool {
		got := c.entry(s.Orphans, machine)
		return got.Evidence == evidence && slices.Equal(got.Holds, holds)
	})
	c.expectNode(machine)
}

// expectNoOrphan waits until a Node that exists is not listed.
func (c *orphanCluster) expectNoOrphan(machine string) {
	c.t.Helper()
	c.awaitReport("no orphan for "+machine, func(s orphanStatus) bool { return c.entry(s.Orphans, machine).Node == "" })
	c.expectNode(machine)
}

func (c *orphanCluster) expectDeleted(machine, evidence string) {
	c.t.Helper()
	c.awaitReport(machine+" deleted as "+evidence, func(s orphanStatus) bool { return c.entry(s.DeletedNodes, machine).Evidence == evidence })
	c.awaitNodeGone(machine)
	c.expectNode(keeper)
}

func (c *orphanCluster) awaitEvent(reason string) {
	c.t.Helper()
	labtest.Eventually(c.t, "the event "+reason, func(ctx context.Context) error {
		var events corev1.EventList
		err := c.management.Client.List(ctx, &events, client.InNamespace(c.Namespace), client.MatchingFields{"reason": reason, "involvedObject.name": c.report})
		if err == nil && len(events.Items) == 0 {
			return errors.New("there is none")
		}
		return err
	})
}
