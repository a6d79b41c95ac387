//go:build promtool

package e2e

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestMonitoringRules(t *testing.T) {
	t.Parallel()
	must(t, promtool(t, "check", "rules", alertsFile))
	must(t, promtool(t, "test", "rules", filepath.Join(filepath.Dir(alertsFile), "alerts_test.yaml")))
}

func TestMonitoringAgainstTheOperator(t *testing.T) {
	t.Parallel()
	// Fail before a lab is started for nothing.
	must(t, promtool(t, "--version"))
	scrape := scrapeTroubledCluster(t)

	t.Run("every query is served", func(t *testing.T) {
		must(t, scrape.serves(t, slices.Concat(dashboardQueries(t, ".*", ".*"), dashboardQueries(t, "local", "web")), alertQueries(t)))
	})

	t.Run("the right alerts fire", func(t *testing.T) {
		rules, err := filepath.Abs(alertsFile)
		must(t, err)
		must(t, scrape.evaluate(t, map[string][]string{
			`group by (alertname, cluster, pool) (ALERTS)`: {
				`{alertname="DriftlineRolloutBlocked", cluster="local", pool="web"}`,
				`{alertname="DriftlineSkewAtLimit", cluster="local"}`,
				`{alertname="DriftlineOrphansHeld", cluster="local"}`,
			},
			// DriftlinePoolUnknown finds a pool's cluster in this way.
			`driftline_pool_state unless on (namespace, cluster) driftline_cluster_reachable`: nil,
		}, rules))
	})

	t.Run("mistakes are noticed", func(t *testing.T) {
		for want, q := range map[string]promQuery{
			"metric driftline_orphan is": {expr: `sum(driftline_orphan) or vector(0)`},
			"has no label stat":          {expr: `driftline_pool_state{stat!="Current"}`},
			"has the label pol":          {expr: `max by (pol) (driftline_pool_state)`},
			"has the label hold":         {expr: `driftline_orphans`, shown: []string{"hold"}},
			"Blokced":                    {expr: `driftline_pool_state{state="Blokced"} or vector(0)`},
			"label_replace":              {expr: `sum(driftline_pool_state)`, shown: []string{"pool"}},
		} {
			if err := scrape.serves(t, []promQuery{q}, nil); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: want an error with %q, got %v", q.expr, want, err)
			}
		}
	})
}

// scrapeTroubledCluster has a blocked pool, old kubelets, a drifted Baseline, a held orphan and a deleted one,
// because some metrics have no series while all is well.
func scrapeTroubledCluster(t *testing.T) promScrape {
	t.Helper()
	ctx := t.Context()
	cluster := labtest.NewCluster(t, lab.NodeLifecycle, lab.KarpenterWithoutLease)
	operator := startOperator(t, cluster,
		"baselines.enabled=true,nodeCleanup.policy=DeleteInferred,nodeCleanup.quiet=3s,nodeCleanup.grace=1s,nodeCleanup.maxPercent=100")
	web := createPool(t, cluster, "web", `{replicas: 2}`, zeroBudget)
	claims := web.awaitClaims(2, "Initialized")

	// Karpenter would put its finalizer back.
	must(t, cluster.Karpenter().Freeze())
	must(t, cluster.Patch(ctx, nodeClaim(claims[0].Name), stripFinalizers))
	must(t, cluster.Client.Delete(ctx, nodeClaim(claims[0].Name)))
	must(t, cluster.Karpenter().Thaw())
	must(t, cluster.Patch(ctx, node(claims[0].Status.NodeName), annotation("kwok.x-k8s.io/node", "null")))
	must(t, cluster.Client.Create(ctx, node("stray")))

	must(t, cluster.EnsureNamespace(ctx, "shop"))
	must(t, cluster.Apply(ctx, `{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}, data: {mode: fast}}`))
	must(t, cluster.Apply(ctx, `{apiVersion: v1, kind: ConfigMap, metadata: {name: desired, namespace: shop},
  data: {settings.yaml: "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: safe}}"}}`))
	grantBaselineReader(t, cluster, "shop", "shop", "", "configmaps")
	applyBaseline(t, cluster, "shop", "shop", "{source: {configMaps: [{name: desired}]}, targets: {local: true}}").await("False Drifted")

	awaitMetric(t, operator, "driftline_orphans_deleted_total{")
	web.awaitClaims(2, "Initialized")
	web.edit(nextRelease)
	web.awaitClaims(2, "Drifted")
	ageKubelets(t, cluster)

	var text string
	labtest.Eventually(t, "one scrape to show it all", func(context.Context) error {
		text = operator.Metrics()
		for _, want := range []string{
			`pool="web",report="nodepool-web",state="Blocked"} 2`, `driftline_orphans{`, `state="Drifted"} 1`,
			`driftline_pool_version_nodes{`, `driftline_cluster_skew_minors{cluster="local",namespace="` + reportsNamespace + `",report="local"} 3`,
		} {
			if !strings.Contains(text, want) {
				return fmt.Errorf("it lacks %s: %v", want, parseScrape(t, text).series)
			}
		}
		return nil
	})
	return parseScrape(t, text)
}

// ageKubelets puts every Node at the limit of the skew policy.
func ageKubelets(t *testing.T, cluster *lab.Cluster) {
	t.Helper()
	version, err := cluster.Version()
	must(t, err)
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"status": {"nodeInfo": {"kubeletVersion": %q}}}`, version.Plus(-3)))
	var nodes corev1.NodeList
	must(t, cluster.Client.List(t.Context(), &nodes))
	for i := range nodes.Items {
		must(t, client.IgnoreNotFound(cluster.Client.Status().Patch(t.Context(), &nodes.Items[i], patch)))
	}
}
