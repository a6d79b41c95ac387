package karpenter

import (
	"testing"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
)

const (
	heldByPDB = "PodDisruptionBudget shop/db@a"
	heldByPod = "DoNotDisrupt shop/db-0@a"
)

func TestPodsUnderAnExhaustedPDB(t *testing.T) {
	const unready, alwaysAllow = `status: {conditions: [{type: Ready, status: "False"}]}`, "spec: {unhealthyPodEvictionPolicy: AlwaysAllow}"
	for _, c := range []struct {
		name, pod, pdb string
		blocks         bool
	}{
		{"running", "", "", true},
		{"allowed", "", "status: {disruptionsAllowed: 1}", false},
		{"other namespace", "metadata: {namespace: other}", "", false},
		{"other node", "spec: {nodeName: elsewhere}", "", false},
		{"nil selector", "", "spec: {selector: null}", false},
		{"empty selector", "", "spec: {selector: {matchLabels: null}}", true},
		{"ended", "status: {phase: Succeeded}", "", false},
		{"pending", "status: {phase: Pending}", "", true},
		{"terminating", "metadata: {deletionTimestamp: " + ago(0) + "}", "", false},
		{"static", "metadata: {ownerReferences: [{apiVersion: v1, kind: Node}]}", "", false},
		{"DaemonSet", "metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet}]}", "", true},
		{"tolerates all", "spec: {tolerations: [{operator: Exists}]}", "", false},
		{"tolerates the taint", "spec: {tolerations: [{key: karpenter.sh/disrupted, effect: NoSchedule}]}", "", false},
		{"tolerates only NoExecute", "spec: {tolerations: [{operator: Exists, effect: NoExecute}]}", "", true},
		{"unready", unready, "", true},
		{"unready and AlwaysAllow", unready, alwaysAllow, false},
		{"readiness unknown and AlwaysAllow", "status: {conditions: null}", alwaysAllow, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := drifting(t, "a")
			w.pod().set("%s", c.pod)
			w.pdb("db", 0).set("%s", c.pdb)
			if c.blocks {
				w.judge().is(pool.Blocked, heldByPDB)
			} else {
				w.judge().is(pool.Rolling)
			}
		})
	}
}

func TestDoNotDisrupt(t *testing.T) {
	each(t, drifting, one, map[string]func(*world){
		"pod, which hides its PDB": func(w *world) {
			w.pdb("db", 0)
			w.pod().set("%s", protect("true"))
			w.judge().is(pool.Blocked, heldByPod).clears(pool.Never, 0)
		},
		"static pod that tolerates all": func(w *world) {
			w.pod().set("%s", protect("true")).set("metadata: {ownerReferences: [{apiVersion: v1, kind: Node}]}, spec: {tolerations: [{operator: Exists}]}")
			w.judge().is(pool.Blocked, heldByPod)
		},
		"duration": func(w *world) {
			pod := w.pod().set("%s", protect("90m"))
			w.judge().is(pool.Blocked, heldByPod).clears(pool.AtTime, 30*time.Minute)
			pod.set("status: {startTime: null}")
			w.judge().is(pool.Blocked, heldByPod).clears(pool.Maybe, 0)
		},
		"elapsed or ignored": func(w *world) {
			pod := w.pod()
			for _, value := range []string{"1h", "false", "True", "0s", "-5h", ""} {
				pod.set("%s", protect(value))
				w.judge().is(pool.Rolling)
			}
		},
		"node, whatever the grace period": func(w *world) {
			w.claims["a"].set("%s, spec: {terminationGracePeriod: 1h}", protect("true"))
			w.nodes["a"].set("%s", protect("9000h"))
			w.judge().is(pool.Rolling)
			w.nodes["a"].set("%s", protect("true"))
			r := w.judge().is(pool.Blocked, "DoNotDisrupt node-a@a")
			equal(w.t, "expiry", r.Blockers[0].ExpiresAt, wednesday.Add(20*day))
		},
	})
}

func TestNodeBlockers(t *testing.T) {
	each(t, drifting, one, map[string]func(*world){
		"no Node": func(w *world) {
			w.remove(w.nodes["a"])
			w.judge().is(pool.Blocked, "NotInitialized a@a").says("has no Node")
		},
		"no pool label": func(w *world) {
			w.nodes["a"].set("metadata: {labels: {karpenter.sh/nodepool: null}}")
			w.judge().is(pool.Blocked, "NotInitialized node-a@a")
		},
		"cordoned and not ready": func(w *world) {
			w.nodes["a"].set("spec: {unschedulable: true}").condition("Ready", "False", "")
			w.judge().is(pool.Rolling)
		},
		"one held and one free": func(w *world) {
			w.launch("b").condition("Drifted", "True", "")
			w.uninitialize("a")
			w.judge().is(pool.Rolling, "NotInitialized a@a")
		},
	})
}

