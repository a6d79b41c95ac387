package clusterapi

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

const heldByDB = "PodDisruptionBudget ns/db@a"

// withProtectedPod gives Machine a a pod that its PDB will never let go.
func withProtectedPod(f *fixture) object {
	f.paired = true
	f.add("policy/v1", "PodDisruptionBudget", "db").Set("spec: {maxUnavailable: 0, selector: {}}")
	return f.add("v1", "Pod", "db-0").Condition("Ready", "True", "").Set("metadata: {labels: {app: db}}, spec: {nodeName: node-a}")
}

func (f *fixture) drainRule(name, behavior, spec string) object {
	return f.add(core, kindDrainRule, name).Set("spec: {drain: {behavior: %s}, %s}", behavior, spec)
}

func TestWhichPodsADrainRuleSkips(t *testing.T) {
	for spec, skips := range map[string]bool{
		"": true,
		"pods: [{selector: {matchLabels: {app: web}}}]":                                       false,
		"pods: [{selector: {matchLabels: {app: web}}}, {selector: {matchLabels: {app: db}}}]": true,
		"pods: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ns}}}]":       true,
		"pods: [{selector: {}, namespaceSelector: {matchLabels: {team: data}}}]":              true,
		"pods: [{selector: {}, namespaceSelector: {matchLabels: {team: web}}}]":               false,
		"machines: [{clusterSelector: {matchLabels: {env: prod}}}]":                           true,
		"machines: [{selector: {matchLabels: {gpu: any}}, clusterSelector: {}}]":              false,
	} {
		t.Run(spec, func(t *testing.T) {
			f := rolling(t)
			withProtectedPod(f)
			f.cluster.Set("metadata: {labels: {env: prod}}")
			f.add("v1", "Namespace", "ns").Set("metadata: {namespace: null, labels: {team: data}}")
			f.drainRule("skip", behaviorSkip, spec)
			if skips {
				f.plan().is(pool.Rolling)
			} else {
				f.plan().is(pool.Rolling, heldByDB)
			}
		})
	}
}

func TestDrainRules(t *testing.T) {
	each(t, rolling, cases{
		"the first by name decides, unless the pod has the label": func(f *fixture) {
			pod := withProtectedPod(f)
			f.drainRule("z", behaviorSkip, "")
			f.drainRule("m", behaviorWait, "")
			f.plan().is(pool.Rolling, "Drain ns/db-0@a").says("MachineDrainRule ns/m")
			f.drainRule("a", "Drain", "")
			f.plan().is(pool.Rolling, heldByDB)
			pod.Set("metadata: {labels: {%s: skip}}", drainLabel)
			f.plan().is(pool.Rolling)
		},
		"a rule of another namespace": func(f *fixture) {
			withProtectedPod(f)
			f.drainRule("skip", behaviorSkip, "").Set("metadata: {namespace: other}")
			f.plan().is(pool.Rolling, heldByDB)
		},
		"a Namespace that is not known": func(f *fixture) {
			withProtectedPod(f)
			f.drainRule("skip", behaviorSkip, "pods: [{namespaceSelector: {matchLabels: {team: data}}}]")
			f.plan().is(pool.Rolling, heldByDB).says("was not applied")
		},
		"rules that are forbidden": func(f *fixture) {
			withProtectedPod(f)
			f.drainRule("skip", behaviorSkip, "")
			f.forbid(kindDrainRule)
			f.plan().is(pool.Rolling, heldByDB).says("may not list MachineDrainRule")
		},
		"a snapshot that was taken without rules": func(f *fixture) {
			withProtectedPod(f)
			f.forbid("")
			f.plan().is(pool.Rolling, heldByDB).says("MachineDrainRules were not checked")
		},
		"an invalid selector fails every drain": func(f *fixture) {
			f.drainRule("odd", behaviorSkip, "pods: [{selector: {matchExpressions: [{key: app, operator: Like}]}}]")
			f.plan().is(pool.Blocked, "Drain ns/odd@a", "Drain ns/odd@b")
			deleting(f, stepDrain, "nodeDrainStartTime", "Error draining Node, please check controller logs for errors")
			f.judge().is(pool.Blocked, "Drain ns/odd@a").clears(pool.Never)
		},
		"a drain that waits names its rule": func(f *fixture) {
			withProtectedPod(f)
			f.drainRule("jobs", behaviorWait, "")
			draining(f, "Pod ns/db-0: waiting for completion")
			f.judge().is(pool.Blocked, "Drain ns/db-0@a").says("change MachineDrainRule ns/jobs")
		},
	})
}

