package karpenter

import (
	"errors"
	"slices"
	"strings"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/orphan"
)

// Mark returns the NodeClaim that owns a Node by the Node's own account, if any.
func Mark(node *builtin.Node) orphan.Mark {
	for _, owner := range node.Owners {
		if owner.Kind == "NodeClaim" && strings.HasPrefix(owner.APIVersion, group+"/") {
			return orphan.Mark{Kind: orphan.NodeClaim, Name: owner.Name}
		}
	}
	return orphan.Mark{}
}

// AddOwners adds a cluster's NodeClaims to the facts.
func AddOwners(f *orphan.Facts, v *kube.View) {
	claims, err := nodeClaims.Peek(v)
	if err != nil && !errors.Is(err, kube.ErrNotInstalled) {
		f.Failures = append(f.Failures, err.Error())
	}
	if err != nil || claims.Absent() {
		f.Blind = append(f.Blind, orphan.NodeClaim)
	}
	all := claims.All()
	f.Owners = slices.Grow(f.Owners, len(all))
	for _, c := range all {
		owner := orphan.Owner{
			Kind: orphan.NodeClaim, Name: c.Name, UID: c.UID, Deleted: c.Deleted, Provisioning: !c.Deleting() && !c.condition("Registered").True(),
			// A claim has no object for its instance, so this condition is the only sign that the instance is going too.
			Dying: c.Deleting() && c.condition("InstanceTerminating").True(),
		}
		if c.Status.ProviderID != "" {
			owner.ProviderIDs = []string{c.Status.ProviderID}
		}
		if c.Status.NodeName != "" {
			owner.NodeNames = []string{c.Status.NodeName}
		}
		f.Owners = append(f.Owners, owner)
	}
}