func TestBlockersFromEvents(t *testing.T) {
	for message, want := range map[string]string{
		"Cannot disrupt NodeClaim: not all pods would schedule, all available instance types exceed limits": "Limits web@a",
		"Not all pods would schedule, node limits have been exhausted":                                      "Limits web@a",
		"Not all pods would schedule, would schedule against uninitialized nodeclaim":                       "Unschedulable a@a",
		"NodePool not found (NodePool=web)":                                                                 "ClassNotReady default@a",
		"Pdb prevents pod evictions (PodDisruptionBudget=shop/db)":                                          "",
	} {
		w := drifting(t, "a")
		w.event("a", "DisruptionBlocked", message)
		if want != "" {
			w.judge().is(pool.Blocked, want)
			w.now = w.now.Add(30 * time.Minute)
		}
		w.judge().is(pool.Rolling)
	}
}

func TestReplacements(t *testing.T) {
	each(t, drifting, one, map[string]func(*world){
		"launch under way": func(w *world) {
			w.unlaunched("web", time.Second, "AwaitingReconciliation")
			w.judge().is(pool.Rolling)
		},
		"launch fails": func(w *world) {
			w.unlaunched("web", time.Second, "Unauthorized")
			w.judge().is(pool.Blocked, "ReplacementFailing web-new").says("Unauthorized")
		},
		"another pool's launch fails": func(w *world) {
			claim := w.unlaunched("other", time.Hour, "Unauthorized").set("spec: {nodeClassRef: {group: %s}}", aws.Group)
			w.judge().is(pool.Blocked, "ReplacementFailing other-new")
			claim.set("spec: {nodeClassRef: {group: eks.amazonaws.com}}")
			w.judge().is(pool.Rolling)
		},
		"never joins": func(w *world) {
			w.pool.condition("NodeRegistrationHealthy", "False", "reason: RegistrationFailed")
			w.judge().is(pool.Blocked, "ReplacementFailing web")
		},
		"never initializes": func(w *world) {
			w.claims["a"].condition("DisruptionReason", "True", since(8*time.Minute))
			w.launch("b").set("metadata: {creationTimestamp: %s}", ago(8*time.Minute))
			w.uninitialize("b")
			w.judge().is(pool.Blocked, "ReplacementFailing b").says("StartupTaintsExist")
		},
		"static pool with a spare slot": func(w *world) {
			w.pool.set("spec: {replicas: 1, limits: {nodes: 2}}")
			w.judge().is(pool.Rolling)
			w.launch("b")
			w.delete("b", time.Second)
			w.judge().is(pool.Blocked, "Limits web").clears(pool.Maybe, 0)
		},
		"static pool above its replicas": func(w *world) {
			w.pool.set("spec: {replicas: 1}")
			w.launch("b")
			w.judge().is(pool.Blocked, "Limits web").says("2 nodes for 1")
		},
		"a dynamic pool's limit is only a hint": func(w *world) {
			w.pool.set("spec: {limits: {cpu: 4}}, status: {resources: {cpu: 4}}")
			w.judge().is(pool.Rolling).says("limit on cpu")
		},
	})
}

func TestStuckDeletions(t *testing.T) {
	each(t, drifting, one, map[string]func(*world){
		"a short drain": func(w *world) {
			w.pod()
			w.delete("a", time.Minute)
			w.judge().is(pool.Rolling).gateOpen(false)
		},
		"a long drain": func(w *world) {
			w.pod()
			w.delete("a", time.Hour)
			w.judge().is(pool.Blocked, "Drain shop/db-0@a")
		},
		"do-not-disrupt": func(w *world) {
			w.pod().set("%s", protect("true"))
			w.delete("a", time.Minute)
			w.judge().is(pool.Blocked, heldByPod)
		},
		"pods that a drain ignores": func(w *world) {
			w.pdb("db", 0)
			w.pod().set("spec: {tolerations: [{operator: Exists}]}")
			w.pod().set("metadata: {name: db-1, deletionTimestamp: %s}", ago(2*time.Minute))
			w.delete("a", time.Hour).condition("Drained", "True", since(time.Second))
			w.judge().is(pool.Rolling)
		},
		"pods left out of the dump": func(w *world) {
			w.delete("a", time.Hour).condition("Drained", "Unknown", "reason: Draining")
			w.judge().is(pool.Blocked, "Drain node-a@a")
		},
		"volumes": func(w *world) {
			w.delete("a", time.Hour).condition("VolumesDetached", "Unknown", "reason: AwaitingVolumeDetachment, "+since(time.Minute))
			w.judge().is(pool.Blocked, "VolumeDetach node-a@a")
			w.add("storage.k8s.io/v1", "VolumeAttachment", "va").
				set("spec: {nodeName: node-a, source: {persistentVolumeName: pv-1}}, status: {detachError: {message: busy}}")
			w.judge().is(pool.Blocked, "VolumeDetach pv-1@a").says("busy")
		},
		"instance": func(w *world) {
			w.delete("a", day).condition("InstanceTerminating", "True", since(time.Minute))
			w.judge().is(pool.Rolling)
			w.now = w.now.Add(time.Hour)
			w.judge().is(pool.Blocked, "InstanceTermination a@a")
		},
	})
}
