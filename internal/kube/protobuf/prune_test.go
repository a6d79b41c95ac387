package protobuf

import (
	"reflect"
	"testing"

	corev1 "k8s.io/api/core/v1"
)

func FuzzPrune(f *testing.F) {
	fields := SelectFields(reflect.TypeFor[corev1.Pod](), []string{"spec.nodeName", "status.conditions.type"})
	seed, _ := (&corev1.Pod{Spec: corev1.PodSpec{NodeName: "a"}, Status: corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: "Ready"}}}}).Marshal()
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		var whole, part corev1.Pod
		pruned, err := fields.appendPruned(nil, data)
		if err != nil || whole.Unmarshal(data) != nil {
			return
		}
		if err := part.Unmarshal(pruned); err != nil || part.Spec.NodeName != whole.Spec.NodeName || len(part.Status.Conditions) != len(whole.Status.Conditions) {
			t.Errorf("got %v, %v, from %v", &part, err, &whole)
		}
	})
}
