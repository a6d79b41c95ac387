package clusterapi

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
)

// slowStart is how long a Machine may stay unavailable before it counts as failing.
const slowStart = 10 * time.Minute

// findBlockers adds the blockers that any kind of pool can have.
func (a *assessment) findBlockers() {
	a.addPossibleChanges()
	a.blockByController()
	a.predictDeletions()
	drifted := a.anyDrifted()
	for _, m := range a.members {
		if m.machine == nil {
			continue
		}
		switch updating := m.machine.Status.condition("Updating"); {
		case annotated(&m.machine.Meta, pausedAnnotation) && (m.Phase != pool.Standing || !m.Ready):
			a.Block(m.Name, pausedBlocker("Machine", &m.machine.Meta, "the annotation "+pausedAnnotation, pool.Leaving))
		case m.Phase == pool.Leaving:
			a.Block(m.Name, a.deletionBlockers(m)...)
		case updating.Reason == "InPlaceUpdateFailed", updating.True() && a.now.Sub(updating.Since) > slowStart:
			a.Block(m.Name, pool.Blocker{
				Reason: pool.InPlaceUpdate, ObjectKind: "Machine", Object: a.key(m.Name), Since: updating.Since, Clears: pool.Maybe,
				Message: "Its in-place update has not finished (" + oneLine(updating) + ").", Fix: "Look at the update extension, or delete the Machine.",
			})
		case m.endless:
			a.Block(m.Name, endlessBlocker(a.key(m.Name), m))
		case !m.Drifted() && !m.Ready:
			a.Block(m.Name, a.startBlockers(m, drifted)...)
		}
	}
}

func (a *assessment) blockByController() {
	var paused []pool.Blocker
	if a.cluster != nil && a.cluster.Spec.Paused {
		paused = append(paused, pausedBlocker("Cluster", &a.cluster.Meta, "spec.paused", pool.Leaving))
	}
	if annotated(a.object, pausedAnnotation) {
		// Machines that are already being deleted have a controller of their own.
		paused = append(paused, pausedBlocker(a.Kind, a.object, "the annotation "+pausedAnnotation, pool.Picked))
	}
	if condition := a.status.condition("Paused"); condition.True() && len(paused) == 0 && !a.unobserved && a.cluster == nil {
		paused = append(paused, pausedBlocker("Cluster", &kube.Meta{Namespace: a.Namespace, Name: a.ClusterID.Name}, "spec.paused", pool.Leaving))
	}
	switch edited := a.object.EditedAt(); {
	case len(paused) > 0 && (a.anyDrifted() || a.unobserved):
		for _, blocker := range paused {
			if condition := a.status.condition("Paused"); condition.True() {
				blocker.Since = condition.Since
			}
			a.Block("", blocker)
		}
	case len(paused) > 0:
		a.Note("it is paused, so the status of its Machines may be stale")
	case a.unobserved && pool.Ignored(edited, a.view.ReadAt()):
		a.Block("", pool.Blocker{
			Reason: pool.ControllerDown, ObjectKind: a.Kind, Object: a.key(a.Name), Since: edited, Clears: pool.Maybe, Reach: pool.Leaving,
			Message: fmt.Sprintf("Its controller has not completed a pass over generation %d.", a.object.Generation),
			Fix:     "Check that the controller is running, and read its log.",
		})
	}
}

// checkReachable makes the pool Unknown while Cluster API cannot reach its cluster, since the status of its Machines
// then no longer follows their Nodes.
func (a *assessment) checkReachable() {
	if a.cluster == nil {
		return
	}
	if probe := a.cluster.Status.condition("RemoteConnectionProbe"); probe.False() {
		a.AddError(errors.New("its Nodes are not known, since Cluster API cannot reach the cluster"))
		a.Block("", pool.Blocker{
			Reason: pool.ClusterUnreachable, ObjectKind: "Cluster", Object: a.key(a.ClusterID.Name), Since: probe.Since, Clears: pool.Maybe, Reach: pool.Leaving,
			Message: "Cluster API cannot reach the cluster's API server.", Fix: "Check the API server, and the Secret " + a.ClusterID.Name + "-kubeconfig.",
		})
	}
}

