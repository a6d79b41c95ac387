package diff

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/internal/kube/schema"
)

const (
	deployment = "apps/v1 Deployment"
	configMap  = "v1 ConfigMap"
	secretKind = "v1 Secret"
	thing      = "example.com/v1 Thing"
	webhooks   = "admissionregistration.k8s.io/v1 MutatingWebhookConfiguration"

	thingCRD = `
spec:
  group: example.com
  names: {kind: Thing}
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
              duration: {type: string}
              expireAfter: {type: string, default: 720h}
              text: {type: string}
              enabled: {type: boolean}
              size: {x-kubernetes-int-or-string: true, pattern: '[KMGTPE]i'}
              automated: {properties: {prune: {type: boolean, default: false}}}
              zones: {items: {type: string}, default: [a]}
              refs: {items: {properties: {name: {type: string}, weight: {default: 1}}}}
              manifest: {x-kubernetes-preserve-unknown-fields: true}`
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fixture is an object in YAML. Each of owned is "manager field field ...", with the steps of one path.
type fixture struct {
	body  string
	owned []string
}

func obj(body string, owned ...string) fixture { return fixture{body, owned} }

func (f fixture) decode(kind string) *Object {
	u := unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte("{"+f.body+"}"), &u.Object); err != nil {
		panic(err)
	}
	u.SetName("a")
	apiVersion, name, _ := strings.Cut(kind, " ")
	var entries []any
	for _, owned := range f.owned {
		steps, fields := strings.Fields(owned), map[string]any{}
		manager, version, _ := strings.Cut(steps[0], "@")
		entries = append(entries, map[string]any{"manager": manager, "apiVersion": version, "fieldsV1": fields})
		for _, step := range steps[1:] {
			if !strings.HasPrefix(step, "k:") {
				step = "f:" + step
			}
			inner := map[string]any{}
			fields[step], fields = inner, inner
		}
	}
	u.Object["metadata"].(map[string]any)["managedFields"] = entries
	return must(Decode(Identity{APIVersion: apiVersion, Kind: name}.GroupVersionKind(), must(json.Marshal(u.Object))))
}

func verdict(desired, live *Object, options Options) Resource {
	catalog := schema.NewCatalog(nil)
	if err := catalog.AddCRD(must(yaml.YAMLToJSON([]byte(thingCRD)))); err != nil {
		panic(err)
	}
	root, _ := catalog.For(desired.GroupVersionKind()) // Some cases are of kinds with no schema.
	return Compare(desired, live, root, options)
}

type comparison struct {
	name, kind    string
	desired, live fixture
	// want is the paths that have drifted.
	want string
}

func (c comparison) run(t *testing.T, options Options) (r Resource) {
	t.Helper()
	r = verdict(c.desired.decode(c.kind), c.live.decode(c.kind), options)
	var paths []string
	for _, f := range r.Fields {
		paths = append(paths, f.Path)
	}
	if got := strings.Join(paths, " "); got != c.want || r.State == Unknown || (r.State == InSync) != (c.want == "") {
		t.Errorf("%s: %s %q %s, want %q", c.name, r.State, got, r.Message, c.want)
	}
	return r
}

