package drain

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/kube/objecttest"
	"driftline.dev/driftline/internal/nodes/pool"
)

type object = objecttest.Object

func dbPod(name, node, ready string) object {
	return object{}.Set("apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: shop, labels: {app: db}}, spec: {nodeName: %s}", name, node).Condition("Ready", ready, "")
}

// dbPDB lets one of three pods be unavailable, and one is.
func dbPDB(patch string) object {
	return object{}.Set(`apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: db, namespace: shop, generation: 1},
		spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}},
		status: {observedGeneration: 1, currentHealthy: 2, desiredHealthy: 2, expectedPods: 3}`).Set("%s", patch)
}

func blockersOf(t *testing.T, node builtin.Node, inRollout bool, objects ...object) []pool.Blocker {
	t.Helper()
	view, err := objecttest.ReadSnapshot(t, []byte(object{"apiVersion": "v1", "kind": "List", "items": objects}.String())).View(noon)
	if err != nil {
		t.Fatal(err)
	}
	p := new(pool.Pool)
	node.Name = "a"
	NewWorkloads(p, view, noon).BlockNode("a", &node, inRollout)
	return p.Blockers
}

func TestWhatABlockerPointsAt(t *testing.T) {
	const (
		twoDown = "status: {currentHealthy: 1}"
		kafka   = "metadata: {ownerReferences: [{apiVersion: kafka.strimzi.io/v1, kind: Kafka, name: bus}]}"
		strict  = "spec: {maxUnavailable: 0}"
	)
	healthy, unhealthy := dbPod("db-0", "a", "True"), dbPod("db-1", "a", "False")
	for name, c := range map[string]struct {
		objects   []object
		pod, says string
		clears    pool.Clears
	}{
		"an unhealthy pod beside a healthy one": {[]object{dbPDB(twoDown), healthy, unhealthy}, "shop/db-1", "AlwaysAllow", pool.Never},
		"an unhealthy pod on another Node": {
			[]object{dbPDB(""), healthy, dbPod("db-2", "b", "False"), dbPod("cache", "b", "False").Set("metadata: {labels: {app: cache}}")},
			"shop/db-2", "(not ready: shop/db-2).", pool.Maybe,
		},
		"an operator's PDB":                   {[]object{dbPDB(kafka + "," + strict), healthy}, "shop/db-0", "Its owner, Kafka.kafka.strimzi.io/bus,", pool.Never},
		"an operator's PDB and unhealthy pod": {[]object{dbPDB(kafka + "," + twoDown), unhealthy}, "shop/db-1", "through its owner, Kafka", pool.Never},
		"a PDB that a Deployment owns": {
			[]object{dbPDB(strict + ", metadata: {ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: db}]}"), healthy},
			"shop/db-0", "raise maxUnavailable", pool.Never,
		},
		"a stale status that allows one": {
			[]object{dbPDB("metadata: {generation: 2}, status: {disruptionsAllowed: 1}"), healthy}, "shop/db-0", "kube-controller-manager", pool.Maybe,
		},
		"a failed count": {
			[]object{dbPDB("metadata: {generation: 2}").Condition("DisruptionAllowed", "False", "reason: SyncFailed, message: no scale subresource"), healthy},
			"shop/db-0", "no scale subresource", pool.Never,
		},
	} {
		got := blockersOf(t, builtin.Node{Cordoned: true}, true, c.objects...)
		if len(got) != 1 || got[0].Pod != c.pod || got[0].Clears != c.clears || !strings.Contains(got[0].Message+got[0].Fix, c.says) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestWhatTheEvictionAPILetsGo(t *testing.T) {
	for name, objects := range map[string][]object{
		"an invalid selector":             {dbPDB("spec: {selector: {matchLabels: {app: 'not valid'}}}"), dbPod("db-0", "a", "True").Set("metadata: {labels: {app: 'not valid'}}")},
		"an unready pod of a stale PDB":   {dbPDB("metadata: {generation: 2}"), dbPod("db-0", "a", "False")},
		"a pod of any API's DaemonSet":    {dbPDB(""), dbPod("db-0", "a", "True").Set("metadata: {ownerReferences: [{apiVersion: apps.kruise.io/v1alpha1, kind: DaemonSet}]}")},
		"a static pod that has no owner ": {dbPDB(""), dbPod("db-0", "a", "True").Set("metadata: {annotations: {kubernetes.io/config.mirror: x}}")},
	} {
		if got := blockersOf(t, builtin.Node{Cordoned: true}, true, objects...); len(got) > 0 {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func cordoned(age time.Duration) builtin.Node {
	return builtin.Node{Cordoned: true, Taints: []corev1.Taint{{Key: corev1.TaintNodeUnschedulable, TimeAdded: &metav1.Time{Time: noon.Add(-age)}}}}
}

func scaledDown(age time.Duration) builtin.Node {
	return builtin.Node{Taints: []corev1.Taint{{Key: autoscalerTaint, Value: fmt.Sprint(noon.Add(-age).Unix())}}}
}

func TestADrainOutsideARollout(t *testing.T) {
	pdb, pod := dbPDB(""), dbPod("db-0", "a", "True")
	for name, node := range map[string]builtin.Node{"a person's": cordoned(time.Hour), "the autoscaler's": scaledDown(time.Hour)} {
		if got := blockersOf(t, node, false, pdb, pod); len(got) != 1 || noon.Sub(got[0].Since) != time.Hour || got[0].Step != Step {
			t.Errorf("%s: got %+v", name, got)
		}
	}
	unprotected := dbPod("web", "a", "True").Set("metadata: {labels: {app: web}}")
	if got := blockersOf(t, cordoned(time.Hour), false, pdb, pod, unprotected); len(got) > 0 {
		t.Errorf("a Node that is only cordoned has %+v", got)
	}
}

func TestPodsAreNotListedWithoutAStuckDrain(t *testing.T) {
	view := kube.NewView(kube.Info{}, func(kind *kube.Codec) *kube.Table {
		t.Errorf("%s objects were listed", kind.Kind)
		return kube.NewTable(nil, nil)
	})
	for _, node := range []builtin.Node{{}, cordoned(time.Minute), scaledDown(time.Minute)} {
		NewWorkloads(new(pool.Pool), view, noon).BlockNode("a", &node, false)
	}
	view.Wait()
}
