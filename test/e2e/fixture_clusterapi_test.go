package e2e

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// Control planes start at newVersion, so their workers are free to move up to it.
const oldVersion, newVersion = "v1.35.4", "v1.36.2"

// Patches to the spec of a MachineDeployment. The first suits the other kinds too.
const (
	toNewVersion = `{template: {spec: {version: ` + newVersion + `}}}`
	onDelete     = `{rollout: {strategy: {type: OnDelete, rollingUpdate: null}}}`
)

var (
	sharedManagement = labtest.Shared(capi.Management)
	// sharedWorkload holds the Nodes of many Clusters, and runs no pods.
	sharedWorkload = labtest.Shared(lab.KWOK)

	capiClusterCount atomic.Int32
)

// capiCluster is a Cluster API Cluster whose errors fail the test.
type capiCluster struct {
	capi.Cluster

	t testing.TB
}

func createCAPICluster(t testing.TB, management, workload *lab.Cluster, name, version string) capiCluster {
	t.Helper()
	namespace := fmt.Sprintf("%s-%d", name, capiClusterCount.Add(1))
	cluster := capi.Cluster{Namespace: namespace, Name: name, Management: management, Workload: workload}
	must(t, cluster.Create(t.Context(), version))
	return capiCluster{Cluster: cluster, t: t}
}

func createSharedCAPICluster(t testing.TB, name string) capiCluster {
	t.Helper()
	return createCAPICluster(t, sharedManagement(t), sharedWorkload(t), name, newVersion)
}

func deployment(name string, replicas int) capi.Pool {
	return capi.Pool{Kind: capi.MachineDeployment, Name: name, Replicas: replicas, Version: oldVersion}
}

// bringUp creates a pool and returns its Machines once they are available.
func (c capiCluster) bringUp(pool capi.Pool) []capi.Object {
	c.t.Helper()
	must(c.t, c.CreatePool(c.t.Context(), pool))
	return c.awaitMachines(pool, pool.Replicas, "to be available", capi.Available)
}

func (c capiCluster) awaitMachines(pool capi.Pool, count int, what string, test func(capi.Object) bool) []capi.Object {
	c.t.Helper()
	machines, err := c.AwaitMachines(c.t.Context(), pool.Name, count, what, test)
	must(c.t, err)
	return machines
}

func (c capiCluster) await(kind capi.Kind, name, what string, test func(capi.Object) bool) {
	c.t.Helper()
	must(c.t, c.Await(c.t.Context(), kind, name, what, test))
}

func (c capiCluster) patch(kind capi.Kind, name, patch string) {
	c.t.Helper()
	must(c.t, c.Patch(c.t.Context(), kind, name, patch))
}

func (c capiCluster) edit(pool capi.Pool, specPatch string) {
	c.t.Helper()
	c.patch(pool.Kind, pool.Name, `{spec: `+specPatch+`}`)
}

func (c capiCluster) deleteMachines(machines []capi.Object) {
	c.t.Helper()
	for _, machine := range machines {
		must(c.t, c.Management.Client.Delete(c.t.Context(), capi.Machine.Named(c.Namespace, machine.Name)))
	}
}

// start runs driftline in the background, on this Cluster's namespace.
func (c capiCluster) start(args ...string) *invocation {
	c.t.Helper()
	return start(c.t, c.Management.Kubeconfig, append(args, "-n", c.Namespace)...)
}

func (c capiCluster) run(code int, args ...string) *invocation {
	c.t.Helper()
	return c.start(args...).requireExit(code)
}

func (c capiCluster) explain(pool capi.Pool) poolResult {
	c.t.Helper()
	got := c.run(exitYes, "explain", pool.Name, "-o", "json").pools().pool(c.t, pool.Name)
	if got.Kind != pool.Kind.Kind || got.Cluster != c.Name {
		c.t.Errorf("want a %s of cluster %s, got %+v", pool.Kind.Kind, c.Name, got)
	}
	return got
}

func (c capiCluster) expectShut(pool capi.Pool) {
	c.t.Helper()
	c.run(exitNo, "wait", pool.Name, "--settle", "0s", "--timeout", "3s")
}

func (c capiCluster) awaitGate(pool capi.Pool) {
	c.t.Helper()
	c.run(exitYes, "wait", pool.Name, "--settle", "0s", "--timeout", "2m")
}

func markedOutOfDate(machine capi.Object) bool {
	return machine.Condition("UpToDate").Status == "False"
}

func among(machines []capi.Object) func(capi.Object) bool {
	return func(machine capi.Object) bool { return slices.Contains(machineNames(machines), machine.Name) }
}

func machineNames(machines []capi.Object) []string {
	var names []string
	for _, machine := range machines {
		names = append(names, machine.Name)
	}
	return names
}

func requireBlocked(t testing.TB, got poolResult, drifted int, reason string) blocker {
	t.Helper()
	b, found := got.blocker(reason)
	if !found || got.State != stateBlocked || got.Drifted != drifted {
		t.Fatalf("want %d drifted and Blocked by %s, got %+v", drifted, reason, got)
	}
	return b
}