func TestCompare(t *testing.T) {
	const cpu, memory = "{type: Resource, resource: {name: cpu}}", "{type: Resource, resource: {name: memory}}"
	for _, c := range []comparison{
		{"quantity in a CRD", thing, obj("spec: {size: 0.5}"), obj("spec: {size: 500m}"), ""},
		{"free string like a quantity", thing, obj("spec: {text: '0.5'}"), obj("spec: {text: 500m}"), ".spec.text"},
		{"duration in long form", thing, obj("spec: {duration: 2160h}"), obj("spec: {duration: 2160h0m0s}"), ""},
		{"duration changed", thing, obj("spec: {duration: 1h}"), obj("spec: {duration: 1m}"), ".spec.duration"},
		{"CRD default in a list item", thing, obj("spec: {refs: [{name: a}]}"), obj("spec: {refs: [{name: a, weight: 1}]}", "helm spec refs"), ""},
		{"empty list against its default", thing, obj("spec: {zones: []}"), obj("spec: {zones: [a]}", "kubectl spec zones"), ".spec.zones"},
		{"zero that a CRD stores", thing, obj("spec: {enabled: false}"), obj("spec: {}"), ".spec.enabled"},
		{"zero that a pointer stores", deployment, obj("spec: {replicas: 0}"), obj("spec: {replicas: 1}"), ".spec.replicas"},
		{"empty switch removed", thing, obj("spec: {automated: {}}"), obj("spec: {}"), ".spec.automated"},
		{"empty struct written back", thing, obj("spec: {text: a}"), obj("spec: {text: a, automated: {}}", "helm spec text", "manager spec automated"), ""},
		{"selector of all removed", "policy/v1 PodDisruptionBudget", obj("spec: {selector: {matchLabels: {}}}"), obj("spec: {}"), ".spec.selector"},
		{"null secret value", secretKind, obj("data: {a: ''}"), obj("data: {a: null}"), ""},
		{"metrics reordered", "autoscaling/v2 HorizontalPodAutoscaler", obj("spec: {metrics: [" + cpu + "," + memory + "]}"), obj("spec: {metrics: [" + memory + "," + cpu + "]}"), ""},
		{"init containers reordered", "v1 Pod", obj("spec: {initContainers: [{name: a}, {name: b}]}"), obj("spec: {initContainers: [{name: b}, {name: a}]}"), ".spec.initContainers"},
		{"owner of a field that is gone", configMap, obj(""), obj("", "kubectl data a"), ""},
		{"addition without managedFields", configMap, obj(""), obj("data: {a: b}"), ""},
		{"leftover of a deployer named like a controller", configMap, obj("data: {a: a}"), obj("data: {a: a, b: b}", "my-operator data a", "my-operator data b"), ".data.b"},
		{"work queue given completions", "batch/v1 Job", obj("spec: {parallelism: 2}"), obj("spec: {parallelism: 2, completions: 1}", "kubectl spec completions"), ".spec.completions"},
		{"declared finalizer removed", configMap, obj("metadata: {finalizers: [a, b]}"), obj("metadata: {finalizers: [c, b]}"), ".metadata.finalizers[=a]"},
		{"being deleted", configMap, obj(""), obj("metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}"), ".metadata.deletionTimestamp"},
		{"label that Helm overwrites", configMap, obj("metadata: {labels: {app.kubernetes.io/managed-by: a}}"),
			obj("metadata: {labels: {app.kubernetes.io/managed-by: Helm}}", "helm metadata labels app.kubernetes.io/managed-by"), ""},
		{"real caBundle replaced", webhooks, obj("webhooks: [{name: a, clientConfig: {caBundle: LS0tLS1CRUdJTg==}}]"),
			obj("webhooks: [{name: a, clientConfig: {caBundle: YQ==}}]"), ".webhooks[name=a].clientConfig.caBundle"},
		{"aggregation rule changed", "rbac.authorization.k8s.io/v1 ClusterRole", obj("aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: a}}]}"),
			obj("aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: b}}]}"), ".aggregationRule.clusterRoleSelectors[0].matchLabels.a"},
	} {
		t.Run(c.name, func(t *testing.T) { c.run(t, Options{}) })
	}
}

func TestLossyConversionGetsAHint(t *testing.T) {
	c := comparison{"", thing, obj("spec: {expireAfter: Never}"), obj("spec: {expireAfter: 720h}", "kubectl@example.com/v1beta1 spec"), ".spec.expireAfter"}
	if r := c.run(t, Options{}); !strings.Contains(r.Message, "example.com/v1beta1") {
		t.Errorf("message %q", r.Message)
	}
}

func TestReference(t *testing.T) {
	for _, c := range []comparison{
		{"allocations", "v1 Service", obj("spec: {clusterIP: a, ports: [{port: 1, nodePort: 2}]}"), obj("spec: {clusterIP: b, ports: [{port: 1, nodePort: 3}]}"), ""},
		{"headless in one", "v1 Service", obj("spec: {clusterIP: None}"), obj("spec: {clusterIP: b}"), ".spec.clusterIP"},
		{"autoscaled there", deployment, obj("spec: {replicas: 5}", "kube-controller-manager spec replicas"), obj("spec: {replicas: 2}", "helm spec replicas"), ""},
		{"declared there", configMap, obj("data: {a: a}", "helm data a"), obj("", "helm data"), ".data.a"},
		{"a controller's there", configMap, obj("data: {a: a, b: b}", "helm data a", "my-operator data b"), obj("data: {a: a}", "helm data a"), ""},
		{"deployed there by an operator", configMap, obj("data: {a: a}", "my-operator data a"), obj("data: {a: b}", "my-operator data a"), ".data.a"},
		{"default changed here", deployment, obj("spec: {revisionHistoryLimit: 10}", "helm spec selector"), obj("spec: {revisionHistoryLimit: 2}", "kubectl spec revisionHistoryLimit"), ".spec.revisionHistoryLimit"},
		{"added here", configMap, obj("", "helm data"), obj("data: {a: a}", "kubectl data a"), ".data.a"},
		{"applied stringData", secretKind, obj("data: {a: YQ==, b: YQ==}", "kubectl stringData a"), obj("data: {a: Yg==}", "kubectl stringData a"), ".data.a .data.b"},
		{"default of a newer server", "storage.k8s.io/v1 CSIDriver", obj("spec: {seLinuxMount: false}", "helm spec seLinuxMount"), obj("", "helm spec"), ""},
		{"switch that holds only defaults", thing, obj("spec: {automated: {prune: false}}", "kubectl spec automated"), obj("spec: {}", "kubectl spec"), ".spec.automated"},
		{"scaled to zero here", deployment, obj("spec: {replicas: 1}", "helm spec selector"), obj("spec: {replicas: 0}", "helm spec selector"), ".spec.replicas"},
		{"finalizers", configMap, obj("metadata: {finalizers: [a]}"), obj(""), ""},
	} {
		t.Run(c.name, func(t *testing.T) { c.run(t, Options{Reference: true}) })
	}
}

