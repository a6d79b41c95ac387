package clusterapi

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

// outdatedTaint is on the Nodes of a MachineSet whose MachineDeployment has a later revision.
const outdatedTaint = "node." + apiGroup + "/outdated-revision"

var _ survey.NodeMarker = Manager{}

// NodeMark implements survey.NodeMarker.
func (m Manager) NodeMark(v *kube.View, in pool.ClusterID, node *builtin.Node) survey.NodeMark {
	owner := m.Mark(node, in)
	if owner.Kind == "" {
		return survey.NodeMark{}
	}
	mark := survey.NodeMark{
		State: survey.OwnerUnread, Manager: "cluster-api",
		Outdated: slices.ContainsFunc(node.Taints, func(t corev1.Taint) bool { return t.Key == outdatedTaint }),
	}
	w := readWorld(v)
	const made = "Cluster API made these Nodes"
	switch err := cmp.Or(w.failure("Cluster"), w.failure("Machine")); {
	case err != nil:
		mark.Why = made + ", but its objects were not read: " + err.Error()
	case owner.Foreign:
		name := cmp.Or(strings.Trim(clusterKey(annotatedCluster(node)), "/"), "that they do not name")
		mark.State, mark.Why = survey.OwnerElsewhere, made+" for the Cluster "+name+", whose management cluster was not read"
	case owner.Kind == machineOwner && (w.machines.Absent() || w.errs["Machine"] != nil):
		mark.Why = made + ", but there are no Machines to read"
	default:
		mark.State, mark.Why = survey.OwnerNotFound, "some of these Nodes have Cluster API's annotations but no Machine or MachinePool"
		if owner.Name != "" && w.machines.Get(in.Namespace, owner.Name) == nil {
			mark.State = survey.OwnerGone
		}
	}
	return mark
}
