package clusterapi

import (
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
)

// plan judges the deployment as if its version were the edit of a plan.
func (f *fixture) plan() result {
	return f.judgeIn(f.view(f.snapshot()).Overlay([]*kube.Edit{{
		GroupKind: schema.GroupKind{Group: apiGroup, Kind: f.kind}, Key: kube.Key{Namespace: "ns", Name: "web"},
		JSON: []byte(f.pool.String()), Fields: []string{"template.spec.version"},
	}}))
}

func TestPredictedPreflight(t *testing.T) {
	const held, skip = "Preflight ns/cp", "metadata: {annotations: {machineset.cluster.x-k8s.io/skip-preflight-checks: %s}}"
	each(t, rolling, cases{
		"a control plane that only lists its versions": func(f *fixture) {
			f.controlPlane("HostedControlPlane", "cp").Set("spec: {version: v1.34.0}, status: {versions: [{version: v1.33.1}, {version: v1.34.0}]}")
			f.plan().is(pool.Blocked, held).says("ControlPlaneIsStable")
		},
		"skipped checks": func(f *fixture) {
			f.controlPlane("HostedControlPlane", "cp")
			config := f.add("bootstrap."+core, "KubeadmConfigTemplate", "join")
			f.template("bootstrap: {configRef: {apiGroup: bootstrap." + apiGroup + ", kind: KubeadmConfigTemplate, name: join}}")
			f.plan().is(pool.Blocked, held).says("KubernetesVersionSkew")
			config.Set(skip, "All")
			f.plan().is(pool.Rolling)
			f.pool.Set(skip, "KubernetesVersionSkew")
			f.plan().is(pool.Blocked, held).says("KubeadmVersionSkew")
		},
		"a deployment beside a topology": func(f *fixture) {
			f.controlPlane("HostedControlPlane", "cp").Set("spec: {version: v1.34.1}")
			f.plan().is(pool.Rolling)
			f.cluster.Set("spec: {topology: {version: v1.34.1}}")
			f.plan().is(pool.Blocked, held).says("ControlPlaneVersionSkew")
		},
	})
}

func TestPredictedDrain(t *testing.T) {
	for label, want := range map[string][]string{
		"other": {"PodDisruptionBudget ns/db@a"}, "Skip": nil, "wait-completed": {"Drain ns/db-0@a"},
	} {
		f := rolling(t)
		f.paired = true
		f.add("v1", "Pod", "db-0").Condition("Ready", "True", "").Set("metadata: {labels: {%s: %s}}, spec: {nodeName: node-a}", drainLabel, label)
		f.add("policy/v1", "PodDisruptionBudget", "db").Set("spec: {maxUnavailable: 0, selector: {matchLabels: {%s: %s}}}", drainLabel, label)
		f.plan().is(pool.Rolling, want...)
	}
}