func TestStuckDrainsWithoutDrift(t *testing.T) {
	each(t, deployment, cases{
		"a scale-down with a stale PDB": func(f *fixture) {
			draining(f, "Pod pay/db-0: cannot evict pod as it would violate the pod's disruption budget. The disruption budget db is still being processed by the server.")
			f.judge().is(pool.Current, "PodDisruptionBudget pay/db@a").says("kube-controller-manager")
		},
		"a person's drain": func(f *fixture) {
			withProtectedPod(f)
			f.add("v1", "Node", "node-a").Set("metadata: {namespace: null}, spec: {unschedulable: true}, status: {nodeInfo: {kubeletVersion: v1.33.1}}")
			f.judge().is(pool.Current, heldByDB)
		},
	})
}

// forecastOf returns what one edit would do to the deployment.
func (f *fixture) forecastOf(edit *kube.Edit) *pool.Forecast {
	view := f.view(f.snapshot())
	request := survey.Request{Now: now, Workload: view, Entry: survey.Entry{
		Ref: pool.Ref{Cluster: "prod", Kind: f.kind, Namespace: "ns", Name: "web"}, ClusterID: pool.ClusterID{Namespace: "ns", Name: "prod"},
	}}
	_, forecast := pool.Predict(Manager{}.Assess(view, request), Manager{}.Assess(view.Overlay([]*kube.Edit{edit}), request))
	return forecast
}

func TestPlannedTaints(t *testing.T) {
	f := deployment(t)
	withProtectedPod(f)
	f.add("v1", "Node", "node-a").Set("metadata: {namespace: null}, spec: {taints: [{key: old, effect: NoSchedule}]}")
	f.add("bootstrap."+core, "KubeadmConfigTemplate", "join").
		Set("spec: {template: {spec: {joinConfiguration: {nodeRegistration: {taints: [{key: old, effect: NoSchedule}, {key: gpu, effect: NoSchedule}]}}}}}")
	f.template("bootstrap: {configRef: {apiGroup: bootstrap." + apiGroup + ", kind: KubeadmConfigTemplate, name: join}}")
	got := f.forecastOf(&kube.Edit{
		GroupKind: schema.GroupKind{Group: apiGroup, Kind: f.kind}, Key: kube.Key{Namespace: "ns", Name: "web"},
		JSON: []byte(f.pool.String()), Fields: []string{"template.spec.bootstrap.configRef.name"},
	}).Warnings
	if len(got) != 1 || !strings.HasPrefix(got[0], "the taint gpu:NoSchedule") || !strings.HasSuffix(got[0], "ns/db-0") {
		t.Errorf("got %q", got)
	}
}

func TestATopologyScalesADeploymentDown(t *testing.T) {
	const path = "topology.workers.machineDeployments[name=web].replicas"
	f := deployment(t)
	f.pool.Set("metadata: {labels: {%[1]sowned: '', %[1]sdeployment-name: web}}", topologyDomain)
	got := f.forecastOf(&kube.Edit{
		GroupKind: schema.GroupKind{Group: apiGroup, Kind: "Cluster"}, Key: kube.Key{Namespace: "ns", Name: "prod"},
		JSON: []byte(f.cluster.String()), Fields: []string{path}, Values: []kube.FieldValues{{Path: path, From: "2", To: "1"}},
	})
	if !setsPace(path) || got.Remove != 1 || got.Replace+got.MayReplace != 0 {
		t.Errorf("got %+v", got)
	}
}
