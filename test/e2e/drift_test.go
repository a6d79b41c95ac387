package e2e

import (
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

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
	tainted := templateSpec(`taints: [` + taintA + `, ` + taintB + `]`)
	annotated := templateMetadata(`annotations: {owner: ann}`)
	inZoneA := requirements(`{` + zone + `, operator: In, values: [test-zone-a]}`)
	sized := requirements(`{` + size + `, operator: In, values: ["5"]}`)

	return []driftCase{
		{"label-added", "", templateMetadata(`labels: {team: shop}`), "labels"},
		{"label-changed", "", nextRelease, "labels.release"},
		{"label-removed", templateMetadata(`labels: {team: shop}`), templateMetadata(`labels: {team: null}`), "labels"},
		{"annotation-added", "", annotated, "annotations"},
		{"annotation-changed", annotated, templateMetadata(`annotations: {owner: bob}`), "annotations"},
		{"annotation-removed", annotated, templateMetadata(`annotations: null`), "annotations"},
		{"taint-added", "", tainted, "taints"},
		{"taint-changed", tainted, templateSpec(`taints: [{key: a, value: "2", effect: NoSchedule}, ` + taintB + `]`), "taints"},
		{"taint-removed", tainted, templateSpec(`taints: [` + taintA + `]`), "taints"},
		{"taints-reordered", tainted, templateSpec(`taints: [` + taintB + `, ` + taintA + `]`), ""},
		{"startup-taint-added", "", templateSpec(`startupTaints: [` + taintA + `]`), "startupTaints"},
		{"startup-taint-removed", templateSpec(`startupTaints: [` + taintA + `]`), templateSpec(`startupTaints: null`), "startupTaints"},
		{"class-changed", "", templateSpec(`nodeClassRef: {name: other}`), "nodeClassRef"},
		{"expiry-changed", "", templateSpec(`expireAfter: 100h`), "expireAfter"},
		{"expiry-never", "", templateSpec(`expireAfter: Never`), "expireAfter"},
		{"expiry-respelled", templateSpec(`expireAfter: 720h`), templateSpec(`expireAfter: 720h0m0s`), ""},
		{"grace-added", "", templateSpec(`terminationGracePeriod: 1h`), "terminationGracePeriod"},
		{"grace-changed", templateSpec(`terminationGracePeriod: 1h`), templateSpec(`terminationGracePeriod: 2h`), "terminationGracePeriod"},
		{"grace-respelled", templateSpec(`terminationGracePeriod: 1h`), templateSpec(`terminationGracePeriod: 60m`), ""},

		{"budget-changed", "", budgets(`{nodes: "0%"}, {nodes: "5", reasons: [Empty]}`), ""},
		{"limits-changed", "", `{limits: {nodes: 10}}`, ""},
		{"consolidation-changed", "", `{disruption: {consolidationPolicy: WhenEmpty}}`, ""},
		{"weight-changed", podDriven, `{weight: 10, limits: {cpu: 100}}`, ""},
		{"pod-driven-label-changed", podDriven, nextRelease, "labels.release"},

		{"in-moved", inZoneA, requirements(`{` + zone + `, operator: In, values: [test-zone-b]}`), "requirements"},
		{"in-widened", inZoneA, requirements(`{` + zone + `, operator: In, values: [test-zone-a, test-zone-b]}`), ""},
		{"in-dropped", inZoneA, requirements(``), ""},
		{"in-absent", "", requirements(`{` + absent + `, operator: In, values: [x]}`), "requirements"},
		{"notin-hit", inZoneA, requirements(`{` + zone + `, operator: NotIn, values: [test-zone-a]}`), "requirements"},
		{"notin-missed", inZoneA, requirements(`{` + zone + `, operator: NotIn, values: [test-zone-b]}`), ""},
		{"notin-absent", "", requirements(`{` + absent + `, operator: NotIn, values: [x]}`), ""},
		{"notin-nothing-absent", "", requirements(`{` + absent + `, operator: NotIn, values: []}`), "requirements"},
		{"exists-present", sized, requirements(`{` + size + `, operator: Exists}`), ""},
		{"exists-absent", "", requirements(`{` + absent + `, operator: Exists}`), "requirements"},
		{"doesnotexist-present", sized, requirements(`{` + size + `, operator: DoesNotExist}`), "requirements"},
		{"doesnotexist-absent", "", requirements(`{` + absent + `, operator: DoesNotExist}`), ""},
		{"gt-at-bound", sized, requirements(`{` + size + `, operator: Gt, values: ["5"]}`), "requirements"},
		{"lt-at-bound", sized, requirements(`{` + size + `, operator: Lt, values: ["5"]}`), "requirements"},
		{"gte-lte-at-bound", sized, requirements(`{` + size + `, operator: Gte, values: ["5"]}, {` + size + `, operator: Lte, values: ["5"]}`), ""},
		{"gt-not-a-number", "", requirements(`{key: release, operator: Gt, values: ["0"]}`), "requirements"},
		{"beta-key-matches", "", requirements(`{key: beta.kubernetes.io/arch, operator: In, values: [amd64]}`), ""},
		{"beta-key-differs", "", requirements(`{key: beta.kubernetes.io/arch, operator: In, values: [arm64]}`), "requirements"},

		// Entries for one key are intersected first, which is not the same as testing each.
		{"exists-and-notin-absent", "", requirements(`{` + absent + `, operator: Exists}, {` + absent + `, operator: NotIn, values: [x]}`), ""},
		{"gt-and-notin-inside-absent", "", requirements(`{` + absent + `, operator: Gt, values: ["5"]}, {` + absent + `, operator: NotIn, values: ["7"]}`), ""},
		{"gt-and-notin-outside-absent", "", requirements(`{` + absent + `, operator: Gt, values: ["5"]}, {` + absent + `, operator: NotIn, values: ["3"]}`), "requirements"},
		{"disjoint-in-absent", "", requirements(`{` + absent + `, operator: In, values: [a]}, {` + absent + `, operator: In, values: [b]}`), ""},
		{"disjoint-in-present", sized, requirements(`{` + size + `, operator: In, values: ["5"]}, {` + size + `, operator: In, values: ["6"]}`), "requirements"},
		{"crossed-bounds-absent", "", requirements(`{` + absent + `, operator: Gt, values: ["9"]}, {` + absent + `, operator: Lt, values: ["2"]}`), ""},
	}
}

