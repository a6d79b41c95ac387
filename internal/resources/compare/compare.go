// Package compare reads a source of desired state and compares it with clusters.
package compare

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/source"
)

// Request says what to compare each cluster with.
type Request struct {
	Source source.Source
	// Origin is the cluster to read a source of the mode FromOrigin from.
	Origin fleet.Source
	// Namespace is for objects that name none. If it is empty, each cluster's own default applies.
	Namespace string
	Options   diff.Options
	// Repeated keeps the verdicts of one run for the next.
	Repeated bool
}

// Comparison is a request that is ready to run.
type Comparison struct {
	request Request
	// caches has a *Cache under the name of each cluster.
	caches sync.Map
}

// New prepares a request. It reads a source of the mode Once, so a bad file fails before any cluster is contacted.
func New(ctx context.Context, request Request) (*Comparison, error) {
	switch request.Source.Mode() {
	case source.Once:
		set, err := request.Source.Read(ctx, source.Cluster{})
		if err != nil {
			return nil, err
		}
		request.Source = source.Fixed(set)
		return &Comparison{request: request}, nil
	case source.FromOrigin, source.FromTarget, source.Reported:
		return &Comparison{request: request}, nil
	}
	return nil, fmt.Errorf("the source %T has no valid mode", request.Source)
}

// Run compares each cluster of the fleet. It fails only if the origin cannot be read. Any other cluster that cannot be
// read has an error in its own part of the result.
func (c *Comparison) Run(ctx context.Context, f *fleet.Fleet) (*Result, error) {
	desired := c.request.Source
	if desired.Mode() == source.FromOrigin {
		set, err := fleet.Within(ctx, f.Timeout, c.request.Origin, func(ctx context.Context, origin fleet.Source) (*source.Set, error) {
			objects, err := f.Objects(ctx, origin)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", origin.Name, err)
			}
			return c.request.Source.Read(ctx, readable(ctx, f, origin, objects))
		})
		if err != nil {
			return nil, err
		}
		desired = source.Fixed(set)
	}
	clusters := fleet.Each(ctx, f, func(ctx context.Context, cluster fleet.Source) (Cluster, error) {
		objects, err := f.Objects(ctx, cluster)
		if err != nil {
			return Cluster{}, err
		}
		set, err := desired.Read(ctx, readable(ctx, f, cluster, objects))
		if err != nil {
			return Cluster{}, err
		}
		target := Target{Name: cluster.Name, Objects: objects, Namespace: c.namespaceIn(cluster), Cache: c.cacheOf(cluster)}
		return target.Compare(ctx, set, c.request.Options), nil
	}, func(cluster fleet.Source, err error) Cluster { return Cluster{Name: cluster.Name, Err: err} })
	return &Result{Clusters: clusters}, nil
}

// readable presents a cluster of the fleet to a source.
func readable(ctx context.Context, f *fleet.Fleet, cluster fleet.Source, objects fleet.Objects) source.Cluster {
	return source.Cluster{Name: cluster.Name, Store: objects.Store, View: func() (*kube.View, error) { return f.View(ctx, cluster) }}
}

func (c *Comparison) namespaceIn(cluster fleet.Source) string {
	namespace := c.request.Namespace
	if namespace == "" && cluster.Namespace != nil {
		namespace = cluster.Namespace()
	}
	return cmp.Or(namespace, "default")
}

func (c *Comparison) cacheOf(cluster fleet.Source) *Cache {
	if !c.request.Repeated {
		return nil
	}
	cache, _ := c.caches.LoadOrStore(cluster.Name, new(Cache))
	return cache.(*Cache)
}
