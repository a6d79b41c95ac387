package operator

import (
	"context"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// nodePoolLab is a cluster with Karpenter, in which each subtest has pools of its own.
type nodePoolLab struct{ cluster *lab.Cluster }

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

	l := nodePoolLab{cluster}
	t.Run("an empty pool", l.emptyPool)
	t.Run("a pool edit shows before Karpenter has seen it", l.poolEdit)
	t.Run("a class edit shows before Karpenter has seen it", l.classEdit)
	t.Run("the report of a blocked pool", func(t *testing.T) { l.blockedReport(t, operator) })
	t.Run("an invalid annotation", l.invalidAnnotation)
	t.Run("a report lasts as long as its pool", l.reportLifetime)

	// Each of the rest starts an operator of its own.
	operator.Kill()
	t.Run("a restart writes nothing", l.quietRestart)
	t.Run("renamed conditions", l.renamedConditions)
}

// settledPool creates a pool with that many nodes, and waits until its gate is open.
func (l nodePoolLab) settledPool(t *testing.T, name string, nodes int, patches ...string) harness.NodePool {
	t.Helper()
	pool := harness.CreatePool(t, l.cluster, name, append(patches, fmt.Sprintf(`{replicas: %d}`, nodes))...)
	pool.Annotate(`driftline.dev/settle: 1s`)
	pool.AwaitSize(nodes)
	if nodes == 0 {
		pool.Await("RolledOut=True")
	} else {
		pool.Await("RolledOut=True", "Drifted=False")
	}
	return pool
}

// blockedPool creates a pool of two drifted nodes, which Karpenter has marked and may not replace.
func (l nodePoolLab) blockedPool(t *testing.T, name string) harness.NodePool {
	t.Helper()
	pool := l.settledPool(t, name, 2, harness.ZeroBudget)
	pool.Edit(harness.NextRelease)
	pool.AwaitClaims(2, "Drifted")
	pool.Await("Drifted=True", "RolledOut=False/Blocked", "Ready=True", "NodeRegistrationHealthy=Unknown")
	return pool
}

// freezeKarpenter lasts until thaw is called or the subtest ends.
func (l nodePoolLab) freezeKarpenter(t *testing.T) (thaw func()) {
	t.Helper()
	harness.Must(t, l.cluster.Karpenter().Freeze())
	thaw = func() { harness.Must(t, l.cluster.Karpenter().Thaw()) }
	t.Cleanup(thaw)
	return thaw
}

func (l nodePoolLab) emptyPool(t *testing.T) {
	l.settledPool(t, "empty", 0).Await("RolledOut=True", "Drifted=", "Ready=True")
}

func (l nodePoolLab) poolEdit(t *testing.T) {
	pool := l.settledPool(t, "edited", 2, harness.ZeroBudget)
	pool.AwaitCount("0")

	thaw := l.freezeKarpenter(t)
	pool.Edit(harness.NextRelease)
	drifted := pool.Await("Drifted=True/NodesDrifted", "RolledOut=False/Blocked")
	if message := meta.FindStatusCondition(drifted.Status.Conditions, "Drifted").Message; !strings.Contains(message, "2 of 2") {
		t.Errorf("the message is %q", message)
	}
	if !meta.IsStatusConditionTrue(drifted.Status.Conditions, "Ready") || !meta.IsStatusConditionTrue(drifted.Status.Conditions, "NodeClassReady") {
		t.Errorf("Karpenter's conditions are disturbed: %+v", drifted.Status.Conditions)
	}
	pool.AwaitCount("2")

	thaw()
	pool.AwaitClaims(2, "Drifted")
	pool.Await("Ready=True", "NodeRegistrationHealthy=Unknown")
}

func (l nodePoolLab) classEdit(t *testing.T) {
	class := harness.CreateClass(t, l.cluster, "own")
	pool := l.settledPool(t, "classy", 1, harness.TemplateSpec(`nodeClassRef: {name: own}`))

	thaw := l.freezeKarpenter(t)
	harness.Must(t, l.cluster.Patch(t.Context(), class, `{spec: {nodeRegistrationDelay: 1s}}`))
	pool.Await("RolledOut=False/Pending", "Drifted=Unknown")
	thaw()
	pool.Await("RolledOut=True", "Drifted=False")
}

