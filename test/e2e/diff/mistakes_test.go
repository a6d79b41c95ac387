package diff

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

// mistake is a case that other tools get wrong.
type mistake struct {
	name string
	// manifest lacks metadata. It is applied client-side, unless serverSide is set.
	manifest   string
	serverSide bool
	// earlier is applied in its place, and reapplied then applies the manifest server-side.
	earlier   string
	reapplied bool
	// kubectl is a command in which % stands for the object.
	kubectl string
	// patch is a merge patch, in YAML, that manager sends.
	manager, subresource, patch string
	// want is each field's path@manager.
	want string
}

func mistakenDeployment(container string) string {
	return "apiVersion: apps/v1\nkind: Deployment\nspec: {replicas: 1, selector: {matchLabels: {app: a}}, " +
		"template: {metadata: {labels: {app: a}, creationTimestamp: null}, spec: {nodeSelector: {example.com/node: none}, containers: [{name: app, image: 'web:1', " + container + "}]}}}"
}

func mistakes() []mistake {
	const (
		app       = ".spec.template.spec.containers[name=app]"
		secret    = "apiVersion: v1\nkind: Secret\n"
		configMap = "apiVersion: v1\nkind: ConfigMap\n"
		cronJob   = "apiVersion: batch/v1\nkind: CronJob\nspec: {schedule: '0 0 29 2 *', jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: web}]}}}}}"
		hook      = "name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], rules: [{apiGroups: [mistakes.example.com], apiVersions: [v1], resources: [a], operations: [CREATE]}], "
		service   = "service: {namespace: mistakes, name: none}"
		webhooks  = "apiVersion: admissionregistration.k8s.io/v1\nkind: ValidatingWebhookConfiguration\nwebhooks: [{" + hook + "clientConfig: {" + service
		bundle    = "webhooks: [{" + hook + "clientConfig: {" + service + ", caBundle: LS0tLS1CRUdJTg==}}]"
	)
	plain := mistakenDeployment("")
	undeclared := strings.Replace(plain, "replicas: 1, ", "", 1)
	return []mistake{
		{name: "quantity-rewritten", manifest: mistakenDeployment("resources: {limits: {cpu: 1000m, memory: 1000M}, requests: {cpu: 0.5}}")},
		{name: "divisor-added", manifest: mistakenDeployment("env: [{name: A, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}]")},
		{name: "claim-template-defaults", serverSide: true, manifest: strings.NewReplacer("Deployment", "StatefulSet", "replicas: 1",
			"replicas: 0, volumeClaimTemplates: [{metadata: {name: a}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]").Replace(plain)},
		{name: "zero-not-stored", manifest: mistakenDeployment("tty: false")},
		{name: "empty-not-stored", manifest: mistakenDeployment("args: [], resources: {requests: {}}")},
		{name: "bare-data", manifest: configMap + "data:"},
		{name: "empty-secret-value", manifest: secret + "data: {a: ''}"},
		{name: "string-data", manifest: secret + "stringData: {a: hunter2}"},
		{name: "string-data-leftover", manifest: secret + "stringData: {a: a}", earlier: secret + "stringData: {a: a, b: hunter2}", want: ".data.b@kubectl-client-side-apply"},
		{name: "string-data-leftover-unowned", manifest: secret + "stringData: {a: a}", earlier: secret + "stringData: {a: a, b: hunter2}", serverSide: true, reapplied: true, want: ".data.b@"},
		{name: "port-for-two-protocols", manifest: mistakenDeployment("ports: [{containerPort: 53}, {containerPort: 53, protocol: UDP}]")},
		{name: "duplicate-env", manifest: mistakenDeployment("env: [{name: A, value: a}, {name: A, value: b}]")},
		{name: "duplicate-env-changed", manifest: mistakenDeployment("env: [{name: A, value: a}, {name: A, value: b}]"), manager: "kubectl-edit",
			patch: "spec: {template: {spec: {containers: [{name: app, image: 'web:1', env: [{name: A, value: a}, {name: A, value: c}]}]}}}", want: app + ".env[1].value@kubectl-edit"},
		{name: "aggregated-rules", manifest: "apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\naggregationRule: {clusterRoleSelectors: [{matchLabels: {mistakes: a}}]}\nrules: []",
			manager: "clusterrole-aggregation-controller", patch: "rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]"},
		{name: "ca-bundle-injected", manifest: webhooks + "}}]", manager: "certgen", patch: bundle},
		{name: "ca-bundle-placeholder", manifest: webhooks + ", caBundle: Cg==}}]", manager: "certgen", patch: bundle},
		{name: "selector-term-appended", manifest: webhooks + "}}]", manager: "admissionsenforcer",
			patch: "webhooks: [{" + hook + "clientConfig: {" + service + "}, namespaceSelector: {matchExpressions: [{key: a, operator: DoesNotExist}]}}]",
			want:  ".webhooks[name=a.example.com].namespaceSelector.matchExpressions@admissionsenforcer"},
		{name: "autoscaled", manifest: plain, manager: "kube-controller-manager", subresource: "scale", patch: "spec: {replicas: 2}"},
		{name: "scaled-by-hand", manifest: plain, kubectl: "scale % --replicas=2", want: ".spec.replicas@kubectl"},
		{name: "scaled-by-hand-undeclared", manifest: undeclared, kubectl: "scale % --replicas=2", want: ".spec.replicas@kubectl"},
		{name: "autoscaled-unrecorded", manifest: undeclared, serverSide: true, manager: "kube-controller-manager", subresource: "scale", patch: "spec: {replicas: 2}"},
		{name: "scaled-by-hand-unrecorded", manifest: undeclared, serverSide: true, kubectl: "scale % --replicas=2", want: ".spec.replicas@"},
		{name: "scaled-to-zero", manifest: undeclared, serverSide: true, kubectl: "scale % --replicas=0", want: ".spec.replicas@"},
		{name: "restarted", manifest: plain, kubectl: "rollout restart %"},
		{name: "pull-secret-added", manifest: "apiVersion: v1\nkind: ServiceAccount", manager: "openshift-controller-manager", patch: "{imagePullSecrets: [{name: a}], secrets: [{name: a}]}"},
		{name: "change-cause", manifest: plain, manager: "kubectl-annotate", patch: "metadata: {annotations: {kubernetes.io/change-cause: a}}"},
		{name: "env-set", manifest: plain, kubectl: "set env % DEBUG=1", want: app + ".env[name=DEBUG]@kubectl-set"},
		{name: "sidecar-by-hand", manifest: plain, manager: "kubectl-edit", want: ".spec.template.spec.containers[name=b]@kubectl-edit",
			patch: "spec: {template: {spec: {containers: [{name: app, image: 'web:1'}, {name: b, image: b}]}}}"},
		{name: "sidecar-injected", manifest: plain, manager: "sidecar-injector",
			patch: "spec: {template: {spec: {containers: [{name: app, image: 'web:1'}, {name: b, image: b}]}}}"},
		{name: "suspended", manifest: cronJob, manager: "kubectl-patch", patch: "spec: {suspend: true}", want: ".spec.suspend@kubectl-patch"},
		{name: "key-added", manifest: configMap, manager: "kubectl-edit", patch: "data: {a: b}", want: ".data.a@kubectl-edit"},
		{name: "leftover-of-a-deploy-tool", manifest: configMap, manager: "argocd-controller", patch: "data: {a: b}", want: ".data.a@argocd-controller"},
		{name: "request-above-declared-limit", manifest: mistakenDeployment("resources: {limits: {cpu: 1}, requests: {cpu: 1}}"), kubectl: "set resources % --requests=cpu=2 --limits=cpu=2",
			want: app + ".resources.limits.cpu@kubectl-set " + app + ".resources.requests.cpu@kubectl-set"},
		{name: "well-known-label", manifest: "apiVersion: v1\nkind: Namespace", manager: "kubectl-label",
			patch: "metadata: {labels: {pod-security.kubernetes.io/enforce: privileged}}", want: `.metadata.labels["pod-security.kubernetes.io/enforce"]@kubectl-label`},
	}
}

