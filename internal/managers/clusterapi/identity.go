package clusterapi

import (
	"cmp"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
)

// identify returns the Cluster that a cluster with these Nodes is, or the zero ClusterID.
//
// Only a Cluster that a Node's annotations name can be the answer. A tenant of one namespace can write a Machine or
// MachinePool with any providerID, but cannot write to a Node. confirmed says that the Cluster has that Node in turn.
// Without that, it may only share its name with a Cluster of another management cluster.
func (w *world) identify(nodes []*builtin.Node) (id pool.ClusterID, confirmed bool) {
	has := w.nodeMatcher()
	for _, node := range nodes {
		named := annotatedCluster(node)
		if named.Managed() && has(named, node) {
			return named, true
		}
		if w.clusters.Get(named.Namespace, named.Name) != nil {
			id = cmp.Or(id, named)
		}
	}
	return id, false
}

// Clusters implements survey.ClusterManager.
func (Manager) Clusters(v *kube.View) (all []pool.Cluster) {
	w := readWorld(v)
	ids := w.clusterIDs()
	if len(ids) == 0 || !w.installed() {
		return nil
	}
	nodes, _ := builtin.Nodes.Peek(v) // Unreadable Nodes prove nothing, and the node groups report them.
	local, confirmed := w.identify(nodes.All())
	w.loadSharedClasses()
	for _, id := range ids {
		all = append(all, w.describe(id, confirmed && id == local))
	}
	return all
}

// ClusterOf implements survey.ClusterManager.
func (Manager) ClusterOf(node *builtin.Node) pool.ClusterID { return annotatedCluster(node) }

// HasNode implements survey.ClusterManager.
func (Manager) HasNode(management *kube.View) func(pool.ClusterID, *builtin.Node) bool {
	return readWorld(management).ownerMatcher()
}

// IsWorkload implements survey.ClusterManager. The user has named the Cluster, so a Node that it has is enough. One that
// has no Nodes yet cannot be recognized, so any view passes that is not the management cluster or another Cluster.
func (Manager) IsWorkload(management, workload *kube.View, id pool.ClusterID) bool {
	w := readWorld(management)
	nodes, _ := builtin.Nodes.Peek(workload) // Unreadable Nodes prove nothing.
	if found, confirmed := w.identify(nodes.All()); confirmed {
		return found == id
	}
	if workload.Name == management.Name {
		return false
	}
	has := w.nodeMatcher()
	hasAny := func(id pool.ClusterID) bool {
		return slices.ContainsFunc(nodes.All(), func(node *builtin.Node) bool { return has(id, node) })
	}
	return hasAny(id) || !w.anyJoined(id) && !slices.ContainsFunc(w.clusterIDs(), hasAny)
}

// anyJoined reports whether a Machine or MachinePool of a Cluster has a Node.
func (w *world) anyJoined(id pool.ClusterID) bool {
	return slices.ContainsFunc(w.machines.By(machinesByCluster, clusterKey(id)), func(m *machine) bool { return m.Status.NodeRef.Name != "" }) ||
		slices.ContainsFunc(w.pools.By(groupsByCluster, clusterKey(id)), func(p *machineGroup) bool { return len(p.Status.NodeRefs) > 0 })
}

// nodeMatcher is ownerMatcher, but with no Machines to ask it lets the Node's annotations decide. Its pool then counts
// it from its status.
func (w *world) nodeMatcher() func(pool.ClusterID, *builtin.Node) bool {
	owns, noMachines := w.ownerMatcher(), w.machines.Absent() || w.failure("Machine") != nil
	return func(id pool.ClusterID, node *builtin.Node) bool {
		return owns(id, node) || noMachines && annotatedCluster(node) == id && len(w.deployments.By(groupsByCluster, clusterKey(id))) > 0
	}
}

// ownerMatcher returns a test for whether a Machine or MachinePool of a Cluster has a Node.
func (w *world) ownerMatcher() func(pool.ClusterID, *builtin.Node) bool {
	poolOf := map[pool.ClusterID]func(*builtin.Node) *machineGroup{}
	return func(id pool.ClusterID, node *builtin.Node) bool {
		if node.ProviderID != "" && slices.ContainsFunc(w.machines.By(machinesByProvider, node.ProviderID), func(m *machine) bool { return m.clusterID() == id }) {
			return true
		}
		if poolOf[id] == nil {
			poolOf[id] = poolFinder(w.pools.By(groupsByCluster, clusterKey(id))...)
		}
		return poolOf[id](node) != nil
	}
}

// poolFinder returns a function that gives the first of the MachinePools that lists a Node, or nil. A pool can list
// thousands of instances, so they are indexed.
func poolFinder(pools ...*machineGroup) func(*builtin.Node) *machineGroup {
	type mention struct {
		nodeRef
		by *machineGroup
	}
	byProvider, byName := map[string]*machineGroup{}, map[string][]mention{}
	for _, p := range pools {
		for _, id := range p.Spec.ProviderIDs {
			byProvider[id] = cmp.Or(byProvider[id], p)
		}
		for _, ref := range p.Status.NodeRefs {
			byName[ref.Name] = append(byName[ref.Name], mention{ref, p})
		}
	}
	return func(node *builtin.Node) *machineGroup {
		if p := byProvider[node.ProviderID]; node.ProviderID != "" && p != nil {
			return p
		}
		for _, m := range byName[node.Name] {
			owned := node.Annotations[apiGroup+"/owner-kind"] == kindPool && node.Annotations[apiGroup+"/owner-name"] == m.by.Name && annotatedCluster(node) == m.by.clusterID()
			if owned || m.UID != "" && m.UID == node.UID {
				return m.by
			}
		}
		return nil
	}
}

func annotatedCluster(node *builtin.Node) pool.ClusterID {
	return pool.ClusterID{Namespace: node.Annotations[apiGroup+"/cluster-namespace"], Name: node.Annotations[clusterLabel]}
}
