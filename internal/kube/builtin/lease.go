package builtin

import (
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube"
)

// Lease is a trimmed Lease.
type Lease struct {
	kube.Meta
	// Expires is zero for a Lease that was never held.
	Expires time.Time
}

// LeasesNamed reads the Leases of one name, in any namespace.
func LeasesNamed(name string) kube.Kind[*Lease] {
	spec := kube.Spec{Group: coordinationv1.GroupName, Kind: "Lease", Resource: "leases", Versions: v1, FieldSelector: "metadata.name=" + name}
	return kube.Builtin(spec, func(in *coordinationv1.Lease) (*Lease, bool) {
		lease := &Lease{Meta: kube.MetaOf(&in.ObjectMeta)}
		if in.Spec.RenewTime != nil && in.Spec.LeaseDurationSeconds != nil {
			lease.Expires = in.Spec.RenewTime.Add(time.Duration(*in.Spec.LeaseDurationSeconds) * time.Second).UTC()
		}
		return lease, in.Name == name
	})
}

// NodeLeases reads the Leases that kubelets renew. Each has its Node's name.
var NodeLeases = kube.Builtin(
	kube.Spec{Group: coordinationv1.GroupName, Kind: "Lease", Resource: "leases", Versions: v1, FieldSelector: "metadata.namespace=" + corev1.NamespaceNodeLease},
	func(in *coordinationv1.Lease) (*NodeLease, bool) {
		lease := &NodeLease{Meta: kube.Meta{Namespace: in.Namespace, Name: in.Name}}
		if in.Spec.RenewTime != nil {
			lease.Renewed = in.Spec.RenewTime.UTC()
		}
		return lease, in.Namespace == corev1.NamespaceNodeLease
	})

// NodeLease is a trimmed Lease of a kubelet.
type NodeLease struct {
	kube.Meta
	Renewed time.Time
}
