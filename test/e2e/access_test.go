package e2e

import (
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"driftline.dev/driftline/test/lab/labtest"
)

func TestForbiddenPodsLeaveCountsButNoVerdict(t *testing.T) {
	t.Parallel()
	drifted := createSharedPool(t, "unreadable", `{replicas: 2}`)
	steady := createSharedPool(t, "readable")
	drifted.awaitClaims(2, "Initialized")
	steady.awaitClaims(1, "Initialized")
	holdWithPods(drifted)

	read := []string{"get", "list", "watch"}
	kubeconfig, err := drifted.cluster.KubeconfigFor(t.Context(), drifted.name,
		rbacv1.PolicyRule{Verbs: read, APIGroups: []string{""}, Resources: []string{"nodes", "events", "persistentvolumeclaims", "persistentvolumes"}},
		rbacv1.PolicyRule{Verbs: read, Resources: []string{"*"}, APIGroups: []string{
			"karpenter.sh", "karpenter.kwok.sh", "policy", "coordination.k8s.io", "storage.k8s.io", "events.k8s.io",
		}},
	)
	must(t, err)

	document := run(t, kubeconfig, exitUnknown, "status", "-o", "json").pools()
	if got := document.pool(t, drifted.name); got.State != stateUnknown || got.Nodes != 2 || got.Drifted != 1 {
		t.Errorf("want Unknown with 1 of 2 drifted, got %+v", got)
	}
	expectState(t, "with nothing drifted, pods do not matter", document.pool(t, steady.name), stateCurrent)
	if !slices.ContainsFunc(document.Errors, func(e string) bool { return strings.Contains(e, "list") && strings.Contains(e, "pods") }) {
		t.Errorf("no error names the permission to list pods: %q", document.Errors)
	}
	run(t, kubeconfig, exitUnknown, "status", drifted.name).expectOutput(stateUnknown, "1/2", "pods")
}

// holdWithPods rolls a pool until the one old node left is held by a pinned pod.
func holdWithPods(p nodePool) {
	p.t.Helper()
	old := p.claims()
	p.deploy(doNotDisrupt("true"))
	p.awaitPod()
	p.edit(nextRelease)
	p.awaitRemaining(old, 1)
}

func TestClusterWithoutKarpenter(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t)

	run(t, cluster.Kubeconfig, exitYes, "status").expectOutput("Karpenter")
	if document := status(t, cluster.Kubeconfig); len(document.Pools) > 0 || len(document.Errors) > 0 {
		t.Errorf("want no pools and no errors, got %+v", document)
	}
	run(t, cluster.Kubeconfig, exitUnknown, "wait", "--all")
}
