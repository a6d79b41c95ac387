package clusterapi

import (
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
)

const topologyDomain = "topology.cluster.x-k8s.io/"

// checkTopology judges a pool that a ClusterClass manages against the Cluster and its class, since those are what the
// user edits. An edit reaches each pool only when its turn comes.
func (a *assessment) checkTopology() {
	if !a.ownedByTopology() {
		return
	}
	c := a.cluster
	if c == nil {
		a.Check(pool.CheckClass, pool.NotChecked, "a ClusterClass manages it, and Cluster %s was not found", a.ClusterID.Name)
	}
	if !c.hasTopology() {
		return
	}
	a.FollowsCluster = true
	a.Revision += fmt.Sprint(" ", c.UID, "/", c.Generation)
	a.checkTopologyObserved()
	a.checkPlannedVersion()
	newVersion := versionChange("Cluster.spec.topology.version", a.Declared, c.Spec.Topology.Version)
	if len(newVersion) > 0 {
		a.GateHolds = append(a.GateHolds, "the Cluster's version "+c.Spec.Topology.Version+" has not reached it")
	}
	busy, classChanges := a.anyDrifted(), a.checkClusterClass()
	a.addPending(slices.Concat(newVersion, classChanges), busy)
	if len(a.members) == 0 {
		if a.ControlPlane {
			a.Changes = append(a.Changes, newVersion...)
		}
		a.Changes = append(a.Changes, slices.DeleteFunc(classChanges, func(c pool.Change) bool { return c.Possible })...)
	}
	// The topology does not hold up a rollout that the pool has already been given.
	switch {
	case busy:
	case len(newVersion) > 0:
		a.Block("", a.upgradeBlockers()...)
	default:
		a.Block("", a.topologyStopped()...)
	}
}

// addPending gives the members the changes that have yet to reach the pool. It leaves out a replacement that is still
// coming up for an earlier change, so that it is reported if it fails.
func (a *assessment) addPending(changes []pool.Change, busy bool) {
	for _, m := range a.members {
		if replacement := busy && !m.Drifted() && !m.Ready; !replacement {
			m.Changes = append(slices.Clip(m.Changes), changes...)
		}
	}
}

func (a *assessment) checkTopologyObserved() {
	switch c := a.cluster; {
	case c.topologyUnobserved():
		a.Check(pool.CheckObserved, pool.NotChecked, "Cluster API has not applied generation %d of the Cluster's topology", c.Generation)
	case c.topologyFailed(), c.reconciled().Reason == "Paused":
		a.Check(pool.CheckObserved, pool.NotChecked, "Cluster API has not applied the Cluster's topology: %s", oneLine(c.reconciled()))
	case c.Spec.Paused || annotated(&c.Meta, pausedAnnotation):
		a.Check(pool.CheckObserved, pool.NotChecked, "Cluster API does not apply the topology of a paused Cluster")
	}
}

func (c *managedCluster) reconciled() kube.Condition { return c.Status.condition("TopologyReconciled") }

func (c *managedCluster) topologyUnobserved() bool {
	behind := func(seen int64) bool { return seen > 0 && seen < c.Generation }
	return !c.reconciled().Present() || behind(c.reconciled().ObservedGeneration) || behind(c.Status.ObservedGeneration)
}

func (c *managedCluster) topologyFailed() bool {
	return c.reconciled().False() && slices.Contains([]string{"ReconcileFailed", "TopologyReconcileFailed", "ClusterClassNotReconciled"}, c.reconciled().Reason)
}

// topologyEntries returns the topology's entries of a worker pool's kind, and the position of its own, or -1.
func (a *assessment) topologyEntries() (entries []topologyEntry, own int) {
	entries, label := a.cluster.Spec.Topology.workers(a.Kind)
	return entries, slices.IndexFunc(entries, func(e topologyEntry) bool { return e.Name == a.object.Labels[label] })
}
