// Package builtin declares the built-in kinds that verdicts read, trimmed to the fields they use.
package builtin

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube"
)

var v1 = []string{"v1"}

// Node is a trimmed Node.
type Node struct {
	kube.Meta
	ProviderID     string
	KubeletVersion string
	Taints         []corev1.Taint
	Ready          bool
	// ReadyStatus is the status of the Ready condition, or empty if there is none yet.
	ReadyStatus corev1.ConditionStatus
	// Host changes when another machine, or another boot, takes the Node over.
	Host string
	// Heartbeat is when the kubelet last posted the Ready condition.
	Heartbeat time.Time
	Cordoned  bool
}

// Nodes reads every Node.
var Nodes = kube.Builtin(kube.Spec{Kind: "Node", Resource: "nodes", Versions: v1, Fields: []string{
	"spec", "status.nodeInfo", "status.conditions.type", "status.conditions.status", "status.conditions.lastHeartbeatTime",
}}, trimNode)

func trimNode(in *corev1.Node) (*Node, bool) {
	node := &Node{
		Meta: kube.MetaOf(&in.ObjectMeta), ProviderID: in.Spec.ProviderID,
		KubeletVersion: in.Status.NodeInfo.KubeletVersion, Taints: in.Spec.Taints, Cordoned: in.Spec.Unschedulable,
		Host: in.Status.NodeInfo.SystemUUID + in.Status.NodeInfo.BootID,
	}
	for _, condition := range in.Status.Conditions {
		if condition.Type == corev1.NodeReady {
			node.Ready, node.Heartbeat = condition.Status == corev1.ConditionTrue, condition.LastHeartbeatTime.UTC()
			node.ReadyStatus = condition.Status
		}
	}
	return node, true
}

// NodesByProviderID finds Nodes by their exact providerID.
var NodesByProviderID = kube.NewIndex(func(n *Node) string { return n.ProviderID })

// Silent reports whether the kubelet has stopped posting its status.
func (n *Node) Silent() bool { return n.ReadyStatus == corev1.ConditionUnknown }

// InControlPlane reports whether the Node has the role of a control plane or etcd member.
func (n *Node) InControlPlane() bool {
	const prefix = "node-role.kubernetes.io/"
	for _, role := range []string{prefix + "control-plane", prefix + "master", prefix + "controlplane", prefix + "etcd"} {
		if _, has := n.Labels[role]; has {
			return true
		}
	}
	return false
}
