package compare

import (
	"context"
	"errors"

	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube/schema"
	"driftline.dev/driftline/internal/resources/source"
)

// loadCRDs returns a catalog of the CRDs in the desired state, and then of those in a dump. The dump's win, because its
// objects were stored under them. The cluster's own catalog is left alone: it outlives this desired state.
func (c *comparer) loadCRDs(ctx context.Context, items []source.Item) *schema.Catalog {
	var crds [][]byte
	for _, item := range items {
		if item.CRD() != nil {
			crds = append(crds, item.CRD())
		}
	}
	if c.Objects.Offline {
		if r, err := c.Objects.Store.Resolve(ctx, source.CRDKind); err == nil {
			dumped, _ := c.Objects.Store.List(ctx, r, "", "") // Without them a kind is compared with no schema, and a note.
			crds = append(crds, dumped...)
		}
	}
	catalog := schema.NewCatalog(nil)
	for _, crd := range crds {
		if err := catalog.AddCRD(crd); err != nil {
			c.note("a CRD was not used as a schema: %v", err)
		}
	}
	return catalog
}

// schemaOf returns the cluster's schema of a kind, or else that of a CRD. On error the Node is still usable.
func (c *comparer) schemaOf(kind k8sschema.GroupVersionKind) (schema.Node, error) {
	root, err := c.Objects.Catalog.For(kind)
	if errors.Is(err, schema.ErrUnknownKind) && c.crds().HasCRD(kind) {
		return c.crds().For(kind)
	}
	return root, err
}
