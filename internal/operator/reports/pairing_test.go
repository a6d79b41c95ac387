package reports

import (
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/operator/access"
	"driftline.dev/driftline/internal/operator/clusters"
	"driftline.dev/driftline/internal/operator/operatortest"
)

func TestAPairedTargetIsJudgedWholeAndCountsNothing(t *testing.T) {
	target, _ := operatortest.Target("")
	api := operatortest.NewClient(t, Index, IndexValues, target)
	o := observationOf(poolWith("own", 0))
	o.Own.Name, o.Own.WorkloadContext, o.CountedIn = "shop", target.Name, clusters.LocalName
	o.PairedPools = []survey.PoolStatus{poolWith("machines", 2)}
	o.Pools[0].Pool.ClusterID, o.PairedPools[0].Pool.ClusterID = o.Own.ClusterID, o.Own.ClusterID
	run(t, &clusters.Pass{Observation: o}, newController(api).Subscribe(t.Context(), clusters.New(target.Namespace, target, access.Access{})))

	pools, clusterReports := stored(t, api)
	if len(pools.Items) != 1 || len(clusterReports.Items) != 1 {
		t.Fatalf("want a report on its own pool and on itself, got %+v and %+v", pools.Items, clusterReports.Items)
	}
	s := clusterReports.Items[0].Status
	ready := meta.FindStatusCondition(s.Conditions, v1alpha1.ConditionReady)
	if s.Nodes != 0 || s.Pools.Total != 0 || !meta.IsStatusConditionTrue(s.Conditions, v1alpha1.ConditionPaired) || ready.Message != "not rolled out: machines" {
		t.Errorf("the status is %+v", s)
	}
}
