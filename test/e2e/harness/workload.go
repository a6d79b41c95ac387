package harness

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

// DoNotDisruptAnnotation on a pod or a Node keeps Karpenter from disrupting the Node.
const DoNotDisruptAnnotation = "karpenter.sh/do-not-disrupt"

var appLabels = map[string]string{"app": "app"}

// PodOption changes the pod of an [App].
type PodOption func(*corev1.PodTemplateSpec)

// DoNotDisrupt gives the pod [DoNotDisruptAnnotation] with that value.
func DoNotDisrupt(value string) PodOption {
	return func(pod *corev1.PodTemplateSpec) {
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, DoNotDisruptAnnotation, value)
	}
}

// TolerateDisruption lets the pod stay on a Node that Karpenter drains.
func TolerateDisruption(pod *corev1.PodTemplateSpec) {
	pod.Spec.Tolerations = []corev1.Toleration{{Key: "karpenter.sh/disrupted", Operator: corev1.TolerationOpExists}}
}

// App is a Deployment of one pod, in a namespace of its own.
type App struct {
	T            testing.TB
	Cluster      *lab.Cluster
	Namespace    string
	NodeSelector map[string]string
}

// Deploy starts the Deployment.
func (a App) Deploy(options ...PodOption) {
	a.T.Helper()
	pod := corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: appLabels},
		Spec: corev1.PodSpec{
			NodeSelector: a.NodeSelector,
			Containers:   []corev1.Container{{Name: "app", Image: "app"}},
		},
	}
	for _, option := range options {
		option(&pod)
	}
	Must(a.T, a.Cluster.Client.Create(a.T.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: a.Namespace}}))
	Must(a.T, a.Cluster.Client.Create(a.T.Context(), &appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Namespace: a.Namespace, Name: "app"},
		Spec:       appsv1.DeploymentSpec{Selector: &metav1.LabelSelector{MatchLabels: appLabels}, Template: pod},
	}))
}

// AwaitPod returns the deployed pod once it runs.
func (a App) AwaitPod() corev1.Pod {
	a.T.Helper()
	var pods corev1.PodList
	labtest.Eventually(a.T, "the pod in "+a.Namespace+" to run", func(ctx context.Context) error {
		err := a.Cluster.Client.List(ctx, &pods, client.InNamespace(a.Namespace), client.MatchingFields{"status.phase": "Running"})
		if err == nil && len(pods.Items) != 1 {
			return fmt.Errorf("%d are running", len(pods.Items))
		}
		return err
	})
	return pods.Items[0]
}

// ProtectPod creates a PodDisruptionBudget for the deployed pod and waits until it has counted the pod.
func (a App) ProtectPod(name string, minAvailable int32) *policyv1.PodDisruptionBudget {
	a.T.Helper()
	pdb := &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Namespace: a.Namespace, Name: name},
		Spec: policyv1.PodDisruptionBudgetSpec{
			Selector:     &metav1.LabelSelector{MatchLabels: appLabels},
			MinAvailable: new(intstr.FromInt32(minAvailable)),
		},
	}
	Must(a.T, a.Cluster.Client.Create(a.T.Context(), pdb))
	labtest.Eventually(a.T, "PDB "+a.Namespace+"/"+name+" to count its pod", func(ctx context.Context) error {
		err := a.Cluster.Client.Get(ctx, client.ObjectKeyFromObject(pdb), pdb)
		if err == nil && pdb.Status.CurrentHealthy != 1 {
			return fmt.Errorf("its status is %+v", pdb.Status)
		}
		return err
	})
	return pdb
}

// Relax lets the budget's pod be evicted.
func (a App) Relax(pdb *policyv1.PodDisruptionBudget) {
	a.T.Helper()
	Must(a.T, a.Cluster.Patch(a.T.Context(), pdb, `{spec: {minAvailable: 0}}`))
}
