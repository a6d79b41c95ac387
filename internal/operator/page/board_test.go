package page

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/nodes/upgrade"
	"driftline.dev/driftline/internal/operator/access"
	"driftline.dev/driftline/internal/operator/clusters"
	"driftline.dev/driftline/internal/operator/nodecleanup"
)

func TestNodesThatWereNotReadAreNoAllClear(t *testing.T) {
	cluster := clusters.New("ns", nil, access.Access{})
	managed := &upgrade.Cluster{Cluster: pool.Cluster{ClusterID: pool.ClusterID{Namespace: "team", Name: "prod"}}}
	p := &clusters.Pass{Observation: &survey.Observation{Clusters: []*upgrade.Cluster{managed}}}
	got := orphansOf(cluster, p, nodecleanup.ByReport{cluster.OwnReport().NamespacedName: {Cluster: "local"}})
	if !slices.Equal(got.Errors, []string{"local: its Nodes have not been read yet"}) || len(got.Notes) != 1 || !strings.HasPrefix(got.Notes[0], "prod: ") {
		t.Errorf("before the first step: %+v", got)
	}
	got = orphansOf(cluster, cluster.OutagePass(clusters.ReasonUnreachable, errors.New("refused")), nil)
	if !slices.Equal(got.Errors, []string{"local: refused"}) {
		t.Errorf("during an outage: %+v", got)
	}
}
