package orphans

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestKarpenterOrphans(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t, lab.NodeLifecycle, lab.KarpenterWithoutLease)
	harness.StartOperator(t, cluster, "nodeCleanup.policy=Delete", "nodeCleanup.quiet=3s", "nodeCleanup.maxPercent=100")
	own := harness.OwnCluster{T: t, Cluster: cluster}
	powerOff := func(name string) {
		harness.Must(t, cluster.Patch(t.Context(), harness.Node(name), harness.Annotation("kwok.x-k8s.io/node", "null")))
	}
	claims := harness.CreatePool(t, cluster, "steady", `{replicas: 3}`).AwaitClaims(3, "Initialized")
	live, dark, stripped := claims[0].Status.NodeName, claims[1].Status.NodeName, claims[2].Status.NodeName

	// Karpenter would put its finalizer back.
	harness.Must(t, cluster.Karpenter().Freeze())
	harness.Must(t, cluster.Patch(t.Context(), harness.NodeClaim(claims[2].Name), harness.StripFinalizers))
	harness.Must(t, cluster.Client.Delete(t.Context(), harness.NodeClaim(claims[2].Name)))
	harness.Must(t, cluster.Karpenter().Thaw())
	powerOff(dark)
	powerOff(stripped)

	// Karpenter deletes only the Nodes of claims that registered.
	late := capi.NewNode("late", harness.NewVersion)
	late.Spec.ProviderID = retireUnregisteredClaim(own)
	harness.Must(t, cluster.Client.Create(t.Context(), late))
	own.AwaitReady(late.Name, corev1.ConditionTrue)
	own.ExpectOnlyHeld(late.Name, harness.Witnessed, "NodeAlive")
	own.AwaitReady(dark, corev1.ConditionUnknown)
	powerOff(late.Name)
	own.ExpectDeleted(late.Name, harness.Witnessed)
	own.ExpectOnlyHeld(stripped, harness.Inferred, "Policy")

	own.AwaitReport("no orphan for a NodeClaim that exists", func(s harness.OrphanStatus) bool {
		return harness.EntryOfNode(s.Orphans, live).Node == "" && harness.EntryOfNode(s.Orphans, dark).Node == ""
	})
	own.ExpectNode(live)
	own.ExpectNode(dark)
}

// retireUnregisteredClaim has Karpenter launch an instance and terminate it before it has a Node. It returns the providerID.
func retireUnregisteredClaim(o harness.OwnCluster) string {
	t, ctx := o.T, o.T.Context()
	t.Helper()
	harness.Must(t, o.Cluster.Apply(ctx, `
apiVersion: karpenter.kwok.sh/v1alpha1
kind: KWOKNodeClass
metadata: {name: slow}
spec: {nodeRegistrationDelay: 1h}`))
	pool := harness.CreatePool(t, o.Cluster, "slow", harness.TemplateSpec(`nodeClassRef: {name: slow}`))
	claim := harness.NodeClaim(pool.AwaitClaims(1, "Launched")[0].Name)
	// KWOK's instances end in an instant, unlike a cloud's. This finalizer stands for that time.
	harness.Must(t, o.Cluster.Patch(ctx, claim, `{metadata: {finalizers: [karpenter.sh/termination, example.com/hold]}}`))
	// A replacement would never register either, and would hold all cleanup.
	pool.Edit(`{replicas: 0}`)
	pool.AwaitCondition("Ready", metav1.ConditionTrue)
	harness.Must(t, o.Cluster.Client.Delete(ctx, claim))
	o.In("").AwaitRecord(claim.GetName())
	harness.Must(t, o.Cluster.Client.Get(ctx, client.ObjectKeyFromObject(claim), claim))
	providerID, _, err := unstructured.NestedString(claim.Object, "status", "providerID")
	harness.Must(t, err)
	harness.Must(t, o.Cluster.Patch(ctx, claim, harness.StripFinalizers))
	harness.AwaitGone(t, o.Cluster, claim)
	return providerID
}
