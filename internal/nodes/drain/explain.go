package drain

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
)

// startTime is how long a new pod may be unready before it counts as unhealthy.
const startTime = 5 * time.Minute

// These fixes are also given where only a controller's message about a PDB is known.
const (
	// FixStale is for a PDB whose status is older than its spec.
	FixStale = "If this lasts, check that kube-controller-manager is running."
	// FixSyncFailed is for a PDB whose pods cannot be counted.
	FixSyncFailed = "Remove the cause of that error. An integer minAvailable needs no count from the pods' owners."
)

// PDBBlocker returns a blocker that points at a PDB, for the caller to explain.
func PDBBlocker(pdb *builtin.PDB) pool.Blocker {
	return pool.Blocker{Reason: pool.PodDisruptionBudget, ObjectKind: "PodDisruptionBudget", Object: pdb.Key().String()}
}

// explain says why a PDB refuses a pod, whether that clears by itself, and what to do.
func (w *Workloads) explain(pdb *builtin.PDB, pod *builtin.Pod) pool.Blocker {
	b := PDBBlocker(pdb)
	b.Pod = pod.Key().String()
	var why string
	switch {
	case !pod.IsReady():
		why, b.Clears, b.Fix = w.explainUnready(pdb, pod)
	case pdb.ForbidsAll:
		why, b.Clears, b.Fix = " at any number of replicas", pool.Never, loosen(pdb)
	case pdb.SyncError != "":
		why, b.Clears, b.Fix = ", because its pods cannot be counted: "+strings.TrimSuffix(text.OneLine(pdb.SyncError), "."), pool.Never, FixSyncFailed
	case pdb.Stale:
		why, b.Clears, b.Fix = " until its status has caught up with its spec", pool.Maybe, FixStale
	case pdb.NeverAllows() && pdb.Expected == 1 && pdb.Healthy == 1:
		why, b.Clears, b.Fix = " and its only pod is healthy", pool.Never, loosen(pdb)
	case pdb.NeverAllows():
		why = fmt.Sprintf(": it needs %d healthy and has %s in all", pdb.Desired, text.Count(pdb.Expected, "pod"))
		b.Clears, b.Fix = pool.Never, loosen(pdb)
	case pdb.Expected == 0:
		why, b.Clears, b.Fix = " and has not counted its pods", pool.Maybe, "Look at its conditions and events."
	default:
		why = fmt.Sprintf(" while only %d of its %s are healthy", pdb.Healthy, text.Count(pdb.Expected, "pod"))
		b.Clears, b.Fix = pool.Maybe, "If its other pods do not become ready, repair them."
		if names := w.unreadyPods(pdb); len(names) > 0 {
			why += " (not ready: " + text.Some(names) + ")"
			b.Pod, b.Fix = names[0], "If those pods do not become ready, repair them."
		}
	}
	b.Message = fmt.Sprintf("PodDisruptionBudget %s allows 0 disruptions%s.", pdb.Key(), why)
	return b
}

// explainUnready is for a pod that its PDB keeps in place for the very reason that it is not ready. If the node is what
// breaks the pod, as a bad image does, that is a deadlock.
func (w *Workloads) explainUnready(pdb *builtin.PDB, pod *builtin.Pod) (why string, clears pool.Clears, fix string) {
	why = fmt.Sprintf(", and pod %s, which it protects, is itself unhealthy", pod.Key())
	clears = pool.Never
	if started := cmp.Or(pod.Started, pod.Created); w.now.Sub(started) < startTime {
		why, clears = fmt.Sprintf(", and pod %s, which it protects, is still starting", pod.Key()), pool.Maybe
	}
	if pdb.Healthy < pdb.Expected {
		why += fmt.Sprintf(" (%d of its %s are healthy)", pdb.Healthy, text.Count(pdb.Expected, "pod"))
	}
	// Karpenter applies the policy only to a pod whose Ready condition is False.
	if pdb.EvictsUnready() || pod.Ready != corev1.ConditionFalse {
		return why, clears, "Repair or delete the pod."
	}
	return why, clears, "Set unhealthyPodEvictionPolicy: AlwaysAllow, or repair or delete the pod." + OwnerWarning(pdb)
}

// unreadyPods names the pods of a PDB that are not ready, on any Node.
func (w *Workloads) unreadyPods(pdb *builtin.PDB) []string {
	names, known := w.unready[pdb]
	if known {
		return names
	}
	for _, pod := range builtin.UnreadyPods(w.pods, pdb.Namespace) {
		if pdb.Selects(pod) {
			names = append(names, pod.Key().String())
		}
	}
	w.unready[pdb] = names
	return names
}

// loosen is the fix for a PDB that allows no disruption even with all its pods healthy.
func loosen(pdb *builtin.PDB) string {
	edit := "lower minAvailable"
	if pdb.UsesMaxUnavailable {
		edit = "raise maxUnavailable"
	}
	// An operator's PDB often selects one role, such as the primary, so more replicas would not help either.
	switch owner := operatorOf(pdb); {
	case owner != "":
		return "Its owner, " + owner + ", would undo an edit. Relax the budget in that object, or have its operator move the pod."
	case pdb.ForbidsAll, pdb.MinIsPercentage:
		return "Edit it: " + edit + "."
	case pdb.Desired > pdb.Expected:
		return fmt.Sprintf("Add %d replicas or %s.", pdb.Desired-pdb.Expected+1, edit)
	}
	return "Add a replica or " + edit + "."
}

// overlapBlockers returns a blocker for each of several PDBs that select one pod.
func overlapBlockers(pdbs []*builtin.PDB, pod *builtin.Pod) (blockers []pool.Blocker) {
	var names []string
	for _, pdb := range pdbs {
		names = append(names, pdb.Key().String())
	}
	for _, pdb := range pdbs {
		b := PDBBlocker(pdb)
		b.Message = fmt.Sprintf("PodDisruptionBudgets %s select the same pod, so it cannot be evicted whatever they allow.", text.Some(names))
		b.Pod, b.Clears, b.Fix = pod.Key().String(), pool.Never, "Change their selectors so that only one matches."+OwnerWarning(pdb)
		blockers = append(blockers, b)
	}
	return blockers
}

// OwnerWarning is a sentence to append to a fix that edits a PDB. It is empty unless an operator owns the PDB.
func OwnerWarning(pdb *builtin.PDB) string {
	if owner := operatorOf(pdb); owner != "" {
		return fmt.Sprintf(" Edit %s through its owner, %s, which would undo a direct edit.", pdb.Key(), owner)
	}
	return ""
}

// operatorOf names the custom resource that owns a PDB as kubectl takes it, or returns "". Not every operator marks
// itself as the controller. A built-in owner, such as a Deployment, serves only garbage collection.
func operatorOf(pdb *builtin.PDB) string {
	for _, owner := range append([]kube.Owner{pdb.Controller()}, pdb.Owners...) {
		if group, _, _ := strings.Cut(owner.APIVersion, "/"); strings.Contains(group, ".") {
			return owner.Kind + "." + group + "/" + owner.Name
		}
	}
	return ""
}
