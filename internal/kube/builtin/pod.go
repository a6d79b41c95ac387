package builtin

import (
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"driftline.dev/driftline/internal/kube"
)

// Pod is a trimmed Pod that has not ended.
type Pod struct {
	kube.Meta
	Node    string
	Pending bool
	// Ready is the status of the Ready condition, or empty.
	Ready   corev1.ConditionStatus
	Started time.Time
	// Tolerations leaves out the two for a failed Node, which the API server adds to every pod.
	Tolerations []corev1.Toleration
}

// Pods reads the pods that can hold up a drain.
var Pods = kube.Builtin(kube.Spec{Kind: "Pod", Resource: "pods", Versions: v1, Redact: redactPod, Fields: []string{
	"spec.nodeName", "spec.tolerations", "status.phase", "status.startTime", "status.conditions.type", "status.conditions.status",
}}, trimPod)

// PodsByNode finds the pods on a Node, or with "" those that have none.
var PodsByNode = kube.NewIndex(func(p *Pod) string { return p.Node })

// podsByReadiness groups the pods that are not ready by namespace. The rest go by Node, only to keep each bucket small:
// a change to a pod copies its bucket.
var podsByReadiness = kube.NewIndex(func(p *Pod) string {
	if p.IsReady() || p.Deleting() {
		return p.Node
	}
	return "/" + p.Namespace
})

// UnreadyPods returns the pods of a namespace that are neither ready nor being deleted.
func UnreadyPods(pods kube.Set[*Pod], namespace string) []*Pod {
	return pods.By(podsByReadiness, "/"+namespace)
}

// IsReady reports whether the pod counts as healthy for a PDB.
func (p *Pod) IsReady() bool { return p.Ready == corev1.ConditionTrue }

func trimPod(in *corev1.Pod) (*Pod, bool) {
	if in.Status.Phase == corev1.PodSucceeded || in.Status.Phase == corev1.PodFailed {
		return nil, false
	}
	pod := &Pod{Meta: kube.MetaOf(&in.ObjectMeta), Node: in.Spec.NodeName, Pending: in.Status.Phase == corev1.PodPending}
	pod.Annotations, pod.UID, pod.ResourceVersion = nil, "", ""
	for key, value := range in.Annotations {
		if governsEviction(key) {
			if pod.Annotations == nil {
				pod.Annotations = map[string]string{}
			}
			pod.Annotations[key] = value
		}
	}
	if in.Status.StartTime != nil {
		pod.Started = in.Status.StartTime.UTC()
	}
	for _, condition := range in.Status.Conditions {
		if condition.Type == corev1.PodReady {
			pod.Ready = condition.Status
		}
	}
	for _, toleration := range in.Spec.Tolerations {
		ofFailedNode := toleration.Key == corev1.TaintNodeNotReady || toleration.Key == corev1.TaintNodeUnreachable
		if !ofFailedNode || toleration.Effect != corev1.TaintEffectNoExecute {
			pod.Tolerations = append(pod.Tolerations, toleration)
		}
	}
	pod.shareWith(lastTrimmed.Load())
	lastTrimmed.Store(pod)
	return pod, true
}

// lastTrimmed is most often a replica of the next pod, since lists are in order of name.
var lastTrimmed atomic.Pointer[Pod]

// shareWith keeps one copy of what replicas have in common, which is half of a pod.
func (p *Pod) shareWith(other *Pod) {
	if other != nil && p.Namespace == other.Namespace && maps.Equal(p.Labels, other.Labels) && slices.Equal(p.Owners, other.Owners) {
		p.Namespace, p.Labels, p.Owners = other.Namespace, other.Labels, other.Owners
	}
}

// governsEviction picks the few annotations worth keeping. Others are large, and often hold configuration.
func governsEviction(annotation string) bool {
	return annotation == corev1.MirrorPodAnnotationKey || strings.Contains(annotation, "/do-not-")
}

// OwnedBy reports whether an owner of the pod has that kind.
func (p *Pod) OwnedBy(apiVersion, kind string) bool {
	return slices.ContainsFunc(p.Owners, func(o kube.Owner) bool { return o.APIVersion == apiVersion && o.Kind == kind })
}

// Tolerates reports whether the pod tolerates a taint.
func (p *Pod) Tolerates(taint corev1.Taint) bool {
	const allowLtAndGt = true
	return slices.ContainsFunc(p.Tolerations, func(t corev1.Toleration) bool { return t.ToleratesTaint(logr.Discard(), &taint, allowLtAndGt) })
}

// redactPod keeps what is known to be harmless: commands, probes, volume options and termination messages carry
// credentials as often as the environment does.
func redactPod(pod *unstructured.Unstructured, _ func(any) string) {
	annotations := pod.GetAnnotations()
	maps.DeleteFunc(annotations, func(key, _ string) bool { return !governsEviction(key) })
	pod.SetAnnotations(annotations)
	pod.SetManagedFields(nil)
	keepOnly(pod.Object["status"], "phase", "conditions", "startTime", "qosClass")
	spec, _ := pod.Object["spec"].(map[string]any)
	delete(spec, "volumes")
	for _, list := range []string{"containers", "initContainers", "ephemeralContainers"} {
		containers, _ := spec[list].([]any)
		for _, container := range containers {
			keepOnly(container, "name", "image", "resources", "restartPolicy")
		}
	}
}

func keepOnly(object any, keys ...string) {
	fields, _ := object.(map[string]any)
	maps.DeleteFunc(fields, func(key string, _ any) bool { return !slices.Contains(keys, key) })
}
