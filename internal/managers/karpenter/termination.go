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

// terminationBlockers says what holds, or is going to hold, the deletion of a member.
func (a *assessment) terminationBlockers(m *member, w workloads) []pool.Blocker {
	if terminating := m.claim.condition("InstanceTerminating"); terminating.True() {
		return a.slowInstance(m, terminating.Since)
	}
	if m.node == nil {
		return a.slowInstance(m, m.claim.Deleted)
	}
	var blockers []pool.Blocker
	var remaining []string
	for _, pod := range w.pods.By(builtin.PodsByNode, m.Node) {
		if !drained(pod) || pod.Deleting() && a.now.Sub(pod.Deleted) > abandonedPod {
			continue
		}
		remaining = append(remaining, pod.Key().String())
		if blocker, protected := a.protection(pod); protected && !pod.Deleting() {
			blockers = append(blockers, blocker)
		} else {
			blockers = append(blockers, drain.EvictionBlockers(w.pdbs, pod)...)
		}
	}
	if m.Phase != pool.Leaving {
		return a.unlessForced(m, blockers)
	}
	began := cmp.Or(m.claim.Deleted, m.node.Deleted)
	// Seeing no pods proves nothing if they could not be read, or if Karpenter says that it still waits for some.
	drain := m.claim.condition("Drained")
	if len(remaining) == 0 && (drain.True() || !drain.Present() && len(a.BlockerErrors) == 0) {
		return a.afterDrain(m, cmp.Or(drain.Since, began))
	}
	if len(blockers) == 0 && a.now.Sub(began) > slowStep {
		blockers = slowDrain(m, remaining)
	}
	for i := range blockers {
		blockers[i].Step, blockers[i].Since = "Draining", began
	}
	return a.unlessForced(m, blockers)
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
	return a.unlessForced(m, blockers)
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