func pausedBlocker(kind string, object *kube.Meta, how string, reach pool.Phase) pool.Blocker {
	return pool.Blocker{
		Reason: pool.Paused, ObjectKind: kind, Object: object.Key().String(), Clears: pool.Never, Reach: reach,
		Message: fmt.Sprintf("The %s is paused by %s.", kind, how), Fix: "Remove it, unless a move or restore is under way.",
	}
}

func endlessBlocker(key string, m *member) pool.Blocker {
	blocker := pool.Blocker{Reason: pool.EndlessDrift, ObjectKind: "Machine", Object: key, Clears: pool.Never}
	if change := m.Changes[0]; change.Path == "kubeletVersion" {
		blocker.Message = fmt.Sprintf("The Machine asked for %s and its image runs %s, which waiting will not fix.", change.To, change.From)
		blocker.Fix = "Use an image with that kubelet, or declare the version that the image has."
	} else {
		blocker.Message, blocker.Fix = "The Machine's version differs from its MachineSet's, which Cluster API does not act on.", "Delete the Machine."
	}
	return blocker
}

// startBlockers returns a blocker for an up-to-date Machine that has failed, or is slow to become available.
func (a *assessment) startBlockers(m *member, rolling bool) []pool.Blocker {
	status := &m.machine.Status
	blocker := pool.Blocker{
		Reason: pool.NotInitialized, ObjectKind: "Machine", Object: a.key(m.Name), Clears: pool.Maybe, Step: "Available",
		Since: cmp.Or(status.condition("Available", "Ready").Since, m.Created), Fix: "Look at its conditions, and at its provider's log.",
	}
	if rolling {
		blocker.Reason = pool.ReplacementFailing
	}
	if m.Node == "" {
		blocker.Since = m.Created
	}
	stuck := status.condition("Available", "Ready")
	// Only Ready names a readiness gate that has not passed.
	if ready := status.condition("Ready"); !ready.True() && ready.Message != "" {
		stuck = ready
	}
	component := m.machine.unhealthyComponent(a.now)
	component.Message = describeComponent(component)
	for _, stage := range []struct {
		condition kube.Condition
		object    ref
	}{
		{status.condition("BootstrapConfigReady", "BootstrapReady"), m.machine.Spec.Bootstrap.ConfigRef},
		{status.condition("InfrastructureReady"), m.machine.Spec.InfrastructureRef},
		{status.condition("NodeHealthy"), ref{}},
		{component, ref{}},
	} {
		if stage.condition.Present() && !stage.condition.True() {
			stuck, blocker.Step = stage.condition, stage.condition.Type
			if stage.object.defined() {
				blocker.ObjectKind, blocker.Object = stage.object.Kind, a.key(stage.object.Name)
			}
			break
		}
	}
	failure := cmp.Or(status.FailureMessage, status.Deprecated.V1Beta1.FailureMessage)
	failed := status.Phase == "Failed" || failure != "" || stuck.False() && strings.HasSuffix(stuck.Reason, "Failed")
	if !failed && (a.now.Sub(blocker.Since) < slowStart || stuck.Reason == "WaitingForMinReadySeconds") {
		return nil
	}
	blocker.Message = "The Machine is not available: " + strings.TrimSuffix(cmp.Or(text.OneLine(failure), oneLine(stuck)), ".") + "."
	return []pool.Blocker{blocker}
}

func (a *assessment) blocked(m *member) bool {
	return slices.ContainsFunc(a.Blockers, func(b pool.Blocker) bool { return b.Member == m.Name })
}

// anyMoving reports whether a member is coming or going unhindered.
func (a *assessment) anyMoving() bool {
	return slices.ContainsFunc(a.members, func(m *member) bool {
		return (m.Phase != pool.Standing || !m.Ready && !m.Drifted()) && !a.blocked(m)
	})
}

// queue marks the drifted members that wait behind a stuck one, when the rollout has no room to go round it.
func (a *assessment) queue(room bool) {
	stuck := slices.ContainsFunc(a.members, func(m *member) bool {
		return a.blocked(m) && !m.endless && (m.Phase != pool.Standing || !m.Drifted() || len(a.Edits) == 0)
	})
	if room || !stuck || a.anyMoving() {
		return
	}
	for _, m := range a.members {
		m.Queued = m.Drifted() && m.Phase == pool.Standing
	}
}
