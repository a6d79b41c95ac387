package karpenter

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/drain"
	"driftline.dev/driftline/internal/nodes/pool"
)

// podBlockers applies the test by which Karpenter picks a node. It is stricter than the eviction API, except that it
// trusts the status of a stale PDB.
func (a *assessment) podBlockers(m *member, w workloads) []pool.Blocker {
	if m.node == nil {
		return nil
	}
	var blockers []pool.Blocker
	var evicted []*builtin.Pod
	for _, pod := range w.pods.By(builtin.PodsByNode, m.Node) {
		if pod.Deleting() {
			continue
		}
		if blocker, protected := a.protection(pod); protected {
			blockers = append(blockers, blocker)
		} else if drained(pod) {
			evicted = append(evicted, pod)
		}
	}
	return a.applyGracePeriod(m, append(blockers, a.drains.PDBBlockers(evicted, refusesCandidate)...))
}

// blockByInvalidPDBs holds the whole pool for a PDB of any namespace whose selector is invalid. Karpenter parses them all
// before it looks for a node to disrupt, and gives up at the first error.
func (a *assessment) blockByInvalidPDBs() {
	waiting := a.drifted(pool.Standing)
	if len(waiting) == 0 {
		return
	}
	for _, pdb := range a.drains.InvalidPDBs() {
		blocker := drain.PDBBlocker(pdb)
		blocker.Message = fmt.Sprintf("PodDisruptionBudget %s has an invalid selector, so Karpenter disrupts no node of any pool.", pdb.Key())
		blocker.Fix = "Correct its selector, or delete it." + drain.OwnerWarning(pdb)
		blocker.Clears, blocker.ExpiresAt = pool.Never, lastExpiry(waiting)
		a.Block("", blocker)
	}
}

func refusesCandidate(pdb *builtin.PDB, pod *builtin.Pod) bool {
	mayGo := pdb.EvictsUnready() && pod.Ready == corev1.ConditionFalse
	return pdb.Exhausted() && !mayGo
}

// drained reports whether Karpenter evicts the pod when it drains the node.
func drained(pod *builtin.Pod) bool {
	return !pod.Tolerates(corev1.Taint{Key: disruptedTaint, Effect: corev1.TaintEffectNoSchedule}) && !pod.OwnedBy("v1", "Node")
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
		Fix:     "Remove the annotation, or delete the pod.",
	}
	if value == "true" {
		if pod.OwnedBy("batch/v1", "Job") {
			blocker.Clears, blocker.Fix = pool.Maybe, "Let the pod finish, or remove the annotation."
		}
		return blocker, true
	}
	period, err := time.ParseDuration(value)
	if err != nil || period <= 0 {
		return blocker, false
	}
	blocker.Fix = "To free the node sooner, remove the annotation."
	if pod.Started.IsZero() {
		blocker.Clears = pool.Maybe
		return blocker, true
	}
	blocker.EndsBy(pod.Started.Add(period))
	return blocker, a.now.Before(blocker.ClearsAt)
}
