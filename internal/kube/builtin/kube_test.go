package builtin

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/snapshot"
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
