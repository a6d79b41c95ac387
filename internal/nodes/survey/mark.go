package survey

import (
	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
)

// NodeMarker is a Manager that can recognize its Nodes without its own objects. That keeps them from passing for
// Nodes that nothing manages, when those objects cannot be read.
type NodeMarker interface {
	// NodeMark describes a Node that is in no pool, or returns the zero NodeMark for one that is not the manager's.
	// view is where the manager's objects were looked for, and in is the cluster that has the Node.
	NodeMark(view *kube.View, in pool.ClusterID, node *builtin.Node) NodeMark
}

// NodeMark is what the labels and annotations of a Node that is in no pool say about its manager.
type NodeMark struct {
	State MarkState
	// Manager is a short name in lower case, such as "karpenter".
	Manager string
	// Why says, of all Nodes with this mark, what keeps them out of the manager's pools.
	Why string
	// Exclusive is set if a provider's pool label on the Node can only be a copy.
	Exclusive bool
	// Outdated is set if the Node itself shows that the manager is going to replace it.
	Outdated bool
}

// MarkState says what became of the search for a marked Node's owner.
type MarkState int

// The states of a mark.
const (
	Unmarked MarkState = iota
	// OwnerUnread means that the manager's kinds should be in the cluster, and are absent or cannot be read.
	OwnerUnread
	// OwnerElsewhere means that they are in a management cluster that was not read.
	OwnerElsewhere
	// OwnerUnsupported means that no Manager reads them.
	OwnerUnsupported
	// OwnerNotFound means that they were read and no pool has the Node, as happens for a moment when one joins.
	OwnerNotFound
	// OwnerGone means that the Node names an owner which a complete list does not have.
	OwnerGone
)

// markOf asks the managers that have listed about a Node of the cluster that view is of. Only a ClusterManager has
// Nodes in another cluster than the one that it listed.
func markOf(listings []listed, view *kube.View, in pool.ClusterID, node *builtin.Node) NodeMark {
	for _, l := range listings {
		if marker, ok := l.manager.(NodeMarker); ok && (l.view == view || managesClusters(l.manager)) {
			if mark := marker.NodeMark(l.view, in, node); mark.State != Unmarked {
				return mark
			}
		}
	}
	return NodeMark{}
}
