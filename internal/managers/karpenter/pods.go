package karpenter

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/drain"
	"driftline.dev/driftline/internal/nodes/pool"
)

// podBlockers applies the test by which Karpenter picks a node, which is stricter than the eviction API.
func (a *assessment) podBlockers(m *member, w workloads) []pool.Blocker {
	if m.node == nil {
		return nil
	}
	var blockers []pool.Blocker
	for _, pod := range w.pods.By(builtin.PodsByNode, m.Node) {
		if pod.Deleting() {
			continue
		}
		if blocker, protected := a.protection(pod); protected {
			blockers = append(blockers, blocker)
		} else if drained(pod) {
			blockers = append(blockers, drain.PDBBlockers(w.pdbs, pod, refusesCandidate)...)
		}
	}
	return a.unlessForced(m, blockers)
}

func refusesCandidate(pdb *builtin.PDB, pod *builtin.Pod) bool {
	mayGo := pdb.EvictsUnready() && pod.Ready == corev1.ConditionFalse
	return pdb.Exhausted() && !mayGo
}

// drained reports whether Karpenter evicts the pod when it drains the node.
func drained(pod *builtin.Pod) bool {
	return !pod.ToleratesNoSchedule(disruptedTaint) && !pod.OwnedBy("v1", "Node")
}

// unlessForced drops the blockers of a claim that has a grace period, at the end of which its pods are deleted anyway.
func (a *assessment) unlessForced(m *member, blockers []pool.Blocker) []pool.Blocker {
	if grace := m.claim.Spec.TerminationGracePeriod; grace != nil && len(blockers) > 0 {
		a.Note("some drifted nodes have pods or volumes that will hold their drain; their terminationGracePeriod of %s ends it by force", shortDuration(grace.Duration))
		return nil
	}
	if a.nodePool.Spec.Template.Spec.TerminationGracePeriod != nil {
		for i := range blockers {
			blockers[i].Fix += " The pool's terminationGracePeriod does not help: this NodeClaim was made without one."
		}
	}
	return blockers
}

// protection reads a pod's do-not-disrupt annotation: "true", or a duration from the pod's start.
func (a *assessment) protection(pod *builtin.Pod) (blocker pool.Blocker, active bool) {
	value, annotated := pod.Annotations[doNotDisrupt]
	if !annotated {
		return blocker, false
	}
	blocker = pool.Blocker{
		Reason: pool.DoNotDisrupt, ObjectKind: "Pod", Object: pod.Key().String(), Clears: pool.Never,
		Message: fmt.Sprintf("Pod %s has the annotation %s: %s.", pod.Key(), doNotDisrupt, value),
		Fix:     "Let the pod finish, or remove the annotation.",
	}
	if value == "true" {
		if pod.OwnedBy("batch/v1", "Job") {
			blocker.Clears = pool.Maybe
		}
		return blocker, true
	}
	period, err := time.ParseDuration(value)
	if err != nil || period <= 0 {
		return blocker, false
	}
	if pod.Started.IsZero() {
		blocker.Clears = pool.Maybe
		return blocker, true
	}
	blocker.EndsBy(pod.Started.Add(period))
	return blocker, a.now.Before(blocker.ClearsAt)
}
