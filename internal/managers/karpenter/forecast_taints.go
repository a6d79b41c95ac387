package karpenter

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/drain"
	"driftline.dev/driftline/internal/nodes/pool"
)

// predictTaints finds the pods that do not tolerate a taint that a plan adds. Karpenter replaces a node of a dynamic pool
// only if its pods fit somewhere, so a pod that tolerates no other pool or Node is a blocker. Any other is a warning.
func (a *assessment) predictTaints(w workloads) {
	if !a.edits("template.spec.taints") {
		return
	}
	elsewhere, known := a.taintsElsewhere()
	stranded := func(r drain.Repelled) bool {
		return known && a.nodePool.Spec.Replicas == nil && !r.OfDaemonSet() && !slices.ContainsFunc(elsewhere, func(taints []corev1.Taint) bool {
			_, repelled := drain.Repels(taints, r.Pod)
			return !repelled
		})
	}
	var others []drain.Repelled
	for _, m := range a.drifted(pool.Standing) {
		if m.node == nil {
			continue
		}
		for _, r := range drain.RepelledPods(w.pods, m.node, a.nodePool.Spec.Template.Spec.Taints) {
			if !stranded(r) {
				others = append(others, r)
				continue
			}
			a.Block(m.Name, pool.Blocker{
				Reason: pool.Unschedulable, ObjectKind: Kind, Object: a.Name, Pod: r.Pod.Key().String(), Clears: pool.Never, ExpiresAt: m.claim.expiresAt(),
				Message: fmt.Sprintf("Its pods do not tolerate the new taint %s, and no other pool or Node would take them.", r.Taint.ToString()),
				Fix:     "Give the pods a toleration first, or add a pool for them.",
			})
		}
	}
	a.PlanWarnings = append(a.PlanWarnings, drain.TaintWarnings(others)...)
}

// taintsElsewhere returns each distinct list of taints among the places that the pool's pods could move to: the other
// dynamic pools, and the Nodes outside the pool. known is false if those cannot be read.
func (a *assessment) taintsElsewhere() (lists [][]corev1.Taint, known bool) {
	seen := map[string]bool{}
	add := func(taints []corev1.Taint) {
		if key := fmt.Sprint(taintsByKey(taints)); !seen[key] {
			seen[key] = true
			lists = append(lists, taints)
		}
	}
	pools, poolsErr := nodePools.In(a.view)
	for _, other := range pools.All() {
		if other.Name != a.Name && other.Spec.Replicas == nil && !other.Deleting() {
			add(other.Spec.Template.Spec.Taints)
		}
	}
	nodes, nodesErr := builtin.Nodes.In(a.view)
	for _, node := range nodes.All() {
		if node.Labels[poolLabel] != a.Name && !node.Cordoned && !node.Deleting() {
			add(node.Taints)
		}
	}
	return lists, poolsErr == nil && nodesErr == nil
}