func (l nodePoolLab) blockedReport(t *testing.T, operator *harness.Operator) {
	web := l.blockedPool(t, "web")
	report := web.AwaitReport("Ready=False/Blocked", "Stalled=True", "Reconciling=")
	if s := report.Status; s.State != harness.StateBlocked || s.Held != 2 || s.Blockers[0].Reason != "DisruptionBudget" || s.Changes[0].To != "r2" ||
		s.Versions.Versions[0].Replicas != 2 || report.OwnerReferences[0].UID != web.Await().UID {
		t.Errorf("the report is %+v", report)
	}
	if table := harness.Use(t, l.cluster, lab.Kubectl, "get poolreports -A"); !strings.Contains(strings.Join(strings.Fields(table), " "), "nodepool-web local Blocked 2 2 kwok-0.8.0×2") {
		t.Errorf("kubectl shows\n%s", table)
	}
	harness.AwaitMetric(t, operator, `driftline_pool_nodes{cluster="local",kind="NodePool",namespace="driftline-system",pool="web",report="nodepool-web",state="Blocked"} 2`)
}

func (l nodePoolLab) invalidAnnotation(t *testing.T) {
	pool := l.settledPool(t, "misspelled", 0)
	pool.Annotate(`driftline.dev/threshold: most`)
	pool.Await("RolledOut=Unknown/InvalidAnnotation")
	labtest.Eventually(t, "one event", func(ctx context.Context) error {
		var events corev1.EventList
		err := l.cluster.Client.List(ctx, &events, client.MatchingFields{"reason": "InvalidAnnotation", "involvedObject.name": pool.Name})
		if err == nil && len(events.Items) != 1 {
			err = fmt.Errorf("there are %d", len(events.Items))
		}
		return err
	})
}

func (l nodePoolLab) reportLifetime(t *testing.T) {
	report := func(pool harness.NodePool) *unstructured.Unstructured {
		return harness.DriftlineObject("PoolReport", harness.ReportsNamespace, "nodepool-"+pool.Name)
	}
	kept := l.blockedPool(t, "kept")
	kept.AwaitReport("Drifted=True")
	harness.Must(t, l.cluster.Client.Delete(t.Context(), report(kept)))
	kept.AwaitReport("Drifted=True")

	deleted := l.settledPool(t, "deleted", 0)
	deleted.AwaitReport()
	harness.Must(t, l.cluster.Client.Delete(t.Context(), deleted.Object()))
	harness.AwaitGone(t, l.cluster, report(deleted))
}

func (l nodePoolLab) quietRestart(t *testing.T) {
	operator := harness.StartOperator(t, l.cluster)
	current, blocked, clock := l.settledPool(t, "quiet-current", 1), l.blockedPool(t, "quiet-blocked"), l.settledPool(t, "quiet-clock", 0)
	// From here on, any write to a pool is the operator's.
	l.freezeKarpenter(t)

	versions := func() string {
		return fmt.Sprint(current.Await().ResourceVersion, " ", current.AwaitReport().ResourceVersion, " ", blocked.Await().ResourceVersion, " ", blocked.AwaitReport().ResourceVersion)
	}
	// idle lets the operator pass over all pools for as long as one of them takes to settle.
	idle := func(settle string) {
		// A short settling time could pass between two of the test's reads.
		clock.Annotate(`driftline.dev/settle: 1h`)
		clock.Await("RolledOut=False/Settling")
		clock.Annotate(`driftline.dev/settle: ` + settle)
		clock.Await("RolledOut=True")
	}
	idle("2s")
	before := versions()
	operator.Kill()
	operator.Start()
	idle("3s")
	if after := versions(); after != before {
		t.Errorf("resource versions went from %s to %s", before, after)
	}
}

func (l nodePoolLab) renamedConditions(t *testing.T) {
	operator := harness.StartOperator(t, l.cluster)
	pool := l.blockedPool(t, "renamed")
	if code := operator.Stop(); code != 0 {
		t.Errorf("exit code %d on SIGTERM", code)
	}
	harness.StartOperator(t, l.cluster, "nodePoolStatus.driftedCondition=example.com/Stale", "nodePoolStatus.rolledOutCondition=")
	pool.Await("example.com/Stale=True", "Drifted=", "RolledOut=", "Ready=True")
}
