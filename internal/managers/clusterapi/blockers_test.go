package clusterapi

import (
	"fmt"
	"testing"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
)

func preflight(f *fixture, reason string) {
	own(f.group(kindSet, "web-2"), f.pool).Set("spec: {template: {spec: {version: v1.34.0}}}").
		Condition("ScalingUp", "True", fmt.Sprintf("message: %q, %s", "Scaling up from 0 to 1 replicas is blocked because:\n* "+reason, since(hour)))
}

// replacement adds a Machine of the new template that has not come up.
func replacement(f *fixture, age time.Duration) object {
	f.pool.Set("spec: {rollout: null}")
	set := own(f.group(kindSet, "web-2"), f.pool).Set("spec: {template: {spec: {version: v1.34.0}}}")
	return f.machine("c", set).Set("metadata: {creationTimestamp: %s}, spec: {version: v1.34.0}, status: null", ago(age)).Condition("Available", "False", "")
}

func TestRolloutBlockers(t *testing.T) {
	each(t, rolling, cases{
		"none": func(f *fixture) { f.judge().is(pool.Rolling) },
		"paused Cluster": func(f *fixture) {
			f.cluster.Set("spec: {paused: true}")
			f.pool.Condition("Paused", "True", since(hour))
			f.judge().is(pool.Blocked, "Paused ns/prod").at("", hour)
		},
		"paused by annotation": func(f *fixture) {
			f.pool.Set("metadata: {annotations: {%s: ''}}", pausedAnnotation)
			f.judge().is(pool.Blocked, "Paused ns/web")
		},
		"spec.paused": func(f *fixture) {
			f.pool.Set("spec: {paused: true}")
			f.judge().is(pool.Blocked, "Paused ns/web")
		},
		"v1beta1 OnDelete": func(f *fixture) {
			f.pool.Set("spec: {rollout: null, strategy: {type: OnDelete}}")
			f.asV1beta1()
			f.judge().is(pool.Blocked, "OnDelete ns/web")
		},
		"controller down": func(f *fixture) {
			f.unobserved(time.Minute)
			f.judge().is(pool.Rolling)
			f.unobserved(hour)
			f.judge().is(pool.Blocked, "ControllerDown ns/web").at("", hour)
		},
		"unreachable": func(f *fixture) {
			f.cluster.Condition("RemoteConnectionProbe", "False", since(hour))
			f.judge().is(pool.Unknown, "ClusterUnreachable ns/prod").at("", hour)
		},
		"template missing": func(f *fixture) {
			f.template(infraRef("VMTemplate", "typo"))
			f.judge().is(pool.Blocked, "ClassNotReady ns/typo")
		},
		"preflight": func(f *fixture) {
			preflight(f, `HostedControlPlane ns/cp is provisioning ("ControlPlaneIsStable" preflight check failed)`)
			f.judge().is(pool.Blocked, "Preflight ns/web-2").at("ScalingUp", hour).says("ControlPlaneIsStable").clears(pool.Maybe)
		},
		"preflight that misreads a suffix": func(f *fixture) {
			f.controlPlane("K0sControlPlane", "cp").Set("status: {version: v1.33.1-k0s.0}")
			preflight(f, `K0sControlPlane ns/cp is upgrading ("ControlPlaneIsStable" preflight check failed)`)
			f.judge().is(pool.Blocked, "Preflight ns/web-2").clears(pool.Never).says("misreads")
		},
		"replacement starting": func(f *fixture) {
			replacement(f, time.Minute).Condition("InfrastructureReady", "False", "")
			f.judge().is(pool.Rolling)
		},
		"replacement stuck": func(f *fixture) {
			replacement(f, hour).Condition("InfrastructureReady", "False", "message: no quota").Condition("NodeHealthy", "Unknown", "")
			f.judge().is(pool.Blocked, "ReplacementFailing ns/c@c").at("InfrastructureReady", hour).says("no quota")
		},
		"replacement failed": func(f *fixture) {
			replacement(f, time.Minute).Set("status: {deprecated: {v1beta1: {failureMessage: bad image}}}")
			f.judge().is(pool.Blocked, "ReplacementFailing ns/c@c").says("bad image")
		},
		"minReadySeconds": func(f *fixture) {
			replacement(f, hour).Condition("Available", "False", "reason: WaitingForMinReadySeconds")
			f.judge().is(pool.Rolling)
		},
		"in-place update": func(f *fixture) {
			f.a.Condition("Updating", "True", "reason: InPlaceUpdateFailed, "+since(hour)).Condition("Available", "False", "")
			f.judge().is(pool.Blocked, "InPlaceUpdate ns/a@a").at("", hour)
		},
		"limits that both round to none": func(f *fixture) {
			f.a.Condition("Updating", "True", since(hour))
			f.pool.Set("spec: {rollout: {strategy: {rollingUpdate: {maxUnavailable: '10%%'}}}}")
			f.judge().is(pool.Rolling, "InPlaceUpdate ns/a@a")
		},
	})
}

