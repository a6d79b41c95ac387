// Package reference is the source of desired state for the live objects of a reference cluster.
package reference

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/source"
)

// Source reads the objects of a reference cluster, except those that the cluster generated itself.
type Source struct {
	// Kinds are named as for kubectl. With none, every kind is read except the runtimeKinds.
	Kinds []string
	// Namespace is empty for all. With one, cluster-scoped kinds are read only if they are named.
	Namespace string
	Labels    string
}

// runtimeKinds describe a cluster's present state, and are not declared.
var runtimeKinds = []string{
	"Event", "Pod", "Node", "Endpoints", "EndpointSlice", "Lease", "LeaseCandidate", "ControllerRevision", "PersistentVolume", "VolumeAttachment",
	"CSINode", "CSIStorageCapacity", "CertificateSigningRequest", "PodCertificateRequest", "ClusterTrustBundle", "IPAddress", "ServiceCIDR",
	"ResourceSlice", "APIService", "FlowSchema", "PriorityLevelConfiguration", "NodeClaim", "Machine", "PoolReport", "ClusterReport",
}

// Mode implements source.Source.
func (Source) Mode() source.Mode { return source.FromOrigin }

// Read implements source.Source.
func (s Source) Read(ctx context.Context, from source.Cluster) (*source.Set, error) {
	set := new(source.Set)
	served, err := from.Store.Resources(ctx)
	if err != nil && len(s.Kinds) == 0 {
		set.Gaps = append(set.Gaps, source.Gap{Cluster: from.Name, Err: fmt.Errorf("not all its kinds could be discovered: %w", err)})
	}
	resources, err := s.choose(served)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", from.Name, err)
	}
	lists, failures := make([][][]byte, len(resources)), make([]error, len(resources))
	var all sync.WaitGroup
	for i, r := range resources {
		all.Go(func() { lists[i], failures[i] = from.Store.List(ctx, r, s.Namespace, s.Labels) })
	}
	all.Wait()
	for i, r := range resources {
		id := diff.Identity{APIVersion: r.GroupVersion().String(), Kind: r.Kind, Namespace: s.Namespace, Name: "*"}
		if failures[i] != nil {
			set.AddUnknown(id, fmt.Errorf("in %s: %w", from.Name, failures[i]))
		}
		for _, data := range lists[i] {
			set.Add(id, data, source.Provenance{Location: from.Name, Reference: true})
		}
	}
	set.Items = slices.DeleteFunc(set.Items, func(item source.Item) bool { return item.Object().Generated() })
	if set.Empty() {
		return nil, errors.New(from.Name + " has no object that matches")
	}
	return set, nil
}

// choose returns those of a cluster's kinds that are to be read.
func (s Source) choose(resources []kube.Resource) ([]kube.Resource, error) {
	if len(s.Kinds) == 0 {
		return slices.DeleteFunc(resources, func(r kube.Resource) bool {
			return slices.Contains(runtimeKinds, r.Kind) || s.Namespace != "" && !r.Namespaced
		}), nil
	}
	for _, kind := range s.Kinds {
		if !slices.ContainsFunc(resources, func(r kube.Resource) bool { return isCalled(r, kind) }) {
			return nil, fmt.Errorf("it has no kind %q", kind)
		}
	}
	return slices.DeleteFunc(resources, func(r kube.Resource) bool {
		return !slices.ContainsFunc(s.Kinds, func(kind string) bool { return isCalled(r, kind) })
	}), nil
}

// isCalled matches a kind as kubectl does, by "deploy", "deployments", "Deployment" or "deployments.apps".
func isCalled(r kube.Resource, argument string) bool {
	name, group, qualified := strings.Cut(strings.ToLower(argument), ".")
	return (!qualified || group == r.Group) && (name == strings.ToLower(r.Kind) || slices.Contains(r.Names, name))
}
