package metrics

import (
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/operator/access"
	"driftline.dev/driftline/internal/operator/clusters"
	"driftline.dev/driftline/internal/operator/operatortest"
	"driftline.dev/driftline/internal/operator/reports"
)

func TestAClustersMetricsLastFromItsFirstPassUntilItStops(t *testing.T) {
	report := &v1alpha1.PoolReport{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "nodepool-general"}}
	c := &Collector{Client: operatortest.NewClient(t, reports.Index, reports.IndexValues, report)}
	registry := prometheus.NewPedanticRegistry()
	operatortest.Must(t, registry.Register(c))
	expect := func(when string, want bool) {
		t.Helper()
		families, err := registry.Gather()
		got := false
		for _, family := range families {
			got = got || family.GetName() == "driftline_pool_state"
		}
		if got != want || err != nil {
			t.Errorf("%s: exported %t, with the error %v", when, got, err)
		}
	}
	s := c.Subscribe(t.Context(), clusters.New("ns", nil, access.Access{}))
	expect("while the report is an earlier process's", false)
	(&clusters.Pass{Observation: new(survey.Observation)}).Run(t.Context(), s)
	expect("after a pass", true)
	s.Stop()
	expect("after it has stopped", false)
}
