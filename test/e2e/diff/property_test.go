package diff

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"pgregory.net/rapid"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

const gadgetCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gadgets.property.example.com}
spec:
  group: property.example.com
  scope: Namespaced
  names: {kind: Gadget, plural: gadgets}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              mode: {type: string, default: Auto}
              note: {type: string}
              size: {x-kubernetes-int-or-string: true, pattern: '^[0-9.]+([KMGTPE]i|[mkMG])?$'}
              automated: {type: object, properties: {prune: {type: boolean}}}
              tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}
              ports:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [port, protocol]
                items:
                  type: object
                  required: [port]
                  properties: {port: {type: integer}, protocol: {type: string, default: TCP}, note: {type: string}}
              routes:
                type: array
                items: {type: object, properties: {to: {type: string}, weight: {type: integer, default: 1}}}
`

// fieldEdit is a JSON patch operation, and the one path that diff must then report. A removal has no manager, except
// inside an atomic value.
type fieldEdit struct {
	op, pointer, value, path string
	anonymous                bool
}

// editable is a generated manifest, less its metadata, and edits that fit it.
type editable struct {
	apiVersion, kind, body string
	edits                  []fieldEdit
}

func anyOf(t *rapid.T, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }

// someOf gives some of the fields of a YAML flow mapping, each with its comma.
func someOf(t *rapid.T, fields ...string) (chosen string) {
	for _, field := range fields {
		if rapid.Bool().Draw(t, field) {
			chosen += field + ", "
		}
	}
	return chosen
}

func anyQuantity(t *rapid.T) string {
	return anyOf(t, "0.5", "'0.25'", "1000m", "1", "1024Mi", "1000M", "1.5Gi")
}

func editableWorkload(t *rapid.T, kind string) editable {
	container := someOf(t, "ports: [{containerPort: 53}, {containerPort: 53, protocol: UDP}]", "stdin: false", "command: []",
		"readinessProbe: {httpGet: {port: 80}}", "securityContext: {}", "lifecycle: {preStop: {httpGet: {port: 80}}}") +
		fmt.Sprintf("name: app, image: '%s', args: [a, b], resources: {requests: {memory: %s}}, env: [{name: A, value: a}, {name: B, %s}]",
			anyOf(t, "web", "web:1", "web:latest"), anyQuantity(t),
			anyOf(t, "value: ''", "valueFrom: {fieldRef: {fieldPath: metadata.name}}", "valueFrom: {resourceFieldRef: {resource: limits.cpu}}"))
	pod := someOf(t, "volumes: [{name: a, emptyDir: {}}, {name: b, secret: {secretName: b}}]", "hostPID: false", "affinity: {}",
		"initContainers: [{name: init, image: init}]") + "tolerations: [{key: a, operator: Exists}], containers: [{" + container + "}]"
	w, at := editable{apiVersion: "apps/v1", kind: kind}, "/spec/template/spec"
	template := "selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, spec: {" + pod + "}}"
	switch kind {
	case "CronJob":
		w.apiVersion, at = "batch/v1", "/spec/jobTemplate"+at
		w.body = "spec: {schedule: '@daily', jobTemplate: {spec: {template: {spec: {restartPolicy: Never, " + pod + "}}}}}"
		w.edits = []fieldEdit{{"add", "/spec/suspend", "true", ".spec.suspend", false}}
	case "StatefulSet":
		template = someOf(t, "volumeClaimTemplates: [{metadata: {name: d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}]") + template
		fallthrough
	case "Deployment":
		template = someOf(t, "replicas: 2") + template
		w.edits = []fieldEdit{{"add", "/spec/replicas", "0", ".spec.replicas", false}}
		fallthrough
	default:
		w.body = "spec: {" + template + "}"
	}
	for _, e := range []fieldEdit{
		{"add", "/containers/0/image", "web:2", ".containers[name=app].image", false},
		{"add", "/containers/0/imagePullPolicy", "Never", ".containers[name=app].imagePullPolicy", false},
		{"add", "/containers/0/args/-", "c", ".containers[name=app].args", false},
		{"add", "/containers/0/env/0", "{name: C, value: c}", ".containers[name=app].env[name=C]", false},
		{"add", "/containers/0/resources/requests/memory", "3Gi", ".containers[name=app].resources.requests.memory", false},
		{"add", "/containers/0/securityContext", "{runAsUser: 0}", ".containers[name=app].securityContext.runAsUser", false},
		{"add", "/containers/-", "{name: debug, image: debug}", ".containers[name=debug]", false},
		{"add", "/serviceAccountName", "admin", ".serviceAccountName", false},
		{"add", "/nodeSelector", "{disk: ssd}", ".nodeSelector.disk", false},
		{"add", "/tolerations/0", "{key: b, operator: Exists}", ".tolerations[0]", false},
		{"remove", "/containers/0/env/0", "", ".containers[name=app].env[name=A]", true},
		{"remove", "/containers/0/env/0/value", "", ".containers[name=app].env[name=A].value", true},
	} {
		e.pointer, e.path = at+e.pointer, strings.ReplaceAll(at, "/", ".")+e.path
		w.edits = append(w.edits, e)
	}
	return w
}

func editables(t *rapid.T) []editable {
	return []editable{
		editableWorkload(t, "Deployment"), editableWorkload(t, "StatefulSet"), editableWorkload(t, "DaemonSet"), editableWorkload(t, "CronJob"),
		{"v1", "Service", "spec: {" + someOf(t, "type: NodePort", "sessionAffinity: ClientIP", "publishNotReadyAddresses: false") +
			"selector: {app: a}, ports: [{name: a, port: 53}, {name: b, port: 53, protocol: UDP}]}", []fieldEdit{
			{"add", "/spec/ports/1/targetPort", "54", ".spec.ports[port=53,protocol=UDP].targetPort", false},
			{"add", "/spec/selector/tier", "b", ".spec.selector.tier", false},
			{"remove", "/spec/ports/0", "", ".spec.ports[port=53,protocol=TCP]", true},
		}},
		{"v1", "ConfigMap", "data: {" + someOf(t, "empty: ''", "number: '1.0'") + "a: 1000m, caBundle: text}", []fieldEdit{
			{"add", "/data/a", "'1'", ".data.a", false},
			{"add", "/data/caBundle", "other", ".data.caBundle", false},
			{"add", "/data/b.txt", "''", `.data["b.txt"]`, false},
			{"remove", "/data/a", "", ".data.a", true},
		}},
		{"v1", "Secret", anyOf(t, "stringData", "data") + ": {" + someOf(t, "empty: ''") + "a: YQ==, b: Yg==}", []fieldEdit{
			{"add", "/data/a", "Yw==", ".data.a", false},
			{"add", "/data/c", "Yw==", ".data.c", false},
			{"remove", "/data/a", "", ".data.a", true},
		}},
		{"networking.k8s.io/v1", "NetworkPolicy", "spec: {" + someOf(t, "egress: [{}]") + "podSelector: {}, ingress: [{ports: [{port: 80}], from: [{podSelector: {}}]}]}", []fieldEdit{
			{"add", "/spec/ingress/-", "{}", ".spec.ingress[1]", false},
			{"add", "/spec/ingress/0/from/0/namespaceSelector", "{}", ".spec.ingress[0].from[0].namespaceSelector", false},
			{"remove", "/spec/ingress/0/ports", "", ".spec.ingress[0].ports", false},
		}},
		{"rbac.authorization.k8s.io/v1", "Role", "rules: [{" + someOf(t, "resourceNames: []") + "apiGroups: [''], resources: [pods], verbs: [get]}]", []fieldEdit{
			{"add", "/rules/0/verbs/-", "delete", ".rules[0].verbs", false},
			{"add", "/rules/0", "{apiGroups: [''], resources: [secrets], verbs: [get]}", ".rules[0]", false},
		}},
		{"property.example.com/v1", "Gadget", "spec: {" + someOf(t, "mode: Auto", "note: ''") +
			"size: " + anyOf(t, "1", "1000m", "1024Mi") + ", tags: [a, b], ports: [{port: 53}, {port: 53, protocol: UDP}], routes: [{to: a}, {to: b, weight: 2}]}", []fieldEdit{
			{"add", "/spec/mode", "Manual", ".spec.mode", false},
			{"add", "/spec/size", "2Gi", ".spec.size", false},
			{"add", "/spec/automated", "{}", ".spec.automated", false},
			{"add", "/spec/tags/0", "c", ".spec.tags[=c]", false},
			{"add", "/spec/ports/0/note", "a", ".spec.ports[port=53,protocol=TCP].note", false},
			{"add", "/spec/routes/0/weight", "0", ".spec.routes[0].weight", false},
			{"remove", "/spec/routes/0", "", ".spec.routes[0]", false},
			{"remove", "/spec/tags/0", "", ".spec.tags[=a]", true},
		}},
	}
}

func decodeManifest(t testing.TB, manifest string) *unstructured.Unstructured {
	t.Helper()
	var object unstructured.Unstructured
	harness.Must(t, yaml.Unmarshal([]byte(manifest), &object))
	return &object
}

// Every edit is made under each way of deploying, each time to a manifest from another seed.
func TestDiffFindsExactlyTheEditedField(t *testing.T) {
	t.Parallel()
	cluster, ctx := harness.BareCluster(t), t.Context()
	harness.Must(t, cluster.Apply(ctx, gadgetCRD+"---\n{apiVersion: v1, kind: Namespace, metadata: {name: property}}"))

	generator, files, edits := rapid.Custom(editables), map[string]string{}, map[string]fieldEdit{}
	var objects []*unstructured.Unstructured
	for _, way := range []string{"client", "server", "helm"} {
		for kind, sample := range generator.Example(0) {
			for _, edit := range sample.edits {
				seed := len(objects)
				e, name := generator.Example(seed)[kind], fmt.Sprintf("%s-%d", way, seed)
				manifest := fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: %s, namespace: property}\n%s\n", e.apiVersion, e.kind, name, e.body)
				files[way] += "---\n" + manifest
				object := decodeManifest(t, manifest)
				objects, edits[name] = append(objects, object), edit
				if way == "helm" {
					harness.Must(t, cluster.Client.Create(ctx, object, client.FieldOwner("helm")))
					harness.Must(t, cluster.Client.Patch(ctx, object, client.RawPatch(types.MergePatchType, []byte(
						`{"metadata":{"labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":"a"}}}`)), client.FieldOwner("helm")))
				}
			}
		}
	}
	harness.Use(t, cluster, lab.Kubectl, "apply --validate=false -f", harness.WriteFile(t, files["client"]))
	harness.Use(t, cluster, lab.Kubectl, "apply --validate=false --server-side -f", harness.WriteFile(t, files["server"]))
	desired := harness.WriteFile(t, strings.Join(slices.Sorted(maps.Values(files)), ""))

	expect := func(code int, want func(name string) string) {
		t.Helper()
		dump := harness.Use(t, cluster, lab.Kubectl, "get -n property -o json --show-managed-fields deploy,sts,ds,cj,svc,cm,secret,netpol,role,gadget")
		for source, result := range map[string]harness.DiffResult{
			"live": harness.Diff(t, cluster.Kubeconfig, code, "-f", desired),
			"dump": harness.Diff(t, "", code, "-f", desired, "--snapshot", harness.WriteFile(t, dump), "--snapshot", harness.WriteFile(t, gadgetCRD)),
		} {
			if len(result.Resources) != len(objects) {
				t.Fatalf("%s: %d resources, want %d", source, len(result.Resources), len(objects))
			}
			for i, got := range result.Lines() {
				if r := result.Resources[i]; got != fmt.Sprintf(want(r.Name), r.Kind+"/"+r.Name) {
					t.Errorf("%s: got %s\nwant %s", source, got, want(r.Name))
				}
			}
		}
	}
	expect(harness.ExitYes, func(string) string { return "InSync %s" })

	for _, object := range objects {
		edit := edits[object.GetName()]
		value, err := yaml.YAMLToJSON([]byte(edit.value))
		harness.Must(t, err)
		patch, err := json.Marshal([]any{map[string]any{"op": edit.op, "path": edit.pointer, "value": json.RawMessage(value)}})
		harness.Must(t, err)
		harness.Must(t, cluster.Client.Patch(ctx, object, client.RawPatch(types.JSONPatchType, patch), client.FieldOwner("kubectl-edit")))
	}
	expect(harness.ExitNo, func(name string) string {
		if edits[name].anonymous {
			return "Drifted %s " + edits[name].path + "@"
		}
		return "Drifted %s " + edits[name].path + "@kubectl-edit"
	})
}
