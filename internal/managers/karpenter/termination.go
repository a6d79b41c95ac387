package karpenter

import (
	"cmp"
	"fmt"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/drain"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
)

const (
	// A step of deletion that shows no cause counts as stuck after these.
	slowDetach = 30 * time.Second
	slowStep   = 10 * time.Minute
	// abandonedPod is how long past its deletion time Karpenter waits for a pod.
	abandonedPod = time.Minute
)

// findStuckDrains adds the blockers of members that have not drifted, but are stuck on their way out after expiry,
// consolidation, a scale-down or a person's command.
func (a *assessment) findStuckDrains() {
	for _, m := range a.members {
		switch {
		case m.Drifted():
		case m.Phase != pool.Leaving:
			a.drains.BlockNode(m.Name, m.node, false)
		case a.now.Sub(m.deletedAt()) >= drain.StuckAfter:
			a.Block(m.Name, a.terminationBlockers(m)...)
		}
	}
}

func (m *member) deletedAt() time.Time {
	if m.node == nil {
		return m.claim.Deleted
	}
	return cmp.Or(m.claim.Deleted, m.node.Deleted)
}

// terminationBlockers says what holds, or is going to hold, the deletion of a member.
func (a *assessment) terminationBlockers(m *member) []pool.Blocker {
	if terminating := m.claim.condition("InstanceTerminating"); terminating.True() {
		return a.slowInstance(m, terminating.Since)
	}
	began := m.deletedAt()
	if m.node == nil {
		return a.slowInstance(m, began)
	}
	pods, complete := a.drains.Load(m.Drifted())
	blockers, remaining := a.drainBlockers(pods.By(builtin.PodsByNode, m.Node))
	if m.Phase != pool.Leaving {
		return a.applyGracePeriod(m, blockers)
	}
	// Seeing no pods proves nothing if they could not be read, or if Karpenter says that it still waits for some.
	done := m.claim.condition("Drained")
	if len(remaining) == 0 && (done.True() || !done.Present() && complete) {
		return a.afterDrain(m, cmp.Or(done.Since, began))
	}
	if len(blockers) == 0 && a.now.Sub(began) > slowStep {
		blockers = slowDrain(m, remaining)
	}
	for i := range blockers {
		blockers[i].Step, blockers[i].Since = drain.Step, began
	}
	return a.applyGracePeriod(m, blockers)
}

// drainBlockers returns what keeps the pods of a Node from being evicted, and the names of all that the drain waits for.
func (a *assessment) drainBlockers(pods []*builtin.Pod) (blockers []pool.Blocker, remaining []string) {
	var evicted []*builtin.Pod
	for _, pod := range pods {
		if !drained(pod) || pod.Deleting() && a.now.Sub(pod.Deleted) > abandonedPod {
			continue
		}
		remaining = append(remaining, pod.Key().String())
		if blocker, protected := a.protection(pod); protected && !pod.Deleting() {
			blockers = append(blockers, blocker)
		} else {
			evicted = append(evicted, pod)
		}
	}
	return append(blockers, a.drains.EvictionBlockers(evicted)...), remaining
}

// applyGracePeriod adjusts the blockers of pods and volumes for a claim's terminationGracePeriod. With one, they do not
// keep Karpenter from starting on the node, and they hold its drain only until the period ends.
func (a *assessment) applyGracePeriod(m *member, blockers []pool.Blocker) []pool.Blocker {
	grace, deadline := m.claim.Spec.TerminationGracePeriod, m.Deadline
	if grace != nil && len(blockers) > 0 {
		if m.Phase != pool.Leaving {
			a.Note("some drifted nodes have pods or volumes that will hold their drain; their terminationGracePeriod of %s ends it by force", shortDuration(grace.Duration))
			return nil
		}
		deadline = cmp.Or(deadline, m.deletedAt().Add(grace.Duration))
	}
	for i := range blockers {
		switch b := &blockers[i]; {
		case deadline.After(a.now):
			b.Message += " The drain is forced when its grace period ends."
			b.EndsBy(deadline)
		case !deadline.IsZero():
			b.Message += " Its grace period has ended, so Karpenter is due to force the drain."
			b.Clears, b.ClearsAt, b.Fix = pool.Maybe, time.Time{}, "If this lasts, read Karpenter's log."
		case a.nodePool.Spec.Template.Spec.TerminationGracePeriod != nil:
			b.Fix += " The pool's terminationGracePeriod does not help: this NodeClaim was made without one."
		}
	}
	return blockers
}

func slowDrain(m *member, pods []string) []pool.Blocker {
	blocker := pool.Blocker{
		Reason: pool.Drain, ObjectKind: "Node", Object: m.Node, Clears: pool.Maybe, Message: "The drain has not finished.",
		Fix: "Look at the pods' grace periods, and at the Node's FailedDraining events.",
	}
	if len(pods) > 0 {
		blocker.ObjectKind, blocker.Object, blocker.Message = "Pod", pods[0], "The drain still waits for "+text.Some(pods)+"."
	}
	return []pool.Blocker{blocker}
}

func (a *assessment) afterDrain(m *member, began time.Time) []pool.Blocker {
	detached := m.claim.condition("VolumesDetached")
	if detached.True() || detached.False() {
		return a.slowInstance(m, detached.Since)
	}
	// Karpenter before v1.6 does not report its steps.
	since := cmp.Or(detached.Since, began)
	if a.now.Sub(since) < slowDetach {
		return nil
	}
	attachments, err := builtin.Attachments.In(a.view)
	if err != nil {
		a.Note("the volumes of nodes that are being deleted were not checked: %v", err)
	}
	blockers := drain.VolumeBlockers(attachments, m.Node)
	if len(blockers) == 0 && detached.Reason == "AwaitingVolumeDetachment" {
		blockers = []pool.Blocker{drain.VolumeBlocker("Node", m.Node, "The node waits for its volumes to detach.")}
	}
	if len(blockers) == 0 {
		return a.slowInstance(m, since)
	}
	for i := range blockers {
		blockers[i].Step, blockers[i].Since = "AwaitingVolumeDetachment", since
	}
	return a.applyGracePeriod(m, blockers)
}

func (a *assessment) slowInstance(m *member, since time.Time) []pool.Blocker {
	if since.IsZero() || a.now.Sub(since) < slowStep {
		return nil
	}
	return []pool.Blocker{{
		Reason: pool.InstanceTermination, ObjectKind: "NodeClaim", Object: m.Name, Step: "InstanceTerminating", Since: since, Clears: pool.Maybe,
		Message: fmt.Sprintf("The node is drained, but its instance has not gone (finalizers: %s).", finalizers(&m.claim.Meta)),
		Fix:     "Look at the instance at your provider, and at Karpenter's log.",
	}}
}

func finalizers(object *kube.Meta) string { return cmp.Or(text.Some(object.Finalizers), "none") }
