package operator

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestGitOpsFollowsAKarpenterRollout(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t, lab.Workloads, lab.KarpenterWithoutLease)
	harness.Use(t, cluster, lab.Kubectl, "patch crd nodepools.karpenter.sh --type json --patch-file ../../../deploy/karpenter/nodepool-columns.yaml")
	// In a static pool, Karpenter now and then deletes a replacement as surplus and then idles for a minute.
	pool := harness.CreatePool(t, cluster, "web", harness.PodDriven)
	for _, namespace := range []string{"one", "two"} {
		harness.App{T: t, Cluster: cluster, Namespace: namespace, NodeSelector: pool.NodeSelector}.Deploy(aloneOnItsNode)
	}
	harness.Must(t, cluster.Patch(t.Context(), pool.Object(), `{metadata: {annotations: {driftline.dev/settle: 1s}}}`))

	// Each has an operator of its own.
	t.Run("rollout", func(t *testing.T) { checkRollout(t, pool.In(t)) })
	t.Run("uninstall", func(t *testing.T) { checkUninstall(t, pool.In(t)) })
}

func checkRollout(t *testing.T, pool harness.NodePool) {
	cluster := pool.Cluster
	operator := harness.StartOperator(t, cluster, "clusterTargets.enabled=true", "baselines.enabled=true")
	old := pool.AwaitClaims(2, "Initialized")
	pool.ForbidDisrupting(old[0].Status.NodeName)
	awaitHealth(t, cluster, "PoolReport", healthy)
	pool.AwaitCondition("RolledOut", "True")
	expectColumns(t, cluster, "False", "0")

	pools, claims := watchKind(t, cluster, "karpenter.sh/v1", "NodePool"), watchKind(t, cluster, "karpenter.sh/v1", "NodeClaim")
	pool.Edit(harness.NextRelease)
	pool.AwaitRemaining(old, 1)
	pool.AwaitCondition("RolledOut", "False")
	expectColumns(t, cluster, "True", "1")
	awaitHealth(t, cluster, "PoolReport", progressing, degraded)
	awaitHealth(t, cluster, "ClusterReport", progressing, degraded)
	operator.Kill()
	harness.Must(t, cluster.Patch(t.Context(), harness.Node(old[0].Status.NodeName), `{metadata: {annotations: {`+harness.DoNotDisruptAnnotation+`: null}}}`))
	operator.Start()

	versions := recordUntil(t, pools, func(event watch.Event) bool {
		version := event.Object.(*unstructured.Unstructured)
		gate := meta.FindStatusCondition(asKarpenterObject(t, version).Status.Conditions, "RolledOut")
		return version.GetGeneration() > 1 && gate != nil && gate.Status == "True" && gate.ObservedGeneration == version.GetGeneration()
	})
	checkVersions(t, versions)
	remaining := old.Names()
	deletions := recordUntil(t, claims, func(event watch.Event) bool {
		remaining = slices.DeleteFunc(remaining, func(name string) bool {
			return event.Type == watch.Deleted && name == event.Object.(client.Object).GetName()
		})
		return len(remaining) == 0
	})
	if opened, gone := lastRevision(t, versions), lastRevision(t, deletions); opened < gone {
		t.Errorf("the gate opened at revision %d, and the last old NodeClaim went at %d", opened, gone)
	}
	expectColumns(t, cluster, "False", "0")
	awaitHealth(t, cluster, "PoolReport", healthy)
	awaitHealth(t, cluster, "ClusterReport", healthy)
	expectCleanStop(t, operator)
}

// expectCleanStop also checks that the chart's roles were enough for all that the operator did.
func expectCleanStop(t *testing.T, operator *harness.Operator) {
	t.Helper()
	if code := operator.Stop(); code != 0 {
		t.Errorf("the operator exited with %d", code)
	}
	if log := operator.Log(); strings.Contains(log, "is forbidden") {
		t.Errorf("the chart lacks a permission:\n%s", log)
	}
}

func aloneOnItsNode(pod *corev1.PodTemplateSpec) {
	pod.Spec.Containers[0].Ports = []corev1.ContainerPort{{ContainerPort: 80, HostPort: 80}}
}

// checkVersions judges the versions of a pool up to the one in which the gate opens.
func checkVersions(t *testing.T, versions []*unstructured.Unstructured) {
	t.Helper()
	edit := slices.IndexFunc(versions, func(version *unstructured.Unstructured) bool { return version.GetGeneration() > 1 })
	if edit < 1 || shippedHealth(t, versions[edit-1]) != healthy || !asKarpenterObject(t, versions[edit]).Is("RolledOut") {
		t.Fatal("the record does not begin with a healthy pool, and an edit that still has the old RolledOut=True")
	}
	for i, version := range versions[edit:] {
		want := progressing
		if edit+i == len(versions)-1 {
			want = healthy
		}
		pool := asKarpenterObject(t, version)
		if got := shippedHealth(t, version); got != want {
			t.Errorf("version %d after the edit is %s, want %s: %+v", i, got, want, pool.Status.Conditions)
		}
		expectKarpenterConditions(t, pool)
	}
	t.Logf("judged %d versions", len(versions)-edit)
}

func expectKarpenterConditions(t *testing.T, pool harness.KarpenterObject) {
	t.Helper()
	for _, conditionType := range []string{"Ready", "ValidationSucceeded", "NodeClassReady", "NodeRegistrationHealthy"} {
		if meta.FindStatusCondition(pool.Status.Conditions, conditionType) == nil {
			t.Errorf("version %s lacks %s", pool.ResourceVersion, conditionType)
		}
	}
}

