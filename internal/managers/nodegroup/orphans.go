package nodegroup

import (
	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/cleanup"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

var _ cleanup.NodeOwner = Manager{}

// OwnerKinds implements cleanup.NodeOwner. It declares none, so each kind that Mark names counts as unread.
func (Manager) OwnerKinds() map[orphan.OwnerKind]orphan.Role { return nil }

// Mark recognizes the Node of a machine controller that Driftline does not read, which keeps it from being deleted.
func (Manager) Mark(node *builtin.Node, _ pool.ClusterID) orphan.Mark {
	controller, _ := machineControllerOf(node)
	return orphan.Mark{Kind: orphan.OwnerKind(controller.id)}
}

// AddOwners implements cleanup.NodeOwner. A node group has no objects.
func (Manager) AddOwners(*orphan.Facts, *kube.View, pool.ClusterID, orphan.Ledger) {}
