package karpenter

import (
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/test/e2e/harness"
)

func TestPlanEqualsWhatKarpenterMarks(t *testing.T) {
	t.Parallel()
	cluster := harness.KarpenterCluster(t)
	cases := slices.DeleteFunc(driftCases(), func(c driftCase) bool {
		return !slices.Contains([]string{
			"label-changed", "label-removed", "annotation-removed", "taint-added", "taints-reordered", "expiry-never", "expiry-respelled",
			"grace-added", "budget-changed", "in-moved", "in-widened",
		}, c.name)
	})
	cases = append(cases,
		driftCase{"expiry-omitted", harness.TemplateSpec(`expireAfter: 100h`), harness.TemplateSpec(`expireAfter: null`), "expireAfter"},
		driftCase{"default-omitted", harness.TemplateSpec(`expireAfter: 720h`), harness.TemplateSpec(`expireAfter: null`), ""},
		driftCase{"disruption-omitted", "", `{disruption: null}`, ""},
	)
	pools, manifests := make([]harness.NodePool, len(cases)), make([]string, len(cases))
	for i, c := range cases {
		pools[i] = harness.CreateSharedPool(t, "plan-"+c.name, harness.ZeroBudget, c.before)
		manifests[i] = pools[i].Manifest(harness.ZeroBudget, c.before, c.edit)
	}
	reverted, canary := harness.CreateSharedPool(t, "plan-reverted", harness.ZeroBudget), harness.CreateSharedPool(t, "plan-canary", harness.ZeroBudget)
	for _, pool := range append(pools, reverted, canary) {
		pool.AwaitClaims(1, "Initialized")
	}
	harness.Must(t, cluster.Apply(t.Context(), reverted.Manifest(harness.ZeroBudget, harness.NextRelease)))
	reverted.AwaitClaims(1, "Drifted")
	manifests = append(manifests, reverted.Manifest(harness.ZeroBudget))

	live := harness.Plan(t, cluster.Kubeconfig, manifests)
	offline := harness.Plan(t, "", manifests, "--snapshot", harness.WriteFile(t, harness.Run(t, cluster.Kubeconfig, harness.ExitYes, "snapshot").Stdout.String()))
	harness.Must(t, cluster.Apply(t.Context(), harness.JoinManifests(manifests)))

	reverted.AwaitClaims(0, "Drifted")
	for i, c := range cases {
		if pools[i].AwaitCondition("NodeClassReady", metav1.ConditionTrue); c.changed != "" {
			pools[i].AwaitClaims(1, "Drifted")
		}
	}
	// Once Karpenter marks a later edit, it has looked at the claims that it left alone.
	canary.Edit(harness.NextRelease)
	canary.AwaitClaims(1, "Drifted")

	for source, forecasts := range map[string]map[string]harness.Forecast{"live": live, "snapshot": offline} {
		for i, c := range cases {
			t.Run(source+"/"+c.name, func(t *testing.T) {
				got, marked := forecasts[pools[i].Name], pools[i].Claims().With("Drifted").Names()
				checkPrediction(t, c, got.PoolResult, marked)
				if got.Replace != len(marked) || got.MayReplace+got.AlreadyDrifted+got.Reverted > 0 {
					t.Errorf("Karpenter marked %v, but the plan was %+v", marked, got)
				}
			})
		}
		if got := forecasts[reverted.Name]; got.Reverted != 1 || got.Drifted != 0 || got.State != harness.StateCurrent {
			t.Errorf("%s: Karpenter took its mark off, but the plan was %+v", source, got)
		}
	}
	harness.ExpectUnchanged(t, harness.Run(t, cluster.Kubeconfig, harness.ExitYes, "snapshot").Stdout.String(), manifests)
}
