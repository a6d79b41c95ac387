package karpenter

import (
	"testing"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

func editedAgo(o object, age time.Duration) {
	o.set("metadata: {managedFields: [{time: %s}, {time: %s, subresource: status}]}", ago(age), ago(0))
}

func TestObservedGenerations(t *testing.T) {
	each(t, newWorld, one, map[string]func(*world){
		"pool": func(w *world) {
			w.edit("spec: {expireAfter: Never}").judge().is(pool.Rolling)
			editedAgo(w.pool, 119*time.Second)
			w.judge().is(pool.Rolling)
			editedAgo(w.pool, 2*time.Minute)
			w.judge().is(pool.Blocked, "ControllerDown web")
		},
		"another controller's condition": func(w *world) {
			w.edit("").pool.condition("RolledOut", "True", "observedGeneration: 2")
			w.judge().is(pool.Current).gateOpen(false)
			w.observe().pool.condition("RolledOut", "True", "observedGeneration: 1")
			w.judge().gateOpen(true)
		},
		"class": func(w *world) {
			w.class.set("metadata: {generation: 2}")
			w.judge().is(pool.Unknown).gateOpen(false)
			editedAgo(w.class, time.Hour)
			w.judge().is(pool.Unknown, "ControllerDown default")
			w.pool.set("status: {nodeClassObservedGeneration: 2}")
			w.judge().is(pool.Unknown).gateOpen(false)
			w.class.condition("Ready", "True", "observedGeneration: 2")
			w.judge().is(pool.Current).gateOpen(true)
		},
		"v1.0": func(w *world) {
			w.asV10().judge().is(pool.Current).says("no observed generation").gateOpen(true)
			editedAgo(w.pool, time.Hour)
			w.edit("spec: {expireAfter: Never}").judge().is(pool.Rolling).gateOpen(false)
		},
		"v1.0 while down": func(w *world) {
			w.asV10().lease("karpenter", time.Hour)
			w.class.set("metadata: {generation: 2}")
			w.judge().is(pool.Unknown, "ControllerDown karpenter/karpenter-leader-election").gateOpen(false)
		},
		"no status yet": func(w *world) {
			w.pool.set("status: null")
			w.judge().gateOpen(false)
		},
	})
}

func TestHealth(t *testing.T) {
	each(t, drifting, one, map[string]func(*world){
		"Lease expired": func(w *world) {
			w.lease("old", time.Minute)
			w.judge().is(pool.Blocked, "ControllerDown old/karpenter-leader-election")
			w.lease("new", 10*time.Second)
			w.judge().is(pool.Rolling)
		},
		"Lease left by an earlier installation": func(w *world) {
			w.lease("old", day)
			w.judge().is(pool.Rolling)
		},
		"pool rejected": func(w *world) {
			w.pool.condition("ValidationSucceeded", "False", "observedGeneration: 1, message: bad label")
			w.judge().is(pool.Blocked, "PoolNotReady web").says("bad label")
		},
		"pool deleting": func(w *world) {
			w.pool.set("metadata: {deletionTimestamp: %s}", ago(0))
			w.judge().is(pool.Blocked, "PoolNotReady web")
		},
		"pool briefly unready after an edit": func(w *world) {
			w.pool.condition("Ready", "Unknown", "observedGeneration: 1, reason: ReconcilingDependents")
			w.judge().is(pool.Rolling)
		},
		"class not ready": func(w *world) {
			w.class.condition("Ready", "False", "observedGeneration: 1, reason: SubnetsNotFound")
			w.judge().is(pool.Blocked, "ClassNotReady default").says("SubnetsNotFound")
		},
		"class deleting": func(w *world) {
			w.class.set("metadata: {deletionTimestamp: %s}", ago(0))
			w.judge().is(pool.Blocked, "ClassNotReady default")
		},
	})
}

func TestUnreadableKinds(t *testing.T) {
	for kind, want := range map[string]struct{ settled, drifted pool.State }{
		"NodePool": {pool.Unknown, pool.Unknown}, "NodeClaim": {pool.Unknown, pool.Unknown},
		"Node": {pool.Unknown, pool.Unknown}, "EC2NodeClass": {pool.Unknown, pool.Unknown},
		"Pod": {pool.Current, pool.Unknown}, "PodDisruptionBudget": {pool.Current, pool.Unknown},
		"Event": {pool.Current, pool.Rolling}, "Lease": {pool.Current, pool.Rolling},
	} {
		t.Run(kind, func(t *testing.T) {
			w := newWorld(t, "a")
			w.forbid(kind)
			w.judge().is(want.settled).gateOpen(want.settled == pool.Current)
			w.edit("spec: {expireAfter: Never}").judge().is(want.drifted).says("may not list " + kind).gateOpen(false)
		})
	}
}

func TestPartialInput(t *testing.T) {
	each(t, drifting, one, map[string]func(*world){
		"forbidden pods are not a finished drain": func(w *world) {
			w.forbid("Pod")
			w.delete("a", 5*time.Minute)
			w.add("storage.k8s.io/v1", "VolumeAttachment", "va").set("spec: {nodeName: node-a, source: {persistentVolumeName: pv-1}}")
			equal(w.t, "drifted", w.judge().is(pool.Unknown).Drifted, 1)
		},
		"no claims": func(w *world) {
			w.remove(w.claims["a"])
			w.judge().is(pool.Current).gateOpen(true)
			w.pool.set("status: {nodes: 1}")
			w.judge().is(pool.Unknown).says("add nodeclaims")
		},
		"no pools": func(w *world) {
			w.remove(w.pool)
			_, err := Manager{}.List(w.view(w.snapshot()), survey.ListOptions{})
			equal(w.t, "failed", err != nil, true)
		},
	})
}
