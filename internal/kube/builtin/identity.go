package builtin

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/internal/kube"
)

var systemNamespace = kube.Builtin(
	kube.Spec{Kind: "Namespace", Resource: "namespaces", Versions: v1, FieldSelector: "metadata.name=" + metav1.NamespaceSystem},
	func(in *corev1.Namespace) (*kube.Meta, bool) {
		return new(kube.MetaOf(&in.ObjectMeta)), in.Name == metav1.NamespaceSystem
	})

// Identity returns the UID of kube-system, which tells one cluster from another at the same address.
// It is empty for a dump that lacks it.
func Identity(v *kube.View) (string, error) {
	found, err := systemNamespace.Peek(v)
	if namespace := found.Get("", metav1.NamespaceSystem); namespace != nil {
		return namespace.UID, nil
	}
	return "", err
}
