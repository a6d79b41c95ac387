package drain

import (
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube/builtin"
)

// autoscalerTaint is on a Node that the Cluster Autoscaler is draining. Its value is the Unix time of the start.
const autoscalerTaint = "ToBeDeletedByClusterAutoscaler"

// BlockNode adds the blockers of a drain that shows only on the Node, such as that of a provider, an autoscaler or a
// person. inRollout is set for a member that is due to be replaced, where a cordon is proof enough of a drain.
// node may be nil.
func (w *Workloads) BlockNode(member string, node *builtin.Node, inRollout bool) {
	if node == nil {
		return
	}
	began, marked := drainStart(node)
	if !marked || !inRollout && w.now.Sub(began) < StuckAfter {
		return
	}
	pods := w.PodsToEvict(node.Name, inRollout)
	// A drain leaves only the pods that it cannot evict. If others remain, the Node is merely cordoned.
	if !inRollout && slices.ContainsFunc(pods, w.evictable) {
		return
	}
	for _, blocker := range w.EvictionBlockers(pods) {
		blocker.Step, blocker.Since = Step, began
		w.pool.Block(member, blocker)
	}
}

// drainStart reports whether a Node is marked for a drain, and since when. The time is zero if the Node does not tell.
func drainStart(node *builtin.Node) (began time.Time, marked bool) {
	for _, taint := range node.Taints {
		switch {
		case taint.Key == autoscalerTaint:
			if seconds, err := strconv.ParseUint(taint.Value, 10, 32); err == nil {
				began = time.Unix(int64(seconds), 0)
			}
			return began, true
		case taint.Key == corev1.TaintNodeUnschedulable && taint.TimeAdded != nil:
			began = taint.TimeAdded.Time
		}
	}
	return began, node.Cordoned
}
