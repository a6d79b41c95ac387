// Package kube declares the built-in kinds that verdicts read, trimmed to the fields they use, and the rules of
// eviction that every node manager is subject to.
package kube

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/cluster"
	"driftline.dev/driftline/internal/pool"
)

var v1 = []string{"v1"}

// Node is a trimmed Node.
type Node struct {
	cluster.Meta
	ProviderID     string
	KubeletVersion string
	Taints         []corev1.Taint
	Ready          bool
	Cordoned       bool
}

// Nodes reads every Node.
var Nodes = cluster.Builtin(cluster.Spec{Kind: "Node", Resource: "nodes", Versions: v1}, func(in *corev1.Node) (*Node, bool) {
	node := &Node{
		Meta: cluster.MetaOf(&in.ObjectMeta), ProviderID: in.Spec.ProviderID,
		KubeletVersion: in.Status.NodeInfo.KubeletVersion, Taints: in.Spec.Taints, Cordoned: in.Spec.Unschedulable,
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

// Member returns the Node as a member of a pool that has no other object for it.
func (n *Node) Member(now time.Time) pool.Member {
	m := pool.Member{
		Name: n.Name, Node: n.Name, ProviderID: n.ProviderID, Created: n.Created, Version: n.KubeletVersion,
		Ready: n.Ready, Joining: !n.Ready && now.Sub(n.Created) < pool.JoinTime,
	}
	for _, role := range []string{"control-plane", "master", "controlplane"} {
		if _, has := n.Labels["node-role.kubernetes.io/"+role]; has {
			m.ControlPlane = true
		}
	}
	if n.Deleting() {
		m.Phase = pool.Leaving
	}
	return m
}
