package builtin

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/snapshot"
	"driftline.dev/driftline/internal/nodes/pool"
)

func snapshotOf(t *testing.T, documents ...string) *snapshot.Snapshot {
	t.Helper()
	snapshots, err := snapshot.Read([]string{"-"}, strings.NewReader(strings.Join(documents, "\n---\n")))
	if err != nil {
		t.Fatal(err)
	}
	return snapshots[0]
}

func read[T kube.Object](t *testing.T, kind kube.Kind[T], documents ...string) kube.Set[T] {
	t.Helper()
	view, err := snapshotOf(t, documents...).View(time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	set, err := kind.In(view)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestEviction(t *testing.T) {
	ready, unready := Pod{Ready: "True"}, Pod{Ready: "False"}
	for _, c := range []struct {
		name, spec                 string
		healthy, desired, expected int
		pod                        Pod
		clears                     pool.Clears
		says                       string
	}{
		{"room to spare", "minAvailable: 1", 2, 1, 2, ready, "", ""},
		{"only pod", "minAvailable: 1", 1, 1, 1, ready, pool.Never, "only pod is healthy"},
		{"minimum equals replicas", "minAvailable: 3", 3, 3, 3, ready, pool.Never, "lower minAvailable"},
		{"none unavailable", "maxUnavailable: 0", 2, 3, 3, ready, pool.Never, "raise maxUnavailable"},
		{"all available", "minAvailable: 100%", 3, 3, 3, ready, pool.Never, "any number of replicas"},
		{"another pod is down", "maxUnavailable: 1", 2, 2, 3, ready, pool.Maybe, "2 of its 3 pods"},
		{"not counted", "minAvailable: 1", 0, 0, 0, ready, pool.Maybe, "has not counted"},
		{"unready, with enough healthy", "minAvailable: 2", 2, 2, 3, unready, "", ""},
		{"unready, with too few", "minAvailable: 2", 1, 2, 3, unready, pool.Maybe, "1 of its 3 pods"},
		{"unready and AlwaysAllow", "minAvailable: 2, unhealthyPodEvictionPolicy: AlwaysAllow", 1, 2, 3, Pod{}, "", ""},
		{"pending", "minAvailable: 2", 1, 2, 3, Pod{Pending: true}, "", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			pdbs := read(t, PDBs, fmt.Sprintf(`apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db}
spec: {selector: {}, %s}
status: {disruptionsAllowed: %d, currentHealthy: %d, desiredHealthy: %d, expectedPods: %d}`, c.spec, max(0, c.healthy-c.desired), c.healthy, c.desired, c.expected))
			var got pool.Blocker
			if blockers := EvictionBlockers(pdbs, &c.pod); len(blockers) > 0 {
				got = blockers[0]
			}
			if got.Clears != c.clears || !strings.Contains(got.Message+got.Fix, c.says) {
				t.Errorf("got %+v, want %q and %q", got, c.clears, c.says)
			}
		})
	}
}

func TestLeases(t *testing.T) {
	const lease = "apiVersion: coordination.k8s.io/v1\nkind: Lease\n"
	got := read(t, LeasesNamed("leader"),
		lease+"metadata: {name: leader, namespace: a}\nspec: {renewTime: '2026-01-01T00:00:00.000000Z', leaseDurationSeconds: 15}",
		lease+"metadata: {name: leader, namespace: b}",
		lease+"metadata: {name: other, namespace: a}").All()
	if len(got) != 2 || !got[0].Expires.Equal(time.Date(2026, 1, 1, 0, 0, 15, 0, time.UTC)) || !got[1].Expires.IsZero() {
		t.Errorf("got %+v", got)
	}
}

func TestRedaction(t *testing.T) {
	snapshot := snapshotOf(t, `apiVersion: v1
kind: Pod
metadata: {name: db, annotations: {config: HIDDEN, karpenter.sh/do-not-disrupt: 2h}}
spec:
  nodeName: node-a
  tolerations: [{key: tolerated}]
  containers: [{name: a, env: [{name: K, value: HIDDEN}], args: [HIDDEN], livenessProbe: {exec: {command: [HIDDEN]}}}]
  initContainers: [{name: b, command: [HIDDEN]}]
  ephemeralContainers: [{name: c, command: [HIDDEN]}]
  volumes: [{name: v, flexVolume: {driver: d, options: {password: HIDDEN}}}]
status: {phase: Running, message: HIDDEN, containerStatuses: [{name: a, state: {terminated: {message: HIDDEN}}}]}`,
		`apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: va}
spec: {nodeName: node-a, source: {persistentVolumeName: pv-1}}
status: {attachmentMetadata: {chap: HIDDEN}}`)
	var out bytes.Buffer
	if err := snapshot.Take(func(v *kube.View) { v.Prefetch(Pods, Attachments) }).WriteYAML(&out); err != nil {
		t.Fatal(err)
	}
	for fragment, want := range map[string]bool{"HIDDEN": false, "do-not-disrupt: 2h": true, "tolerated": true, "Running": true, "pv-1": true} {
		if strings.Contains(out.String(), fragment) != want {
			t.Errorf("has %q: want %v in\n%s", fragment, want, &out)
		}
	}
}
