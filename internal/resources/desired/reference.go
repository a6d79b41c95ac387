package desired

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
)

// Selector chooses the objects of a reference cluster.
type Selector struct {
	// Kinds are named as for kubectl. With none, all are read that people declare.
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

// FromCluster reads a reference cluster's objects, less those that it generated itself.
func FromCluster(ctx context.Context, store kube.Store, name string, selector Selector) (*Set, error) {
	s := &Set{Reference: true}
	resources, err := store.Resources(ctx)
	if err != nil && len(selector.Kinds) == 0 {
		s.fail(diff.Identity{Kind: "Cluster", Name: name}, fmt.Errorf("not all its kinds could be discovered: %w", err))
	}
	if resources, err = selector.choose(resources); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	lists, failures := make([][][]byte, len(resources)), make([]error, len(resources))
	var all sync.WaitGroup
	for i, r := range resources {
		all.Go(func() { lists[i], failures[i] = store.List(ctx, r, selector.Namespace, selector.Labels) })
	}
	all.Wait()
	for i, r := range resources {
		id := diff.Identity{APIVersion: r.GroupVersion().String(), Kind: r.Kind, Namespace: selector.Namespace, Name: "*"}
		if failures[i] != nil {
			s.fail(id, fmt.Errorf("in %s: %w", name, failures[i]))
		}
		for _, data := range lists[i] {
			s.add(id, data, Item{Origin: name})
		}
	}
	if s.Items = slices.DeleteFunc(s.Items, func(item Item) bool { return item.Generated() }); len(s.Items)+len(s.Failures) == 0 {
		return nil, errors.New(name + " has no object that matches")
	}
	return s, nil
}

func (s Selector) choose(resources []kube.Resource) ([]kube.Resource, error) {
	if len(s.Kinds) == 0 {
		return slices.DeleteFunc(resources, func(r kube.Resource) bool {
			return slices.Contains(runtimeKinds, r.Kind) || s.Namespace != "" && !r.Namespaced
		}), nil
	}
	for _, kind := range s.Kinds {
		if !slices.ContainsFunc(resources, func(r kube.Resource) bool { return names(kind, r) }) {
			return nil, fmt.Errorf("it has no kind %q", kind)
		}
	}
	return slices.DeleteFunc(resources, func(r kube.Resource) bool {
		return !slices.ContainsFunc(s.Kinds, func(kind string) bool { return names(kind, r) })
	}), nil
}

// names accepts "deploy", "deployments", "Deployment" and "deployments.apps".
func names(argument string, r kube.Resource) bool {
	name, group, qualified := strings.Cut(strings.ToLower(argument), ".")
	return (!qualified || group == r.Group) && (name == strings.ToLower(r.Kind) || slices.Contains(r.Names, name))
}
