package drain

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/support/text"
)

// Repelled is a pod, and a new taint of its pool that it does not tolerate.
type Repelled struct {
	Pod   *builtin.Pod
	Taint corev1.Taint
}

// OfDaemonSet reports whether the pod needs no other place to go, since it ends with its Node.
func (r Repelled) OfDaemonSet() bool { return ofDaemonSet(r.Pod) }

// RepelledPods returns the pods of a Node that could not be scheduled on one with the taints. A taint that the Node
// already has is not new, and does not count.
func RepelledPods(pods kube.Set[*builtin.Pod], node *builtin.Node, taints []corev1.Taint) (repelled []Repelled) {
	added := slices.DeleteFunc(slices.Clone(taints), func(taint corev1.Taint) bool {
		return slices.ContainsFunc(node.Taints, func(old corev1.Taint) bool { return old.MatchTaint(&taint) && old.Value == taint.Value })
	})
	for _, pod := range pods.By(builtin.PodsByNode, node.Name) {
		if taint, found := Repels(added, pod); found && !pod.Deleting() && !static(pod) {
			repelled = append(repelled, Repelled{pod, taint})
		}
	}
	return repelled
}

// Repels returns the first of the taints that keeps a pod from being scheduled.
func Repels(taints []corev1.Taint, pod *builtin.Pod) (taint corev1.Taint, found bool) {
	for _, taint := range taints {
		if taint.Effect != corev1.TaintEffectPreferNoSchedule && !pod.Tolerates(taint) {
			return taint, true
		}
	}
	return taint, false
}

// TaintWarnings returns a plan's warnings about the pods, one for each taint and consequence.
func TaintWarnings(repelled []Repelled) (warnings []string) {
	pods := map[string][]string{}
	for _, r := range repelled {
		consequence := "pods that must then find room outside the pool"
		if r.OfDaemonSet() {
			consequence = "DaemonSet pods, which would be missing from its new nodes"
		}
		warning := fmt.Sprintf("the taint %s is not tolerated by %s", r.Taint.ToString(), consequence)
		pods[warning] = append(pods[warning], r.Pod.Key().String())
	}
	for _, warning := range slices.Sorted(maps.Keys(pods)) {
		warnings = append(warnings, warning+": "+text.Some(pods[warning]))
	}
	return warnings
}
