package karpenter

import (
	"testing"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
)

// Each case is a public report, named by its issue in Karpenter (k), its AWS provider (aws) or Argo CD.

func TestReportedStuckRollouts(t *testing.T) {
	each(t, drifting, three, map[string]func(*world){
		"aws6472 unhealthy nodes use the budget": func(w *world) {
			w.budgets("{nodes: 10%}")
			for _, node := range w.nodes {
				node.condition("Ready", "False", "")
			}
			w.judge().is(pool.Blocked, "DisruptionBudget web").says("a (not ready), b (not ready), c (not ready)")
		},
		"aws8873 static limit equals replicas": func(w *world) {
			w.pool.set("spec: {replicas: 3, limits: {nodes: 3}}")
			w.judge().is(pool.Blocked, "Limits web").clears(pool.Never, 0)
		},
		"aws8290 no limit outside the window": func(w *world) {
			w.budgets(`{nodes: 90%, reasons: [Drifted], schedule: "0 12 * * *", duration: 3h}`)
			w.now = wednesday.Add(9*time.Hour + 48*time.Minute)
			w.judge().is(pool.Rolling)
		},
		"k2218 only on Sundays": func(w *world) {
			w.budgets(`{nodes: 100%, schedule: "0 0 * * sun", duration: 24h}, {nodes: "0", schedule: "0 0 * * mon", duration: 144h}`)
			w.judge().is(pool.Blocked, "DisruptionBudget web").clears(pool.AtTime, 3*day+14*time.Hour)
		},
		"k3080 no capacity": func(w *world) {
			w.event("other-x1", "InsufficientCapacityError", "none left")
			w.judge().is(pool.Rolling)
			w.event("web-x1", "InsufficientCapacityError", "none left")
			w.judge().is(pool.Blocked, "ReplacementFailing web").says("none left")
		},
		"k3198 another pool's claims never launch": func(w *world) {
			w.unlaunched("other", time.Second, "AwaitingReconciliation")
			w.event("other-x1", "InsufficientCapacityError", "none left")
			w.judge().is(pool.Blocked, "ReplacementFailing other-new").says("any pool")
		},
		"k1776 a PDB holds a drain": func(w *world) {
			w.budgets("{nodes: 10%}")
			w.pod()
			w.pdb("db", 0)
			w.delete("a", 2*day)
			r := w.judge().is(pool.Blocked, heldByPDB, "DisruptionBudget web").says("shop/db-0", "Draining", "a (being removed)")
			equal(w.t, "drifted", r.Drifted, 3)
			equal(w.t, "since", r.Blockers[0].Since, wednesday.Add(-2*day))
		},
		"aws8441 never initialized": func(w *world) {
			w.budgets("{nodes: 10%}")
			w.uninitialize("a")
			w.nodes["a"].condition("Ready", "False", "")
			w.judge().is(pool.Rolling, "NotInitialized a@a").says("StartupTaintsExist")
		},
	})
}

func TestReportedStuckNodes(t *testing.T) {
	each(t, drifting, one, map[string]func(*world){
		"k2361 two PDBs": func(w *world) {
			w.pod()
			w.pdb("db", 1)
			w.pdb("extra", 1)
			w.judge().is(pool.Blocked, heldByPDB, "PodDisruptionBudget shop/extra@a").clears(pool.Never, 0)
		},
		"k1961 grace period on the claim": func(w *world) {
			w.pod()
			w.pdb("db", 0)
			w.claims["a"].set("spec: {terminationGracePeriod: 1h}")
			w.judge().is(pool.Rolling)
			w.delete("a", 30*time.Minute).set("metadata: {annotations: {karpenter.sh/nodeclaim-termination-timestamp: %s}}", ago(-30*time.Minute))
			r := w.judge().is(pool.Blocked, heldByPDB).clears(pool.AtTime, 30*time.Minute)
			equal(w.t, "deadline", r.Members[0].Deadline, wednesday.Add(30*time.Minute))
		},
		"k1961 grace period only on the pool": func(w *world) {
			w.pod()
			w.pdb("db", 0)
			w.edit("spec: {terminationGracePeriod: 1h}").observe().judge().is(pool.Blocked, heldByPDB).says("does not help")
		},
		"k2984 pod affinity": func(w *world) {
			w.claims["a"].set("spec: {terminationGracePeriod: 1h}")
			w.event("a", "DisruptionBlocked", "Not all pods would schedule, shop/db-0 => unsatisfiable pod affinity")
			w.judge().is(pool.Blocked, "Unschedulable a@a").says("pod affinity")
		},
		"k1702 nominated": func(w *world) {
			w.claims["a"].set("spec: {terminationGracePeriod: 1h}")
			w.pod().set("%s", protect("true"))
			w.event("a", "DisruptionBlocked", "Node is nominated for a pending pod")
			w.judge().is(pool.Blocked, "Nominated a@a")
		},
	})
}

func TestReportsWithNothingMarked(t *testing.T) {
	each(t, newWorld, three, map[string]func(*world){
		"k2549 a label that is never set": func(w *world) {
			w.edit("spec: {requirements: [{key: tier, operator: In, values: [gold]}]}").observe().judge().is(pool.Rolling)
			w.launch("d")
			w.judge().is(pool.Blocked, "EndlessDrift web").says("tier").clears(pool.Never, 0)
			w.edit("metadata: {labels: {tier: gold}}").observe().judge().is(pool.Rolling)
		},
		"aws8441 never initialized": func(w *world) {
			w.uninitialize("a")
			w.judge().is(pool.Current, "NotInitialized a@a").gateOpen(false)
		},
		"aws6888 old kubelets": func(w *world) {
			w.class.set("status: {amis: [{id: ami-30}]}")
			for name, minor := range map[string]int{"a": 28, "b": 29, "c": 30} {
				w.claims[name].set("status: {imageID: ami-%d}", minor)
				w.nodes[name].set("status: {nodeInfo: {kubeletVersion: v1.%d.2-eks-1552ad0}}", minor)
			}
			r := w.judge().changed("Version kubeletVersion: v1.28.2-eks-1552ad0 → v1.30", "Version kubeletVersion: v1.29.2-eks-1552ad0 → v1.30",
				"Provider image: ami-28 → ami-30", "Provider image: ami-29 → ami-30").gateOpen(false)
			equal(w.t, "versions", len(r.Versions), 3)
		},
		"aws9485 the class hash moves by itself": func(w *world) {
			w.class.set("%s", w.classHash("c2", "v4"))
			equal(w.t, "class drift", w.judge().is(pool.Rolling).Causes[pool.CauseClass], 3)
		},
		"k873 a new claim is marked for a moment": func(w *world) {
			w.launch("d").set("metadata: {creationTimestamp: %s}", ago(time.Second)).condition("Drifted", "True", "reason: RequirementsDrifted")
			w.judge().is(pool.Rolling).gateOpen(false)
		},
		"argocd22885 no such class": func(w *world) {
			w.class.set("metadata: {name: another}")
			w.judge().is(pool.Unknown, "ClassNotReady default").says("NodeClassNotFound").gateOpen(false)
		},
		"aws8986 status.nodes is 0": func(w *world) {
			w.pool.set("status: {nodes: 0}")
			equal(w.t, "nodes", w.judge().is(pool.Current).Nodes, 3)
		},
	})
}
