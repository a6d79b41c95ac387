// Package compare compares a desired state with clusters.
package compare

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/resources/desired"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/source/kubefleet"
	"driftline.dev/driftline/internal/support/text"
)

// Diff is the result of the diff command.
type Diff struct {
	fleet.Document
	Resources []diff.Resource `json:"resources"`
}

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

// clusterDiff is the part of a Diff that is about one source.
type clusterDiff struct {
	resources []diff.Resource
	notes     []string
}

func failedDiff(source fleet.Source, err error) clusterDiff {
	return clusterDiff{resources: []diff.Resource{diff.Unreadable(diff.Identity{Kind: fleet.ClusterKind, Name: source.Name}, err)}}
}

// Run compares the desired state with each cluster.
func Run(ctx context.Context, f *fleet.Fleet, request DiffRequest) *Diff {
	return gather(f, fleet.Each(ctx, f, func(ctx context.Context, source fleet.Source) (clusterDiff, error) {
		objects, err := f.Objects(ctx, source)
		if err != nil {
			return clusterDiff{}, err
		}
		set, err := request.Desired(ctx, objects.Store)
		if err != nil {
			return clusterDiff{}, err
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
func DiffWithReference(ctx context.Context, f *fleet.Fleet, request DiffRequest, reference fleet.Source, selector desired.Selector) (*Diff, error) {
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
func KubeFleet(ctx context.Context, f *fleet.Fleet, placements []string) *Diff {
	return gather(f, fleet.Each(ctx, f, func(ctx context.Context, source fleet.Source) (d clusterDiff, err error) {
		hub, err := f.View(ctx, source)
		if err == nil {
			d.resources, d.notes, err = kubefleet.Resources(hub, placements)
		}
		return d, err
	}, failedDiff))
}

func gather(f *fleet.Fleet, parts []clusterDiff) *Diff {
	result := &Diff{Document: fleet.NewDocument("ResourceList"), Resources: []diff.Resource{}}
	var notes, failures fleet.Remarks
	for i, part := range parts {
		var subject string
		if len(f.Sources) > 1 {
			subject = f.Sources[i].Name
		}
		notes.Add(subject, part.notes...)
		for _, r := range part.resources {
			r.Cluster = cmp.Or(r.Cluster, f.Sources[i].Name)
			result.Resources = append(result.Resources, r)
			if r.State == diff.Unknown {
				failures.Add(unknownSubject(r, subject != "" || r.Placement != ""), r.Message)
			}
		}
	}
	result.Notes, result.Errors = append(result.Notes, notes.Lines("")...), append(result.Errors, failures.Lines("")...)
	return result
}

func unknownSubject(r diff.Resource, withCluster bool) string {
	subject := r.Kind + " " + kube.Key{Namespace: r.Namespace, Name: r.Name}.String()
	if withCluster && r.Kind != fleet.ClusterKind {
		subject += " in " + r.Cluster
	}
	return subject
}

// Differs reports whether a resource has drifted or is missing.
func (d *Diff) Differs() bool {
	return slices.ContainsFunc(d.Resources, func(r diff.Resource) bool { return r.State == diff.Drifted || r.State == diff.Missing })
}

func untrackedNote(n int) string {
	return fmt.Sprintf("additions were not checked in %s without managedFields; kubectl get leaves them out unless given --show-managed-fields", text.Count(n, "object"))
}
