package karpenter

import (
	"cmp"
	"errors"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

// provisionerLabel is what Karpenter's alpha API, which had no NodePools, put on its Nodes.
const provisionerLabel = group + "/provisioner-name"

var _ survey.NodeMarker = Manager{}

func hasKarpenterLabel(node *builtin.Node) bool {
	return node.Labels[poolLabel] != "" || node.Labels[provisionerLabel] != ""
}

// NodeMark implements survey.NodeMarker.
func (m Manager) NodeMark(v *kube.View, in pool.ClusterID, node *builtin.Node) survey.NodeMark {
	owner := m.Mark(node, in)
	if owner.Kind == "" {
		return survey.NodeMark{}
	}
	// It is exclusive, since people copy a provider's pool label into their NodePool templates.
	mark := survey.NodeMark{State: survey.OwnerUnread, Manager: "karpenter", Exclusive: true}
	pools, poolsErr := nodePools.Peek(v)
	claims, claimsErr := nodeClaims.Peek(v)
	const made = "Karpenter made these Nodes, but "
	switch err := cmp.Or(poolsErr, claimsErr); {
	case errors.Is(err, kube.ErrNotInstalled):
		mark.Why = made + "the cluster does not serve the NodePools and NodeClaims of " + APIVersion
	case err != nil:
		mark.Why = made + "its objects were not read: " + err.Error()
	case pools.Absent() || claims.Absent():
		mark.Why = made + "the dump lacks its objects: add nodepools and nodeclaims to kubectl get"
	case node.Labels[poolLabel] == "" && node.Labels[provisionerLabel] != "":
		mark.Why = made + "with Provisioners, and Driftline reads only " + APIVersion
	default:
		mark.State, mark.Why = survey.OwnerNotFound, "some of these Nodes have Karpenter's label but no NodePool and NodeClaim"
		if owner.Name != "" && claims.Get("", owner.Name) == nil {
			mark.State = survey.OwnerGone
		}
	}
	return mark
}
