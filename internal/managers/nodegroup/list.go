package nodegroup

import (
	"cmp"
	"maps"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/support/text"
)

// List implements survey.Manager. It leaves out the Nodes that run no kubelet, so that their versions do not count.
func (Manager) List(v *kube.View, options survey.ListOptions) (survey.Listing, error) {
	nodes, err := builtin.Nodes.Peek(v)
	var listing survey.Listing
	var virtual []string
	groups, marks := map[string][]*builtin.Node{}, map[string]survey.NodeMark{}
	for _, node := range nodes.All() {
		if options.Claimed(node) {
			continue
		}
		switch mark := markOf(node, options); {
		case isVirtual(node):
			virtual = append(virtual, node.Name)
		case mark.State == survey.OwnerGone && node.Silent():
			listing.Orphans = append(listing.Orphans, node.Name)
		default:
			name := groupOf(node, mark, options.PoolLabels)
			groups[name] = append(groups[name], node)
			if mark.State != survey.Unmarked {
				marks[node.Name] = mark
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(groups)) {
		ref := pool.Ref{Context: v.Name, Cluster: v.Name, Kind: Kind, Name: name}
		listing.Pools = append(listing.Pools, survey.Entry{Ref: ref, Labels: sharedLabels(groups[name]), Nodes: groups[name], Marks: marks})
	}
	if len(virtual) > 0 {
		listing.Notes = append(listing.Notes, "virtual Nodes have no kubelet, and are not counted: "+text.Some(virtual))
	}
	if len(listing.Orphans) > 0 {
		listing.Notes = append(listing.Notes, "dead Nodes whose machines have gone are not counted: "+text.Some(listing.Orphans))
	}
	return listing, err
}

// markOf puts an unsupported machine controller first, since the owner of its Node may exist whatever the others found.
func markOf(node *builtin.Node, options survey.ListOptions) survey.NodeMark {
	if controller, ok := machineControllerOf(node); ok {
		return survey.NodeMark{State: survey.OwnerUnsupported, Manager: controller.id, Why: "these Nodes belong to " + controller.name + ", which Driftline does not read"}
	}
	if options.Mark == nil {
		return survey.NodeMark{}
	}
	return options.Mark(node)
}

func groupOf(node *builtin.Node, mark survey.NodeMark, poolLabels []string) string {
	provider := providerOf(node)
	labelled := cmp.Or(firstLabel(node, provider.poolLabels), firstLabel(node, poolLabels))
	switch {
	case labelled != "" && !mark.Exclusive:
		return labelled
	case ownerUnknown(mark):
		return unknownGroup(mark)
	case mark.State != survey.Unmarked || provider.distribution == "":
		return Other
	case node.InControlPlane():
		return provider.distribution + "-server"
	}
	return provider.distribution + "-agent"
}

// ownerUnknown reports whether the Node's manager may declare something for it that was not read.
func ownerUnknown(mark survey.NodeMark) bool {
	return mark.State == survey.OwnerUnread || mark.State == survey.OwnerElsewhere || mark.State == survey.OwnerUnsupported
}

// unknownGroup names the group of a manager's Nodes whose owners are not known. No label value can collide with it.
func unknownGroup(mark survey.NodeMark) string { return "(" + mark.Manager + ")" }

// sharedLabels stand for the labels of the group, which has no object of its own.
func sharedLabels(nodes []*builtin.Node) map[string]string {
	shared := maps.Clone(nodes[0].Labels)
	for _, node := range nodes[1:] {
		maps.DeleteFunc(shared, func(key, value string) bool { return node.Labels[key] != value })
	}
	return shared
}
