package pool

import (
	"time"

	"driftline.dev/driftline/internal/kube/builtin"
)

// NodeMember returns a Node as a member of a pool that has no other object for it.
func NodeMember(n *builtin.Node, now time.Time) Member {
	m := Member{
		Name: n.Name, Node: n.Name, ProviderID: n.ProviderID, Created: n.Created, Version: n.KubeletVersion,
		ControlPlane: n.InControlPlane(), Ready: n.Ready, Joining: !n.Ready && now.Sub(n.Created) < JoinTime,
	}
	if n.Deleting() {
		m.Phase = Leaving
	}
	return m
}
