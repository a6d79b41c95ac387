package cleanup

import (
	"cmp"
	"maps"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

// reader gathers the facts on one cluster from views.
type reader struct {
	owners Owners
	// workload is nil while the cluster cannot be reached, and leases while they are not wanted.
	management, workload, leases *kube.View
	// cluster is zero where management and workload are one cluster.
	cluster pool.ClusterID
}

// facts reads the Nodes, then their owners, then their Leases. If the owners came first, a machine that came up in
// between would show as a Node with no owner.
func (r reader) facts(l orphan.Ledger) orphan.Facts {
	f := orphan.Facts{Roles: map[orphan.OwnerKind]orphan.Role{}}
	nodes := r.readNodes(&f)
	cluster := r.cluster
	if cluster == (pool.ClusterID{}) {
		cluster = cmp.Or(r.owners.selfManaged(r.management, nodes), pool.ClusterID{Namespace: l.ClusterNamespace, Name: l.ClusterName})
	}
	r.readOwners(&f, cluster, l)
	leases := r.readLeases(&f)
	f.Nodes = make([]orphan.Node, 0, len(nodes))
	for _, node := range nodes {
		n := orphan.Node{
			Name: node.Name, UID: node.UID, ResourceVersion: node.ResourceVersion, ProviderID: node.ProviderID, Host: node.Host, Created: node.Created,
			Ready: node.Ready, ControlPlane: node.InControlPlane(), Deleting: node.Deleting(), Heartbeat: node.Heartbeat,
			Unready: node.ReadyStatus == corev1.ConditionFalse, Silent: node.Silent(),
		}
		n.Mark, n.MarkedKinds = r.owners.marks(node, cluster)
		if lease := leases.Get(corev1.NamespaceNodeLease, node.Name); lease != nil {
			n.Renewed = lease.Renewed
		}
		if n.Renewed.After(n.Heartbeat) {
			n.Heartbeat = n.Renewed
		}
		f.Nodes = append(f.Nodes, n)
	}
	return f
}

func (r reader) readNodes(f *orphan.Facts) []*builtin.Node {
	if r.workload == nil {
		return nil
	}
	set, err := builtin.Nodes.In(r.workload)
	nodes := set.All()
	addFailure(f, err)
	f.Identity, err = builtin.Identity(r.workload)
	addFailure(f, err)
	return nodes
}

func (r reader) readOwners(f *orphan.Facts, cluster pool.ClusterID, l orphan.Ledger) {
	for _, owner := range r.owners.inWorkload {
		maps.Copy(f.Roles, owner.OwnerKinds())
		if r.workload != nil {
			owner.AddOwners(f, r.workload, cluster, l)
		}
	}
	for _, owner := range r.owners.inManagement {
		maps.Copy(f.Roles, owner.OwnerKinds())
		owner.AddOwners(f, r.management, cluster, l)
	}
}

func (r reader) readLeases(f *orphan.Facts) (leases kube.Set[*builtin.NodeLease]) {
	if r.leases == nil {
		return leases
	}
	leases, err := builtin.NodeLeases.Peek(r.leases)
	addFailure(f, err)
	f.LeasesRead = err == nil
	return leases
}

func addFailure(f *orphan.Facts, err error) {
	if err != nil {
		f.Failures = append(f.Failures, err.Error())
	}
}
