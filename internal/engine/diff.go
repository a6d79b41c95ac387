package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/desired"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/source/kubefleet"
	"driftline.dev/driftline/internal/support/text"
)

// Diff is the result of the diff command.
type Diff struct {
	Document
	Resources []diff.Resource `json:"resources"`
}

// DiffRequest says what to compare each cluster with.
type DiffRequest struct {
	// Desired gives the desired state for a cluster, which may come from that cluster itself.
	Desired func(context.Context, kube.Store) (*desired.Set, error)
	// Namespace is for objects that name none. If it is empty, each source's own is used.
	Namespace string
	Options   diff.Options
}

// clusterDiff is the part of a Diff that is about one source.
type clusterDiff struct {
	resources []diff.Resource
	notes     []string
}

func failedDiff(source Source, err error) clusterDiff {
	return clusterDiff{resources: []diff.Resource{diff.Unreadable(diff.Identity{Kind: ClusterKind, Name: source.Name}, err)}}
}

// Diff compares the desired state with each cluster.
func (f *Fleet) Diff(ctx context.Context, request DiffRequest) *Diff {
	return f.gather(each(ctx, f, func(ctx context.Context, source Source) (clusterDiff, error) {
		c, err := f.comparer(ctx, source)
		if err != nil {
			return clusterDiff{}, err
		}
		set, err := request.Desired(ctx, c.store)
		if err != nil {
			return clusterDiff{}, err
		}
		namespace := request.Namespace
		if namespace == "" && source.Namespace != nil {
			namespace = source.Namespace()
		}
		return c.run(ctx, set, cmp.Or(namespace, "default"), request.Options), nil
	}, failedDiff))
}

// DiffWithReference is Diff for a desired state that is read from a reference cluster.
func (f *Fleet) DiffWithReference(ctx context.Context, request DiffRequest, reference Source, selector desired.Selector) (*Diff, error) {
	set, err := within(ctx, f.Timeout, reference, func(ctx context.Context, source Source) (*desired.Set, error) {
		c, err := f.comparer(ctx, source)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source.Name, err)
		}
		return desired.FromCluster(ctx, c.store, source.Name, selector)
	})
	if err != nil {
		return nil, err
	}
	request.Desired = func(context.Context, kube.Store) (*desired.Set, error) { return set, nil }
	return f.Diff(ctx, request), nil
}

// KubeFleet reads what the hubs have found in their member clusters.
func (f *Fleet) KubeFleet(ctx context.Context, placements []string) *Diff {
	return f.gather(each(ctx, f, func(ctx context.Context, source Source) (d clusterDiff, err error) {
		hub, err := f.open(ctx, source)
		if err == nil {
			d.resources, d.notes, err = kubefleet.Resources(hub, placements)
		}
		return d, err
	}, failedDiff))
}

func (f *Fleet) gather(parts []clusterDiff) *Diff {
	result := &Diff{Document: newDocument("ResourceList"), Resources: []diff.Resource{}}
	var notes, failures remarks
	for i, part := range parts {
		var subject string
		if len(f.Sources) > 1 {
			subject = f.Sources[i].Name
		}
		notes.add(subject, part.notes)
		for _, r := range part.resources {
			r.Cluster = cmp.Or(r.Cluster, f.Sources[i].Name)
			result.Resources = append(result.Resources, r)
			if r.State == diff.Unknown {
				failures.add(unknownSubject(r, subject != "" || r.Placement != ""), []string{r.Message})
			}
		}
	}
	result.Notes, result.Errors = append(result.Notes, notes.lines("")...), append(result.Errors, failures.lines("")...)
	return result
}

func unknownSubject(r diff.Resource, withCluster bool) string {
	subject := r.Kind + " " + kube.Key{Namespace: r.Namespace, Name: r.Name}.String()
	if withCluster && r.Kind != ClusterKind {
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
