package e2e

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

const (
	poolLabel      = "karpenter.sh/nodepool"
	hashAnnotation = "karpenter.sh/nodepool-hash"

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
	podDriven   = `{replicas: null}`
	zeroBudget  = `{disruption: {budgets: [{nodes: "0"}]}}`
	openBudget  = `{disruption: {budgets: [{nodes: "100%"}]}}`
	nextRelease = `{template: {metadata: {labels: {release: r2}}}}`
)

func templateMetadata(fields string) string { return `{template: {metadata: {` + fields + `}}}` }
func templateSpec(fields string) string     { return `{template: {spec: {` + fields + `}}}` }
func budgets(entries string) string         { return `{disruption: {budgets: [` + entries + `]}}` }

func requirements(entries string) string {
	return templateSpec(`requirements: [` + oneInstanceType + `, ` + entries + `]`)
}

// nodePool is a Karpenter NodePool in the lab. Its app runs only on its nodes, in a namespace of the same name.
type nodePool struct {
	app

	name string
}

// createPool creates a pool from baseSpec and merge patches to it. An empty patch changes nothing.
func createPool(t testing.TB, cluster *lab.Cluster, name string, patches ...string) nodePool {
	t.Helper()
	spec, err := yaml.YAMLToJSON([]byte(baseSpec))
	must(t, err)
	for _, patch := range patches {
		if patch == "" {
			continue
		}
		patchJSON, err := yaml.YAMLToJSONStrict([]byte(patch))
		must(t, err)
		spec, err = jsonpatch.MergePatch(spec, patchJSON)
		must(t, err)
	}
	must(t, cluster.Apply(t.Context(), fmt.Sprintf(
		`{"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": %q}, "spec": %s}`, name, spec)))
	return nodePool{name: name, app: app{t: t, cluster: cluster, namespace: name, nodeSelector: map[string]string{poolLabel: name}}}
}

var sharedPoolCount atomic.Int32

// createSharedPool creates a pool in the shared cluster. Pools stay there, so it
// numbers the name to keep it apart from an earlier run's under -count.
func createSharedPool(t testing.TB, name string, patches ...string) nodePool {
	t.Helper()
	return createPool(t, sharedCluster(t), fmt.Sprintf("%s-%d", name, sharedPoolCount.Add(1)), patches...)
}

func createClass(t testing.TB, cluster *lab.Cluster, name string) *unstructured.Unstructured {
	t.Helper()
	class := object("karpenter.kwok.sh/v1alpha1", "KWOKNodeClass", name)
	must(t, cluster.Client.Create(t.Context(), class))
	return class
}

func object(apiVersion, kind, name string) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	u.SetAPIVersion(apiVersion)
	u.SetKind(kind)
	u.SetName(name)
	return u
}

func (p nodePool) object() *unstructured.Unstructured {
	return object("karpenter.sh/v1", "NodePool", p.name)
}

func (p nodePool) edit(specPatch string) {
	p.t.Helper()
	must(p.t, p.cluster.Patch(p.t.Context(), p.object(), `{spec: `+specPatch+`}`))
}

// karpenterObject is what the tests read of a NodePool or a NodeClaim.
type karpenterObject struct {
	metav1.ObjectMeta `json:"metadata"`

	Status struct {
		NodeName   string             `json:"nodeName"`
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

func (o karpenterObject) is(condition string) bool {
	return meta.IsStatusConditionTrue(o.Status.Conditions, condition)
}

// awaitCondition waits until Karpenter reports the condition for the pool's current generation.
func (p nodePool) awaitCondition(conditionType string, want metav1.ConditionStatus) {
	p.t.Helper()
	labtest.Eventually(p.t, fmt.Sprintf("pool %s to have %s=%s", p.name, conditionType, want), func(ctx context.Context) error {
		raw := p.object()
		if err := p.cluster.Client.Get(ctx, client.ObjectKeyFromObject(raw), raw); err != nil {
			return err
		}
		var pool karpenterObject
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

type nodeClaims []karpenterObject

func (claims nodeClaims) with(condition string) nodeClaims {
	return slices.DeleteFunc(slices.Clone(claims), func(claim karpenterObject) bool { return !claim.is(condition) })
}

// among returns the claims that are also in others.
func (claims nodeClaims) among(others nodeClaims) nodeClaims {
	names := others.names()
	return slices.DeleteFunc(slices.Clone(claims), func(claim karpenterObject) bool { return !slices.Contains(names, claim.Name) })
}

func (claims nodeClaims) names() []string {
	var names []string
	for _, claim := range claims {
		names = append(names, claim.Name)
	}
	slices.Sort(names)
	return names
}

func (p nodePool) claims() nodeClaims {
	p.t.Helper()
	raw := &unstructured.UnstructuredList{}
	raw.SetAPIVersion("karpenter.sh/v1")
	raw.SetKind("NodeClaimList")
	must(p.t, p.cluster.Client.List(p.t.Context(), raw, client.MatchingLabels{poolLabel: p.name}))
	claims := make(nodeClaims, len(raw.Items))
	for i, item := range raw.Items {
		must(p.t, runtime.DefaultUnstructuredConverter.FromUnstructured(item.Object, &claims[i]))
	}
	return claims
}

// awaitClaims waits until exactly count claims have the condition, and returns those.
func (p nodePool) awaitClaims(count int, condition string) nodeClaims {
	p.t.Helper()
	var matching nodeClaims
	labtest.Eventually(p.t, fmt.Sprintf("%d claims of pool %s to be %s", count, p.name, condition), func(context.Context) error {
		claims := p.claims()
		if matching = claims.with(condition); len(matching) != count {
			return fmt.Errorf("%d of %d are", len(matching), len(claims))
		}
		return nil
	})
	return matching
}

// awaitRemaining waits until only count of the old claims still exist.
func (p nodePool) awaitRemaining(old nodeClaims, count int) {
	p.t.Helper()
	labtest.Eventually(p.t, fmt.Sprintf("%d old claims to remain in pool %s", count, p.name), func(context.Context) error {
		if left := p.claims().among(old); len(left) != count {
			return fmt.Errorf("%v remain", left.names())
		}
		return nil
	})
}
