package karpenter

import (
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

// protected adds a pod that its PDB will never let go.
func (w *world) protected() (pod, pdb object) { return w.pod(), w.pdb("db", 0) }

func TestStuckDrainsWithoutDrift(t *testing.T) {
	each(t, newWorld, three, map[string]func(*world){
		"a PDB": func(w *world) {
			w.protected()
			w.delete("a", time.Minute)
			w.judge().is(pool.Current)
			w.delete("a", time.Hour)
			w.judge().is(pool.Current, heldByPDB).clears(pool.Never, 0).gateOpen(true)
		},
		"a person's drain": func(w *world) {
			w.protected()
			w.nodes["a"].set("spec: {unschedulable: true}")
			w.judge().is(pool.Current, heldByPDB)
		},
		"a grace period": func(w *world) {
			w.pod().set("%s", protect("true"))
			w.delete("a", time.Hour).set("spec: {terminationGracePeriod: 3h}")
			w.judge().is(pool.Current, heldByPod).clears(pool.AtTime, 2*time.Hour)
			w.claims["a"].set("spec: {terminationGracePeriod: 30m}")
			w.judge().is(pool.Current, heldByPod).clears(pool.Maybe, 0).says("has ended")
		},
		"an instance": func(w *world) {
			w.delete("a", day).condition("InstanceTerminating", "True", since(time.Hour))
			w.judge().is(pool.Current, "InstanceTermination a@a")
		},
		"pods are forbidden": func(w *world) {
			w.forbid("Pod")
			w.delete("a", time.Minute)
			equal(w.t, "pods were asked for", strings.Contains(strings.Join(w.judge().is(pool.Current).Notes, " "), "Pod"), false)
			w.delete("a", time.Hour)
			w.judge().is(pool.Current, "Drain node-a@a").says("may not list Pod")
		},
	})
}

func TestOddPDBs(t *testing.T) {
	each(t, drifting, one, map[string]func(*world){
		"a stale status holds the drain but not the choice of the node": func(w *world) {
			w.pod()
			w.pdb("db", 1).set("metadata: {generation: 2}, status: {observedGeneration: 1}")
			w.judge().is(pool.Rolling)
			w.delete("a", time.Minute)
			w.judge().is(pool.Blocked, heldByPDB).says("caught up")
		},
		"an invalid selector holds the choice of any node but not the drain": func(w *world) {
			w.pod()
			w.claims["a"].set("spec: {terminationGracePeriod: 1h}")
			w.pdb("odd", 0).set("metadata: {namespace: other}, spec: {selector: {matchLabels: {app: 'not valid'}}}")
			w.judge().is(pool.Blocked, "PodDisruptionBudget other/odd").clears(pool.Never, 0).says("any pool")
			w.delete("a", time.Minute)
			w.judge().is(pool.Rolling)
		},
		"the offered policy frees an unhealthy pod": func(w *world) {
			pod, pdb := w.protected()
			pod.condition("Ready", "False", "")
			pdb.set("status: {currentHealthy: 0}")
			w.judge().is(pool.Blocked, heldByPDB).clears(pool.Never, 0).says("shop/db-0, which it protects, is itself unhealthy", "unhealthyPodEvictionPolicy: AlwaysAllow")
			pdb.set("spec: {unhealthyPodEvictionPolicy: AlwaysAllow}")
			w.judge().is(pool.Rolling)
		},
	})
}

// planTaint judges the pool as if a plan gave it a taint, and returns the warnings too.
func (w *world) planTaint(effect string) (result, string) {
	before := w.view(w.snapshot())
	edited := object{}.set("%s", strings.TrimSuffix(w.pool.String()[1:], "}")).set("spec: {template: {spec: {taints: [{key: gpu, value: a100, effect: %s}]}}}", effect)
	p := Manager{}.Assess(before.Overlay([]*kube.Edit{{
		GroupKind: schema.GroupKind{Group: group, Kind: Kind}, Key: kube.Key{Name: "web"}, JSON: []byte(edited.String()), Fields: []string{"template.spec.taints"},
	}}), survey.Request{Entry: survey.Entry{Ref: pool.Ref{Kind: Kind, Name: "web"}}, Now: w.now})
	return result{Verdict: pool.Judge(p), t: w.t}, strings.Join(p.PlanWarnings, "\n")
}

func TestPlannedTaints(t *testing.T) {
	const mustMove = "the taint gpu=a100:NoSchedule is not tolerated by pods that must then find room outside the pool: shop/db-0"
	for name, c := range map[string]struct {
		effect, pod, pool, otherNode string
		blocked                      bool
		warning                      string
	}{
		"nowhere to go":          {effect: "NoSchedule", blocked: true},
		"NoExecute":              {effect: "NoExecute", blocked: true},
		"a preference":           {effect: "PreferNoSchedule"},
		"tolerated":              {effect: "NoExecute", pod: "spec: {tolerations: [{key: gpu, value: a100, effect: NoExecute}]}"},
		"another value":          {effect: "NoSchedule", pod: "spec: {tolerations: [{key: gpu, value: t4}]}", blocked: true},
		"another Node":           {effect: "NoSchedule", otherNode: "spec: {}", warning: mustMove},
		"another Node, tainted":  {effect: "NoSchedule", otherNode: "spec: {taints: [{key: system, effect: NoSchedule}]}", blocked: true},
		"a static pool goes on ": {effect: "NoSchedule", pool: "spec: {replicas: 1}", warning: mustMove},
		"a DaemonSet": {
			effect: "NoSchedule", pod: "metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet}]}",
			warning: "the taint gpu=a100:NoSchedule is not tolerated by DaemonSet pods, which would be missing from its new nodes: shop/db-0",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, "a")
			w.pod().set("%s", c.pod)
			w.pool.set("%s", c.pool)
			if c.otherNode != "" {
				w.add("v1", "Node", "other").set("%s", c.otherNode)
			}
			got, warning := w.planTaint(c.effect)
			if c.blocked {
				got.is(pool.Blocked, "Unschedulable web@a")
			} else {
				got.is(pool.Rolling)
			}
			equal(t, "warning", warning, c.warning)
		})
	}
}
