package lab

import (
	"context"
	"errors"
	"log"
	"slices"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// NodeLifecycle is the component for Nodes that can die. It runs the real node lifecycle controller, and keeps a Node
// alive for as long as it is annotated kwok.x-k8s.io/node=fake. It takes the place of [KWOK], which goes on renewing
// the Lease of a Node that has lost the annotation.
func NodeLifecycle(ctx context.Context, c *Cluster) error {
	err := c.runControlLoop(ctx, controllerManagerProgram, "/healthz",
		"--controllers=node-lifecycle-controller", "--kube-api-qps=200", "--kube-api-burst=300",
		"--node-monitor-period=500ms", "--node-monitor-grace-period=6s")
	if err != nil {
		return err
	}
	return c.Go("kubelets", func(ctx context.Context, logger *log.Logger) {
		renewed := map[types.UID]time.Time{}
		wait.UntilWithContext(ctx, func(ctx context.Context) {
			if err := c.playKubelets(ctx, renewed); err != nil && ctx.Err() == nil {
				logger.Print(err)
			}
		}, 500*time.Millisecond)
	})
}

func (c *Cluster) playKubelets(ctx context.Context, renewed map[types.UID]time.Time) error {
	var nodes corev1.NodeList
	failures := []error{c.Client.List(ctx, &nodes)}
	for i := range nodes.Items {
		if node := &nodes.Items[i]; node.Annotations["kwok.x-k8s.io/node"] == "fake" && time.Since(renewed[node.UID]) > 2*time.Second {
			renewed[node.UID] = time.Now()
			failures = append(failures, c.heartbeat(ctx, node))
		}
	}
	return errors.Join(failures...)
}

func (c *Cluster) heartbeat(ctx context.Context, node *corev1.Node) error {
	err := c.ApplyObject(ctx, &coordinationv1.Lease{
		TypeMeta:   metav1.TypeMeta{APIVersion: "coordination.k8s.io/v1", Kind: "Lease"},
		ObjectMeta: metav1.ObjectMeta{Namespace: corev1.NamespaceNodeLease, Name: node.Name},
		Spec:       coordinationv1.LeaseSpec{HolderIdentity: &node.Name, RenewTime: new(metav1.NowMicro())},
	})
	ready := func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	}
	if err != nil || slices.ContainsFunc(node.Status.Conditions, ready) {
		return err
	}
	patch := client.MergeFrom(node.DeepCopy())
	node.Status.Conditions = []corev1.NodeCondition{{
		Type: corev1.NodeReady, Status: corev1.ConditionTrue, Reason: "KubeletReady", LastHeartbeatTime: metav1.Now(), LastTransitionTime: metav1.Now(),
	}}
	// Cluster API takes a Node without these for unhealthy.
	for _, pressure := range []corev1.NodeConditionType{corev1.NodeMemoryPressure, corev1.NodeDiskPressure, corev1.NodePIDPressure} {
		node.Status.Conditions = append(node.Status.Conditions, corev1.NodeCondition{Type: pressure, Status: corev1.ConditionFalse})
	}
	return c.Client.Status().Patch(ctx, node, patch)
}
