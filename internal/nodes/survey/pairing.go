package survey

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/upgrade"
	"driftline.dev/driftline/internal/support/text"
)

// identity is what a source's Nodes say about which managed cluster it is.
type identity struct {
	nodesRead bool
	// named are the clusters that its Nodes say they belong to.
	named []pool.ClusterID
	// pairing is nil unless exactly one of those has one of the Nodes in turn. ambiguity is set if several have.
	pairing   *pairing
	ambiguity string
	// nodes is a digest of the Nodes of a paired source, which its management cluster's pools may read.
	nodes uint64
}

// pairing is the proof that a source is a cluster which another source manages: a Node names the cluster, and the
// cluster has the Node. A tenant of the management cluster can write neither half for another's cluster.
type pairing struct {
	id  pool.ClusterID
	uid string
	// managements name the sources that manage the cluster. There are several if they are contexts of one cluster.
	managements []string
	manager     Manager
	// management is the view of the first of them.
	management *kube.View
	node       *builtin.Node
}

// listing stands for the management cluster's pools while the paired source lists its own, so that it leaves their
// Nodes to them.
func (p *pairing) listing() listed {
	has := p.manager.(ClusterManager).HasNode(p.management)
	return listed{Listing: Listing{Installed: true, Claims: has}, manager: p.manager, view: p.management}
}

// identify finds out which cluster of another source a view is of. own are the clusters that the view itself manages.
func (p *Peer) identify(managers []Manager, view *kube.View, own []*upgrade.Cluster) identity {
	if p == nil || view == nil {
		return identity{}
	}
	for {
		arrival, patience := p.Directory.nextArrival()
		found := p.match(managers, view, own)
		if arrival == nil || len(found.named) == 0 || found.pairing != nil {
			return found
		}
		select {
		case <-arrival:
		case <-time.After(patience):
		}
	}
}

func (p *Peer) match(managers []Manager, view *kube.View, own []*upgrade.Cluster) identity {
	nodes, err := builtin.Nodes.Peek(view) // The node groups report the error.
	found := identity{nodesRead: err == nil}
	var proofs []*pairing
	for _, manager := range managers {
		named := nodesByCluster(manager, nodes.All())
		// The source manages itself, or a namesake that its pools could not be told from.
		if slices.ContainsFunc(own, func(c *upgrade.Cluster) bool { return named[c.ClusterID] != nil }) {
			return identity{nodesRead: true}
		}
		for _, id := range slices.SortedFunc(maps.Keys(named), pool.ClusterID.Compare) {
			found.named = append(found.named, id)
			proofs = append(proofs, p.prove(manager, id, named[id])...)
		}
	}
	if len(proofs) == 1 {
		found.pairing, found.nodes = proofs[0], digestOfNodes(nodes.All())
	} else if len(proofs) > 1 {
		var names []string
		for _, proof := range proofs {
			names = append(names, fmt.Sprintf("%s/%s of %s", proof.id.Namespace, proof.id.Name, proof.managements[0]))
		}
		found.ambiguity = "it is not paired with a Cluster, since several have its Nodes: " + text.Some(names)
	}
	return found
}

// nodesByCluster groups Nodes by the cluster of a manager that they name.
func nodesByCluster(m Manager, nodes []*builtin.Node) map[pool.ClusterID][]*builtin.Node {
	manager, ok := m.(ClusterManager)
	if !ok {
		return nil
	}
	named := map[pool.ClusterID][]*builtin.Node{}
	for _, node := range nodes {
		if id := manager.ClusterOf(node); id.Managed() {
			named[id] = append(named[id], node)
		}
	}
	return named
}

// prove returns a pairing for each distinct cluster of that name which has one of the Nodes.
func (p *Peer) prove(manager Manager, id pool.ClusterID, nodes []*builtin.Node) (proofs []*pairing) {
	for _, r := range p.Directory.recordsAbout(id) {
		cluster, name := r.managed[id], r.peer.Name
		if cluster == nil || name == p.Name || !p.Accepts(name, id) {
			continue
		}
		has := manager.(ClusterManager).HasNode(r.lent)
		owned := slices.IndexFunc(nodes, func(node *builtin.Node) bool { return has(id, node) })
		if owned < 0 {
			continue
		}
		if same := slices.IndexFunc(proofs, func(proof *pairing) bool { return proof.uid == cluster.Object.UID }); same >= 0 {
			proofs[same].managements = append(proofs[same].managements, name)
		} else {
			proofs = append(proofs, &pairing{id, cluster.Object.UID, []string{name}, manager, r.lent, nodes[owned]})
		}
	}
	return proofs
}

func digestOfNodes(nodes []*builtin.Node) (sum uint64) {
	for _, node := range nodes {
		sum += digestOf(node.Name, node.KubeletVersion, node.Ready)
	}
	return sum
}

// workloadOf returns the source whose Nodes count under a cluster of a management source, or nil. Of several contexts
// for one cluster that is the first that can be read. Of sources that are different clusters, such as an original and a
// copy of its Nodes, it is none, and each stays a cluster of its own.
func (d *Directory) workloadOf(management string, id pool.ClusterID) *record {
	paired := slices.DeleteFunc(d.recordsAbout(id), func(r *record) bool {
		return r.pairing == nil || r.pairing.id != id || !slices.Contains(r.pairing.managements, management)
	})
	readable := slices.DeleteFunc(slices.Clone(paired), func(r *record) bool { return !r.readable() })
	switch {
	case len(paired) == 0:
		return nil
	case len(readable) == 0:
		return paired[0]
	case slices.ContainsFunc(readable[1:], func(other *record) bool { return !readable[0].sameClusterAs(other) }):
		return nil
	}
	return readable[0]
}

// sameClusterAs compares the UID of a Node, which the API server chooses.
func (r *record) sameClusterAs(other *record) bool {
	nodes, _ := builtin.Nodes.Peek(r.lent) // Unreadable Nodes prove nothing.
	same := nodes.Get("", other.pairing.node.Name)
	return same != nil && same.UID == other.pairing.node.UID
}
