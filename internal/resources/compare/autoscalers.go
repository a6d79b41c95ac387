package compare

import (
	"context"
	"slices"
	"sync"

	autoscalingv2 "k8s.io/api/autoscaling/v2"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
)

// autoscaledIn returns a function that reports whether an HPA of the namespace targets an object.
// It lists the HPAs on first use.
func autoscaledIn(ctx context.Context, store kube.Store, namespace string) func(diff.Identity) (bool, error) {
	type target struct {
		Kind string `json:"kind"`
		Name string `json:"name"`
	}
	load := sync.OnceValues(func() (targets []target, err error) {
		r, err := store.Resolve(ctx, autoscalingv2.SchemeGroupVersion.WithKind("HorizontalPodAutoscaler"))
		if err != nil {
			return nil, err
		}
		listed, err := store.List(ctx, r, namespace, "")
		for _, data := range listed {
			var hpa struct {
				Spec struct {
					Target target `json:"scaleTargetRef"`
				} `json:"spec"`
			}
			if err := kube.Unmarshal(data, &hpa); err != nil {
				return nil, err
			}
			targets = append(targets, hpa.Spec.Target)
		}
		return targets, err
	})
	return func(id diff.Identity) (bool, error) {
		targets, err := load()
		return slices.Contains(targets, target{id.Kind, id.Name}), err
	}
}