func TestDriftIsKnownBeforeKarpenterMarksIt(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t, lab.Workloads, lab.KarpenterWithoutLease)
	createClass(t, cluster, "other")

	// Zero budgets keep the marked claims there to be counted.
	cases := driftCases()
	pools := make([]nodePool, len(cases))
	for i, c := range cases {
		pools[i] = createPool(t, cluster, c.name, zeroBudget, c.before)
		if c.before == podDriven {
			pools[i].deploy()
		}
	}
	canary := createPool(t, cluster, "canary", zeroBudget)
	for _, pool := range append(pools, canary) {
		pool.awaitClaims(1, "Registered")
	}
	for _, pool := range status(t, cluster.Kubeconfig).Pools {
		if pool.State != stateCurrent {
			t.Errorf("before any edit: %+v", pool)
		}
	}

	must(t, cluster.Karpenter().Freeze())
	for i, c := range cases {
		pools[i].edit(c.edit)
	}
	predictions := make([]poolResult, len(cases))
	for i, pool := range pools {
		predictions[i] = explain(t, cluster.Kubeconfig, pool.name)
		if marked := pool.claims().with("Drifted"); len(marked) > 0 {
			t.Fatalf("%v was marked although Karpenter is frozen", marked.names())
		}
	}
	must(t, cluster.Karpenter().Thaw())

	for i, c := range cases {
		pools[i].awaitCondition("NodeClassReady", metav1.ConditionTrue)
		if c.changed != "" {
			pools[i].awaitClaims(1, "Drifted")
		}
	}
	// Karpenter leaves no trace on a claim that it found clean. But its queues are
	// first in, first out, so once it marks a later edit it has looked at the rest.
	canary.edit(nextRelease)
	canary.awaitClaims(1, "Drifted")

	afterwards := status(t, cluster.Kubeconfig)
	for i, c := range cases {
		marked := pools[i].claims().with("Drifted").names()
		t.Run(c.name, func(t *testing.T) {
			checkPrediction(t, c, predictions[i], marked)
			if got := afterwards.pool(t, c.name); got.Drifted != len(marked) {
				t.Errorf("once Karpenter has marked %v: %+v", marked, got)
			}
		})
	}
}

func checkPrediction(t *testing.T, c driftCase, got poolResult, marked []string) {
	t.Helper()
	if !slices.Equal(got.memberNames(), marked) || got.Drifted != len(marked) {
		t.Fatalf("Karpenter marked %v, but Driftline predicted %+v", marked, got)
	}
	if c.changed == "" {
		if got.State != stateCurrent || len(got.Changes) > 0 {
			t.Errorf("want Current with no changes, got %+v", got)
		}
		return
	}
	if got.State != stateBlocked || got.Causes["Pool"] != 1 || !slices.Equal(got.Members[0].Causes, []string{"Pool"}) {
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
