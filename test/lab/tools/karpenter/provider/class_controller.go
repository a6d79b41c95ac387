package main

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/awslabs/operatorpkg/status"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// classController keeps the hash and the Ready condition of each class current.
type classController struct {
	kube client.Client
}

// Register adds the controller to Karpenter's manager.
func (c classController) Register(_ context.Context, m manager.Manager) error {
	return builder.ControllerManagedBy(m).For(&LabNodeClass{}).Complete(reconcile.AsReconciler(c.kube, c))
}

// Reconcile writes the hash and then the condition. Either write fails if the class has changed since it was read.
func (c classController) Reconcile(ctx context.Context, class *LabNodeClass) (reconcile.Result, error) {
	digest := sha256.Sum256([]byte(class.Spec.UserData))
	hash := fmt.Sprintf("%x", digest[:8])
	if class.Annotations[hashAnnotation] != hash {
		patch := client.MergeFromWithOptions(class.clone(), client.MergeFromWithOptimisticLock{})
		metav1.SetMetaDataAnnotation(&class.ObjectMeta, hashAnnotation, hash)
		metav1.SetMetaDataAnnotation(&class.ObjectMeta, hashVersionAnnotation, "v1")
		if err := c.kube.Patch(ctx, class, patch); err != nil {
			return reconcile.Result{}, err
		}
	}

	patch := client.MergeFromWithOptions(class.clone(), client.MergeFromWithOptimisticLock{})
	ready := status.Condition{Type: status.ConditionReady, Status: metav1.ConditionTrue, Reason: status.ConditionReady}
	if len(class.Status.Images) == 0 {
		ready.Status, ready.Reason, ready.Message = metav1.ConditionFalse, "ImagesNotFound", errNoImage.Error()
	}
	if !class.StatusConditions().Set(ready) {
		return reconcile.Result{}, nil
	}
	return reconcile.Result{}, c.kube.Status().Patch(ctx, class, patch)
}
