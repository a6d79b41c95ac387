package kube

import (
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"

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
