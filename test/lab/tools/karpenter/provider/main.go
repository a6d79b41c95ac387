// Command provider is Karpenter with a cloud provider that has images and a class hash, which the KWOK provider lacks.
// It takes Karpenter's flags.
package main

import (
	"log"

	kwok "sigs.k8s.io/karpenter/kwok/cloudprovider"
	"sigs.k8s.io/karpenter/pkg/controllers"
	"sigs.k8s.io/karpenter/pkg/controllers/state"
	"sigs.k8s.io/karpenter/pkg/operator"
)

func main() {
	ctx, karpenter := operator.NewOperator()
	types, err := kwok.ConstructInstanceTypes(ctx)
	if err != nil {
		log.Fatalf("reading KWOK's instance types: %v", err)
	}
	kube := karpenter.GetClient()
	provider := &cloud{CloudProvider: kwok.NewCloudProvider(ctx, kube, types), kube: kube, types: types}

	// The provider is passed twice, as with and without NodeOverlays, which the lab does not enable.
	core := controllers.NewControllers(ctx, karpenter.Manager, karpenter.Clock, kube, karpenter.EventRecorder,
		provider, provider, state.NewCluster(karpenter.Clock, kube, provider), karpenter.InstanceTypeStore)
	karpenter.WithControllers(ctx, append(core, classController{kube: kube})...).Start(ctx)
}
