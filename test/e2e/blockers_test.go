package e2e

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

type blockerCase struct {
	name string
	// spec holds patches to the pool's spec at creation.
	spec []string
	// pod, if not nil, puts a pod on the pool.
	pod []podOption
	// prepare runs once the nodes and the pod are up.
	prepare func(nodePool)
	// edit drifts the pool. The default is nextRelease.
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
		plainPod   = []podOption{}
		pinnedPod  = []podOption{doNotDisrupt("true")}
		shortGrace = templateSpec(`terminationGracePeriod: 5s`)
		strictPDB  = func(p nodePool) { p.protectPod("strict", 1) }
		pinNode    = func(p nodePool) { p.forbidDisrupting(p.claims()[0].Status.NodeName) }
	)
	freezeFrom := func(start time.Time) []string {
		return []string{budgets(fmt.Sprintf(`{nodes: "0", schedule: "0 %d * * *", duration: 3h}`, start.UTC().Hour()))}
	}

	return []blockerCase{
		{name: "nothing-in-the-way", pod: plainPod},
		{name: "nomination-lapsed", pod: plainPod, prepare: leaveNominationEvent},

		{name: "pdb", pod: plainPod, prepare: strictPDB, reason: "PodDisruptionBudget", mentions: []string{"pdb/strict"}},
		{name: "pdb-with-room", pod: plainPod, prepare: func(p nodePool) { p.protectPod("lax", 0) }},
		{
			name: "two-pdbs", pod: plainPod,
			prepare: func(p nodePool) { p.protectPod("first", 0); p.protectPod("second", 0) },
			reason:  "PodDisruptionBudget", mentions: []string{"two-pdbs/first", "two-pdbs/second"},
		},
		{name: "pdb-on-tolerating-pod", pod: []podOption{tolerateDisruption}, prepare: strictPDB},

		{name: "pinned-pod", pod: pinnedPod, reason: "DoNotDisrupt", mentions: []string{"pinned-pod/app-"}},
		{name: "pinned-tolerating-pod", pod: []podOption{doNotDisrupt("true"), tolerateDisruption}, reason: "DoNotDisrupt"},
		{name: "pod-pinned-for-an-hour", pod: []podOption{doNotDisrupt("1h")}, reason: "DoNotDisrupt"},
		{name: "pod-pin-elapsed", pod: []podOption{doNotDisrupt("1ms")}},
		{name: "pod-pin-misspelled", pod: []podOption{doNotDisrupt("True")}},
		{name: "pinned-node", prepare: pinNode, reason: "DoNotDisrupt"},

		{name: "claim-grace-lifts-pdb", spec: []string{shortGrace}, pod: plainPod, prepare: strictPDB},
		{name: "claim-grace-lifts-pinned-pod", spec: []string{shortGrace}, pod: pinnedPod},
		{name: "claim-grace-leaves-pinned-node", spec: []string{shortGrace}, prepare: pinNode, reason: "DoNotDisrupt"},
		{name: "grace-only-on-pool", pod: plainPod, prepare: strictPDB, edit: shortGrace, reason: "PodDisruptionBudget"},

		{name: "zero-budget", spec: []string{zeroBudget}, reason: "DisruptionBudget"},
		{name: "zero-budget-for-drift", spec: []string{budgets(`{nodes: "5"}, {nodes: "0", reasons: [Drifted]}`)}, reason: "DisruptionBudget"},
		{name: "zero-budget-for-other-reasons", spec: []string{budgets(`{nodes: "0", reasons: [Empty, Underutilized]}`)}},
		{name: "percentage-rounds-up", spec: []string{budgets(`{nodes: "1%"}`)}},
		{name: "inside-freeze-window", spec: freezeFrom(now.Add(-time.Hour)), reason: "DisruptionBudget"},
		{name: "outside-freeze-window", spec: freezeFrom(now.Add(12 * time.Hour))},
		{
			name:   "unparsable-schedule",
			spec:   []string{budgets(`{nodes: "5", reasons: [Empty], schedule: "99 * * * *", duration: 1h}`)},
			reason: "DisruptionBudget",
		},

		{name: "no-spare-node", spec: []string{`{limits: {nodes: 1}}`}, reason: "Limits"},
		{name: "one-spare-node", spec: []string{`{limits: {nodes: 2}}`}},
		{name: "uninitialized", spec: []string{templateSpec(`startupTaints: [{key: boot, effect: NoSchedule}]`)}, reason: "NotInitialized"},

		// Pod-driven, as a static pool can take a minute to replace a deleted claim.
		{
			name: "stuck-drain", spec: []string{podDriven}, pod: plainPod, prepare: startStuckDrain,
			reason: "PodDisruptionBudget", mentions: []string{"stuck-drain/strict"},
		},

		{name: "pod-driven", spec: []string{podDriven}, pod: plainPod},
		{name: "pod-driven-pdb", spec: []string{podDriven}, pod: plainPod, prepare: strictPDB, reason: "PodDisruptionBudget"},
		// Pod-driven, as a static pool would retry its launch without pause and starve the other pools.
		{
			name: "class-missing", spec: []string{podDriven}, pod: plainPod, edit: templateSpec(`nodeClassRef: {name: missing}`),
			reason: "ClassNotReady", consequence: "Unschedulable",
		},
	}
}

