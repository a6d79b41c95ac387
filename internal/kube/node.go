// Package kube declares the built-in kinds that verdicts read, trimmed to the fields they use, and the rules of
// eviction that every node manager is subject to.
package kube

import (
	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/cluster"
)

var v1 = []string{"v1"}

// Node is a trimmed Node.
type Node struct {
	cluster.Meta
	ProviderID     string
	KubeletVersion string
	Taints         []corev1.Taint
	Ready          bool
}

// Nodes reads every Node.
var Nodes = cluster.Builtin(cluster.Spec{Kind: "Node", Resource: "nodes", Versions: v1}, func(in *corev1.Node) (*Node, bool) {
	node := &Node{
		Meta: cluster.MetaOf(&in.ObjectMeta), ProviderID: in.Spec.ProviderID,
		KubeletVersion: in.Status.NodeInfo.KubeletVersion, Taints: in.Spec.Taints,
	}
	for _, condition := range in.Status.Conditions {
		if condition.Type == corev1.NodeReady {
			node.Ready = condition.Status == corev1.ConditionTrue
		}
	}
	return node, true
})

// NodesByProviderID finds Nodes by their exact providerID.
var NodesByProviderID = cluster.NewIndex(func(n *Node) string { return n.ProviderID })
