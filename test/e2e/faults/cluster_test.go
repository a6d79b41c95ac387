//go:build faults

package faults

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

// These are the faults that really happen in the cluster.

// operatorAccount also names its role. The waits use it too.
const operatorAccount = "driftline"

func (s *faultScene) restartAPIServer() func() {
	stop := s.routes.countReplies(anyRequest, http.StatusBadGateway)
	s.cluster.APIServer().Kill()
	s.awaitHits(verdictWatches)
	return together(func() { harness.Must(s.t, s.cluster.APIServer().Start(s.t.Context())) }, stop)
}

func (s *faultScene) revokePermission() func() {
	ctx, role := s.t.Context(), new(rbacv1.ClusterRole)
	harness.Must(s.t, s.cluster.Client.Get(ctx, client.ObjectKey{Name: operatorAccount}, role))
	granted := role.DeepCopy().Rules
	for i := range role.Rules {
		// Without the right to impersonate, the Baseline can read nothing.
		role.Rules[i].Resources = slices.DeleteFunc(role.Rules[i].Resources, func(r string) bool { return r == "nodeclaims" || r == "serviceaccounts" })
	}
	role.Rules = slices.DeleteFunc(role.Rules, func(rule rbacv1.PolicyRule) bool { return len(rule.Resources) == 0 })
	stop := s.routes.countReplies(lab.Reads(harness.ClaimsPath), http.StatusForbidden)
	harness.Must(s.t, s.cluster.Client.Update(ctx, role))
	s.awaitHits(func(r *http.Request) bool {
		return lab.Watches(harness.ClaimsPath)(r) || r.Header.Get("Impersonate-User") != ""
	})
	return together(stop, func() {
		role.Rules = granted
		harness.Must(s.t, s.cluster.Client.Update(ctx, role))
	})
}

// removeCRDs takes the pools' class and the Baseline's Widget. Without NodeClaims there would be no rollout left.
func (s *faultScene) removeCRDs() func() {
	classes := func(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/apis/karpenter.kwok.sh") }
	stop := s.routes.countReplies(classes, http.StatusNotFound)
	reinstall := together(
		s.removeCRD("kwoknodeclasses.karpenter.kwok.sh", `{"apiVersion": "karpenter.kwok.sh/v1alpha1", "kind": "KWOKNodeClass", "metadata": {"name": "default"}}`),
		s.removeCRD("widgets.example.com", driftedWidget))
	s.awaitHits(func(r *http.Request) bool {
		return lab.IsWatch(r) && classes(r) || lab.Watches("/apis/example.com/v1/namespaces/shop/widgets")(r)
	})
	return together(stop, reinstall)
}

func (s *faultScene) removeCRD(name, instance string) (reinstall func()) {
	crd := func() *unstructured.Unstructured {
		return harness.Object("apiextensions.k8s.io/v1", "CustomResourceDefinition", name)
	}
	stored, again := crd(), crd()
	harness.Must(s.t, s.cluster.Client.Get(s.t.Context(), client.ObjectKeyFromObject(stored), stored))
	again.Object["spec"] = stored.Object["spec"]
	harness.Must(s.t, s.cluster.Client.Delete(s.t.Context(), stored))
	harness.AwaitGone(s.t, s.cluster, stored)
	return func() {
		harness.Must(s.t, s.cluster.ApplyObject(s.t.Context(), again))
		s.await(name+" to be served", func(ctx context.Context) error { return s.cluster.Apply(ctx, instance) })
	}
}

const apiWithoutBackend = `
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1beta1.metrics.k8s.io}
spec:
  group: metrics.k8s.io
  version: v1beta1
  groupPriorityMinimum: 100
  versionPriority: 100
  insecureSkipTLSVerify: true
  service: {namespace: kube-system, name: absent}`

// breakDiscovery restarts the standby, since the operator asks for all groups only as it starts.
func (s *faultScene) breakDiscovery() func() {
	harness.Must(s.t, s.cluster.Apply(s.t.Context(), apiWithoutBackend))
	groups, err := discovery.NewDiscoveryClientForConfig(s.cluster.Config)
	harness.Must(s.t, err)
	s.await("discovery to fail", func(context.Context) error {
		if _, _, err := groups.ServerGroupsAndResources(); !discovery.IsGroupDiscoveryFailedError(err) {
			return errors.Join(errors.New("no group fails"), err)
		}
		return nil
	})
	stop := s.routes.countReplies(lab.Reads("/apis"), http.StatusOK)
	harness.Must(s.t, s.standbyOf(s.awaitLeader()).Replica.Restart(s.t.Context()))
	s.expectNoRace(harness.Run(s.t, s.operatorRoute().kubeconfig, harness.ExitYes, "status").Output())
	return together(stop, func() {
		harness.Must(s.t, s.cluster.Client.Delete(s.t.Context(), harness.Object("apiregistration.k8s.io/v1", "APIService", "v1beta1.metrics.k8s.io")))
	})
}
