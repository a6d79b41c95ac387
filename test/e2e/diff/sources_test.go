package diff

import (
	"path/filepath"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

func TestDiffAgainstHelmReleases(t *testing.T) {
	t.Parallel()
	cluster := clusterWithControllers(t)
	harness.Use(t, cluster, lab.Helm, "install applied ../testdata/chart -n helm-diff --create-namespace --set tag=1")
	harness.Use(t, cluster, lab.Helm, "install patched ../testdata/chart -n helm-diff --set tag=1 --server-side=false")
	harness.Use(t, cluster, lab.Helm, "upgrade patched ../testdata/chart -n helm-diff --set tag=2 --server-side=false")
	if all := harness.Diff(t, cluster.Kubeconfig, harness.ExitYes, "--helm", "-n", "helm-diff"); len(all.Resources) != 6 {
		t.Fatalf("got %q", all.Lines())
	}

	harness.Use(t, cluster, lab.Kubectl, "-n helm-diff set env deployment/patched DEBUG=1")
	harness.Use(t, cluster, lab.Kubectl, "-n helm-diff rollout restart deployment/patched")
	harness.Use(t, cluster, lab.Kubectl, "-n helm-diff patch secret patched -p", `{"stringData":{"password":"live-hunter2"}}`)
	harness.Use(t, cluster, lab.Kubectl, "-n helm-diff delete service patched")
	harness.Diff(t, cluster.Kubeconfig, harness.ExitNo, "--helm", "patched").RequireLines(t,
		"Drifted Deployment/patched .spec.template.spec.containers[name=app].env[name=DEBUG]@kubectl-set",
		"Drifted Secret/patched .data.password@kubectl-patch",
		"Missing Service/patched")
	harness.Diff(t, cluster.Kubeconfig, harness.ExitYes, "--helm=applied")
	harness.Diff(t, cluster.Kubeconfig, harness.ExitUnknown, "--helm=absent").RequireLines(t, "Unknown Release/absent")
	for _, format := range []string{"table", "wide", "json", "yaml", "markdown"} {
		// The last two are the passwords in base64.
		harness.Run(t, cluster.Kubeconfig, harness.ExitNo, "diff", "--helm=patched", "--show-ignored", "-o", format).ExpectNoOutput("hunter2", "Y2hhcnQt", "bGl2ZS1o")
	}
}

func TestDiffAgainstAReferenceCluster(t *testing.T) {
	t.Parallel()
	// Only the reference has controllers, so it is full of objects and fields that the other lacks.
	reference, other := clusterWithControllers(t), harness.BareCluster(t)
	for _, cluster := range []*lab.Cluster{reference, other} {
		harness.Use(t, cluster, lab.Helm, "install web ../testdata/chart -n reference --create-namespace --set tag=1")
	}
	harness.Use(t, reference, lab.Kubectl, "-n reference rollout restart deployment/web")
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	harness.Must(t, lab.WriteKubeconfig(kubeconfig, reference.Context("staging"), other.Context("prod-a"), other.Context("prod-b")))
	compare := []string{"--from-context", "staging", "-n", "reference"}
	harness.Diff(t, kubeconfig, harness.ExitYes, append(compare, "--context", "prod-a")...).
		RequireLines(t, "InSync Deployment/web", "InSync Secret/web", "InSync Service/web")

	harness.Use(t, other, lab.Kubectl, "-n reference set image deployment/web app=registry.example/web:0")
	harness.Use(t, reference, lab.Kubectl, "-n reference create configmap flags --from-literal a=b")
	harness.Diff(t, kubeconfig, harness.ExitNo, append(compare, "--context", "prod-a", "--kind", "deploy,configmaps")...).
		RequireLines(t, "Missing ConfigMap/flags", "Drifted Deployment/web .spec.template.spec.containers[name=app].image@kubectl-set")

	report := harness.Run(t, kubeconfig, harness.ExitNo, append([]string{"diff", "--all-contexts", "-l", "app.kubernetes.io/managed-by=Helm"}, compare...)...)
	report.ExpectOutput("prod-a, prod-b")
	report.ExpectNoOutput("flags")
	if n := strings.Count(report.Output(), "registry.example/web:0"); n != 1 {
		t.Errorf("the same drift in two clusters is shown %d times:\n%s", n, report)
	}
	harness.Run(t, kubeconfig, harness.ExitUnknown, append([]string{"diff", "--context", "prod-a", "--kind", "gadgets"}, compare...)...).ExpectOutput(`no kind "gadgets"`)
}

func TestDiffNeedsOnlyGetOrListAndGoesOnPastWhatItCannotRead(t *testing.T) {
	t.Parallel()
	cluster := harness.BareCluster(t)
	harness.Must(t, cluster.Apply(t.Context(), harness.ConfigMaps("limited", 5)))
	desired := harness.WriteFile(t, harness.ConfigMaps("limited", 6)+`---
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
		harness.Must(t, err)
		result := harness.Diff(t, kubeconfig, harness.ExitUnknown, "-f", desired)
		result.RequireLines(t, "InSync Namespace/limited", "Unknown ConfigMap/c0", "InSync ConfigMap/c1", "InSync ConfigMap/c2", "InSync ConfigMap/c3",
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
	cluster := harness.BareCluster(t)
	harness.Must(t, cluster.Apply(t.Context(), harness.ConfigMaps("crowded", 100)))
	// These sort last, past the one page that is listed.
	var manifests string
	for _, name := range []string{"c97", "c98", "c99", "z"} {
		manifests += "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + "}, data: {a: b}}\n"
	}
	harness.Diff(t, cluster.Kubeconfig, harness.ExitNo, "-n", "crowded", "-f", harness.WriteFile(t, manifests)).
		RequireLines(t, "InSync ConfigMap/c97", "InSync ConfigMap/c98", "InSync ConfigMap/c99", "Missing ConfigMap/z")
}

func TestDiffReadsAKubeFleetHub(t *testing.T) {
	t.Parallel()
	hub := harness.BareCluster(t)
	harness.LoadKubeFleetSample(t, hub)
	want := harness.Diff(t, "", harness.ExitUnknown, "--kubefleet", "--snapshot", harness.KubeFleetSample).Lines()
	harness.Diff(t, hub.Kubeconfig, harness.ExitUnknown, "--kubefleet").RequireLines(t, want...)
	harness.Diff(t, hub.Kubeconfig, harness.ExitYes, "--kubefleet", "calm")
}
