package e2e

import (
	"context"
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// karpenter gives the workload cluster Karpenter and an operator of its own, which spares an API server.
func (l orphanLab) karpenter(t *testing.T) {
	must(t, l.workload.Add(t.Context(), lab.KarpenterWithoutLease))
	startOperator(t, l.workload, "nodeCleanup.policy=Delete", "nodeCleanup.quiet=3s", "nodeCleanup.maxPercent=100")
	own := ownCluster{t, l.workload}
	powerOff := func(name string) {
		must(t, l.workload.Patch(t.Context(), node(name), annotation("kwok.x-k8s.io/node", "null")))
	}
	claims := createPool(t, l.workload, "steady", `{replicas: 3}`).awaitClaims(3, "Initialized")
	live, dark, stripped := claims[0].Status.NodeName, claims[1].Status.NodeName, claims[2].Status.NodeName

	// Karpenter would put its finalizer back.
	must(t, l.workload.Karpenter().Freeze())
	must(t, l.workload.Patch(t.Context(), nodeClaim(claims[2].Name), stripFinalizers))
	must(t, l.workload.Client.Delete(t.Context(), nodeClaim(claims[2].Name)))
	must(t, l.workload.Karpenter().Thaw())
	powerOff(dark)
	powerOff(stripped)

	// Karpenter deletes only the Nodes of claims that registered.
	late := capi.NewNode("late", newVersion)
	late.Spec.ProviderID = own.retireUnregisteredClaim()
	must(t, l.workload.Client.Create(t.Context(), late))
	own.awaitReady(late.Name, corev1.ConditionTrue)
	own.expectOnlyHeld(late.Name, witnessed, "NodeAlive")
	own.awaitReady(dark, corev1.ConditionUnknown)
	powerOff(late.Name)
	own.expectDeleted(late.Name, witnessed)
	own.expectOnlyHeld(stripped, inferred, "Policy")

	own.awaitReport("no orphan for a NodeClaim that exists", func(s orphanStatus) bool {
		return entryOfNode(s.Orphans, live).Node == "" && entryOfNode(s.Orphans, dark).Node == ""
	})
	own.expectNode(live)
	own.expectNode(dark)
}

func nodeClaim(name string) *unstructured.Unstructured {
	return object("karpenter.sh/v1", "NodeClaim", name)
}

// retireUnregisteredClaim has Karpenter launch an instance and terminate it before it has a Node. It returns the providerID.
func (o ownCluster) retireUnregisteredClaim() string {
	t, ctx := o.t, o.t.Context()
	t.Helper()
	must(t, o.cluster.Apply(ctx, `
apiVersion: karpenter.kwok.sh/v1alpha1
kind: KWOKNodeClass
metadata: {name: slow}
spec: {nodeRegistrationDelay: 1h}`))
	pool := createPool(t, o.cluster, "slow", templateSpec(`nodeClassRef: {name: slow}`))
	claim := nodeClaim(pool.awaitClaims(1, "Launched")[0].Name)
	// KWOK's instances end in an instant, unlike a cloud's. This finalizer stands for that time.
	must(t, o.cluster.Patch(ctx, claim, `{metadata: {finalizers: [karpenter.sh/termination, example.com/hold]}}`))
	// A replacement would never register either, and would hold all cleanup.
	pool.edit(`{replicas: 0}`)
	pool.awaitCondition("Ready", metav1.ConditionTrue)
	must(t, o.cluster.Client.Delete(ctx, claim))
	o.in("").awaitRecord(claim.GetName())
	must(t, o.cluster.Client.Get(ctx, client.ObjectKeyFromObject(claim), claim))
	providerID, _, err := unstructured.NestedString(claim.Object, "status", "providerID")
	must(t, err)
	must(t, o.cluster.Patch(ctx, claim, stripFinalizers))
	awaitGone(t, o.cluster, claim)
	return providerID
}

func (o ownCluster) awaitReady(name string, want corev1.ConditionStatus) {
	o.t.Helper()
	labtest.Eventually(o.t, fmt.Sprintf("Node %s to be Ready=%s", name, want), func(ctx context.Context) error {
		got := node(name)
		err := o.cluster.Client.Get(ctx, client.ObjectKeyFromObject(got), got)
		if err == nil && !slices.ContainsFunc(got.Status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == corev1.NodeReady && c.Status == want }) {
			return fmt.Errorf("it has %+v", got.Status.Conditions)
		}
		return err
	})
}