const gitOpsBaseline = `---
{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: fleet, name: driftline-reader}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {namespace: fleet, name: reader}
rules: [{apiGroups: [""], resources: [configmaps], verbs: [get, list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {namespace: fleet, name: reader}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
subjects: [{kind: ServiceAccount, namespace: fleet, name: driftline-reader}]
---
apiVersion: v1
kind: ConfigMap
metadata: {namespace: fleet, name: manifests}
data: {all.yaml: "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: fast}}"}
---
apiVersion: driftline.dev/v1alpha1
kind: Baseline
metadata: {namespace: fleet, name: settings}
spec: {source: {configMaps: [{name: manifests}]}, targets: {names: [self]}}`

func TestGitOpsFollowsATargetAndABaseline(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t)
	operator := harness.StartOperator(t, cluster, "clusterTargets.enabled=true", "baselines.enabled=true")
	harness.AddTarget(t, cluster, "fleet", "self", cluster)
	awaitHealth(t, cluster, "ClusterTarget", healthy)
	harness.Must(t, cluster.Apply(t.Context(), gitOpsBaseline))
	awaitHealth(t, cluster, "Baseline", progressing, degraded)
	harness.Use(t, cluster, lab.Kubectl, "-n fleet create configmap settings --from-literal mode=fast")
	awaitHealth(t, cluster, "Baseline", healthy)

	edited := harness.Object("driftline.dev/v1alpha1", "ClusterTarget", "self")
	edited.SetNamespace("fleet")
	harness.Must(t, cluster.Patch(t.Context(), edited, `{spec: {kubeconfigSecretRef: {name: absent}}}`))
	if got := shippedHealth(t, edited); got != progressing {
		t.Errorf("a ClusterTarget with the status of its last generation is %s", got)
	}
	awaitHealth(t, cluster, "ClusterTarget", degraded)
	harness.Must(t, cluster.Patch(t.Context(), edited, `{spec: {kubeconfigSecretRef: {name: self}}}`))
	awaitHealth(t, cluster, "ClusterTarget", healthy)
	expectCleanStop(t, operator)
}

// checkUninstall runs the hook's command with the hook's rights.
func checkUninstall(t *testing.T, pool harness.NodePool) {
	operator := harness.StartOperator(t, pool.Cluster)
	pool.AwaitClaims(2, "Initialized")
	labtest.Eventually(t, "the operator to write to the pool", func(context.Context) error {
		written := pool.Await()
		if meta.FindStatusCondition(written.Status.Conditions, "RolledOut") == nil || written.Annotations["driftline.dev/drifted-nodeclaims"] == "" {
			return fmt.Errorf("it is %+v", written)
		}
		return nil
	})
	expectCleanStop(t, operator)

	hooks, err := pool.Cluster.InstallChart(t.Context(), "--show-only", "templates/uninstall.yaml")
	harness.Must(t, err)
	harness.Run(t, hooks[0].Kubeconfig, harness.ExitYes, hooks[0].Args...)
	raw := pool.Object()
	harness.Must(t, pool.Cluster.Client.Get(t.Context(), client.ObjectKeyFromObject(raw), raw))
	left := asKarpenterObject(t, raw)
	expectKarpenterConditions(t, left)
	if meta.FindStatusCondition(left.Status.Conditions, "Drifted") != nil || meta.FindStatusCondition(left.Status.Conditions, "RolledOut") != nil {
		t.Errorf("uninstall left %+v", left.Status.Conditions)
	}
	if left.Annotations["driftline.dev/drifted-nodeclaims"] != "" || left.Annotations["driftline.dev/settle"] == "" {
		t.Errorf("want the operator's annotation gone and the user's kept, got %v", left.Annotations)
	}
}

func expectColumns(t *testing.T, cluster *lab.Cluster, drifted, count string) {
	t.Helper()
	labtest.Eventually(t, "kubectl get nodepool to show "+drifted+" "+count, func(context.Context) error {
		table := harness.Use(t, cluster, lab.Kubectl, "get nodepool")
		if words := strings.Join(strings.Fields(table), " "); !strings.Contains(words, " DRIFTED DRIFTEDNODECLAIMS ") || !strings.HasSuffix(words, " "+drifted+" "+count) {
			return fmt.Errorf("it shows\n%s", table)
		}
		return nil
	})
}

// awaitHealth waits until the operator has judged every object of one of its kinds, and each has one of the healths.
func awaitHealth(t *testing.T, cluster *lab.Cluster, kind string, want ...string) {
	t.Helper()
	labtest.Eventually(t, fmt.Sprintf("every %s to be %v", kind, want), func(ctx context.Context) error {
		list := &unstructured.UnstructuredList{Object: harness.Object("driftline.dev/v1alpha1", kind+"List", "").Object}
		if err := cluster.Client.List(ctx, list); err != nil {
			return err
		}
		for _, item := range list.Items {
			observed, _, _ := unstructured.NestedInt64(item.Object, "status", "observedGeneration")
			if got := shippedHealth(t, &item); !slices.Contains(want, got) || observed != item.GetGeneration() {
				return fmt.Errorf("%s is %s: %v", item.GetName(), got, item.Object["status"])
			}
		}
		if len(list.Items) == 0 {
			return fmt.Errorf("there is no %s", kind)
		}
		return nil
	})
}

// lastRevision orders writes to different kinds, which holds because the lab keeps them in one etcd.
func lastRevision(t *testing.T, versions []*unstructured.Unstructured) int {
	t.Helper()
	revision, err := strconv.Atoi(versions[len(versions)-1].GetResourceVersion())
	harness.Must(t, err)
	return revision
}

func asKarpenterObject(t *testing.T, raw *unstructured.Unstructured) (converted harness.KarpenterObject) {
	t.Helper()
	harness.Must(t, runtime.DefaultUnstructuredConverter.FromUnstructured(raw.Object, &converted))
	return converted
}
