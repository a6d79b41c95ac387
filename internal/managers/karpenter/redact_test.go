package karpenter

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

func TestSnapshotKeepsTheVerdictAndNoSecret(t *testing.T) {
	w := drifting(t, "a")
	w.class.set(`metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: HIDDEN}},
		spec: {role: kept, userData: HIDDEN, customData: HIDDEN, cloudInit: HIDDEN, metadata: {startup: HIDDEN}, joinToken: HIDDEN,
		advancedNetworking: {httpsProxy: HIDDEN}, disks: [{preInstallScript: HIDDEN}]}`)
	w.pod().set("%s", protect("2h")).set("spec: {containers: [{name: db, env: [{name: KEY, value: HIDDEN}]}]}")
	assess := func(v *kube.View) pool.Verdict {
		return pool.Judge(Manager{}.Assess(v, survey.Request{Entry: survey.Entry{Ref: pool.Ref{Kind: Kind, Name: "web"}}, Now: w.now}))
	}
	var out bytes.Buffer
	equal(t, "error", w.snapshot().Take(func(v *kube.View) { assess(v) }).WriteYAML(&out), nil)
	if strings.Contains(out.String(), "HIDDEN") || !strings.Contains(out.String(), "role: kept") {
		t.Errorf("wrong fields removed:\n%s", &out)
	}
	want := w.judge().is(pool.Blocked, heldByPod).Verdict
	if got := assess(w.view(readSnapshot(t, out.Bytes()))); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestACredentialInATemplatesAnnotationIsHidden(t *testing.T) {
	var from, to NodeClaimTemplate
	from.Annotations, to.Annotations = map[string]string{"join-token": "HIDDEN1", "team": "a"}, map[string]string{"join-token": "HIDDEN2", "team": "b"}
	want := []pool.Change{
		{Cause: pool.CausePool, Path: "template.metadata.annotations.join-token", Detail: "differs (values hidden)"},
		{Cause: pool.CausePool, Path: "template.metadata.annotations.team", From: "a", To: "b"},
	}
	if got := templateChanges(from, to); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