func TestRules(t *testing.T) {
	const drifted = ".data.a"
	for want, specs := range map[string][]RuleSpec{
		"":      {{Kind: "configmap"}, {Name: "a*"}, {Paths: []string{"data"}}, {Managers: []string{"kubectl-*"}, Paths: []string{".data.a"}}},
		drifted: {{Kind: "Secret"}, {Group: "apps"}, {Namespace: "b"}, {Paths: []string{".data.ab"}}, {Managers: []string{"helm"}, Kind: "ConfigMap"}},
	} {
		for _, spec := range specs {
			c := comparison{fmt.Sprint(spec), configMap, obj("data: {a: a}"), obj("data: {a: b}", "kubectl-edit data a"), want}
			r := c.run(t, Options{Rules: []Rule{must(spec.Compile("file"))}, ShowIgnored: true})
			if want == "" && (len(r.Ignored) != 1 || r.Ignored[0].Rule != "file") {
				t.Errorf("%v: ignored %v", spec, r.Ignored)
			}
		}
	}
	for _, spec := range []RuleSpec{{}, {Kind: "A", Paths: []string{}}, {Paths: []string{"/spec"}}} {
		if _, err := spec.Compile("file"); err == nil {
			t.Errorf("%v was accepted", spec)
		}
	}
}

func TestAnnotatedRules(t *testing.T) {
	annotated := func(key, value string) string {
		return fmt.Sprintf("metadata: {annotations: {%s: '%s'}}, ", key, value)
	}
	byPath, byManager := annotated(IgnoreAnnotation, ".data.b, .data.a"), annotated(IgnoreManagersAnnotation, "x, webhook")
	image := annotated(IgnoreAnnotation, ".spec.containers[*].image")
	for _, c := range []comparison{
		{"by path", configMap, obj(byPath + "data: {a: a}"), obj(byPath + "data: {a: b}"), ""},
		{"on the live object", configMap, obj("data: {a: a}"), obj(byPath+"data: {a: b}", "kubectl metadata annotations "+IgnoreAnnotation), `.data.a .metadata.annotations["driftline.dev/ignore"]`},
		{"shared with another manager", configMap, obj(byManager), obj(byManager+"data: {a: b}", "webhook data a", "kubectl data a"), ".data.a"},
		{"written over applied stringData", secretKind, obj(byManager + "stringData: {a: a}"), obj(byManager+"data: {a: Yg==}", "kubectl stringData a", "webhook data a"), ""},
		{"webhook rewrites its rules", webhooks, obj(byManager + "webhooks: [{name: a, rules: [{resources: [a]}, {resources: [b]}]}]"),
			obj(byManager+"webhooks: [{name: a, rules: [{resources: [c]}]}]", `webhook webhooks k:{"name":"a"} rules`), ""},
		{"mutating policy needs a narrow rule", "v1 Pod", obj(image + "spec: {containers: [{name: a, image: a, workingDir: a}]}"),
			obj(image + "spec: {containers: [{name: a, image: mirror/a, workingDir: b}]}"), ".spec.containers[name=a].workingDir"},
	} {
		t.Run(c.name, func(t *testing.T) { c.run(t, Options{}) })
	}
	broken := obj(annotated(IgnoreAnnotation, ".a[")).decode(configMap)
	if r := verdict(broken, broken, Options{}); r.State != Unknown {
		t.Errorf("with a malformed rule it is %s", r.State)
	}
}

func TestSecretsAreHiddenInACopy(t *testing.T) {
	for _, c := range []struct{ kind, body string }{
		{secretKind, "data: {a: hunter2}"},
		{secretKind, "stringData: {a: hunter2}"},
		{secretKind, "stringdata: {a: hunter2}"},
		{secretKind, "stringData: [hunter2]"},
		{secretKind, "data: hunter2"},
		{secretKind, "metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}}"},
		{secretKind, `metadata: {annotations: {example.com/copy: '{"a":"hunter2"}'}}`},
		{thing, "spec: {manifest: {kind: Secret, data: {a: hunter2}}}"},
		{thing, "spec: {refs: [{kind: Secret, data: {a: hunter2}}]}"},
		{"karpenter.k8s.aws/v1 EC2NodeClass", "spec: {userData: hunter2}"},
	} {
		for _, other := range []string{"", strings.ReplaceAll(c.body, "hunter2", "hunter3")} {
			desired, live := obj(c.body).decode(c.kind), obj(other).decode(c.kind)
			r := verdict(desired, live, Options{ShowIgnored: true})
			if out := string(must(json.Marshal(r))); strings.Contains(out, "hunter") || strings.Contains(out, "aHVudGVy") || !strings.Contains(out, Hidden) {
				t.Errorf("%s: %s", c.body, out)
			}
			if !reflect.DeepEqual(desired.body, obj(c.body).decode(c.kind).body) {
				t.Errorf("%s: the object was changed", c.body)
			}
		}
	}
}
