// Package compare compares a desired state with clusters.
package compare

import (
	"cmp"
	"context"
	"fmt"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/resources/desired"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/source/kubefleet"
	"driftline.dev/driftline/internal/support/text"
)

// DiffRequest says what to compare each cluster with.
type DiffRequest struct {
	// Desired gives the desired state for a cluster, which may come from that cluster itself.
	Desired func(context.Context, kube.Store) (*desired.Set, error)
	// Namespace is for objects that name none. If it is empty, each source's own is used.
	Namespace string
	Options   diff.Options
	// Cache, if not nil, keeps verdicts from one comparison to the next.
	Cache *Cache
}

func failedDiff(source fleet.Source, err error) Cluster { return Cluster{Name: source.Name, Err: err} }

// Run compares the desired state with each cluster.
func Run(ctx context.Context, f *fleet.Fleet, request DiffRequest) *Result {
	return gather(f, fleet.Each(ctx, f, func(ctx context.Context, source fleet.Source) (Cluster, error) {
		objects, err := f.Objects(ctx, source)
		if err != nil {
			return Cluster{}, err
		}
		set, err := request.Desired(ctx, objects.Store)
		if err != nil {
			return Cluster{}, err
		}
		namespace := request.Namespace
		if namespace == "" && source.Namespace != nil {
			namespace = source.Namespace()
		}
		c := &comparer{Objects: objects, verdicts: request.Cache.of(source.Name)}
		return c.run(ctx, set, cmp.Or(namespace, "default"), request.Options), nil
	}, failedDiff))
}

// DiffWithReference is Diff for a desired state that is read from a reference cluster.
func DiffWithReference(ctx context.Context, f *fleet.Fleet, request DiffRequest, reference fleet.Source, selector desired.Selector) (*Result, error) {
	set, err := fleet.Within(ctx, f.Timeout, reference, func(ctx context.Context, source fleet.Source) (*desired.Set, error) {
		objects, err := f.Objects(ctx, source)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source.Name, err)
		}
		return desired.FromCluster(ctx, objects.Store, source.Name, selector)
	})
	if err != nil {
		return nil, err
	}
	request.Desired = func(context.Context, kube.Store) (*desired.Set, error) { return set, nil }
	return Run(ctx, f, request), nil
}

// KubeFleet reads what the hubs have found in their member clusters.
func KubeFleet(ctx context.Context, f *fleet.Fleet, placements []string) *Result {
	return gather(f, fleet.Each(ctx, f, func(ctx context.Context, source fleet.Source) (d Cluster, err error) {
		hub, err := f.View(ctx, source)
		if err == nil {
			d.Resources, d.Notes, err = kubefleet.Resources(hub, placements)
		}
		return d, err
	}, failedDiff))
}

func gather(f *fleet.Fleet, clusters []Cluster) *Result {
	for i := range clusters {
		c := &clusters[i]
		c.Name = f.Sources[i].Name
		for j := range c.Resources {
			c.Resources[j].Cluster = cmp.Or(c.Resources[j].Cluster, c.Name)
		}
	}
	return &Result{Clusters: clusters}
}

func untrackedNote(n int) string {
	return fmt.Sprintf("additions were not checked in %s without managedFields; kubectl get leaves them out unless given --show-managed-fields", text.Count(n, "object"))
}
