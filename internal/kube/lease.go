package kube

import (
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/cluster"
)

// Lease is a trimmed Lease.
type Lease struct {
	cluster.Meta
	// Expires is zero for a Lease that was never held.
	Expires time.Time
}

// LeasesNamed reads the Leases of one name, in any namespace.
func LeasesNamed(name string) cluster.Kind[*Lease] {
	spec := cluster.Spec{Group: coordinationv1.GroupName, Kind: "Lease", Resource: "leases", Versions: v1, FieldSelector: "metadata.name=" + name}
	return cluster.Builtin(spec, func(in *coordinationv1.Lease) (*Lease, bool) {
		lease := &Lease{Meta: cluster.MetaOf(&in.ObjectMeta)}
		if in.Spec.RenewTime != nil && in.Spec.LeaseDurationSeconds != nil {
			lease.Expires = in.Spec.RenewTime.Add(time.Duration(*in.Spec.LeaseDurationSeconds) * time.Second).UTC()
		}
		return lease, in.Name == name
	})
}

// NodeLeases reads the Leases that kubelets renew. Each has its Node's name.
var NodeLeases = cluster.Builtin(
	cluster.Spec{Group: coordinationv1.GroupName, Kind: "Lease", Resource: "leases", Versions: v1, FieldSelector: "metadata.namespace=" + corev1.NamespaceNodeLease},
	func(in *coordinationv1.Lease) (*NodeLease, bool) {
		lease := &NodeLease{Meta: cluster.Meta{Namespace: in.Namespace, Name: in.Name}}
		if in.Spec.RenewTime != nil {
			lease.Renewed = in.Spec.RenewTime.UTC()
		}
		return lease, in.Namespace == corev1.NamespaceNodeLease
	})

// NodeLease is a trimmed Lease of a kubelet.
type NodeLease struct {
	cluster.Meta
	Renewed time.Time
}
