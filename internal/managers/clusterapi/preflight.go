package clusterapi

import (
	"slices"
	"strings"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
)

// blockByPreflight reads the reasons that a controller gives for not scaling.
func (a *assessment) blockByPreflight(kind string, object *kube.Meta, status *commonStatus) {
	for _, conditionType := range []string{"ScalingUp", "ScalingDown", "MachinesCreated"} {
		c := status.condition(conditionType)
		_, reasons, blocked := strings.Cut(c.Message, "is blocked because:")
		// The old-style condition is cleared only by making a Machine, so the new one outranks it.
		if c.Reason == "PreflightCheckFailed" && !status.condition("ScalingUp").Present() {
			reasons, blocked = c.Message, true
		}
		if !blocked {
			continue
		}
		for line := range strings.Lines(reasons) {
			if blocker, found := a.preflightBlocker(text.OneLine(line)); found {
				blocker.ObjectKind, blocker.Object, blocker.Step, blocker.Since = kind, object.Key().String(), conditionType, c.Since
				a.Block("", blocker)
			}
		}
		return
	}
}

func (a *assessment) preflightBlocker(line string) (pool.Blocker, bool) {
	blocker := pool.Blocker{Reason: pool.Preflight, Clears: pool.Maybe, Message: "Scaling is blocked: " + line + ".", Fix: "Look at the control plane."}
	switch {
	case line == "", strings.Contains(line, "Machine to complete deletion"), strings.Contains(line, "in deletion since"):
		return blocker, false // That Machine has a blocker of its own.
	case strings.HasSuffix(line, "to become healthy"):
		if unhealthy := a.unhealthyMembers(); len(unhealthy) > 0 {
			blocker.Fix = "Look at Machine " + unhealthy[0].Name + "."
		}
		// A blocker that names the Machine and its component says it better.
		return blocker, !slices.ContainsFunc(a.Blockers, func(b pool.Blocker) bool { return b.Reason == pool.Preflight && b.ObjectKind == "Machine" })
	case strings.Contains(line, "not exist"):
		blocker.Reason, blocker.Clears, blocker.Fix = pool.ClassNotReady, pool.Never, "Create it, or correct the reference to it."
		return blocker, !slices.ContainsFunc(a.Blockers, func(b pool.Blocker) bool { return b.Reason == pool.ClassNotReady })
	case strings.Contains(line, "skew policy"):
		blocker.Clears, blocker.Fix = pool.Never, "Choose a version that fits the control plane's, or upgrade that first."
	case strings.Contains(line, "is upgrading") && a.controlPlaneOnlySeemsToUpgrade():
		blocker.Clears = pool.Never
		blocker.Message += " It is not: Cluster API misreads the suffix of its version."
		blocker.Fix = "Name ControlPlaneIsStable in the annotation machineset.cluster.x-k8s.io/skip-preflight-checks."
	}
	return blocker, true
}

func (a *assessment) controlPlaneOnlySeemsToUpgrade() bool {
	r := a.controlPlaneRef(a.ClusterID)
	if a.ControlPlane || !r.defined() || slices.Contains([]string{kindDeployment, kindSet, kindPool}, r.Kind) {
		return false
	}
	request := a.request
	request.Kind, request.Name = r.Kind, r.Name
	p := Manager{}.Assess(a.view, request)
	return len(p.UpgradeWarnings) > 0 && len(p.Changes) == 0 && !p.AnyDrifted()
}
