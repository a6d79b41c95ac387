package karpenter

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

type blockerCase struct {
	name string
	// spec holds patches to the pool's spec at creation.
	spec []string
	// pod, if not nil, puts a pod on the pool.
	pod []harness.PodOption
	// prepare runs once the nodes and the pod are up.
	prepare func(harness.NodePool)
	// edit drifts the pool. The default is harness.NextRelease.
	edit string

	// reason is the blocker that must hold the pool. It is empty if Karpenter must replace the node.
	reason string
	// consequence is a further blocker that follows from the first, once Karpenter has tried.
	consequence string
	// mentions must each be in the object or message of such a blocker.
	mentions []string
}

func blockerCases(now time.Time) []blockerCase {
	var (
		plainPod   = []harness.PodOption{}
		pinnedPod  = []harness.PodOption{harness.DoNotDisrupt("true")}
		shortGrace = harness.TemplateSpec(`terminationGracePeriod: 5s`)
		strictPDB  = func(p harness.NodePool) { p.ProtectPod("strict", 1) }
		pinNode    = func(p harness.NodePool) { p.ForbidDisrupting(p.Claims()[0].Status.NodeName) }
	)
	freezeFrom := func(start time.Time) []string {
		return []string{harness.Budgets(fmt.Sprintf(`{nodes: "0", schedule: "0 %d * * *", duration: 3h}`, start.UTC().Hour()))}
	}

	return []blockerCase{
		{name: "nothing-in-the-way", pod: plainPod},
		{name: "nomination-lapsed", pod: plainPod, prepare: leaveNominationEvent},

		{name: "pdb", pod: plainPod, prepare: strictPDB, reason: "PodDisruptionBudget", mentions: []string{"pdb/strict"}},
		{name: "pdb-with-room", pod: plainPod, prepare: func(p harness.NodePool) { p.ProtectPod("lax", 0) }},
		{
			name: "two-pdbs", pod: plainPod,
			prepare: func(p harness.NodePool) { p.ProtectPod("first", 0); p.ProtectPod("second", 0) },
			reason:  "PodDisruptionBudget", mentions: []string{"two-pdbs/first", "two-pdbs/second"},
		},
		{name: "pdb-on-tolerating-pod", pod: []harness.PodOption{harness.TolerateDisruption}, prepare: strictPDB},

		{name: "pinned-pod", pod: pinnedPod, reason: "DoNotDisrupt", mentions: []string{"pinned-pod/app-"}},
		{name: "pinned-tolerating-pod", pod: []harness.PodOption{harness.DoNotDisrupt("true"), harness.TolerateDisruption}, reason: "DoNotDisrupt"},
		{name: "pod-pinned-for-an-hour", pod: []harness.PodOption{harness.DoNotDisrupt("1h")}, reason: "DoNotDisrupt"},
		{name: "pod-pin-elapsed", pod: []harness.PodOption{harness.DoNotDisrupt("1ms")}},
		{name: "pod-pin-misspelled", pod: []harness.PodOption{harness.DoNotDisrupt("True")}},
		{name: "pinned-node", prepare: pinNode, reason: "DoNotDisrupt"},

		{name: "claim-grace-lifts-pdb", spec: []string{shortGrace}, pod: plainPod, prepare: strictPDB},
		{name: "claim-grace-lifts-pinned-pod", spec: []string{shortGrace}, pod: pinnedPod},
		{name: "claim-grace-leaves-pinned-node", spec: []string{shortGrace}, prepare: pinNode, reason: "DoNotDisrupt"},
		{name: "grace-only-on-pool", pod: plainPod, prepare: strictPDB, edit: shortGrace, reason: "PodDisruptionBudget"},

		{name: "zero-budget", spec: []string{harness.ZeroBudget}, reason: "DisruptionBudget"},
		{name: "zero-budget-for-drift", spec: []string{harness.Budgets(`{nodes: "5"}, {nodes: "0", reasons: [Drifted]}`)}, reason: "DisruptionBudget"},
		{name: "zero-budget-for-other-reasons", spec: []string{harness.Budgets(`{nodes: "0", reasons: [Empty, Underutilized]}`)}},
		{name: "percentage-rounds-up", spec: []string{harness.Budgets(`{nodes: "1%"}`)}},
		{name: "inside-freeze-window", spec: freezeFrom(now.Add(-time.Hour)), reason: "DisruptionBudget"},
		{name: "outside-freeze-window", spec: freezeFrom(now.Add(12 * time.Hour))},
		{
			name:   "unparsable-schedule",
			spec:   []string{harness.Budgets(`{nodes: "5", reasons: [Empty], schedule: "99 * * * *", duration: 1h}`)},
			reason: "DisruptionBudget",
		},

		{name: "no-spare-node", spec: []string{`{limits: {nodes: 1}}`}, reason: "Limits"},
		{name: "one-spare-node", spec: []string{`{limits: {nodes: 2}}`}},
		{name: "uninitialized", spec: []string{harness.TemplateSpec(`startupTaints: [{key: boot, effect: NoSchedule}]`)}, reason: "NotInitialized"},

		// Pod-driven, as a static pool can take a minute to replace a deleted claim.
		{
			name: "stuck-drain", spec: []string{harness.PodDriven}, pod: plainPod, prepare: startStuckDrain,
			reason: "PodDisruptionBudget", mentions: []string{"stuck-drain/strict"},
		},

		{name: "pod-driven", spec: []string{harness.PodDriven}, pod: plainPod},
		{name: "pod-driven-pdb", spec: []string{harness.PodDriven}, pod: plainPod, prepare: strictPDB, reason: "PodDisruptionBudget"},
		// Pod-driven, as a static pool would retry its launch without pause and starve the other pools.
		{
			name: "class-missing", spec: []string{harness.PodDriven}, pod: plainPod, edit: harness.TemplateSpec(`nodeClassRef: {name: missing}`),
			reason: "ClassNotReady", consequence: "Unschedulable",
		},
	}
}

