package operator

import (
	"context"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestOperatorOnNodePools(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t, lab.KWOK)
	operator := harness.StartOperator(t, cluster)
	harness.AwaitConditions[harness.Conditioned](t, cluster, harness.DriftlineObject("ClusterReport", harness.ReportsNamespace, "local"), "Ready=True")

	// Karpenter comes later, and with the atomic list of conditions that it had before v1.13.
	harness.Must(t, cluster.Add(t.Context(), lab.KarpenterWithoutLease))
	const conditions = "/spec/versions/0/schema/openAPIV3Schema/properties/status/properties/conditions/x-kubernetes-list-"
	harness.Use(t, cluster, lab.Kubectl, "patch crd nodepools.karpenter.sh --type json -p",
		`[{"op":"remove","path":"`+conditions+`type"},{"op":"remove","path":"`+conditions+`map-keys"}]`)
	class := harness.CreateClass(t, cluster, "own")
	web := harness.CreatePool(t, cluster, "web", `{replicas: 2}`, harness.Budgets(`{nodes: "0"}`))
	empty := harness.CreatePool(t, cluster, "empty", `{replicas: 0}`)
	classy := harness.CreatePool(t, cluster, "classy", harness.TemplateSpec(`nodeClassRef: {name: own}`))
	for _, p := range []harness.NodePool{web, empty, classy} {
		p.Annotate(`driftline.dev/settle: 1s`)
	}
	empty.Await("RolledOut=True", "Drifted=", "Ready=True")
	classy.Await("RolledOut=True", "Drifted=False")
	web.Await("RolledOut=True", "Drifted=False")
	web.AwaitCount("0")

	// Both edits show before Karpenter has seen them.
	harness.Must(t, cluster.Karpenter().Freeze())
	web.Edit(harness.TemplateMetadata(`labels: {release: r2}`))
	harness.Must(t, cluster.Patch(t.Context(), class, `{spec: {nodeRegistrationDelay: 1s}}`))
	drifted := web.Await("Drifted=True/NodesDrifted", "RolledOut=False/Blocked")
	if message := meta.FindStatusCondition(drifted.Status.Conditions, "Drifted").Message; !strings.Contains(message, "2 of 2") {
		t.Errorf("the message is %q", message)
	}
	if !meta.IsStatusConditionTrue(drifted.Status.Conditions, "Ready") || !meta.IsStatusConditionTrue(drifted.Status.Conditions, "NodeClassReady") {
		t.Errorf("Karpenter's conditions are disturbed: %+v", drifted.Status.Conditions)
	}
	web.AwaitCount("2")
	classy.Await("RolledOut=False/Pending", "Drifted=Unknown")
	harness.Must(t, cluster.Karpenter().Thaw())
	classy.Await("RolledOut=True", "Drifted=False")
	web.AwaitClaims(2, "Drifted")
	web.Await("Ready=True", "NodeRegistrationHealthy=Unknown")

	report := web.AwaitReport("Ready=False/Blocked", "Stalled=True", "Reconciling=")
	if s := report.Status; s.State != harness.StateBlocked || s.Held != 2 || s.Blockers[0].Reason != "DisruptionBudget" || s.Changes[0].To != "r2" ||
		s.Versions.Versions[0].Replicas != 2 || report.OwnerReferences[0].UID != drifted.UID {
		t.Errorf("the report is %+v", report)
	}
	if table := harness.Use(t, cluster, lab.Kubectl, "get poolreports -A"); !strings.Contains(strings.Join(strings.Fields(table), " "), "nodepool-web local Blocked 2 2 kwok-0.8.0×2") {
		t.Errorf("kubectl shows\n%s", table)
	}
	harness.AwaitMetric(t, operator, `driftline_pool_nodes{cluster="local",kind="NodePool",namespace="driftline-system",pool="web",report="nodepool-web",state="Blocked"} 2`)

	// A restart and an idle spell, as long as another pool's settling, write nothing.
	versions := func() string {
		return fmt.Sprint(classy.Await().ResourceVersion, " ", classy.AwaitReport().ResourceVersion, " ", web.Await().ResourceVersion, " ", web.AwaitReport().ResourceVersion)
	}
	idle := func(settle string) {
		empty.Annotate(`driftline.dev/settle: ` + settle)
		empty.Await("RolledOut=False/Settling")
		empty.Await("RolledOut=True")
	}
	idle("2s")
	before := versions()
	operator.Kill()
	operator.Start()
	idle("3s")
	if after := versions(); after != before {
		t.Errorf("resource versions went from %s to %s", before, after)
	}

	empty.Annotate(`driftline.dev/threshold: most`)
	empty.Await("RolledOut=Unknown/InvalidAnnotation")
	labtest.Eventually(t, "one event", func(ctx context.Context) error {
		var events corev1.EventList
		err := cluster.Client.List(ctx, &events, client.MatchingFields{"reason": "InvalidAnnotation", "involvedObject.name": "empty"})
		if err == nil && len(events.Items) != 1 {
			err = fmt.Errorf("there are %d", len(events.Items))
		}
		return err
	})

	// A report is put back while its pool exists, and goes with it.
	harness.Must(t, cluster.Client.Delete(t.Context(), harness.DriftlineObject("PoolReport", harness.ReportsNamespace, "nodepool-web")))
	web.AwaitReport("Drifted=True")
	harness.Must(t, cluster.Client.Delete(t.Context(), empty.Object()))
	harness.AwaitGone(t, cluster, harness.DriftlineObject("PoolReport", harness.ReportsNamespace, "nodepool-empty"))

	if code := operator.Stop(); code != 0 {
		t.Errorf("exit code %d on SIGTERM", code)
	}
	harness.StartOperator(t, cluster, "nodePoolStatus.driftedCondition=example.com/Stale", "nodePoolStatus.rolledOutCondition=")
	web.Await("example.com/Stale=True", "Drifted=", "RolledOut=", "Ready=True")
}
