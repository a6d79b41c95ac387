package clusterapi

import (
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/nodes/pool"
)

// This file records the checks that hold. One that cannot be made is recorded where that comes to light, and outranks
// these.

// observedGeneration returns the last generation that the controller has seen, or 0 if it does not say. Where the
// status has none of its own, its conditions tell. Paused does not, since it is written before any work is done.
func (s *commonStatus) observedGeneration() int64 {
	if s.ObservedGeneration > 0 {
		return s.ObservedGeneration
	}
	var latest int64
	for _, c := range s.allConditions() {
		if c.Type != "Paused" {
			latest = max(latest, c.ObservedGeneration)
		}
	}
	return latest
}

// checkObserved holds the gate while the controller has not seen the last edit. The state is left to our own
// comparison, which is right before the controller has reacted.
func (a *assessment) checkObserved() {
	switch observed := a.status.observedGeneration(); {
	// A pool that was just made has no status at all, which is not the same as a kind that never reports a generation.
	case observed == 0 && (a.ControlPlane || len(a.status.allConditions()) > 0 || a.status.Replicas > 0):
		const why = "it reports no observed generation, so Driftline's own comparison and the settling time stand in"
		a.GateNotes = append(a.GateNotes, why)
		a.Check(pool.CheckObserved, pool.NotApplicable, why)
	case observed < a.object.Generation:
		why := fmt.Sprintf("its controller has not seen generation %d of the %s", a.object.Generation, a.Kind)
		a.unobserved, a.GateHolds = true, append(a.GateHolds, why)
		a.Check(pool.CheckObserved, pool.Failed, "%s", why)
	default:
		a.Check(pool.CheckObserved, pool.Passed, "its controller has seen generation %d of the %s", a.object.Generation, a.Kind)
	}
}

// skipChecks records why nothing is declared for some checks.
func (a *assessment) skipChecks(why string, names ...pool.CheckName) {
	for _, name := range names {
		a.Check(name, pool.NotApplicable, "%s", why)
	}
}

// passMachineChecks records what the Machines of a deployment, set or control plane were compared with. template and
// class are our own evidence, which Cluster API's verdict replaces where every Machine has a current one.
func (a *assessment) passMachineChecks(template, class string) {
	a.skipChecks("the image is a field of the infrastructure template, which the Class check covers", pool.CheckImage)
	if len(a.members) == 0 {
		a.skipChecks("it has no Machines", pool.CheckTemplate, pool.CheckClass, pool.CheckVersion)
		return
	}
	judged := !slices.ContainsFunc(a.members, func(m *member) bool { return !m.machine.judged() })
	if judged && !a.unobserved && !a.planned.own.Changed() {
		template = "Cluster API's UpToDate condition covers it"
		class = template
	}
	a.Check(pool.CheckTemplate, pool.Passed, "%s", template)
	a.Check(pool.CheckClass, pool.Passed, "%s", class)
	if a.Declared == "" {
		a.skipChecks("it declares no version", pool.CheckVersion)
	} else {
		a.Check(pool.CheckVersion, pool.Passed, "its Machines ask for %s, and the kubelets that have joined match it", a.Declared)
	}
}