// leaveNominationEvent writes the event that Karpenter leaves if its loop happens
// to pass a new node in the seconds for which that is kept for a pending pod.
func leaveNominationEvent(p harness.NodePool) {
	claim := p.Claims()[0]
	aMinuteAgo := metav1.NewTime(time.Now().Add(-time.Minute))
	harness.Must(p.T, p.Cluster.Client.Create(p.T.Context(), &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, GenerateName: claim.Name + "."},
		InvolvedObject: corev1.ObjectReference{APIVersion: "karpenter.sh/v1", Kind: "NodeClaim", Name: claim.Name, UID: claim.UID},
		Source:         corev1.EventSource{Component: "karpenter"},
		Type:           corev1.EventTypeNormal,
		Reason:         "DisruptionBlocked",
		Message:        "Node is nominated for a pending pod",
		Count:          1,
		FirstTimestamp: aMinuteAgo,
		LastTimestamp:  aMinuteAgo,
	}))
}

// startStuckDrain deletes a drifted claim whose pod cannot be evicted.
func startStuckDrain(p harness.NodePool) {
	p.ProtectPod("strict", 1)
	p.Edit(harness.NextRelease)
	claim := p.AwaitClaims(1, "Drifted")[0]
	harness.Must(p.T, p.Cluster.Client.Delete(p.T.Context(), harness.Object("karpenter.sh/v1", "NodeClaim", claim.Name)))
	p.AwaitClaims(2, "Initialized")
}

func TestBlockersAreTheNodesKarpenterLeaves(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t, lab.Workloads, lab.KarpenterWithoutLease)

	cases := blockerCases(time.Now())
	pools := make([]harness.NodePool, len(cases))
	for i, c := range cases {
		pools[i] = harness.CreatePool(t, cluster, c.name, c.spec...)
		if c.pod != nil {
			pools[i].Deploy(c.pod...)
		}
	}
	canary := harness.CreatePool(t, cluster, "canary", harness.PodDriven)
	canary.Deploy()
	old := make([]harness.NodeClaims, len(cases))
	for i, c := range cases {
		old[i] = c.bringUp(pools[i])
	}
	canary.AwaitPod()
	oldCanary := canary.AwaitClaims(1, "Initialized")

	harness.Must(t, cluster.Karpenter().Freeze())
	for i, c := range cases {
		pools[i].Edit(cmp.Or(c.edit, harness.NextRelease))
	}
	predictions := harness.Status(t, cluster.Kubeconfig)
	harness.Must(t, cluster.Karpenter().Thaw())

	for i, c := range cases {
		if c.reason == "" {
			pools[i].AwaitRemaining(old[i], 0)
		} else {
			pools[i].AwaitClaims(1, "Drifted")
		}
	}
	// Karpenter takes static pools first and then the oldest drift. So when it
	// replaces the newest drifted pod-driven node, it has passed over all the rest.
	canary.Edit(harness.NextRelease)
	canary.AwaitRemaining(oldCanary, 0)

	afterwards := harness.Status(t, cluster.Kubeconfig)
	for i, c := range cases {
		left := pools[i].Claims().Among(old[i])
		t.Run(c.name, func(t *testing.T) {
			if c.reason == "" {
				harness.ExpectState(t, "before Karpenter saw the edit", predictions.Pool(t, c.name), harness.StateRolling)
				harness.ExpectState(t, "after it replaced the node", afterwards.Pool(t, c.name), harness.StateCurrent)
				return
			}
			if len(left) == 0 || left[0].Is("DisruptionReason") {
				t.Fatalf("Karpenter disrupted %v, which this case expects it to leave", old[i].Names())
			}
			c.expectBlocked(t, "before Karpenter saw the edit", predictions.Pool(t, c.name), left[0].Name)
			c.expectBlocked(t, "after it passed the node over", afterwards.Pool(t, c.name), left[0].Name)
		})
	}
}

func (c blockerCase) bringUp(p harness.NodePool) harness.NodeClaims {
	p.T.Helper()
	condition := "Initialized"
	if c.reason == "NotInitialized" {
		condition = "Registered"
	}
	claims := p.AwaitClaims(1, condition)
	p.AwaitCondition("Ready", metav1.ConditionTrue)
	if c.pod != nil {
		p.AwaitPod()
	}
	if c.prepare != nil {
		c.prepare(p)
	}
	return claims
}

func (c blockerCase) expectBlocked(t *testing.T, when string, got harness.PoolResult, claim string) {
	t.Helper()
	harness.ExpectState(t, when, got, harness.StateBlocked)
	var described []string
	for _, b := range got.Blockers {
		if b.Reason == c.consequence {
			continue
		}
		if b.Reason != c.reason || (b.Member != "" && b.Member != claim) {
			t.Errorf("%s: want only %s on %s, got %+v", when, c.reason, claim, b)
		}
		described = append(described, b.Object, b.Message)
	}
	if len(described) == 0 {
		t.Errorf("%s: no blocker, want %s", when, c.reason)
	}
	for _, text := range c.mentions {
		if !strings.Contains(strings.Join(described, "\n"), text) {
			t.Errorf("%s: no blocker mentions %s: %+v", when, text, got.Blockers)
		}
	}
}
