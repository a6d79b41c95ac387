package clusterapi

import (
	"fmt"
	"slices"
	"strings"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
)

const topologyDomain = "topology.cluster.x-k8s.io/"

// checkTopology judges a pool that a ClusterClass manages against the Cluster, since that is what the user edits.
// The edit reaches each pool only when its turn comes.
func (a *assessment) checkTopology() {
	if !a.ownedByTopology() || a.cluster == nil || a.cluster.Spec.Topology.Version == "" {
		return
	}
	c, wanted := a.cluster, a.cluster.Spec.Topology.Version
	a.Revision += fmt.Sprint(" ", c.UID, "/", c.Generation)
	reconciled := c.Status.condition("TopologyReconciled")
	if seen := reconciled.ObservedGeneration; seen > 0 && seen < c.Generation || c.Status.ObservedGeneration > 0 && c.Status.ObservedGeneration < c.Generation {
		a.unknownIfNoDrift("Cluster API has not applied generation %d of the Cluster's topology", c.Generation)
	} else if reconciled.False() && slices.Contains([]string{"ReconcileFailed", "TopologyReconcileFailed", "ClusterClassNotReconciled", "Paused"}, reconciled.Reason) {
		a.unknownIfNoDrift("Cluster API has not applied the Cluster's topology: %s", oneLine(reconciled))
	}
	if version.Canonical(a.Declared) == version.Canonical(wanted) {
		return
	}
	busy := a.anyDrifted()
	change := versionChange("Cluster.spec.topology.version", a.Declared, wanted)
	for _, m := range a.members {
		m.Changes = append(m.Changes, change...)
	}
	if a.ControlPlane && len(a.members) == 0 {
		a.Changes = append(a.Changes, change...)
	}
	a.GateHolds = append(a.GateHolds, "the Cluster's version "+wanted+" has not reached it")
	// A version that is only planned has not been held back yet, so only a deferral or a hook can block it.
	onlyPlanned := a.planned.cluster != nil && slices.Contains(a.planned.cluster.Fields, "topology.version")
	if blocker := a.topologyBlocker(); !busy && (!onlyPlanned || blocker.Clears == pool.Never || blocker.Reason == pool.Hook) {
		a.Block("", blocker)
	}
}

func (a *assessment) topologyBlocker() pool.Blocker {
	reconciled := a.cluster.Status.condition("TopologyReconciled")
	blocker := pool.Blocker{
		Reason: pool.Topology, ObjectKind: "Cluster", Object: a.key(a.ClusterID.Name), Clears: pool.Maybe, Since: reconciled.Since,
		Message: "The Cluster's topology has not passed the new version on to this pool.", Fix: "Look at the pools that go before it.",
	}
	if reconciled.False() {
		blocker.Message = "The Cluster's topology holds the new version back: " + oneLine(reconciled) + "."
	}
	for key := range a.cluster.Annotations {
		if strings.HasPrefix(key, "before-upgrade.hook.cluster.cluster.x-k8s.io") && !a.cluster.upgradeBegun() {
			blocker.Reason, blocker.Fix = pool.Hook, "Let the owners of the Cluster's before-upgrade hook annotations finish, or remove them."
		}
	}
	if reconciled.Reason == "LifecycleHookBlocking" || strings.Contains(reconciled.Message, "Following hooks are blocking") {
		blocker.Reason, blocker.Fix = pool.Hook, "Look at the runtime extension or annotation behind the hook."
	}
	if annotation := a.deferredBy(); annotation != "" {
		blocker.Reason, blocker.Clears = pool.Topology, pool.Never
		blocker.Message, blocker.Fix = "Its upgrade is deferred by the annotation "+annotation+".", "Remove the annotation in the Cluster's spec.topology.workers."
	}
	return blocker
}

// deferredBy returns the annotation that defers the pool. A hold also defers all that are listed after it.
func (a *assessment) deferredBy() string {
	workers, name := a.cluster.Spec.Topology.Workers.MachineDeployments, a.object.Labels[topologyDomain+"deployment-name"]
	if a.Kind == kindPool {
		workers, name = a.cluster.Spec.Topology.Workers.MachinePools, a.object.Labels[topologyDomain+"pool-name"]
	}
	position := slices.IndexFunc(workers, func(w topologyWorker) bool { return w.Name == name })
	for i, worker := range workers[:position+1] {
		if _, held := worker.Metadata.Annotations[topologyDomain+"hold-upgrade-sequence"]; held {
			return topologyDomain + "hold-upgrade-sequence"
		}
		if _, deferred := worker.Metadata.Annotations[topologyDomain+"defer-upgrade"]; deferred && i == position {
			return topologyDomain + "defer-upgrade"
		}
	}
	return ""
}
