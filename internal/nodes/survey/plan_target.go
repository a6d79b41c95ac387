package survey

import (
	"context"
	"fmt"

	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/kube/schema"
	"driftline.dev/driftline/internal/nodes/plan"
)

// target opens a source along with the schemas that give its defaults.
func (p *planRun) target(ctx context.Context, source fleet.Source) (*plan.Target, error) {
	target := new(plan.Target)
	var documents func(k8sschema.GroupVersion) ([]byte, error)
	if source.Snapshot != nil {
		view, err := source.Snapshot.View(p.surveyor.Now)
		if err != nil {
			return nil, err
		}
		target.View, target.Redacted = view, !view.Dump
	} else {
		client, err := source.Connect(ctx)
		if err != nil {
			return nil, err
		}
		target.View = client.View(ctx)
		documents = func(gv k8sschema.GroupVersion) ([]byte, error) { return client.OpenAPI(ctx, gv) }
	}
	catalog := schema.NewCatalog(documents)
	for _, crd := range p.input.CRDs {
		if err := catalog.AddCRD(crd.JSON); err != nil {
			return nil, fmt.Errorf("%s: CRD %s: %w", crd.Source, crd.Name, err)
		}
	}
	target.ApplyDefaults = func(gvk k8sschema.GroupVersionKind, object plan.Object) bool {
		node, err := catalog.For(gvk)
		if err == nil {
			node.ApplyDefaults(object)
		}
		return err == nil
	}
	return target, nil
}
