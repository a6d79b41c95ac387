package karpenter

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
)

// watchLag is how long a Node's watch may lag behind that of its claim.
const watchLag = 10 * time.Second

type member struct {
	pool.Member
	claim *nodeClaim
	// node is nil until the claim has one.
	node *builtin.Node
}

func (m *member) initialized() bool {
	return m.node != nil && m.node.Labels[initializedLabel] == "true"
}

func (a *assessment) gatherMembers() {
	var err error
	a.claims, err = nodeClaims.In(a.view)
	a.AddError(err)
	if a.claims.Absent() && a.nodePool.claimsToHaveNodes() {
		a.Errors = append(a.Errors, "the pool has nodes by its own status, but the dump has no NodeClaims: add nodeclaims to kubectl get")
	}
	claims := a.claims.By(claimsByPool, a.Name)
	if len(claims) == 0 {
		return
	}
	nodes, err := builtin.Nodes.In(a.view)
	a.AddError(err)
	for _, c := range claims {
		m := &member{claim: c, Member: pool.Member{Name: c.Name, ProviderID: c.Status.ProviderID, Created: c.Created}}
		if id := c.Status.ProviderID; id != "" {
			if found := nodes.By(builtin.NodesByProviderID, id); len(found) > 0 {
				m.node, m.Node, m.Version = found[0], found[0].Name, found[0].KubeletVersion
			}
		}
		m.Phase, m.Ready = m.phase(), m.initialized() && m.node.Ready
		initialized := c.condition("Initialized")
		m.Joining = !m.Ready && a.now.Sub(c.Created) < pool.JoinTime && (!initialized.True() || !m.initialized() && a.now.Sub(initialized.Since) < watchLag)
		if m.Phase == pool.Leaving {
			m.Deadline, _ = time.Parse(time.RFC3339, c.Annotations[deadlineAnnotation]) // Absent without a grace period.
		}
		a.members = append(a.members, m)
	}
}

func (m *member) phase() pool.Phase {
	tainted := m.node != nil && slices.ContainsFunc(m.node.Taints, func(t corev1.Taint) bool { return t.Key == disruptedTaint })
	switch {
	case m.claim.Deleting(), m.claim.condition("InstanceTerminating").True(), m.node != nil && m.node.Deleting():
		return pool.Leaving
	case m.claim.condition("DisruptionReason").True(), tainted:
		return pool.Picked
	}
	return pool.Standing
}

// drifted returns the drifted members that are in a phase.
func (a *assessment) drifted(phase pool.Phase) []*member {
	return slices.DeleteFunc(slices.Clone(a.members), func(m *member) bool { return !m.Drifted() || m.Phase != phase })
}
