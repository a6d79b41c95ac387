package reports

import (
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
)

// originIndex finds the reports of an origin in the cache.
const originIndex = "origin"

func originOf(report client.Object) types.NamespacedName {
	switch report := report.(type) {
	case *v1alpha1.PoolReport:
		return originKey(report.Namespace, report.Spec.Target)
	case *v1alpha1.ClusterReport:
		return originKey(report.Namespace, report.Spec.Target)
	}
	return types.NamespacedName{}
}

// existing returns copies of an origin's reports of one kind.
func existing[T client.Object](ctx context.Context, c client.Reader, list client.ObjectList, of origin, among client.ListOption) (map[types.NamespacedName]T, error) {
	if err := c.List(ctx, list, among); err != nil {
		return nil, err
	}
	reports := map[types.NamespacedName]T{}
	return reports, meta.EachListItem(list, func(item runtime.Object) error {
		if report := item.(T); originOf(report) == of.key() {
			reports[client.ObjectKeyFromObject(report)] = report
		}
		return nil
	})
}

// put creates or updates a report, and writes only what differs. A stale cache ends in a conflict, and the event
// that refreshes it brings the next try.
func put(ctx context.Context, c client.Client, report client.Object, at placement, setSpec, setStatus func()) error {
	if report.GetUID() == "" {
		// One whose spec was edited is no longer among the origin's, but still has the name.
		if err := c.Get(ctx, at.NamespacedName, report); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	before := report.DeepCopyObject()
	report.SetNamespace(at.Namespace)
	report.SetName(at.Name)
	if at.owners != nil {
		report.SetOwnerReferences(at.owners)
	}
	setSpec()
	var err error
	if report.GetUID() == "" {
		err = c.Create(ctx, report)
	} else if !equality.Semantic.DeepEqual(before, report) {
		err = c.Update(ctx, report)
	}
	if err != nil {
		return err
	}
	return putStatus(ctx, c, report, setStatus)
}

func putStatus(ctx context.Context, c client.Client, object client.Object, setStatus func()) error {
	before := object.DeepCopyObject()
	if setStatus(); equality.Semantic.DeepEqual(before, object) {
		return nil
	}
	return c.Status().Update(ctx, object)
}
