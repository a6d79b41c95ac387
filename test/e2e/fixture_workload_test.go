package e2e

import (
	"context"
	"fmt"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

const doNotDisruptAnnotation = "karpenter.sh/do-not-disrupt"

var appLabels = map[string]string{"app": "app"}

type podOption func(*corev1.PodTemplateSpec)

func doNotDisrupt(value string) podOption {
	return func(pod *corev1.PodTemplateSpec) {
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, doNotDisruptAnnotation, value)
	}
}

func tolerateDisruption(pod *corev1.PodTemplateSpec) {
	pod.Spec.Tolerations = []corev1.Toleration{{Key: "karpenter.sh/disrupted", Operator: corev1.TolerationOpExists}}
}

// app is a Deployment of one pod, in a namespace of its own.
type app struct {
	t            testing.TB
	cluster      *lab.Cluster
	namespace    string
	nodeSelector map[string]string
}

// deploy starts the Deployment.
func (a app) deploy(options ...podOption) {
	a.t.Helper()
	pod := corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: appLabels},
		Spec: corev1.PodSpec{
			NodeSelector: a.nodeSelector,
			Containers:   []corev1.Container{{Name: "app", Image: "app"}},
		},
	}
	for _, option := range options {
		option(&pod)
	}
	must(a.t, a.cluster.Client.Create(a.t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: a.namespace}}))
	must(a.t, a.cluster.Client.Create(a.t.Context(), &appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Namespace: a.namespace, Name: "app"},
		Spec:       appsv1.DeploymentSpec{Selector: &metav1.LabelSelector{MatchLabels: appLabels}, Template: pod},
	}))
}

// awaitPod returns the deployed pod once it runs.
func (a app) awaitPod() corev1.Pod {
	a.t.Helper()
	var pods corev1.PodList
	labtest.Eventually(a.t, "the pod in "+a.namespace+" to run", func(ctx context.Context) error {
		err := a.cluster.Client.List(ctx, &pods, client.InNamespace(a.namespace), client.MatchingFields{"status.phase": "Running"})
		if err == nil && len(pods.Items) != 1 {
			return fmt.Errorf("%d are running", len(pods.Items))
		}
		return err
	})
	return pods.Items[0]
}

// protectPod creates a PodDisruptionBudget for the deployed pod and waits until it has counted the pod.
func (a app) protectPod(name string, minAvailable int32) *policyv1.PodDisruptionBudget {
	a.t.Helper()
	pdb := &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Namespace: a.namespace, Name: name},
		Spec: policyv1.PodDisruptionBudgetSpec{
			Selector:     &metav1.LabelSelector{MatchLabels: appLabels},
			MinAvailable: new(intstr.FromInt32(minAvailable)),
		},
	}
	must(a.t, a.cluster.Client.Create(a.t.Context(), pdb))
	labtest.Eventually(a.t, "PDB "+a.namespace+"/"+name+" to count its pod", func(ctx context.Context) error {
		err := a.cluster.Client.Get(ctx, client.ObjectKeyFromObject(pdb), pdb)
		if err == nil && pdb.Status.CurrentHealthy != 1 {
			return fmt.Errorf("its status is %+v", pdb.Status)
		}
		return err
	})
	return pdb
}

func (a app) relax(pdb *policyv1.PodDisruptionBudget) {
	a.t.Helper()
	must(a.t, a.cluster.Patch(a.t.Context(), pdb, `{spec: {minAvailable: 0}}`))
}

func (p nodePool) forbidDisrupting(nodeName string) {
	p.t.Helper()
	must(p.t, p.cluster.Patch(p.t.Context(), node(nodeName), `{metadata: {annotations: {`+doNotDisruptAnnotation+`: "true"}}}`))
}

func node(name string) *corev1.Node {
	return &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}
}
