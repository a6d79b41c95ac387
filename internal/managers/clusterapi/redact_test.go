package clusterapi

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/objecttest"
	"driftline.dev/driftline/internal/nodes/pool"
)

// keepsSecret checks that the changes are the same directly and through snapshots, none of which shows the secret.
func (f *fixture) keepsSecret(changes ...string) {
	f.t.Helper()
	s := f.snapshot()
	for range 3 {
		r := f.judgeIn(f.view(s)).is(pool.Rolling).changed(changes...)
		var out bytes.Buffer
		if err := s.Take(func(v *kube.View) { f.judgeIn(v) }).WriteYAML(&out); err != nil {
			f.t.Fatal(err)
		}
		if all := fmt.Sprint(r.Verdict, &out); strings.Contains(all, "hunter") {
			f.t.Fatalf("the secret is in %s", all)
		}
		s = objecttest.ReadSnapshot(f.t, out.Bytes())
	}
}

func TestTemplateSecrets(t *testing.T) {
	for path, field := range map[string]string{
		"files":                       "files: [{path: /a, content: %s}]",
		"users":                       "users: [{name: %s}]",
		"userData":                    "userData: %s",
		"flags[name=token].value":     "flags: [{name: token, value: %s}]",
		"additionalMetadata[0].value": "additionalMetadata: [{key: startup-script, value: %s}]",
		"protectedSettings":           "protectedSettings: {x: %s}",
		"args":                        "args: [v=2, oidc-client-secret=%s]",
		"options":                     "options: [--token, %s]",
		"dataSource":                  "dataSource: 'mysql://root:%s@db/kine'",
		"image":                       "image: 'https://example.com/disk?sig=%s'",
		"boot":                        `boot: "#!/bin/sh\necho %s"`,
	} {
		t.Run(path, func(t *testing.T) {
			f := deployment(t)
			f.template(infraRef("VMTemplate", "next"))
			f.old.Set("spec: {template: {spec: {size: large, password: hunter0, "+field+"}}}", "hunter1")
			f.next.Set("spec: {template: {spec: {password: hunter0, "+field+"}}}", "hunter2")
			f.keepsSecret("Class VMTemplate.spec.template.spec."+path+": differs (values hidden)", "Class template.spec.infrastructureRef: old → next")
		})
	}
}

func TestControlPlaneSecrets(t *testing.T) {
	f := kubeadm(t)
	f.cluster.Set("spec: {topology: {variables: [{name: x, value: hunter2}]}}")
	f.a.Set("metadata: {annotations: {controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: hunter2}}")
	f.pool.Set("metadata: {annotations: {cluster.x-k8s.io/conversion-data: hunter3}}")
	f.pool.Set("spec: {kubeadmConfigSpec: {files: [{content: hunter3}]}}")
	f.upToDate("False", "* KubeadmConfig is not up-to-date").keepsSecret("Class kubeadmConfigSpec.files: differs (values hidden)")
}

func TestSnapshotKeepsConditionMessages(t *testing.T) {
	f := kubeadm(t)
	f.pool.Set("spec: {version: v1.34.0}").Condition("ScalingUp", "True", `message: "Scaling up is blocked because:\n* waiting for etcd"`)
	f.judgeIn(f.view(f.snapshot().Take(func(v *kube.View) { f.judgeIn(v) }))).is(pool.Blocked, "Preflight ns/web")
}
