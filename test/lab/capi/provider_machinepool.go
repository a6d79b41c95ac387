package capi

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// labMachinePool has no Machines. Like a scaling group, it keeps its instances when the version changes.
type labMachinePool struct {
	Spec struct {
		kubelet

		// Refresh replaces every instance when it changes.
		Refresh        int      `json:"refresh"`
		ProviderIDList []string `json:"providerIDList"`
	} `json:"spec"`
	Status struct {
		Ready    bool `json:"ready"`
		Replicas int  `json:"replicas"`
	} `json:"status"`
}

func (p *provider) reconcileMachinePool(ctx context.Context, object *unstructured.Unstructured) error {
	pool, err := decode[labMachinePool](object)
	if err != nil {
		return err
	}
	owner, err := p.owner(ctx, object, MachinePool)
	if err != nil || owner == nil {
		return err
	}
	var nodes []*corev1.Node
	var providerIDs []string
	for i := range owner.Spec.Replicas {
		name := fmt.Sprintf("%s-%s-%d-%d", owner.Namespace, owner.Name, pool.Spec.Refresh, i)
		node := NewNode(name, pool.Spec.version(owner.Spec.Template.Spec.Version))
		nodes, providerIDs = append(nodes, node), append(providerIDs, node.Spec.ProviderID)
	}
	if pool.Status.Ready && pool.Status.Replicas == len(nodes) && slices.Equal(providerIDs, pool.Spec.ProviderIDList) {
		return nil
	}
	if err := p.register(ctx, owner, nodes...); err != nil {
		return err
	}
	if err := p.management.Patch(ctx, object, `{spec: {providerIDList: [`+strings.Join(providerIDs, ", ")+`]}}`); err != nil {
		return err
	}
	return p.report(ctx, object, fmt.Sprintf(`ready: true, initialization: {provisioned: true}, replicas: %d`, len(nodes)))
}
