package reports

import (
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/operator/clusters"
)

// Index is the field index of the manager's cache that finds the reports which come from one cluster.
const Index = "source"

// IndexValues computes Index.
func IndexValues(report client.Object) []string { return []string{sourceOf(report).String()} }

// From selects, in the manager's cache, the reports that come from a cluster.
func From(key clusters.Key) client.ListOption { return client.MatchingFields{Index: key.String()} }

func sourceOf(report client.Object) clusters.Key {
	switch report := report.(type) {
	case *v1alpha1.PoolReport:
		return clusters.KeyOf(report.Namespace, report.Spec.Target)
	case *v1alpha1.ClusterReport:
		return clusters.KeyOf(report.Namespace, report.Spec.Target)
	}
	return clusters.Key{}
}

// existing returns copies of a cluster's reports of one kind.
func existing[T client.Object](ctx context.Context, c client.Reader, list client.ObjectList, key clusters.Key, among client.ListOption) (map[types.NamespacedName]T, error) {
	if err := c.List(ctx, list, among); err != nil {
		return nil, err
	}
	reports := map[types.NamespacedName]T{}
	return reports, meta.EachListItem(list, func(item runtime.Object) error {
		if report := item.(T); sourceOf(report) == key {
			reports[client.ObjectKeyFromObject(report)] = report
		}
		return nil
	})
}

// put creates or updates a report, and writes only what differs. A stale cache ends in a conflict, and the event
// that refreshes it brings the next try.
func put(ctx context.Context, c client.Client, report client.Object, at clusters.Placement, setSpec, setStatus func()) error {
	if report.GetUID() == "" {
		// One whose spec was edited is no longer among the cluster's, but still has the name.
		if err := c.Get(ctx, at.NamespacedName, report); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	before := report.DeepCopyObject()
	report.SetNamespace(at.Namespace)
	report.SetName(at.Name)
	if at.Owners != nil {
		report.SetOwnerReferences(at.Owners)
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
	setStatus()
	if equality.Semantic.DeepEqual(before, object) {
		return nil
	}
	return c.Status().Update(ctx, object)
}