// leaveNominationEvent writes the event that Karpenter leaves if its loop happens
// to pass a new node in the seconds for which that is kept for a pending pod.
func leaveNominationEvent(p nodePool) {
	claim := p.claims()[0]
	aMinuteAgo := metav1.NewTime(time.Now().Add(-time.Minute))
	must(p.t, p.cluster.Client.Create(p.t.Context(), &corev1.Event{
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
func startStuckDrain(p nodePool) {
	p.protectPod("strict", 1)
	p.edit(nextRelease)
	claim := p.awaitClaims(1, "Drifted")[0]
	must(p.t, p.cluster.Client.Delete(p.t.Context(), object("karpenter.sh/v1", "NodeClaim", claim.Name)))
	p.awaitClaims(2, "Initialized")
}

func TestBlockersAreTheNodesKarpenterLeaves(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t, lab.Workloads, lab.KarpenterWithoutLease)

	cases := blockerCases(time.Now())
	pools := make([]nodePool, len(cases))
	for i, c := range cases {
		pools[i] = createPool(t, cluster, c.name, c.spec...)
		if c.pod != nil {
			pools[i].deploy(c.pod...)
		}
	}
	canary := createPool(t, cluster, "canary", podDriven)
	canary.deploy()
	old := make([]nodeClaims, len(cases))
	for i, c := range cases {
		old[i] = c.bringUp(pools[i])
	}
	canary.awaitPod()
	oldCanary := canary.awaitClaims(1, "Initialized")

	must(t, cluster.Karpenter().Freeze())
	for i, c := range cases {
		pools[i].edit(cmp.Or(c.edit, nextRelease))
	}
	predictions := status(t, cluster.Kubeconfig)
	must(t, cluster.Karpenter().Thaw())

	for i, c := range cases {
		if c.reason == "" {
			pools[i].awaitRemaining(old[i], 0)
		} else {
			pools[i].awaitClaims(1, "Drifted")
		}
	}
	// Karpenter takes static pools first and then the oldest drift. So when it
	// replaces the newest drifted pod-driven node, it has passed over all the rest.
	canary.edit(nextRelease)
	canary.awaitRemaining(oldCanary, 0)

	afterwards := status(t, cluster.Kubeconfig)
	for i, c := range cases {
		left := pools[i].claims().among(old[i])
		t.Run(c.name, func(t *testing.T) {
			if c.reason == "" {
				expectState(t, "before Karpenter saw the edit", predictions.pool(t, c.name), stateRolling)
				expectState(t, "after it replaced the node", afterwards.pool(t, c.name), stateCurrent)
				return
			}
			if len(left) == 0 || left[0].is("DisruptionReason") {
				t.Fatalf("Karpenter disrupted %v, which this case expects it to leave", old[i].names())
			}
			c.expectBlocked(t, "before Karpenter saw the edit", predictions.pool(t, c.name), left[0].Name)
			c.expectBlocked(t, "after it passed the node over", afterwards.pool(t, c.name), left[0].Name)
		})
	}
}

func (c blockerCase) bringUp(p nodePool) nodeClaims {
	p.t.Helper()
	condition := "Initialized"
	if c.reason == "NotInitialized" {
		condition = "Registered"
	}
	claims := p.awaitClaims(1, condition)
	p.awaitCondition("Ready", metav1.ConditionTrue)
	if c.pod != nil {
		p.awaitPod()
	}
	if c.prepare != nil {
		c.prepare(p)
	}
	return claims
}

func (c blockerCase) expectBlocked(t *testing.T, when string, got poolResult, claim string) {
	t.Helper()
	expectState(t, when, got, stateBlocked)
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

func expectState(t *testing.T, when string, got poolResult, want string) {
	t.Helper()
	if got.State != want {
		t.Errorf("%s: want %s, got %+v", when, want, got)
	}
}
