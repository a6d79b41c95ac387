package kubefleet

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"driftline.dev/driftline/internal/kube"
)

// Under the External strategy a placement's resource index follows its members', so they always seem to have the
// latest. The hub's resource snapshots say which is. They hold whole manifests, and are read for no other strategy.

const (
	latestLabel    = "kubernetes-fleet.io/is-latest-snapshot"
	placementLabel = "kubernetes-fleet.io/parent-CRP"
	indexLabel     = "kubernetes-fleet.io/resource-index"
)

type resourceSnapshot struct {
	kube.Meta `json:"metadata"`
}

var (
	clusterSnapshots    = snapshotKind("ClusterResourceSnapshot", false)
	namespacedSnapshots = snapshotKind("ResourceSnapshot", true)

	latestByPlacement = kube.NewIndex(func(s *resourceSnapshot) string {
		if s.Labels[latestLabel] != "true" {
			return ""
		}
		return kube.Key{Namespace: s.Namespace, Name: s.Labels[placementLabel]}.String()
	})
)

func snapshotKind(kind string, namespaced bool) kube.Kind[*resourceSnapshot] {
	return kube.Custom[resourceSnapshot](kube.Spec{
		Group: group, Kind: kind, Versions: versions, LabelSelector: latestLabel + "=true", FollowsNamespace: namespaced,
		Redact: func(object *unstructured.Unstructured, _ func(any) string) { delete(object.Object, "spec") },
	}, nil)
}

// whyBehindExternal says why a member cannot be taken to have the latest resource snapshot, or nothing.
func (r *reader) whyBehindExternal(p *placement, m memberStatus) string {
	if p.Spec.Strategy.Type != "External" {
		return ""
	}
	kind := clusterSnapshots
	if p.Namespace != "" {
		kind = namespacedSnapshots
	}
	snapshots, err := kind.Peek(r.hub)
	if err != nil {
		return fmt.Sprintf("the rollout is External, and its latest resource snapshot could not be read: %v", err)
	}
	latest := snapshots.By(latestByPlacement, p.Key().String())
	if len(latest) == 0 {
		return fmt.Sprintf("the rollout is External, and no %s of the placement is marked as the latest", kind.Codec().Kind)
	}
	r.note(fmt.Sprintf("placement %s is rolled out externally, so an edit on the hub is seen only once it is in a resource snapshot", p.Key()))
	if has, wanted := cmp.Or(m.ResourceIndex, p.Status.ResourceIndex, "none"), latest[0].Labels[indexLabel]; has != wanted {
		return fmt.Sprintf("the external rollout is not finished: this cluster has resource index %s, and the hub's latest is %s", has, wanted)
	}
	return ""
}
