package snapshot

import (
	"context"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/manifest"
)

type snapshotStore struct{ *Snapshot }

// Store returns the snapshot's objects, or the error that kept the cluster from being read.
func (s *Snapshot) Store() (kube.Store, error) {
	return snapshotStore{s}, s.err()
}

func resourceOf(item manifest.Object) kube.Resource {
	kind := groupVersionKind(item)
	plural, _ := meta.UnsafeGuessKindToResource(kind)
	return kube.Resource{GroupVersionKind: kind, Namespaced: item.Namespace != "", Names: []string{plural.Resource}}
}

func (s snapshotStore) Resolve(_ context.Context, kind schema.GroupVersionKind) (kube.Resource, error) {
	if s.coverage != nil {
		return s.resolveCovered(kind)
	}
	stored, _, err := s.read(kube.Spec{Group: kind.Group, Kind: kind.Kind})
	switch {
	case err != nil:
		return kube.Resource{}, err
	case s.isPartial(kind.GroupKind()):
		return kube.Resource{}, fmt.Errorf("the snapshot leaves out parts of each %s: use kubectl get -o yaml --show-managed-fields", kind.Kind)
	case len(stored) == 0:
		return kube.Resource{}, kube.ErrAbsent
	}
	r := resourceOf(stored[0])
	r.Version = kind.Version
	return r, nil
}

// resolveCovered accepts a kind that was listed in any namespace. Fetch and List refuse the other namespaces.
func (s snapshotStore) resolveCovered(kind schema.GroupVersionKind) (kube.Resource, error) {
	stored, listed := s.objects[kind.GroupKind()], s.coverage.listed[kind.GroupKind()]
	if len(stored) == 0 && len(listed) == 0 {
		return kube.Resource{}, s.coverage.unread(kind.GroupKind(), "")
	}
	r := resourceOf(manifest.Object{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind})
	r.Namespaced = len(stored) > 0 && stored[0].Namespace != "" || len(stored) == 0 && !listed.Has("")
	return r, nil
}

func (s snapshotStore) Resources(context.Context) (all []kube.Resource, err error) {
	for _, stored := range s.objects {
		if len(stored) > 0 {
			all = append(all, resourceOf(stored[0]))
		}
	}
	return all, nil
}

func (s snapshotStore) Fetch(_ context.Context, r kube.Resource, namespace string, names []string) map[string]kube.Fetched {
	found, wanted := map[string]kube.Fetched{}, sets.New(names...)
	if err := s.coverage.unread(r.GroupKind(), namespace); err != nil {
		for _, name := range names {
			found[name] = kube.Fetched{Err: err}
		}
	}
	for _, item := range s.inNamespace(r, namespace) {
		if !wanted.Has(item.Name) {
			continue
		}
		found[item.Name] = kube.Fetched{JSON: item.JSON}
		if version := groupVersionKind(item).Version; version != r.Version {
			found[item.Name] = kube.Fetched{Err: fmt.Errorf("the dump has it in version %s, not %s: dump %s",
				version, r.Version, strings.TrimSuffix(r.Names[0]+"."+r.Version+"."+r.Group, "."))}
		}
	}
	return found
}

func (s snapshotStore) inNamespace(r kube.Resource, namespace string) (found []manifest.Object) {
	for _, item := range s.objects[r.GroupKind()] {
		if item.Namespace == namespace || namespace == "" || !r.Namespaced {
			found = append(found, item)
		}
	}
	return found
}

func (s snapshotStore) List(_ context.Context, r kube.Resource, namespace, selector string) (objects [][]byte, err error) {
	parsed, err := labels.Parse(selector)
	if err != nil {
		return nil, err
	}
	for _, item := range s.inNamespace(r, namespace) {
		var h struct {
			Metadata struct {
				Labels map[string]string `json:"labels"`
			} `json:"metadata"`
		}
		if err := kube.Unmarshal(item.JSON, &h); err != nil {
			return nil, fmt.Errorf("%s: %w", describe(item), err)
		}
		if parsed.Matches(labels.Set(h.Metadata.Labels)) {
			objects = append(objects, item.JSON)
		}
	}
	return objects, s.coverage.unread(r.GroupKind(), namespace)
}
