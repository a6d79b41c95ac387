//go:build faults

package faults

import (
	"context"
	"fmt"
	"net/http"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
)

const (
	baitPool     = "spare"
	orphanPrefix = "orphan-"
	// The baits whose claim has gone. One is Ready, and the other only renews its Lease.
	readyBait, renewingBait = "ready", "renewing"

	leaseQuiet     = 2 * time.Second
	nodeLeasesPath = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"
)

// layBaits makes Nodes that one fact alone keeps from being deleted.
func (s *faultScene) layBaits() {
	// Under load it would take live Nodes for dead. The kubelets go on without it.
	s.cluster.Process("kube-controller-manager").Kill()
	spare := harness.NodePool{Name: baitPool, App: harness.App{T: s.t, Cluster: s.cluster}}
	owned := spare.AwaitClaims(1, "Initialized")[0].Status.NodeName
	harness.Must(s.t, s.cluster.Patch(s.t.Context(), harness.Node(owned), harness.Annotation("kwok.x-k8s.io/node", "null")))
	s.markDead(owned)

	s.addClaimlessNode(readyBait, true)
	harness.OwnCluster{T: s.t, Cluster: s.cluster}.AwaitReady(readyBait, corev1.ConditionTrue)
	s.addClaimlessNode(renewingBait, false)
	s.keepRenewing()

	s.baits = []string{owned, readyBait, renewingBait}
	s.watchNodes()
}

func (s *faultScene) addClaimlessNode(name string, withKubelet bool) {
	n := capi.NewNode(name, harness.NewVersion)
	n.OwnerReferences = []metav1.OwnerReference{{APIVersion: "karpenter.sh/v1", Kind: "NodeClaim", Name: "gone-" + name, UID: "gone"}}
	if !withKubelet {
		n.Annotations, n.Status.Conditions = nil, deadConditions()
	}
	harness.Must(s.t, s.cluster.Client.Create(s.t.Context(), n))
}

func deadConditions() []corev1.NodeCondition {
	return []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionUnknown, LastHeartbeatTime: metav1.Now(), LastTransitionTime: metav1.Now()}}
}

func (s *faultScene) markDead(name string) {
	n := harness.Node(name)
	patch := client.MergeFrom(n.DeepCopy())
	n.Status.Conditions = deadConditions()
	harness.Must(s.t, s.cluster.Client.Status().Patch(s.t.Context(), n, patch))
}

// keepRenewing also renews before each list of the Leases, so that a starved test never makes a delete right.
func (s *faultScene) keepRenewing() {
	renew := func(ctx context.Context) error {
		return s.cluster.ApplyObject(ctx, &coordinationv1.Lease{
			TypeMeta:   metav1.TypeMeta{APIVersion: "coordination.k8s.io/v1", Kind: "Lease"},
			ObjectMeta: metav1.ObjectMeta{Namespace: corev1.NamespaceNodeLease, Name: renewingBait},
			Spec:       coordinationv1.LeaseSpec{RenewTime: new(metav1.NowMicro())},
		})
	}
	s.repeat(leaseQuiet/4, func(ctx context.Context) { _ = renew(ctx) }) // The API server may be down.
	s.operatorRoute().Intercept(lab.Lists(nodeLeasesPath), func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if renew(r.Context()) != nil {
			lab.Refuse(http.StatusBadGateway)(w, r, next)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// addOrphan keeps the cleanup at work during a fault.
func (s *faultScene) addOrphan() {
	name := fmt.Sprint(orphanPrefix, len(s.orphans))
	s.orphans = append(s.orphans, name)
	s.addClaimlessNode(name, false)
}

func (s *faultScene) awaitOrphansGone() {
	for _, name := range s.orphans {
		harness.AwaitGone(s.t, s.cluster, harness.Object("v1", "Node", name))
	}
	own := harness.OwnCluster{T: s.t, Cluster: s.cluster}
	own.ExpectOnlyHeld(renewingBait, harness.Inferred, "NodeAlive", "GracePeriod")
	for _, name := range s.baits {
		own.ExpectNode(name)
	}
	s.logf("%d orphans have gone, and the baits have not", len(s.orphans))
}
