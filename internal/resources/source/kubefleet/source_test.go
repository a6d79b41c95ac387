package kubefleet

import (
	"testing"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/resources/source"
	"driftline.dev/driftline/internal/resources/source/sourcetest"
)

func TestABaselineReadsExactlyOnePlacement(t *testing.T) {
	hub := sourcetest.New(sourcetest.Placement("", "app", "a", "a"), sourcetest.Placement("shop", "app", "a", "b"), sourcetest.Placement("shop", "db", "a", "a"))
	hub.Put(member("west", 0, "", ""))
	const noTime = "; the dump records no time, so heartbeats were compared only with one another; give the time of the dump"
	for _, test := range []struct{ placement, namespace, want string }{
		{"app", "", "InSync ConfigMap settings ()" + noTime},
		{"shop/app", "shop", "Drifted ConfigMap settings ()" + noTime},
		{"db", "", `error: no ClusterResourcePlacement is named "db"; write a ResourcePlacement as NAMESPACE/NAME`},
	} {
		s := FromBaseline("fleet", v1alpha1.BaselineSource{KubeFleet: &v1alpha1.KubeFleetSource{Placement: test.placement}}).(source.Namespaced)
		if got := sourcetest.Summary(s.Read(t.Context(), hub.Named("hub"))); got != test.want || s.Namespace() != test.namespace {
			t.Errorf("%s: got %q in namespace %q", test.placement, got, s.Namespace())
		}
	}
}
