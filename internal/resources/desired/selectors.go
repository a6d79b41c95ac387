package desired

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
)

// FromSelectors reads the objects that selectors choose. namespace is for those that name none.
// A selector that chooses nothing is a failure, since a misspelt one must not pass for being in sync.
func FromSelectors(ctx context.Context, store kube.Store, namespace string, selectors []v1alpha1.ResourceSelector) *Set {
	s, seen := &Set{Reference: true}, map[diff.Identity]bool{}
	for i, selector := range selectors {
		id := diff.Identity{APIVersion: selector.APIVersion, Kind: selector.Kind, Namespace: cmp.Or(selector.Namespace, namespace), Name: cmp.Or(selector.Name, "*")}
		origin := fmt.Sprintf("source.resources[%d]", i)
		r, err := store.Resolve(ctx, id.GroupVersionKind())
		if id.Namespace == "*" || err == nil && !r.Namespaced {
			id.Namespace = ""
		}
		var items []Item
		if err == nil {
			items, err = selectObjects(ctx, store, r, id.Namespace, selector)
		}
		if err != nil {
			s.fail(id, fmt.Errorf("%s: %w", origin, err))
		}
		for _, item := range items {
			// Selectors may overlap, which is no duplicate.
			if !seen[item.Identity] {
				seen[item.Identity] = true
				item.Origin = origin
				s.Items = append(s.Items, item)
			}
		}
	}
	return s
}

func selectObjects(ctx context.Context, store kube.Store, r kube.Resource, namespace string, selector v1alpha1.ResourceSelector) ([]Item, error) {
	labels, err := metav1.LabelSelectorAsSelector(cmp.Or(selector.LabelSelector, new(metav1.LabelSelector)))
	if err != nil {
		return nil, err
	}
	listed, err := store.List(ctx, r, namespace, labels.String())
	if err != nil {
		return nil, err
	}
	items := make([]Item, len(listed))
	for i, data := range listed {
		if items[i].Object, err = diff.Decode(r.GroupVersionKind, data); err != nil {
			return nil, err
		}
		if r.GroupKind() == crdKind {
			items[i].CRD = data
		}
	}
	items = slices.DeleteFunc(items, func(item Item) bool {
		if selector.Name != "" {
			return item.Name != selector.Name
		}
		return item.Generated()
	})
	if len(items) == 0 {
		return nil, errors.New("no object matches")
	}
	return items, nil
}
