package compare

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
)

var (
	hpaKind          = autoscalingv2.SchemeGroupVersion.WithKind("HorizontalPodAutoscaler")
	scaledObjectKind = k8sschema.GroupVersionKind{Group: "keda.sh", Version: "v1alpha1", Kind: "ScaledObject"}
)

// autoscaler is an HPA, or a ScaledObject of KEDA.
type autoscaler struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		Target struct {
			Kind string `json:"kind"`
			Name string `json:"name"`
		} `json:"scaleTargetRef"`
		// MinReplicas is an HPA's, and is 1 if absent. The two counts are a ScaledObject's, whose minimum is 0 if absent.
		MinReplicas *int `json:"minReplicas"`
		MinCount    int  `json:"minReplicaCount"`
		IdleCount   *int `json:"idleReplicaCount"`
	} `json:"spec"`
}

func (a autoscaler) targets(id diff.Identity) bool {
	return cmp.Or(a.Spec.Target.Kind, "Deployment") == id.Kind && a.Spec.Target.Name == id.Name
}

func (a autoscaler) kedaAllowsZero() bool {
	if replicas, paused := a.Annotations["autoscaling.keda.sh/paused-replicas"]; paused {
		return replicas == "0"
	}
	return a.Spec.MinCount == 0 || isZero(a.Spec.IdleCount)
}

func isZero(count *int) bool { return count != nil && *count == 0 }

// autoscaledIn answers for the objects of one namespace. It lists each kind of autoscaler on first use.
// KEDA scales to 0 by itself, and leaves all other scaling to an HPA that it makes.
func autoscaledIn(ctx context.Context, store kube.Store, namespace string) diff.Autoscaled {
	hpas := sync.OnceValues(func() ([]autoscaler, error) { return listAutoscalers(ctx, store, hpaKind, namespace) })
	scaledObjects := sync.OnceValues(func() ([]autoscaler, error) { return listAutoscalers(ctx, store, scaledObjectKind, namespace) })
	return func(id diff.Identity, toZero bool) (bool, error) {
		found, err := hpas()
		byHPA := slices.ContainsFunc(found, func(a autoscaler) bool { return a.targets(id) && (!toZero || isZero(a.Spec.MinReplicas)) })
		if byHPA || !toZero {
			return byHPA, err
		}
		found, err = scaledObjects()
		if errors.Is(err, kube.ErrNotInstalled) || errors.Is(err, kube.ErrAbsent) {
			return false, nil
		}
		return slices.ContainsFunc(found, func(a autoscaler) bool { return a.targets(id) && a.kedaAllowsZero() }), err
	}
}

func listAutoscalers(ctx context.Context, store kube.Store, kind k8sschema.GroupVersionKind, namespace string) ([]autoscaler, error) {
	r, err := store.Resolve(ctx, kind)
	if err != nil {
		return nil, err
	}
	listed, err := store.List(ctx, r, namespace, "")
	all := make([]autoscaler, len(listed))
	for i, data := range listed {
		if err := kube.Unmarshal(data, &all[i]); err != nil {
			return nil, err
		}
	}
	return all, err
}
