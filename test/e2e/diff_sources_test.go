package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// secondCluster is a bare API server, for what needs two clusters.
var secondCluster = labtest.Shared()

func use(t testing.TB, cluster *lab.Cluster, program lab.Program, command string, args ...string) string {
	t.Helper()
	out, err := cluster.Use(t.Context(), program, append(strings.Fields(command), args...)...)
	must(t, err)
	return out
}

func (r diffResult) requireLines(t testing.TB, want ...string) {
	t.Helper()
	if got := r.lines(); !slices.Equal(got, want) {
		t.Fatalf("got  %q\nwant %q\nerrors %q", got, want, r.Errors)
	}
}

func TestDiffAgainstHelmReleases(t *testing.T) {
	t.Parallel()
	cluster := sharedCluster(t)
	use(t, cluster, lab.Helm, "install applied testdata/chart -n helm-diff --create-namespace --set tag=1")
	use(t, cluster, lab.Helm, "install patched testdata/chart -n helm-diff --set tag=1 --server-side=false")
	use(t, cluster, lab.Helm, "upgrade patched testdata/chart -n helm-diff --set tag=2 --server-side=false")
	if all := diffRun(t, cluster.Kubeconfig, exitYes, "--helm", "-n", "helm-diff"); len(all.Resources) != 6 {
		t.Fatalf("got %q", all.lines())
	}

	use(t, cluster, lab.Kubectl, "-n helm-diff set env deployment/patched DEBUG=1")
	use(t, cluster, lab.Kubectl, "-n helm-diff rollout restart deployment/patched")
	use(t, cluster, lab.Kubectl, "-n helm-diff patch secret patched -p", `{"stringData":{"password":"live-hunter2"}}`)
	use(t, cluster, lab.Kubectl, "-n helm-diff delete service patched")
	diffRun(t, cluster.Kubeconfig, exitNo, "--helm", "patched").requireLines(t,
		"Drifted Deployment/patched .spec.template.spec.containers[name=app].env[name=DEBUG]@kubectl-set",
		"Drifted Secret/patched .data.password@kubectl-patch",
		"Missing Service/patched")
	diffRun(t, cluster.Kubeconfig, exitYes, "--helm=applied")
	diffRun(t, cluster.Kubeconfig, exitUnknown, "--helm=absent").requireLines(t, "Unknown Release/absent")
	for _, format := range []string{"table", "wide", "json", "yaml", "markdown"} {
		// The last two are the passwords in base64.
		run(t, cluster.Kubeconfig, exitNo, "diff", "--helm=patched", "--show-ignored", "-o", format).expectNoOutput("hunter2", "Y2hhcnQt", "bGl2ZS1o")
	}
}

func TestDiffAgainstAReferenceCluster(t *testing.T) {
	t.Parallel()
	// Only the reference has controllers, so it is full of objects and fields that the other lacks.
	reference, other := sharedCluster(t), secondCluster(t)
	for _, cluster := range []*lab.Cluster{reference, other} {
		use(t, cluster, lab.Helm, "install web testdata/chart -n reference --create-namespace --set tag=1")
	}
	use(t, reference, lab.Kubectl, "-n reference rollout restart deployment/web")
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	must(t, lab.WriteKubeconfig(kubeconfig, reference.Context("staging"), other.Context("prod-a"), other.Context("prod-b")))
	compare := []string{"--from-context", "staging", "-n", "reference"}
	diffRun(t, kubeconfig, exitYes, append(compare, "--context", "prod-a")...).
		requireLines(t, "InSync Deployment/web", "InSync Secret/web", "InSync Service/web")

	use(t, other, lab.Kubectl, "-n reference set image deployment/web app=registry.example/web:0")
	use(t, reference, lab.Kubectl, "-n reference create configmap flags --from-literal a=b")
	diffRun(t, kubeconfig, exitNo, append(compare, "--context", "prod-a", "--kind", "deploy,configmaps")...).
		requireLines(t, "Missing ConfigMap/flags", "Drifted Deployment/web .spec.template.spec.containers[name=app].image@kubectl-set")

	report := run(t, kubeconfig, exitNo, append([]string{"diff", "--all-contexts", "-l", "app.kubernetes.io/managed-by=Helm"}, compare...)...)
	report.expectOutput("prod-a, prod-b")
	report.expectNoOutput("flags")
	if n := strings.Count(report.output(), "registry.example/web:0"); n != 1 {
		t.Errorf("the same drift in two clusters is shown %d times:\n%s", n, report)
	}
	run(t, kubeconfig, exitUnknown, append([]string{"diff", "--context", "prod-a", "--kind", "gadgets"}, compare...)...).expectOutput(`no kind "gadgets"`)
}