func (m mistake) document(body string) string {
	return fmt.Sprintf("---\nmetadata: {name: %s, namespace: mistakes}\n%s\n", m.name, body)
}

func TestDiffAvoidsTheMistakesOfOtherTools(t *testing.T) {
	t.Parallel()
	cluster, cases := clusterWithControllers(t), mistakes()
	harness.Must(t, cluster.Apply(t.Context(), `
{apiVersion: v1, kind: Namespace, metadata: {name: mistakes}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: autoscaled-unrecorded, namespace: mistakes}
spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: autoscaled-unrecorded}}`))
	var desired, reapplied string
	applied := map[bool]string{}
	for _, m := range cases {
		desired += m.document(m.manifest)
		applied[m.serverSide] += m.document(cmp.Or(m.earlier, m.manifest))
		if m.reapplied {
			reapplied += m.document(m.manifest)
		}
	}
	harness.Use(t, cluster, lab.Kubectl, "apply --validate=false -f", harness.WriteFile(t, applied[false]))
	harness.Use(t, cluster, lab.Kubectl, "apply --validate=false --server-side -f", harness.WriteFile(t, applied[true]))
	harness.Use(t, cluster, lab.Kubectl, "apply --validate=false --server-side -f", harness.WriteFile(t, reapplied))
	for _, m := range cases {
		m.happen(t, cluster)
	}

	file := harness.WriteFile(t, desired+mistake{name: "never-rolled-out"}.document("apiVersion: v1\nkind: ConfigMap"))
	result, got := harness.Diff(t, cluster.Kubeconfig, harness.ExitNo, "-f", file), map[string]string{}
	for i, line := range result.Lines() {
		r := result.Resources[i]
		got[r.Name] = strings.Replace(line, " "+r.Kind+"/"+r.Name, "", 1)
	}
	for _, m := range cases {
		t.Run(m.name, func(t *testing.T) {
			want := "InSync"
			if m.want != "" {
				want = "Drifted " + m.want
			}
			if got[m.name] != want {
				t.Errorf("got %s\nwant %s", got[m.name], want)
			}
		})
	}
	if state := got["never-rolled-out"]; state != "Missing" {
		t.Errorf("an object that was never applied is %s", state)
	}
	harness.Run(t, cluster.Kubeconfig, harness.ExitNo, "diff", "-f", file, "--show-ignored", "-o", "json").ExpectNoOutput("hunter2", "aHVudGVyMg")
}

func (m mistake) happen(t *testing.T, cluster *lab.Cluster) {
	t.Helper()
	object := decodeManifest(t, m.document(m.manifest))
	if m.kubectl != "" {
		harness.Use(t, cluster, lab.Kubectl, "-n mistakes "+strings.Replace(m.kubectl, "%", object.GetKind()+"/"+m.name, 1))
		return
	}
	data, err := yaml.YAMLToJSON([]byte(m.patch))
	harness.Must(t, err)
	switch patch := client.RawPatch(types.MergePatchType, data); {
	case m.subresource != "":
		harness.Must(t, cluster.Client.SubResource(m.subresource).Patch(t.Context(), object, patch, client.FieldOwner(m.manager)))
	case m.patch != "":
		harness.Must(t, cluster.Client.Patch(t.Context(), object, patch, client.FieldOwner(m.manager)))
	}
}
