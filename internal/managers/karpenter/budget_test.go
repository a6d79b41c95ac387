package karpenter

import (
	"testing"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
)

func TestBudgets(t *testing.T) {
	const free = pool.Clears("")
	for _, c := range []struct {
		name, budgets string
		clears        pool.Clears
		in            time.Duration
	}{
		{"none", "", free, 0},
		{"zero", `{nodes: "0"}`, pool.Never, 0},
		{"zero percent", `{nodes: 0%}`, pool.Never, 0},
		{"rounds up", `{nodes: 1%}`, free, 0},
		{"the least wins", `{nodes: 100%}, {nodes: "0", reasons: [Empty, Drifted]}`, pool.Never, 0},
		{"another reason", `{nodes: "0", reasons: [Underutilized]}`, free, 0},
		{"no reasons", `{nodes: "0", reasons: []}`, free, 0},
		{"window opens now", `{nodes: "0", schedule: "0 10 * * *", duration: 2h}`, pool.AtTime, 2 * time.Hour},
		{"window closes now", `{nodes: "0", schedule: "0 8 * * *", duration: 2h}`, free, 0},
		{"descriptor", `{nodes: "0", schedule: "@daily", duration: 11h}`, pool.AtTime, time.Hour},
		{"windows that chain", `{nodes: "0", schedule: "0 9 * * *", duration: 2h}, {nodes: "0", schedule: "0 11 * * *", duration: 3h}`, pool.AtTime, 4 * time.Hour},
		{"weekdays", `{nodes: "0", schedule: "0 0 * * mon-fri", duration: 24h}`, pool.AtTime, 62 * time.Hour},
		{"no gap", `{nodes: "0", schedule: "@daily", duration: 24h}`, pool.Never, 0},
		{"never fires", `{nodes: "0", schedule: "0 0 30 2 *", duration: 1h}`, pool.Never, 0},
		{"unreadable, for another reason", `{nodes: 100%, reasons: [Empty], schedule: "61 * * * *", duration: 1h}`, pool.Never, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := drifting(t, three...)
			w.now = wednesday.In(time.FixedZone("east", 5*3600))
			w.budgets(c.budgets)
			if c.clears == free {
				w.judge().is(pool.Rolling)
				return
			}
			r := w.judge().is(pool.Blocked, "DisruptionBudget web").clears(c.clears, c.in)
			equal(t, "expiry", r.Blockers[0].ExpiresAt, wednesday.Add(20*day))
		})
	}
}

func TestWhatUsesABudgetUp(t *testing.T) {
	build := func(t *testing.T, claims ...string) *world {
		w := drifting(t, claims...)
		w.launch("b")
		w.launch("c")
		w.budgets("{nodes: 33%}")
		return w
	}
	usedUp := func(w *world, by string) {
		w.t.Helper()
		w.judge().is(pool.Blocked, "DisruptionBudget web").says(by).clears(pool.Maybe, 0)
	}
	each(t, build, one, map[string]func(*world){
		"not ready": func(w *world) {
			w.nodes["b"].condition("Ready", "Unknown", "")
			usedUp(w, "b (not ready)")
			w.budgets("{nodes: 34%}")
			w.judge().is(pool.Rolling)
		},
		"picked for consolidation": func(w *world) {
			w.claims["b"].condition("DisruptionReason", "True", "")
			usedUp(w, "b (being removed)")
		},
		"tainted": func(w *world) {
			w.nodes["b"].set("spec: {taints: [{key: karpenter.sh/disrupted, effect: NoSchedule}]}")
			usedUp(w, "b (being removed)")
		},
		"deleting and not ready counts once": func(w *world) {
			w.delete("b", time.Minute)
			w.nodes["b"].condition("Ready", "False", "")
			usedUp(w, "b (being removed)")
			w.budgets(`{nodes: "2"}`)
			w.judge().is(pool.Rolling)
		},
		"a terminating instance does not": func(w *world) {
			w.delete("b", time.Minute).condition("InstanceTerminating", "True", "")
			w.judge().is(pool.Rolling)
		},
		"the rollout's own pace is no blocker": func(w *world) {
			w.claims["b"].condition("Drifted", "True", "").condition("DisruptionReason", "True", "")
			w.judge().is(pool.Rolling)
		},
	})
}
