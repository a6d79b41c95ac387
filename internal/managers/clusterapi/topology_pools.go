package clusterapi

import (
	"fmt"
	"maps"
	"slices"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
)

// ownedPool is a pool that a topology has made.
type ownedPool struct {
	kind, name, version string
	status              *commonStatus
	// upgrading is set while some of it runs an older version than its own spec has.
	upgrading bool
}

// ownedPools returns the pools that a Cluster's topology has made, in the order in which it upgrades their kinds.
func (w *world) ownedPools(id pool.ClusterID) (owned []ownedPool) {
	add := func(kind, name, declared string, status *commonStatus, reported []version.Count, members []*machine) {
		var running []string
		for _, m := range members {
			running = append(running, m.Spec.Version, m.Status.NodeInfo.KubeletVersion)
		}
		for _, count := range reported {
			running = append(running, count.Version)
		}
		owned = append(owned, ownedPool{kind, name, declared, status, slices.ContainsFunc(running, func(v string) bool { return precedes(v, declared) })})
	}
	if r := w.controlPlaneRef(id); r.defined() {
		found, _ := controlPlanes(r).Peek(w.view) // Its pool reports an error.
		if cp := found.Get(id.Namespace, r.Name); cp != nil {
			members := w.machines.By(machinesByOwner, ownerKey(id.Namespace, anyControlPlane, id.Name))
			add(r.Kind, r.Name, cp.declaredVersion(), &cp.Status.commonStatus, cp.reportedVersions(), members)
		}
	}
	for _, g := range w.ownedGroups(id, kindDeployment) {
		_, members := w.machinesOf(g)
		add(kindDeployment, g.Name, g.template().Version, &g.Status.commonStatus, g.Status.Versions, members)
	}
	for _, g := range w.ownedGroups(id, kindPool) {
		members := w.machines.By(machinesByOwner, ownerKey(g.Namespace, kindPool, g.Name))
		add(kindPool, g.Name, g.template().Version, &g.Status.commonStatus, g.Status.Versions, members)
	}
	return owned
}

// precedes reports whether a version is older than the declared one, or another build of it.
func precedes(running, declared string) bool {
	have, haveErr := version.Parse(running)
	want, wantErr := version.Parse(declared)
	return haveErr == nil && wantErr == nil && !have.SameBuild(want) && have.Compare(want) <= 0
}

func (w *world) ownedGroups(id pool.ClusterID, kind string) []*machineGroup {
	return slices.DeleteFunc(w.groups(kind).By(groupsByCluster, clusterKey(id)), func(g *machineGroup) bool {
		_, owned := g.Labels[topologyDomain+"owned"]
		return !owned
	})
}

// unmadePool is a pool that a topology declares, and that has no object yet.
type unmadePool struct {
	kind, name string
	labels     map[string]string
	replicas   int
}

// unmadePools returns the pools that a Cluster's topology has yet to make. Cluster API picks a pool's name only when it
// makes it, so until then the name is that of the Cluster and of the entry.
func (w *world) unmadePools(id pool.ClusterID) (unmade []unmadePool) {
	c := w.clusters.Get(id.Namespace, id.Name)
	if !c.hasTopology() || c.Deleting() {
		return nil
	}
	add := func(kind, name string, entry topologyEntry, nameLabel string) {
		labels := map[string]string{clusterLabel: id.Name, topologyDomain + "owned": "", nameLabel: entry.Name}
		maps.Copy(labels, entry.Metadata.Labels)
		for w.groups(kind).Get(id.Namespace, name) != nil {
			name += "-new"
		}
		unmade = append(unmade, unmadePool{kind, name, labels, entry.Replicas})
	}
	if !c.Spec.ControlPlaneRef.defined() {
		add(anyControlPlane, id.Name, c.Spec.Topology.ControlPlane, controlPlaneLabel)
	}
	for _, kind := range []string{kindDeployment, kindPool} {
		entries, nameLabel := c.Spec.Topology.workers(kind)
		made := map[string]bool{}
		for _, g := range w.ownedGroups(id, kind) {
			made[g.Labels[nameLabel]] = true
		}
		for _, entry := range entries {
			if !made[entry.Name] && w.failure(kind) == nil {
				add(kind, id.Name+"-"+entry.Name, entry, nameLabel)
			}
		}
	}
	return unmade
}

// assessUnmade assesses a pool that a topology has yet to make, and reports whether this is one.
func (a *assessment) assessUnmade() bool {
	if a.groups(a.Kind).Get(a.Namespace, a.Name) != nil {
		return false
	}
	unmade := a.unmadePools(a.ClusterID)
	at := slices.IndexFunc(unmade, func(p unmadePool) bool { return p.kind == a.Kind && p.name == a.Name })
	if at < 0 {
		return false
	}
	c := a.cluster
	a.ControlPlane, a.FollowsCluster = a.Kind == anyControlPlane, true
	a.Declared, a.Desired, a.Revision = c.Spec.Topology.Version, unmade[at].replicas, fmt.Sprint(c.UID, "/", c.Generation)
	a.planned.cluster = a.findEdit(ref{APIGroup: apiGroup, Kind: "Cluster", Name: c.Name})
	a.checkPlannedVersion()
	result, why := pool.NotChecked, "the Cluster's topology declares it, and Cluster API has not made it"
	switch {
	case a.planned.cluster.Changed():
		result, why = pool.NotApplicable, "Cluster API would make it"
	case c.reconciled().False():
		why += ": " + oneLine(c.reconciled())
	case !a.ControlPlane && (a.view.Dump || a.groups(a.Kind).Absent()):
		why += ", or the dump leaves it out"
	}
	for _, name := range []pool.CheckName{pool.CheckObserved, pool.CheckTemplate, pool.CheckClass, pool.CheckImage, pool.CheckVersion} {
		a.Check(name, result, "%s", why)
	}
	a.Block("", a.creationBlockers()...)
	return true
}

// creationBlockers returns what keeps the topology controller from making a pool.
func (a *assessment) creationBlockers() []pool.Blocker {
	if a.cluster.Spec.Paused {
		return []pool.Blocker{pausedBlocker("Cluster", &a.cluster.Meta, "spec.paused", pool.Standing)}
	}
	if edit := a.planned.cluster; edit != nil && edit.New {
		return a.classStopped()
	}
	return slices.Concat(a.topologyStopped(), a.hookHoldingTopology())
}
