package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

const driftedCount = "driftline.dev/drifted-nodeclaims"

func (p nodePool) annotate(annotations string) {
	p.t.Helper()
	must(p.t, p.cluster.Patch(p.t.Context(), p.object(), `{metadata: {annotations: {`+annotations+`}}}`))
}

func (p nodePool) await(conditions ...string) conditioned {
	p.t.Helper()
	return awaitConditions[conditioned](p.t, p.cluster, p.object(), conditions...)
}

func (p nodePool) awaitReport(conditions ...string) v1alpha1.PoolReport {
	p.t.Helper()
	return awaitConditions[v1alpha1.PoolReport](p.t, p.cluster, ourObject("PoolReport", reportsNamespace, "nodepool-"+p.name), conditions...)
}

func (p nodePool) awaitCount(want string) {
	p.t.Helper()
	labtest.Eventually(p.t, "the count annotation", func(context.Context) error {
		if got := p.await().Annotations[driftedCount]; got != want {
			return fmt.Errorf("it is %q, want %q", got, want)
		}
		return nil
	})
}

func TestOperatorOnNodePools(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t, lab.KWOK)
	operator := startOperator(t, cluster)
	awaitConditions[conditioned](t, cluster, ourObject("ClusterReport", reportsNamespace, "local"), "Ready=True")

	// Karpenter comes later, and with the atomic list of conditions that it had before v1.13.
	must(t, cluster.Add(t.Context(), lab.KarpenterWithoutLease))
	const conditions = "/spec/versions/0/schema/openAPIV3Schema/properties/status/properties/conditions/x-kubernetes-list-"
	use(t, cluster, lab.Kubectl, "patch crd nodepools.karpenter.sh --type json -p",
		`[{"op":"remove","path":"`+conditions+`type"},{"op":"remove","path":"`+conditions+`map-keys"}]`)
	class := createClass(t, cluster, "own")
	web := createPool(t, cluster, "web", `{replicas: 2}`, budgets(`{nodes: "0"}`))
	empty := createPool(t, cluster, "empty", `{replicas: 0}`)
	classy := createPool(t, cluster, "classy", templateSpec(`nodeClassRef: {name: own}`))
	for _, p := range []nodePool{web, empty, classy} {
		p.annotate(`driftline.dev/settle: 1s`)
	}
	empty.await("RolledOut=True", "Drifted=", "Ready=True")
	classy.await("RolledOut=True", "Drifted=False")
	web.await("RolledOut=True", "Drifted=False")
	web.awaitCount("0")

	// Both edits show before Karpenter has seen them.
	must(t, cluster.Karpenter().Freeze())
	web.edit(templateMetadata(`labels: {release: r2}`))
	must(t, cluster.Patch(t.Context(), class, `{spec: {nodeRegistrationDelay: 1s}}`))
	drifted := web.await("Drifted=True/NodesDrifted", "RolledOut=False/Blocked")
	if message := meta.FindStatusCondition(drifted.Status.Conditions, "Drifted").Message; !strings.Contains(message, "2 of 2") {
		t.Errorf("the message is %q", message)
	}
	if !meta.IsStatusConditionTrue(drifted.Status.Conditions, "Ready") || !meta.IsStatusConditionTrue(drifted.Status.Conditions, "NodeClassReady") {
		t.Errorf("Karpenter's conditions are disturbed: %+v", drifted.Status.Conditions)
	}
	web.awaitCount("2")
	classy.await("RolledOut=False/Pending", "Drifted=Unknown")
	must(t, cluster.Karpenter().Thaw())
	classy.await("RolledOut=True", "Drifted=False")
	web.awaitClaims(2, "Drifted")
	web.await("Ready=True", "NodeRegistrationHealthy=Unknown")

	report := web.awaitReport("Ready=False/Blocked", "Stalled=True", "Reconciling=")
	if s := report.Status; s.State != stateBlocked || s.Held != 2 || s.Blockers[0].Reason != "DisruptionBudget" || s.Changes[0].To != "r2" ||
		s.Versions.Versions[0].Replicas != 2 || report.OwnerReferences[0].UID != drifted.UID {
		t.Errorf("the report is %+v", report)
	}
	if table := use(t, cluster, lab.Kubectl, "get poolreports -A"); !strings.Contains(strings.Join(strings.Fields(table), " "), "nodepool-web local Blocked 2 2 kwok-0.8.0×2") {
		t.Errorf("kubectl shows\n%s", table)
	}
	awaitMetric(t, operator, `driftline_pool_nodes{cluster="local",kind="NodePool",namespace="driftline-system",pool="web",report="nodepool-web",state="Blocked"} 2`)

	// A restart and an idle spell, as long as another pool's settling, write nothing.
	versions := func() string {
		return fmt.Sprint(classy.await().ResourceVersion, " ", classy.awaitReport().ResourceVersion, " ", web.await().ResourceVersion, " ", web.awaitReport().ResourceVersion)
	}
	idle := func(settle string) {
		empty.annotate(`driftline.dev/settle: ` + settle)
		empty.await("RolledOut=False/Settling")
		empty.await("RolledOut=True")
	}
	idle("2s")
	before := versions()
	operator.Kill()
	operator.Start()
	idle("3s")
	if after := versions(); after != before {
		t.Errorf("resource versions went from %s to %s", before, after)
	}

	empty.annotate(`driftline.dev/threshold: most`)
	empty.await("RolledOut=Unknown/InvalidAnnotation")
	labtest.Eventually(t, "one event", func(ctx context.Context) error {
		var events corev1.EventList
		err := cluster.Client.List(ctx, &events, client.MatchingFields{"reason": "InvalidAnnotation", "involvedObject.name": "empty"})
		if err == nil && len(events.Items) != 1 {
			err = fmt.Errorf("there are %d", len(events.Items))
		}
		return err
	})

	// A report is put back while its pool exists, and goes with it.
	must(t, cluster.Client.Delete(t.Context(), ourObject("PoolReport", reportsNamespace, "nodepool-web")))
	web.awaitReport("Drifted=True")
	must(t, cluster.Client.Delete(t.Context(), empty.object()))
	awaitGone(t, cluster, ourObject("PoolReport", reportsNamespace, "nodepool-empty"))

	if code := operator.Stop(); code != 0 {
		t.Errorf("exit code %d on SIGTERM", code)
	}
	startOperator(t, cluster, "nodePoolStatus.driftedCondition=example.com/Stale", "nodePoolStatus.rolledOutCondition=")
	web.await("example.com/Stale=True", "Drifted=", "RolledOut=", "Ready=True")
}
