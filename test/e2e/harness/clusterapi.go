package harness

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
)

// Control planes start at NewVersion, so their workers are free to move up to it.
const (
	OldVersion = "v1.35.4"
	NewVersion = "v1.36.2"
)

// Patches to the spec of a MachineDeployment. The first suits the other kinds too.
const (
	ToNewVersion = `{template: {spec: {version: ` + NewVersion + `}}}`
	OnDelete     = `{rollout: {strategy: {type: OnDelete, rollingUpdate: null}}}`
)

var capiClusterCount atomic.Int32

// CAPICluster is a Cluster API Cluster whose errors fail the test.
type CAPICluster struct {
	capi.Cluster

	T testing.TB
}

// CreateCAPICluster creates a Cluster in a new namespace.
func CreateCAPICluster(t testing.TB, management, workload *lab.Cluster, name, version string) CAPICluster {
	t.Helper()
	return createCAPICluster(t, capi.Cluster{Name: name, Management: management, Workload: workload}, version)
}

// CreateLeakyCAPICluster creates a Cluster whose Nodes Cluster API leaves behind.
func CreateLeakyCAPICluster(t testing.TB, management, workload *lab.Cluster, name string) CAPICluster {
	t.Helper()
	return createCAPICluster(t, capi.Cluster{Name: name, Management: management, Workload: workload, Unmanaged: true}, NewVersion)
}

func createCAPICluster(t testing.TB, cluster capi.Cluster, version string) CAPICluster {
	t.Helper()
	cluster.Namespace = fmt.Sprintf("%s-%d", cluster.Name, capiClusterCount.Add(1))
	Must(t, cluster.Create(t.Context(), version))
	return CAPICluster{Cluster: cluster, T: t}
}

// CreateSharedCAPICluster creates a Cluster in [ManagementCluster], with its Nodes in [WorkloadCluster].
func CreateSharedCAPICluster(t testing.TB, name string) CAPICluster {
	t.Helper()
	return CreateCAPICluster(t, ManagementCluster(t), WorkloadCluster(t), name, NewVersion)
}

// MachineDeployment describes a pool that runs [OldVersion].
func MachineDeployment(name string, replicas int) capi.Pool {
	return capi.Pool{Kind: capi.MachineDeployment, Name: name, Replicas: replicas, Version: OldVersion}
}

// BringUp creates a pool and returns its Machines once it is safe to edit.
func (c CAPICluster) BringUp(pool capi.Pool) []capi.Object {
	c.T.Helper()
	Must(c.T, c.CreatePool(c.T.Context(), pool))
	return c.AwaitUp(pool)
}

// AwaitUp returns the Machines of a new pool once they are available, and its status counts them.
func (c CAPICluster) AwaitUp(pool capi.Pool) []capi.Object {
	c.T.Helper()
	machines := c.AwaitPoolMachines(pool, pool.Replicas, "to be available", capi.Available)
	Must(c.T, c.AwaitCounted(c.T.Context(), pool))
	return machines
}

// AwaitObserved waits until the pool's controller has seen its present spec.
func (c CAPICluster) AwaitObserved(pool capi.Pool) {
	c.T.Helper()
	c.AwaitObject(pool.Kind, pool.Name, "to have its edit seen", func(o capi.Object) bool { return o.Status.ObservedGeneration == o.Generation })
}

// AwaitPoolMachines waits until exactly count Machines of the pool pass the test, and returns those.
func (c CAPICluster) AwaitPoolMachines(pool capi.Pool, count int, what string, test func(capi.Object) bool) []capi.Object {
	c.T.Helper()
	machines, err := c.AwaitMachines(c.T.Context(), pool.Name, count, what, test)
	Must(c.T, err)
	return machines
}

// AwaitObject waits until an object of the Cluster's namespace passes the test.
func (c CAPICluster) AwaitObject(kind capi.Kind, name, what string, test func(capi.Object) bool) {
	c.T.Helper()
	Must(c.T, c.Await(c.T.Context(), kind, name, what, test))
}

// PatchObject sends a merge patch, written as YAML, to an object of the Cluster's namespace.
func (c CAPICluster) PatchObject(kind capi.Kind, name, patch string) {
	c.T.Helper()
	Must(c.T, c.Patch(c.T.Context(), kind, name, patch))
}

// Edit patches the spec of a pool.
func (c CAPICluster) Edit(pool capi.Pool, specPatch string) {
	c.T.Helper()
	c.PatchObject(pool.Kind, pool.Name, `{spec: `+specPatch+`}`)
}

// DeleteMachines deletes the Machines, which must exist. It does not wait for them to go.
func (c CAPICluster) DeleteMachines(machines []capi.Object) {
	c.T.Helper()
	for _, machine := range machines {
		Must(c.T, c.Management.Client.Delete(c.T.Context(), capi.Machine.Named(c.Namespace, machine.Name)))
	}
}

// Start runs driftline in the background, on this Cluster's namespace.
func (c CAPICluster) Start(args ...string) *Invocation {
	c.T.Helper()
	return Start(c.T, c.Management.Kubeconfig, append(args, "-n", c.Namespace)...)
}

// Run runs driftline on this Cluster's namespace, and requires the exit code.
func (c CAPICluster) Run(code int, args ...string) *Invocation {
	c.T.Helper()
	return c.Start(args...).RequireExit(code)
}

// Explain runs explain for one of the Cluster's pools.
func (c CAPICluster) Explain(pool capi.Pool) PoolResult {
	c.T.Helper()
	got := c.Run(ExitYes, "explain", pool.Name, "-o", "json").Pools().Pool(c.T, pool.Name)
	if got.Kind != pool.Kind.Kind || got.Cluster != c.Name {
		c.T.Errorf("want a %s of cluster %s, got %+v", pool.Kind.Kind, c.Name, got)
	}
	return got
}

// ExpectShut requires a wait for the pool to time out.
func (c CAPICluster) ExpectShut(pool capi.Pool) {
	c.T.Helper()
	c.Run(ExitNo, "wait", pool.Name, "--settle", "0s", "--timeout", "3s")
}

// AwaitGate requires a wait for the pool to succeed.
func (c CAPICluster) AwaitGate(pool capi.Pool) {
	c.T.Helper()
	c.Run(ExitYes, "wait", pool.Name, "--settle", "0s", "--timeout", "2m")
}

// MarkedOutOfDate is the test for a Machine that Cluster API reports as not up to date.
func MarkedOutOfDate(machine capi.Object) bool {
	return machine.Condition("UpToDate").Status == "False"
}

// Among returns the test for being one of the Machines.
func Among(machines []capi.Object) func(capi.Object) bool {
	return func(machine capi.Object) bool { return slices.Contains(MachineNames(machines), machine.Name) }
}

// MachineNames returns the names, in the same order.
func MachineNames(machines []capi.Object) []string {
	var names []string
	for _, machine := range machines {
		names = append(names, machine.Name)
	}
	return names
}
