package capi

import (
	"cmp"
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// labControlPlane has no Machines, like a hosted control plane.
type labControlPlane struct {
	Spec struct {
		Version string `json:"version"`
		// RunningVersion, if set, is reported in place of Version, as by an upgrade that does not end.
		RunningVersion string `json:"runningVersion"`
		// Unmanaged leaves externalManagedControlPlane false. Cluster API then neither drains nor deletes Nodes.
		Unmanaged bool `json:"unmanaged"`
	} `json:"spec"`
	Status struct {
		ObservedGeneration int64 `json:"observedGeneration"`
	} `json:"status"`
}

func (p *provider) reconcileControlPlane(ctx context.Context, object *unstructured.Unstructured) error {
	plane, err := decode[labControlPlane](object)
	if err != nil || plane.Status.ObservedGeneration == object.GetGeneration() {
		return err
	}
	return p.report(ctx, object, fmt.Sprintf(
		`observedGeneration: %d, initialization: {controlPlaneInitialized: true}, externalManagedControlPlane: %t, versions: [{version: %q}]`,
		object.GetGeneration(), !plane.Spec.Unmanaged, cmp.Or(plane.Spec.RunningVersion, plane.Spec.Version)))
}
