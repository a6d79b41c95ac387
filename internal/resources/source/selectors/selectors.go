// Package selectors is the source of desired state for live objects that a Baseline selects in its own cluster.
package selectors

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/source"
)

// Source reads the live objects that its selectors choose.
type Source struct {
	// Namespace is for selectors that name none.
	Namespace string
	Selectors []v1alpha1.ResourceSelector
}

// FromBaseline returns the source for spec.source.resources, or nil if that is not set.
func FromBaseline(namespace string, spec v1alpha1.BaselineSource) source.Source {
	if len(spec.Resources) == 0 {
		return nil
	}
	return Source{Namespace: namespace, Selectors: spec.Resources}
}

// Mode implements source.Source.
func (Source) Mode() source.Mode { return source.FromOrigin }

// Read implements source.Source. A selector that matches nothing is Unknown, so that a misspelt one is not InSync.
func (s Source) Read(ctx context.Context, from source.Cluster) (*source.Set, error) {
	set, seen := new(source.Set), map[diff.Identity]bool{}
	for i, selector := range s.Selectors {
		location := fmt.Sprintf("source.resources[%d]", i)
		id := diff.Identity{APIVersion: selector.APIVersion, Kind: selector.Kind, Namespace: cmp.Or(selector.Namespace, s.Namespace), Name: cmp.Or(selector.Name, "*")}
		r, err := from.Store.Resolve(ctx, id.GroupVersionKind())
		if id.Namespace == "*" || err == nil && !r.Namespaced {
			id.Namespace = ""
		}
		var items []source.Item
		if err == nil {
			items, err = selectItems(ctx, from.Store, r, id.Namespace, selector, location)
		}
		if err != nil {
			set.AddUnknown(id, fmt.Errorf("%s: %w", location, err))
		}
		for _, item := range items {
			// An object that two selectors choose is still declared once.
			if !seen[item.Object().Identity] {
				seen[item.Object().Identity] = true
				set.Items = append(set.Items, item)
			}
		}
	}
	return set, nil
}

// selectItems returns the objects that one selector chooses. A generated object is chosen only by its name.
func selectItems(ctx context.Context, store kube.Store, r kube.Resource, namespace string, selector v1alpha1.ResourceSelector, location string) ([]source.Item, error) {
	labels, err := metav1.LabelSelectorAsSelector(cmp.Or(selector.LabelSelector, new(metav1.LabelSelector)))
	if err != nil {
		return nil, err
	}
	listed, err := store.List(ctx, r, namespace, labels.String())
	if err != nil {
		return nil, err
	}
	var items []source.Item
	for _, data := range listed {
		item, err := source.NewItem(r.GroupVersionKind, data, source.Provenance{Location: location, Reference: true})
		if err != nil {
			return nil, err
		}
		if item.Object().Name == selector.Name || selector.Name == "" && !item.Object().Generated() {
			items = append(items, item)
		}
	}
	if len(items) == 0 {
		return nil, errors.New("no object matches")
	}
	return items, nil
}
