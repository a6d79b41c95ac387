package karpenter

import (
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

type driftCase struct {
	name string
	// before and edit are patches to the pool's spec, at creation and while Karpenter is frozen.
	before, edit string
	// changed is part of the path that explain must report. It is empty if the edit must not drift.
	changed string
}

func driftCases() []driftCase {
	const (
		taintA = `{key: a, value: "1", effect: NoSchedule}`
		taintB = `{key: b, effect: NoExecute}`
		zone   = `key: topology.kubernetes.io/zone`
		// Claims have example.com/size=5 where sized is used, and never example.com/absent.
		size   = `key: example.com/size`
		absent = `key: example.com/absent`
	)
	tainted := harness.TemplateSpec(`taints: [` + taintA + `, ` + taintB + `]`)
	annotated := harness.TemplateMetadata(`annotations: {owner: ann}`)
	inZoneA := harness.Requirements(`{` + zone + `, operator: In, values: [test-zone-a]}`)
	sized := harness.Requirements(`{` + size + `, operator: In, values: ["5"]}`)

	return []driftCase{
		{"label-added", "", harness.TemplateMetadata(`labels: {team: shop}`), "labels"},
		{"label-changed", "", harness.NextRelease, "labels.release"},
		{"label-removed", harness.TemplateMetadata(`labels: {team: shop}`), harness.TemplateMetadata(`labels: {team: null}`), "labels"},
		{"annotation-added", "", annotated, "annotations"},
		{"annotation-changed", annotated, harness.TemplateMetadata(`annotations: {owner: bob}`), "annotations"},
		{"annotation-removed", annotated, harness.TemplateMetadata(`annotations: null`), "annotations"},
		{"taint-added", "", tainted, "taints"},
		{"taint-changed", tainted, harness.TemplateSpec(`taints: [{key: a, value: "2", effect: NoSchedule}, ` + taintB + `]`), "taints"},
		{"taint-removed", tainted, harness.TemplateSpec(`taints: [` + taintA + `]`), "taints"},
		{"taints-reordered", tainted, harness.TemplateSpec(`taints: [` + taintB + `, ` + taintA + `]`), ""},
		{"startup-taint-added", "", harness.TemplateSpec(`startupTaints: [` + taintA + `]`), "startupTaints"},
		{"startup-taint-removed", harness.TemplateSpec(`startupTaints: [` + taintA + `]`), harness.TemplateSpec(`startupTaints: null`), "startupTaints"},
		{"class-changed", "", harness.TemplateSpec(`nodeClassRef: {name: other}`), "nodeClassRef"},
		{"expiry-changed", "", harness.TemplateSpec(`expireAfter: 100h`), "expireAfter"},
		{"expiry-never", "", harness.TemplateSpec(`expireAfter: Never`), "expireAfter"},
		{"expiry-respelled", harness.TemplateSpec(`expireAfter: 720h`), harness.TemplateSpec(`expireAfter: 720h0m0s`), ""},
		{"grace-added", "", harness.TemplateSpec(`terminationGracePeriod: 1h`), "terminationGracePeriod"},
		{"grace-changed", harness.TemplateSpec(`terminationGracePeriod: 1h`), harness.TemplateSpec(`terminationGracePeriod: 2h`), "terminationGracePeriod"},
		{"grace-respelled", harness.TemplateSpec(`terminationGracePeriod: 1h`), harness.TemplateSpec(`terminationGracePeriod: 60m`), ""},

		{"budget-changed", "", harness.Budgets(`{nodes: "0%"}, {nodes: "5", reasons: [Empty]}`), ""},
		{"limits-changed", "", `{limits: {nodes: 10}}`, ""},
		{"consolidation-changed", "", `{disruption: {consolidationPolicy: WhenEmpty}}`, ""},
		{"weight-changed", harness.PodDriven, `{weight: 10, limits: {cpu: 100}}`, ""},
		{"pod-driven-label-changed", harness.PodDriven, harness.NextRelease, "labels.release"},

		{"in-moved", inZoneA, harness.Requirements(`{` + zone + `, operator: In, values: [test-zone-b]}`), "requirements"},
		{"in-widened", inZoneA, harness.Requirements(`{` + zone + `, operator: In, values: [test-zone-a, test-zone-b]}`), ""},
		{"in-dropped", inZoneA, harness.Requirements(``), ""},
		{"in-absent", "", harness.Requirements(`{` + absent + `, operator: In, values: [x]}`), "requirements"},
		{"notin-hit", inZoneA, harness.Requirements(`{` + zone + `, operator: NotIn, values: [test-zone-a]}`), "requirements"},
		{"notin-missed", inZoneA, harness.Requirements(`{` + zone + `, operator: NotIn, values: [test-zone-b]}`), ""},
		{"notin-absent", "", harness.Requirements(`{` + absent + `, operator: NotIn, values: [x]}`), ""},
		{"notin-nothing-absent", "", harness.Requirements(`{` + absent + `, operator: NotIn, values: []}`), "requirements"},
		{"exists-present", sized, harness.Requirements(`{` + size + `, operator: Exists}`), ""},
		{"exists-absent", "", harness.Requirements(`{` + absent + `, operator: Exists}`), "requirements"},
		{"doesnotexist-present", sized, harness.Requirements(`{` + size + `, operator: DoesNotExist}`), "requirements"},
		{"doesnotexist-absent", "", harness.Requirements(`{` + absent + `, operator: DoesNotExist}`), ""},
		{"gt-at-bound", sized, harness.Requirements(`{` + size + `, operator: Gt, values: ["5"]}`), "requirements"},
		{"lt-at-bound", sized, harness.Requirements(`{` + size + `, operator: Lt, values: ["5"]}`), "requirements"},
		{"gte-lte-at-bound", sized, harness.Requirements(`{` + size + `, operator: Gte, values: ["5"]}, {` + size + `, operator: Lte, values: ["5"]}`), ""},
		{"gt-not-a-number", "", harness.Requirements(`{key: release, operator: Gt, values: ["0"]}`), "requirements"},
		{"beta-key-matches", "", harness.Requirements(`{key: beta.kubernetes.io/arch, operator: In, values: [amd64]}`), ""},
		{"beta-key-differs", "", harness.Requirements(`{key: beta.kubernetes.io/arch, operator: In, values: [arm64]}`), "requirements"},

		// Entries for one key are intersected first, which is not the same as testing each.
		{"exists-and-notin-absent", "", harness.Requirements(`{` + absent + `, operator: Exists}, {` + absent + `, operator: NotIn, values: [x]}`), ""},
		{"gt-and-notin-inside-absent", "", harness.Requirements(`{` + absent + `, operator: Gt, values: ["5"]}, {` + absent + `, operator: NotIn, values: ["7"]}`), ""},
		{"gt-and-notin-outside-absent", "", harness.Requirements(`{` + absent + `, operator: Gt, values: ["5"]}, {` + absent + `, operator: NotIn, values: ["3"]}`), "requirements"},
		{"disjoint-in-absent", "", harness.Requirements(`{` + absent + `, operator: In, values: [a]}, {` + absent + `, operator: In, values: [b]}`), ""},
		{"disjoint-in-present", sized, harness.Requirements(`{` + size + `, operator: In, values: ["5"]}, {` + size + `, operator: In, values: ["6"]}`), "requirements"},
		{"crossed-bounds-absent", "", harness.Requirements(`{` + absent + `, operator: Gt, values: ["9"]}, {` + absent + `, operator: Lt, values: ["2"]}`), ""},
	}
}

func TestDriftIsKnownBeforeKarpenterMarksIt(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t, lab.Workloads, lab.KarpenterWithoutLease)
	harness.CreateClass(t, cluster, "other")

	// Zero budgets keep the marked claims there to be counted.
	cases := driftCases()
	pools := make([]harness.NodePool, len(cases))
	for i, c := range cases {
		pools[i] = harness.CreatePool(t, cluster, c.name, harness.ZeroBudget, c.before)
		if c.before == harness.PodDriven {
			pools[i].Deploy()
		}
	}
	canary := harness.CreatePool(t, cluster, "canary", harness.ZeroBudget)
	for _, pool := range append(pools, canary) {
		pool.AwaitClaims(1, "Registered")
	}
	for _, pool := range harness.Status(t, cluster.Kubeconfig).Pools {
		if pool.State != harness.StateCurrent {
			t.Errorf("before any edit: %+v", pool)
		}
	}

	harness.Must(t, cluster.Karpenter().Freeze())
	for i, c := range cases {
		pools[i].Edit(c.edit)
	}
	predictions := make([]harness.PoolResult, len(cases))
	for i, pool := range pools {
		predictions[i] = harness.Explain(t, cluster.Kubeconfig, pool.Name)
		if marked := pool.Claims().With("Drifted"); len(marked) > 0 {
			t.Fatalf("%v was marked although Karpenter is frozen", marked.Names())
		}
	}
	harness.Must(t, cluster.Karpenter().Thaw())

	for i, c := range cases {
		pools[i].AwaitCondition("NodeClassReady", metav1.ConditionTrue)
		if c.changed != "" {
			pools[i].AwaitClaims(1, "Drifted")
		}
	}
	// Karpenter leaves no trace on a claim that it found clean. But its queues are
	// first in, first out, so once it marks a later edit it has looked at the rest.
	canary.Edit(harness.NextRelease)
	canary.AwaitClaims(1, "Drifted")

	afterwards := harness.Status(t, cluster.Kubeconfig)
	for i, c := range cases {
		marked := pools[i].Claims().With("Drifted").Names()
		t.Run(c.name, func(t *testing.T) {
			checkPrediction(t, c, predictions[i], marked)
			if got := afterwards.Pool(t, c.name); got.Drifted != len(marked) {
				t.Errorf("once Karpenter has marked %v: %+v", marked, got)
			}
		})
	}
}

func checkPrediction(t *testing.T, c driftCase, got harness.PoolResult, marked []string) {
	t.Helper()
	if !slices.Equal(got.MemberNames(), marked) || got.Drifted != len(marked) {
		t.Fatalf("Karpenter marked %v, but Driftline predicted %+v", marked, got)
	}
	if c.changed == "" {
		if got.State != harness.StateCurrent || len(got.Changes) > 0 {
			t.Errorf("want Current with no changes, got %+v", got)
		}
		return
	}
	if got.State != harness.StateBlocked || got.Causes["Pool"] != 1 || !slices.Equal(got.Members[0].Causes, []string{"Pool"}) {
		t.Errorf("want Blocked with the one cause Pool, got %+v", got)
	}
	if len(got.Changes) == 0 {
		t.Errorf("no change is reported, want one to %s", c.changed)
	}
	for _, change := range got.Changes {
		if !strings.Contains(change.Path, c.changed) {
			t.Errorf("only %s changed, got %+v", c.changed, change)
		}
	}
}
