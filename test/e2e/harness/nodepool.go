package harness

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// Karpenter's keys, and the spec that every test pool starts from.
const (
	poolLabel      = "karpenter.sh/nodepool"
	HashAnnotation = "karpenter.sh/nodepool-hash"

	// oneInstanceType keeps Karpenter's simulations and the NodeClaims small.
	oneInstanceType = `{key: node.kubernetes.io/instance-type, operator: In, values: [c-4x-amd64-linux]}`

	// baseSpec is one static node that only drift can disrupt.
	baseSpec = `
replicas: 1
disruption:
  consolidateAfter: Never
  budgets: [{nodes: "100%"}]
template:
  metadata:
    labels: {release: r1}
  spec:
    nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}
    requirements: [` + oneInstanceType + `]`
)

// Patches to a NodePool's spec.
const (
	PodDriven   = `{replicas: null}`
	ZeroBudget  = `{disruption: {budgets: [{nodes: "0"}]}}`
	OpenBudget  = `{disruption: {budgets: [{nodes: "100%"}]}}`
	NextRelease = `{template: {metadata: {labels: {release: r2}}}}`
)

// TemplateMetadata returns the patch to a pool's spec that sets fields of template.metadata.
func TemplateMetadata(fields string) string { return `{template: {metadata: {` + fields + `}}}` }

// TemplateSpec returns the patch to a pool's spec that sets fields of template.spec.
func TemplateSpec(fields string) string { return `{template: {spec: {` + fields + `}}}` }

// Budgets returns the patch to a NodePool's spec that replaces its disruption budgets.
func Budgets(entries string) string { return `{disruption: {budgets: [` + entries + `]}}` }

// Requirements returns the patch to a NodePool's spec that adds requirements to its one instance type.
func Requirements(entries string) string {
	return TemplateSpec(`requirements: [` + oneInstanceType + `, ` + entries + `]`)
}

// NodePool is a Karpenter NodePool in the lab. Its app runs only on its nodes, in a namespace of the same name.
type NodePool struct {
	App

	Name string
}

// CreatePool creates a pool from baseSpec and merge patches to it. An empty patch changes nothing.
func CreatePool(t testing.TB, cluster *lab.Cluster, name string, patches ...string) NodePool {
	t.Helper()
	spec := Patched(t, baseSpec, patches...)
	Must(t, cluster.Apply(t.Context(), fmt.Sprintf(
		`{"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": %q}, "spec": %s}`, name, spec)))
	return NodePool{Name: name, App: App{T: t, Cluster: cluster, Namespace: name, NodeSelector: map[string]string{poolLabel: name}}}
}

var sharedPoolCount atomic.Int32

// CreateSharedPool creates a pool in the shared cluster. Pools stay there, so it
// numbers the name to keep it apart from an earlier run's under -count.
func CreateSharedPool(t testing.TB, name string, patches ...string) NodePool {
	t.Helper()
	return CreatePool(t, KarpenterCluster(t), fmt.Sprintf("%s-%d", name, sharedPoolCount.Add(1)), patches...)
}

// CreateClass creates a KWOKNodeClass.
func CreateClass(t testing.TB, cluster *lab.Cluster, name string) *unstructured.Unstructured {
	t.Helper()
	class := Object("karpenter.kwok.sh/v1alpha1", "KWOKNodeClass", name)
	Must(t, cluster.Client.Create(t.Context(), class))
	return class
}

// Object names the pool, for a call to a client.
func (p NodePool) Object() *unstructured.Unstructured {
	return Object("karpenter.sh/v1", "NodePool", p.Name)
}

// In returns the same pool for a subtest, so that its errors fail that.
func (p NodePool) In(t testing.TB) NodePool {
	p.T = t
	return p
}

// Edit patches the pool's spec.
func (p NodePool) Edit(specPatch string) {
	p.T.Helper()
	Must(p.T, p.Cluster.Patch(p.T.Context(), p.Object(), `{spec: `+specPatch+`}`))
}

// KarpenterObject is what the tests read of a NodePool or a NodeClaim.
type KarpenterObject struct {
	metav1.ObjectMeta `json:"metadata"`

	Status struct {
		NodeName   string             `json:"nodeName"`
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

// Is reports whether the condition is True.
func (o KarpenterObject) Is(condition string) bool {
	return meta.IsStatusConditionTrue(o.Status.Conditions, condition)
}

// AwaitCondition waits until Karpenter reports the condition for the pool's current generation.
func (p NodePool) AwaitCondition(conditionType string, want metav1.ConditionStatus) {
	p.T.Helper()
	labtest.Eventually(p.T, fmt.Sprintf("pool %s to have %s=%s", p.Name, conditionType, want), func(ctx context.Context) error {
		raw := p.Object()
		if err := p.Cluster.Client.Get(ctx, client.ObjectKeyFromObject(raw), raw); err != nil {
			return err
		}
		var pool KarpenterObject
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(raw.Object, &pool); err != nil {
			return err
		}
		got := meta.FindStatusCondition(pool.Status.Conditions, conditionType)
		if got == nil || got.Status != want || got.ObservedGeneration != pool.Generation {
			return fmt.Errorf("generation %d has %+v", pool.Generation, got)
		}
		return nil
	})
}

// ForbidDisrupting annotates a Node so that Karpenter leaves it alone.
func (p NodePool) ForbidDisrupting(nodeName string) {
	p.T.Helper()
	Must(p.T, p.Cluster.Patch(p.T.Context(), Node(nodeName), `{metadata: {annotations: {`+DoNotDisruptAnnotation+`: "true"}}}`))
}

// Manifest returns the pool as [CreatePool] would make it from these patches.
func (p NodePool) Manifest(patches ...string) string {
	p.T.Helper()
	return fmt.Sprintf("apiVersion: karpenter.sh/v1\nkind: NodePool\nmetadata: {name: %s}\nspec: %s", p.Name, Patched(p.T, baseSpec, patches...))
}
