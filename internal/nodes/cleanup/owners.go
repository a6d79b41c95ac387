package cleanup

import (
	"cmp"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

// NodeOwner is a node manager whose objects own Nodes. Unless it is a ClusterOwner, they are in the Nodes' own cluster.
// In each method, cluster is the managed cluster that the Nodes belong to, or zero.
type NodeOwner interface {
	// OwnerKinds gives the role of each kind that AddOwners and Mark use. Ledgers store these names.
	OwnerKinds() map[orphan.OwnerKind]orphan.Role
	// Mark returns the owner that a Node itself names, or the zero Mark. A Mark of a kind that OwnerKinds lacks holds the Node.
	Mark(node *builtin.Node, cluster pool.ClusterID) orphan.Mark
	// AddOwners adds every object that may own one of the Nodes. It must add to the facts' Failures each read that
	// fails, and to Unread each kind whose absence proves nothing.
	AddOwners(f *orphan.Facts, view *kube.View, cluster pool.ClusterID, l orphan.Ledger)
}

// ClusterOwner is a NodeOwner that runs whole clusters. Its objects are in the management cluster.
type ClusterOwner interface {
	NodeOwner
	// Clusters returns the managed clusters. AddOwners reports any error of reading them.
	Clusters(management *kube.View) []pool.Cluster
	// SelfManaged returns the managed cluster that the management cluster itself is, or zero. nodes are its Nodes.
	SelfManaged(management *kube.View, nodes []*builtin.Node) pool.ClusterID
	// KubeconfigSecret says where a cluster's kubeconfig is kept. It returns false for another manager's cluster.
	KubeconfigSecret(cluster pool.Cluster) (KubeconfigSecret, bool)
}

// KubeconfigSecret is a Secret in the namespace of a managed cluster.
type KubeconfigSecret struct {
	Name, Key string
	// Labels show that the Secret is that cluster's. One that lacks them is not used.
	Labels map[string]string
}

// Owners are the managers that own Nodes.
type Owners struct {
	inWorkload   []NodeOwner
	inManagement []ClusterOwner
}

// OwnersAmong picks the managers that implement NodeOwner.
func OwnersAmong[Manager any](managers []Manager) (owners Owners) {
	for _, manager := range managers {
		switch owner := any(manager).(type) {
		case ClusterOwner:
			owners.inManagement = append(owners.inManagement, owner)
		case NodeOwner:
			owners.inWorkload = append(owners.inWorkload, owner)
		}
	}
	return owners
}

// KubeconfigSecret asks the cluster's manager where its kubeconfig is kept.
func (o Owners) KubeconfigSecret(cluster pool.Cluster) (KubeconfigSecret, bool) {
	for _, owner := range o.inManagement {
		if secret, ok := owner.KubeconfigSecret(cluster); ok {
			return secret, true
		}
	}
	return KubeconfigSecret{}, false
}

// Read loads all that a verdict on the orphans of a cluster, and of those that it manages, needs from it, so that a
// snapshot records it.
func (o Owners) Read(view *kube.View) {
	reader{owners: o, management: view, workload: view}.facts(orphan.Ledger{})
	for _, managed := range o.clusters(view) {
		reader{owners: o, management: view, cluster: managed.ClusterID}.facts(orphan.Ledger{})
	}
}

func (o Owners) clusters(management *kube.View) (all []pool.Cluster) {
	for _, owner := range o.inManagement {
		all = append(all, owner.Clusters(management)...)
	}
	return all
}

func (o Owners) selfManaged(management *kube.View, nodes []*builtin.Node) pool.ClusterID {
	for _, owner := range o.inManagement {
		if cluster := owner.SelfManaged(management, nodes); cluster != (pool.ClusterID{}) {
			return cluster
		}
	}
	return pool.ClusterID{}
}

// marks returns the owner that a Node names, and the kinds of all its marks. It prefers the mark of a ClusterOwner. A Node
// has two where one manager gets its machines from another, and it is the ClusterOwner's object that has the host.
func (o Owners) marks(node *builtin.Node, cluster pool.ClusterID) (first orphan.Mark, kinds []orphan.OwnerKind) {
	add := func(mark orphan.Mark) {
		if mark.Kind != "" {
			first, kinds = cmp.Or(first, mark), append(kinds, mark.Kind)
		}
	}
	for _, owner := range o.inManagement {
		add(owner.Mark(node, cluster))
	}
	for _, owner := range o.inWorkload {
		add(owner.Mark(node, cluster))
	}
	return first, kinds
}
