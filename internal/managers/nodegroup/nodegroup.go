// Package nodegroup makes pools of the Nodes that no other manager claims, by the labels of their providers.
package nodegroup

import (
	"fmt"
	"maps"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/drain"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/nodes/version"
)

const (
	// Kind is the kind of these pools.
	Kind = "NodeGroup"
	// Other names the group of the Nodes that are in no pool. No label value can collide with it.
	Other = "(other)"

	// karpenterLabel outranks the rest, since people copy a provider's pool label into their NodePool templates.
	karpenterLabel = "karpenter.sh/nodepool"
)

var providerLabels = []string{
	"eks.amazonaws.com/nodegroup",
	"alpha.eksctl.io/nodegroup-name",
	"cloud.google.com/gke-nodepool",
	"kubernetes.azure.com/agentpool",
	"agentpool",
	"kops.k8s.io/instancegroup",
	"doks.digitalocean.com/node-pool",
	"doks.digitalocean.com/node-pool-id",
}

// Manager finds and assesses node groups. It takes the Nodes that other managers leave, so it must come last.
type Manager struct{}

// Info implements survey.Manager.
func (Manager) Info() survey.ManagerInfo {
	return survey.ManagerInfo{
		Kinds: []kube.AnyKind{builtin.Nodes}, DriftKinds: []kube.AnyKind{builtin.Pods, builtin.PDBs},
		ShortNames: map[string]string{"ng": Kind},
	}
}

// List implements survey.Manager.
func (Manager) List(v *kube.View, options survey.ListOptions) (survey.Listing, error) {
	nodes, err := builtin.Nodes.Peek(v)
	groups := map[string][]*builtin.Node{}
	labels := slices.Concat(providerLabels, options.PoolLabels)
	for _, node := range nodes.All() {
		if !options.Claimed(node) {
			name := groupOf(node, labels)
			groups[name] = append(groups[name], node)
		}
	}
	var listing survey.Listing
	for _, name := range slices.Sorted(maps.Keys(groups)) {
		ref := pool.Ref{Context: v.Name, Cluster: v.Name, Kind: Kind, Name: name}
		listing.Pools = append(listing.Pools, survey.Entry{Ref: ref, Labels: sharedLabels(groups[name]), Nodes: groups[name]})
	}
	return listing, err
}

func groupOf(node *builtin.Node, labels []string) string {
	if node.Labels[karpenterLabel] == "" {
		for _, label := range labels {
			if name := node.Labels[label]; name != "" {
				return name
			}
		}
	}
	return Other
}

// sharedLabels stand for the labels of the group, which has no object of its own.
func sharedLabels(nodes []*builtin.Node) map[string]string {
	shared := maps.Clone(nodes[0].Labels)
	for _, node := range nodes[1:] {
		maps.DeleteFunc(shared, func(key, value string) bool { return node.Labels[key] != value })
	}
	return shared
}

// Assess implements survey.Manager. Without a version in the request, a group should run that of its newest kubelet.
func (Manager) Assess(v *kube.View, request survey.Request) *pool.Pool {
	p, nodes := request.NewPool(), request.Nodes
	for _, node := range nodes {
		p.Members = append(p.Members, pool.NodeMember(node, request.Now))
	}
	switch {
	case p.Name == Other:
		p.NoGate = "its Nodes are in no pool"
		if slices.ContainsFunc(nodes, func(n *builtin.Node) bool { return n.Labels[karpenterLabel] != "" }) {
			p.Note("some of these Nodes have Karpenter's label but no NodePool and NodeClaim, so their drift was not checked")
		}
	case request.Version != nil:
		p.Declared = request.Version.String()
		markDrift(p, *request.Version, func(running version.Version) bool { return !running.SameBuild(*request.Version) })
	default:
		p.NoGate = "a NodeGroup declares no version, so waiting for it needs --version"
		markBehindNewest(p)
	}
	if request.SkipBlockers {
		return p
	}
	workloads := drain.NewWorkloads(p, v, request.Now)
	for i, node := range nodes {
		// The provider's own progress is not in the cluster. A cordon is the one sign of a drain.
		if p.Members[i].Drifted() && node.Cordoned {
			p.Members[i].Phase = pool.Leaving
		}
		workloads.BlockNode(node.Name, node, p.Members[i].Drifted())
	}
	return p
}

func markBehindNewest(p *pool.Pool) {
	counts := p.Versions()
	if len(counts) < 2 {
		return // Equal versions need no order, so they need not be parsable.
	}
	var newest version.Version
	for _, count := range counts {
		if parsed, err := version.Parse(count.Version); err == nil {
			newest = parsed
		}
	}
	markDrift(p, newest, func(running version.Version) bool { return running.Compare(newest) < 0 })
}

func markDrift(p *pool.Pool, wanted version.Version, drifted func(version.Version) bool) {
	for i := range p.Members {
		member := &p.Members[i]
		running, err := version.Parse(member.Version)
		switch {
		case err != nil && member.Version == "" && member.Joining:
		case err != nil:
			p.AddError(fmt.Errorf("a kubelet's version cannot be compared: %w", err))
		case drifted(running):
			member.Changes = []pool.Change{{Cause: pool.CauseVersion, Path: "kubeletVersion", From: running.String(), To: wanted.String()}}
		}
	}
}
