package builtin

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"driftline.dev/driftline/internal/kube"
)

// Namespaces reads every Namespace, for its labels. A snapshot may hold only kube-system.
var Namespaces = kube.Builtin(
	kube.Spec{Kind: "Namespace", Resource: "namespaces", Versions: v1, Redact: func(namespace *unstructured.Unstructured, _ func(any) string) {
		namespace.SetAnnotations(nil)
	}},
	func(in *corev1.Namespace) (*kube.Meta, bool) {
		return &kube.Meta{Name: in.Name, Labels: in.Labels}, true
	})