// deleting puts Machine a, deleted five hours ago, at a step. clock is the field that says it began an hour ago.
func deleting(f *fixture, step, clock, message string) object {
	if clock != "" {
		f.a.Set("status: {deletion: {%s: %s}}", clock, ago(hour))
	}
	return f.a.Set("metadata: {deletionTimestamp: %s}", ago(5*hour)).
		Condition("Deleting", "True", fmt.Sprintf("reason: %s, message: %q, %s", step, message, since(5*hour)))
}

func draining(f *fixture, line string) {
	deleting(f, "DrainingNode", "nodeDrainStartTime", "Drain not completed yet (started at 2026-12-23T09:00:00Z):\n* "+line)
}

func TestDeletionBlockers(t *testing.T) {
	each(t, rolling, cases{
		"pre-drain hook": func(f *fixture) {
			deleting(f, "WaitingForPreDrainHook", "waitForPreDrainHookStartTime", "").
				Set("metadata: {annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: velero}}")
			f.judge().is(pool.Blocked, "Hook ns/a@a").at("WaitingForPreDrainHook", hour).says("/backup")
		},
		"pre-terminate hook": func(f *fixture) {
			deleting(f, "WaitingForPreTerminateHook", "waitForPreTerminateHookStartTime", "").
				Set("metadata: {annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/lb: ''}}")
			f.judge().is(pool.Blocked, "Hook ns/a@a").at("WaitingForPreTerminateHook", hour).says("/lb")
		},
		"PDB": func(f *fixture) {
			draining(f, "Pods pay/db-0, pay/db-1: cannot evict pod as it would violate the pod's disruption budget. The disruption budget db needs 2 healthy pods and has 2 currently")
			f.judge().is(pool.Blocked, "PodDisruptionBudget pay/db@a").at("DrainingNode", hour).says("pay/db-0").clears(pool.Maybe)
			f.a.Set("spec: {deletion: {nodeDrainTimeoutSeconds: 7200}}")
			f.judge().clears(pool.AtTime)
		},
		"pods": func(f *fixture) {
			for _, why := range []string{"deletionTimestamp set, but still not removed from the Node", "failed to evict Pod, denied: no", "waiting for completion"} {
				draining(f, "Pod pay/job: "+why)
				f.judge().is(pool.Blocked, "Drain pay/job@a").at("DrainingNode", hour).says(why)
			}
		},
		"volume": func(f *fixture) {
			deleting(f, "WaitingForVolumeDetach", "waitForNodeVolumeDetachStartTime", "Waiting for Node volumes to be detached\n* PersistentVolumeClaims: pay/data, ... (2 more)")
			f.judge().is(pool.Blocked, "VolumeDetach pay/data@a").at("WaitingForVolumeDetach", hour)
		},
		"volume with no PersistentVolume": func(f *fixture) {
			deleting(f, "WaitingForVolumeDetach", "waitForNodeVolumeDetachStartTime", "Waiting\n* Node with unmatched entries: kubernetes.io/csi/disk^1")
			f.judge().is(pool.Blocked, "VolumeDetach node-a@a").says("disk^1")
		},
		"infrastructure": func(f *fixture) {
			deleting(f, "WaitingForInfrastructureDeletion", "", "").Set("spec: {%s}", infraRef("VM", "stuck"))
			f.add(infra+"/v1", "VM", "stuck").Set("metadata: {deletionTimestamp: %s, finalizers: [vm.example]}", ago(hour))
			f.judge().is(pool.Blocked, "InstanceTermination ns/stuck@a").at("WaitingForInfrastructureDeletion", hour).says("vm.example")
		},
		"Node": func(f *fixture) {
			deleting(f, "DeletingNode", "", "")
			f.judge().is(pool.Blocked, "NodeDeletion ns/a@a").at("DeletingNode", 5*hour)
		},
		"not begun": func(f *fixture) {
			deleting(f, "", "", "").Condition("Deleting", "False", "reason: NotDeleting")
			f.judge().is(pool.Blocked, "InstanceTermination ns/a@a").at("", 5*hour).says("not begun")
		},
		"old-style conditions": func(f *fixture) {
			deleting(f, "", "", "")
			f.asV1beta1()
			f.a.Condition("PreDrainDeleteHookSucceeded", "True", "").Condition("DrainingSucceeded", "False", since(2*hour))
			f.judge().is(pool.Blocked, "Drain ns/a@a").at("DrainingNode", 2*hour)
			// A drain that timed out stays False.
			f.a.Condition("VolumeDetachSucceeded", "False", since(hour))
			f.judge().is(pool.Blocked, "VolumeDetach node-a@a").at("WaitingForVolumeDetach", hour)
		},
	})
}