func configMaps(namespace string, n int) string {
	manifests := fmt.Sprintf("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}\n", namespace)
	for i := range n {
		manifests += fmt.Sprintf("---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: c%d, namespace: %s}, data: {a: b}}\n", i, namespace)
	}
	return manifests
}

func TestDiffNeedsOnlyGetOrListAndGoesOnPastWhatItCannotRead(t *testing.T) {
	t.Parallel()
	cluster := secondCluster(t)
	must(t, cluster.Apply(t.Context(), configMaps("limited", 5)))
	desired := diffRunFile(t, configMaps("limited", 6)+`---
{apiVersion: v1, kind: ConfigMap, metadata: {name: c0, namespace: limited}}
---
{apiVersion: v1, kind: Secret, metadata: {name: forbidden, namespace: limited}}
---
{apiVersion: example.dev/v1, kind: Gadget, metadata: {name: unknown, namespace: limited}}
---
{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: unserved, namespace: limited}}
`)
	for _, verb := range []string{"get", "list"} {
		kubeconfig, err := cluster.KubeconfigFor(t.Context(), "only-"+verb,
			rbacv1.PolicyRule{Verbs: []string{verb}, APIGroups: []string{""}, Resources: []string{"configmaps", "namespaces"}})
		must(t, err)
		result := diffRun(t, kubeconfig, exitUnknown, "-f", desired)
		result.requireLines(t, "InSync Namespace/limited", "Unknown ConfigMap/c0", "InSync ConfigMap/c1", "InSync ConfigMap/c2", "InSync ConfigMap/c3",
			"InSync ConfigMap/c4", "Missing ConfigMap/c5", "Unknown Gadget/unknown", "Unknown PodDisruptionBudget/unserved", "Unknown Secret/forbidden")
		for i, cause := range []string{"duplicate", "unknown kind", "serves PodDisruptionBudget as policy/v1", "missing permission to get secrets in namespace limited"} {
			if !strings.Contains(result.Errors[i], cause) {
				t.Errorf("error %q does not say %q", result.Errors[i], cause)
			}
		}
	}
}

func TestDiffOfAFewAmongMany(t *testing.T) {
	t.Parallel()
	cluster := secondCluster(t)
	must(t, cluster.Apply(t.Context(), configMaps("crowded", 100)))
	// These sort last, past the one page that is listed.
	var manifests string
	for _, name := range []string{"c97", "c98", "c99", "z"} {
		manifests += "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + "}, data: {a: b}}\n"
	}
	diffRun(t, cluster.Kubeconfig, exitNo, "-n", "crowded", "-f", diffRunFile(t, manifests)).
		requireLines(t, "InSync ConfigMap/c97", "InSync ConfigMap/c98", "InSync ConfigMap/c99", "Missing ConfigMap/z")
}

func TestDiffReadsAKubeFleetHub(t *testing.T) {
	t.Parallel()
	hub := secondCluster(t)
	loadKubeFleetSample(t, hub)
	want := diffRun(t, "", exitUnknown, "--kubefleet", "--snapshot", kubeFleetSample).lines()
	diffRun(t, hub.Kubeconfig, exitUnknown, "--kubefleet").requireLines(t, want...)
	diffRun(t, hub.Kubeconfig, exitYes, "--kubefleet", "calm")
}
