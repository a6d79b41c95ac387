package reports

import (
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/managers/karpenter"
	"driftline.dev/driftline/internal/managers/nodegroup"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/operator/operatortest"
)

func TestAClusterThatDoesNotServeKarpenterIsReadyOnlyWithoutItsNodes(t *testing.T) {
	for label, want := range map[string]metav1.ConditionStatus{"karpenter.sh/nodepool": metav1.ConditionUnknown, "team": metav1.ConditionTrue} {
		server := operatortest.Serve(t, map[string]string{"/api/v1/nodes": `{"metadata": {"name": "a", "labels": {"` + label + `": "web"}}}`})
		client, err := apiclient.Connect(t.Context(), "local", server.RESTConfig())
		operatortest.Must(t, err)
		monitor := survey.Monitor{Managers: []survey.Manager{karpenter.Manager{}, nodegroup.Manager{}}, Watched: client.View(t.Context())}
		o := monitor.Observe(t.Context(), nil)

		var report v1alpha1.ClusterReport
		setClusterStatus(&report, o.Own, o.Pools, time.Now())
		if ready := meta.FindStatusCondition(report.Status.Conditions, v1alpha1.ConditionReady); ready.Status != want {
			t.Errorf("with the label %s, Ready is %+v", label, ready)
		}
		if why := poolReady(&o.Pools[0]).Message; want == metav1.ConditionUnknown && !strings.Contains(why, "does not serve the NodePools") {
			t.Errorf("its pool says %q", why)
		}
	}
}
