//go:build platforms

package platforms

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

var (
	managementCluster = labtest.Shared(lab.ClusterClasses)
	topologyCount     atomic.Int32

	controlPlane = capi.Pool{Kind: capi.KubeadmControlPlane, Name: "control-plane", Replicas: 1}
)

// topology is a Cluster with a ClusterClass of its own and a KubeadmControlPlane.
type topology struct {
	harness.CAPICluster

	t     *testing.T
	pools []capi.Pool
	// original has the names of each pool's Machines when the Cluster had come up.
	original map[string][]string
}

// bringUpTopology creates a Cluster at OldVersion. Once Cluster API calls it settled, Driftline must agree.
func bringUpTopology(t *testing.T, name string, workers ...capi.Pool) topology {
	t.Helper()
	cluster := capi.Cluster{Namespace: fmt.Sprintf("%s-%d", name, topologyCount.Add(1)), Name: name, Management: managementCluster(t)}
	harness.Must(t, cluster.CreateFromClass(t.Context(), capi.Topology{Version: harness.OldVersion, ControlPlane: controlPlane, Workers: workers}))
	c := topology{
		CAPICluster: harness.CAPICluster{Cluster: cluster, T: t}, t: t,
		pools: append([]capi.Pool{controlPlane}, workers...), original: map[string][]string{},
	}
	for _, pool := range c.pools {
		c.original[pool.Name] = harness.MachineNames(c.AwaitUp(pool))
	}
	c.expectSettled("before any edit")
	return c
}

// expectSettled waits until Cluster API has nothing left to do, and then checks that Driftline raises no alarm.
func (c topology) expectSettled(when string) {
	c.t.Helper()
	for _, pool := range c.pools {
		c.AwaitPoolMachines(pool, pool.Replicas, "to be up to date", func(machine capi.Object) bool { return capi.Available(machine) && machine.Is("UpToDate") })
		c.AwaitUp(pool)
	}
	c.AwaitObject(capi.ClusterKind, c.Name, "to settle", func(cluster capi.Object) bool {
		return cluster.Is("Available") && cluster.Is("TopologyReconciled") && !cluster.Is("RollingOut") &&
			cluster.Status.ObservedGeneration == cluster.Generation && cluster.Condition("TopologyReconciled").ObservedGeneration == cluster.Generation
	})
	status := c.Run(harness.ExitYes, "status", "-o", "json").Pools()
	for _, pool := range c.pools {
		expectCurrent(c.t, when, status.Pool(c.t, pool.Name), "Observed", "Version")
	}
	c.Run(harness.ExitYes, "wait", "--all", "--settle", "0s", "--timeout", "1m")
}

// whileFrozen freezes the controllers of topologies, MachineDeployments and control planes. Their webhooks keep running.
func (c topology) whileFrozen(run func()) {
	c.t.Helper()
	whileFrozen(c.t, []*lab.Process{c.Management.ClusterAPI(), c.Management.KubeadmControlPlane()}, run)
}

func (c topology) setVersion(version string) {
	c.t.Helper()
	c.PatchObject(capi.ClusterKind, c.Name, `{spec: {topology: {version: `+version+`}}}`)
}

func (c topology) explain(pool capi.Pool) harness.PoolResult {
	c.t.Helper()
	return explain(c.t, c.Management.Kubeconfig, pool.Name, "-n", c.Namespace)
}

func (c topology) startWait(pool capi.Pool) *harness.Invocation {
	c.t.Helper()
	return startWait(c.t, c.Management.Kubeconfig, pool.Name, "-n", c.Namespace)
}

func (c topology) machines(pool capi.Pool) []capi.Object {
	c.t.Helper()
	machines, err := c.Machines(c.t.Context(), pool.Name)
	harness.Must(c.t, err)
	return machines
}

// requireReplaced checks that the wait ends well, and no sooner than the pool has only new Machines of that version.
func (c topology) requireReplaced(wait *harness.Invocation, pool capi.Pool, version string) {
	c.t.Helper()
	wait.RequireExit(harness.ExitYes)
	machines := c.machines(pool)
	unfinished := func(machine capi.Object) bool {
		return slices.Contains(c.original[pool.Name], machine.Name) || machine.Spec.Version != version || machine.Status.NodeRef.Name == ""
	}
	if len(machines) != pool.Replicas || slices.ContainsFunc(machines, unfinished) {
		c.t.Fatalf("the gate of %s opened with the Machines %v, and it had %v: %s", pool.Name, harness.MachineNames(machines), c.original[pool.Name], wait)
	}
}

// expectUntouched checks that the pool has the Machines that it began with, and no others.
func (c topology) expectUntouched(pool capi.Pool) {
	c.t.Helper()
	if got := harness.MachineNames(c.machines(pool)); !slices.Equal(got, c.original[pool.Name]) {
		c.t.Errorf("%s has the Machines %v, and it had %v", pool.Name, got, c.original[pool.Name])
	}
}
