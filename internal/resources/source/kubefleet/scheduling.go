package kubefleet

import (
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
)

// reasonUnfulfilled is that of a placement which found too few clusters. The hub goes on with those that it found.
const reasonUnfulfilled = "SchedulingPolicyUnfulfilled"

func (p *placement) scheduled() kube.Condition {
	return p.Status.Conditions.Get(p.identity().Kind + "Scheduled")
}

// whyFrozen says why the hub no longer updates the status of any member, or nothing. When it cannot select the
// resources it says so in the placement's own condition, and leaves the rest as it was.
func (p *placement) whyFrozen() string {
	c := p.scheduled()
	if !c.Present() || c.True() || c.Reason == reasonUnfulfilled {
		return ""
	}
	return fmt.Sprintf("the hub has stopped updating the placement: %s is %s (%s)", c.Type, c.Status, describe(c, p.isPrivate()))
}

// unplaced returns an Unknown row for the clusters that the policy asks for and that have nothing placed.
func (p *placement) unplaced(hubName string) (rows []diff.Resource) {
	hasStatus := func(cluster string) bool {
		return slices.ContainsFunc(p.Status.Members, func(m memberStatus) bool { return m.Cluster == cluster })
	}
	for _, name := range p.Spec.Policy.ClusterNames {
		if !hasStatus(name) {
			rows = append(rows, unknown(name, p.identity(), "the placement names this cluster, and has placed nothing in it; check that its MemberCluster has joined"))
		}
	}
	if len(rows) == 0 && (hasStatus("") || p.scheduled().Reason == reasonUnfulfilled) {
		rows = append(rows, unknown(hubName, p.identity(), "the placement found fewer clusters than it asks for; check its policy"))
	}
	return rows
}
