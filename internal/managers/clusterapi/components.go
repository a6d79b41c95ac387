package clusterapi

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
)

// slowProbe is how long a component's health may be Unknown, as it briefly is whenever an etcd member comes or goes.
const slowProbe = time.Minute

// unhealthyComponent returns the condition of a control plane Machine that fails its controller's preflight check, or
// the zero Condition. kubeadm's names are a convention, to which RKE2 adds AgentHealthy. One that is False comes first.
func (m *machine) unhealthyComponent(now time.Time) kube.Condition {
	var unknown kube.Condition
	for _, c := range m.Status.allConditions() {
		switch {
		case c.Type != "EtcdMemberHealthy" && c.Type != "AgentHealthy" && !strings.HasSuffix(c.Type, "PodHealthy"), c.True():
		case c.False():
			return c
		case !unknown.Present() && now.Sub(c.Since) >= slowProbe:
			unknown = c
		}
	}
	return unknown
}

func describeComponent(c kube.Condition) string {
	return fmt.Sprintf("%s is %s (%s)", c.Type, c.Status, strings.TrimSuffix(oneLine(c), "."))
}

// unhealthyMembers returns the standing members that have an unhealthy component.
func (a *assessment) unhealthyMembers() []*member {
	return slices.DeleteFunc(slices.Clone(a.members), func(m *member) bool {
		return m.machine == nil || m.Phase != pool.Standing || !m.machine.unhealthyComponent(a.now).Present()
	})
}

// blockByComponents explains a control plane that will not replace a Machine while an etcd member or static pod is
// unhealthy, or its certificates are missing. It gives no reason itself while it has as many Machines as it should.
func (a *assessment) blockByComponents(cp *controlPlane) {
	if !a.anyDrifted() {
		return
	}
	unhealthy := a.unhealthyMembers()
	surge := 1
	if limit := cp.strategy().RollingUpdate.MaxSurge; limit != nil {
		surge = limit.IntValue()
	}
	addsNext := len(a.members) < a.Desired+surge
	// With too few Machines, ScalingUp reports this itself.
	if certificates := cp.Status.condition("CertificatesAvailable"); certificates.False() && addsNext && len(a.members) >= a.Desired {
		a.Block("", pool.Blocker{
			Reason: pool.Preflight, ObjectKind: a.Kind, Object: a.key(a.Name), Step: certificates.Type, Since: certificates.Since, Clears: pool.Maybe,
			Message: "No Machine can join the control plane while " + describeComponent(certificates) + ".", Fix: "Restore the cluster's certificate Secrets.",
		})
	}
	// When the next step is to remove a Machine, an old one that is unhealthy goes first, and its own health is not checked.
	if !addsNext && len(unhealthy) == 1 && unhealthy[0].Drifted() {
		return
	}
	for _, m := range unhealthy {
		if a.blocked(m) && !m.Drifted() {
			continue // It is a replacement that fails, and its own blocker names the component.
		}
		component := m.machine.unhealthyComponent(a.now)
		a.Block("", pool.Blocker{
			Reason: pool.Preflight, ObjectKind: "Machine", Object: a.key(m.Name), Step: component.Type, Since: component.Since, Clears: pool.Maybe,
			Message: fmt.Sprintf("The control plane replaces no Machine while one is unhealthy: on %s, %s.", m.Name, describeComponent(component)),
			Fix:     "Repair that component on the Machine's host.",
		})
	}
}
