package clusters

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/operator/access"
)

func TestAClusterIsPairedOnlyWhereBothReportsShareTheTargetsNamespace(t *testing.T) {
	target := func(namespace, name string) *Cluster {
		return New(namespace, &v1alpha1.ClusterTarget{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}, access.Access{})
	}
	all := []*Cluster{New("team", nil, access.Access{}), target("team", "hub"), target("team", LocalName), target("team-b", "hub"), target(LocalName, "hub")}
	for _, workload := range all {
		for _, management := range all {
			for _, namespace := range []string{"team", "team-b", "elsewhere"} {
				managed := pool.Cluster{ClusterID: pool.ClusterID{Namespace: namespace, Name: "prod"}}
				want := workload.Target != nil && management.ManagedReport(managed).Namespace == workload.OwnReport().Namespace
				if got := workload.mayPairWith(management.SourceName(), managed.ClusterID); got != want {
					t.Errorf("%s with %s/prod of %s: %t", workload.SourceName(), namespace, management.SourceName(), got)
				}
			}
		}
	}
}
