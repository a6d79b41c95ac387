package karpenter

import (
	"testing"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
)

// launchAndMark adds a claim that was made and marked as drifted that long ago.
func (w *world) launchAndMark(name, reason string, made, marked time.Duration) object {
	return w.launch(name).set("metadata: {creationTimestamp: %s}", ago(made)).condition("Drifted", "True", "reason: "+reason+", "+since(marked))
}

func TestDriftLoops(t *testing.T) {
	each(t, drifting, one, map[string]func(*world){
		"a replacement drifts like the node before it": func(w *world) {
			w.launchAndMark("b", "AMIDrift", 50*time.Minute, 45*time.Minute)
			w.judge().is(pool.Blocked, "EndlessDrift default").says("AMIDrift")
			w.launch("c").set("metadata: {creationTimestamp: %s}", ago(time.Minute))
			w.judge().is(pool.Blocked, "EndlessDrift default")
			w.claims["c"].set("metadata: {creationTimestamp: %s}", ago(20*time.Minute))
			w.judge().is(pool.Rolling)
		},
		"two new images in a row": func(w *world) {
			w.launchAndMark("b", "AMIDrift", 10*time.Minute, 5*time.Minute).set("status: {imageID: ami-1}")
			w.judge().is(pool.Rolling)
		},
		"a young node that one change has marked too": func(w *world) {
			w.launchAndMark("b", "AMIDrift", 61*time.Minute, time.Hour)
			w.judge().is(pool.Rolling)
		},
		"another reason": func(w *world) {
			w.launchAndMark("b", "SubnetDrift", 10*time.Minute, 5*time.Minute)
			w.judge().is(pool.Rolling)
		},
		"marked long after its launch": func(w *world) {
			w.launchAndMark("b", "AMIDrift", 50*time.Minute, 5*time.Minute)
			w.judge().is(pool.Rolling)
		},
		"the class has been edited since": func(w *world) {
			w.launchAndMark("b", "AMIDrift", 10*time.Minute, 5*time.Minute)
			editedAgo(w.class, 5*time.Minute)
			w.judge().is(pool.Rolling)
		},
	})
}

func TestAnEndedReservationIsNoEndlessDrift(t *testing.T) {
	for requirement, want := range map[string][]string{
		"{key: karpenter.sh/capacity-type, operator: In, values: [reserved]}":            nil,
		"{key: karpenter.k8s.aws/capacity-reservation-id, operator: In, values: [cr-1]}": nil,
		"{key: karpenter.sh/capacity-type, operator: In, values: [spot]}":                {"EndlessDrift web"},
	} {
		w := newWorldOf(t, aws, "spec: {requirements: ["+requirement+"]}", "a")
		w.claims["a"].set("metadata: {labels: {karpenter.sh/capacity-type: on-demand}}")
		if want == nil {
			w.judge().is(pool.Rolling)
		} else {
			w.judge().is(pool.Blocked, want...)
		}
	}
}

func TestRegistrationHealthHoldsNothingOnceNodesJoin(t *testing.T) {
	w := drifting(t, "a")
	w.pool.condition("NodeRegistrationHealthy", "False", since(30*time.Minute))
	w.claims["a"].condition("Registered", "True", since(day))
	w.judge().is(pool.Blocked, "ReplacementFailing web")
	w.launch("b").condition("Registered", "True", since(time.Minute))
	w.judge().is(pool.Rolling)
}

// rival adds the pool "gpu" with one claim that has been drifted for longer than those of "web".
func (w *world) rival() (nodePool, claim object) {
	nodePool = w.add("karpenter.sh/v1", "NodePool", "gpu").set("spec: {template: %s}", w.template())
	claim = w.launchAndMark("gpu-old", "AMIDrift", day, 2*time.Hour).set("metadata: {labels: {karpenter.sh/nodepool: gpu}}")
	return nodePool, claim
}

func TestStarvation(t *testing.T) {
	for name, c := range map[string]struct {
		edit    func(w *world, rival, claim object)
		starved bool
	}{
		"its drift is older": {func(*world, object, object) {}, true},
		"its drift is newer": {func(_ *world, _, claim object) { claim.condition("Drifted", "True", since(time.Minute)) }, false},
		"it is static": {func(_ *world, rival, claim object) {
			rival.set("spec: {replicas: 1}")
			claim.condition("Drifted", "True", since(time.Minute))
		}, true},
		"it has no drift":      {func(_ *world, _, claim object) { claim.condition("Drifted", "False", "") }, false},
		"its budget is 0":      {func(_ *world, rival, _ object) { rival.set(`spec: {disruption: {budgets: [{nodes: "0"}]}}`) }, false},
		"its node is held":     {func(w *world, _, _ object) { w.event("gpu-old", "DisruptionBlocked", "a PDB") }, false},
		"of another Karpenter": {func(_ *world, rival, _ object) { rival.set("spec: {template: {spec: {nodeClassRef: {group: x}}}}") }, false},
		"it has launched since": {func(w *world, _, _ object) {
			w.launch("gpu-new").set("metadata: {creationTimestamp: %s, labels: {karpenter.sh/nodepool: gpu}}", ago(0))
		}, false},
		"its failure is old": {func(w *world, _, _ object) { w.now = w.now.Add(time.Hour) }, false},
		"this pool moves": {func(w *world, _, _ object) {
			w.launchAndMark("b", "AMIDrift", day, time.Hour).condition("DisruptionReason", "True", "")
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			w := drifting(t, "a")
			rival, claim := w.rival()
			w.event("gpu-x1", "InsufficientCapacityError", "none left")
			if c.edit(w, rival, claim); c.starved {
				w.judge().is(pool.Blocked, "ReplacementFailing gpu").says("gets no turn")
			} else {
				w.judge().is(pool.Rolling)
			}
		})
	}
}
