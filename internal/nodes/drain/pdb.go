// Package drain says what holds up the drain of a Node, by the rules that every node manager is subject to.
package drain

import (
	"fmt"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
)

// PDBBlockers returns a blocker for each PDB that keeps the pod in place. refuses decides for a pod with one PDB; a
// pod with several can never be evicted.
func PDBBlockers(pdbs kube.Set[*builtin.PDB], pod *builtin.Pod, refuses func(*builtin.PDB, *builtin.Pod) bool) []pool.Blocker {
	matching := builtin.PDBsSelecting(pdbs, pod)
	if len(matching) == 1 && !refuses(matching[0], pod) {
		return nil
	}
	var names []string
	for _, pdb := range matching {
		names = append(names, pdb.Key().String())
	}
	var blockers []pool.Blocker
	for _, pdb := range matching {
		blocker := pool.Blocker{
			Reason: pool.PodDisruptionBudget, ObjectKind: "PodDisruptionBudget", Object: pdb.Key().String(), Pod: pod.Key().String(),
		}
		if len(matching) > 1 {
			blocker.Message = fmt.Sprintf("PodDisruptionBudgets %s select the same pod, so it cannot be evicted whatever they allow.", text.Some(names))
			blocker.Clears, blocker.Fix = pool.Never, "Change their selectors so that only one matches."
		} else {
			blocker.Message, blocker.Clears, blocker.Fix = explain(pdb)
		}
		blockers = append(blockers, blocker)
	}
	return blockers
}

// EvictionBlockers returns the PDBs that make the eviction API refuse a pod during a drain.
func EvictionBlockers(pdbs kube.Set[*builtin.PDB], pod *builtin.Pod) []pool.Blocker {
	if pod.Pending || pod.Deleting() {
		return nil
	}
	return PDBBlockers(pdbs, pod, (*builtin.PDB).RefusesEviction)
}

// explain says why a PDB allows no disruption, whether that clears by itself, and what to do.
func explain(b *builtin.PDB) (message string, clears pool.Clears, fix string) {
	message = fmt.Sprintf("PodDisruptionBudget %s allows 0 disruptions", b.Key())
	loosen := "lower minAvailable"
	if b.UsesMaxUnavailable {
		loosen = "raise maxUnavailable"
	}
	switch {
	case b.ForbidsAll:
		return message + " at any number of replicas.", pool.Never, "Edit it: " + loosen + "."
	case b.NeverAllows() && b.Expected == 1 && b.Healthy == 1:
		return message + " and its only pod is healthy.", pool.Never, "Add a replica or " + loosen + "."
	case b.NeverAllows():
		return fmt.Sprintf("%s: it needs %d healthy and has %s in all.", message, b.Desired, text.Count(b.Expected, "pod")),
			pool.Never, "Add a replica or " + loosen + "."
	case b.Expected == 0:
		return message + " and has not counted its pods.", pool.Maybe, "Look at its conditions and events."
	}
	return fmt.Sprintf("%s while only %d of its %s are healthy.", message, b.Healthy, text.Count(b.Expected, "pod")),
		pool.Maybe, "If its other pods do not become ready, repair them."
}

// Blockers returns the PDBs that hold up a drain as kubectl does it, which leaves DaemonSet and static pods.
func Blockers(v *kube.View, node string) ([]pool.Blocker, error) {
	v.Prefetch(builtin.Pods, builtin.PDBs)
	pods, err := builtin.Pods.In(v)
	if err != nil {
		return nil, err
	}
	pdbs, err := builtin.PDBs.In(v)
	var blockers []pool.Blocker
	for _, pod := range pods.By(builtin.PodsByNode, node) {
		if !pod.OwnedBy("apps/v1", "DaemonSet") && !pod.OwnedBy("v1", "Node") {
			blockers = append(blockers, EvictionBlockers(pdbs, pod)...)
		}
	}
	return blockers, err
}
