package kube

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
)

const (
	// mostGets is how many objects of one kind and namespace are cheaper to get than to list.
	mostGets = 3
	// listSlack is how many objects a list may read for each that is wanted, and still beat getting them.
	listSlack = 20
	// parallelRequests bounds what one Store asks of its server at once.
	parallelRequests = 16
)

type liveStore struct {
	*Client
	slots      chan struct{}
	discovered sync.Map
}

// Store returns a store that asks about each API version once.
func (c *Client) Store() Store {
	return &liveStore{Client: c, slots: make(chan struct{}, parallelRequests)}
}

func (s *liveStore) acquire() (release func()) {
	s.slots <- struct{}{}
	return func() { <-s.slots }
}

func resourcesOf(gv schema.GroupVersion, list *metav1.APIResourceList) (found []Resource) {
	for _, r := range list.APIResources {
		if !strings.Contains(r.Name, "/") && (slices.Contains(r.Verbs, "list") || slices.Contains(r.Verbs, "get")) {
			found = append(found, Resource{gv.WithKind(r.Kind), r.Namespaced, append([]string{r.Name}, r.ShortNames...)})
		}
	}
	return found
}

func (s *liveStore) served(ctx context.Context, gv schema.GroupVersion) ([]Resource, error) {
	load, _ := s.discovered.LoadOrStore(gv, sync.OnceValues(func() ([]Resource, error) {
		defer s.acquire()()
		var list metav1.APIResourceList
		if !validSegments(gv.Group, gv.Version) || gv.Version == "" {
			return nil, nil
		} else if err := s.getJSON(ctx, groupPath(gv.Group)+"/"+gv.Version, &list); err != nil && !apierrors.IsNotFound(err) {
			return nil, fmt.Errorf("cannot discover %s: %w", gv, plainCause(err))
		}
		return resourcesOf(gv, &list), nil
	}))
	return load.(func() ([]Resource, error))()
}

func (s *liveStore) Resolve(ctx context.Context, kind schema.GroupVersionKind) (Resource, error) {
	find := func(version string) (Resource, error) {
		served, err := s.served(ctx, schema.GroupVersion{Group: kind.Group, Version: version})
		if at := slices.IndexFunc(served, func(r Resource) bool { return r.Kind == kind.Kind }); at >= 0 {
			return served[at], nil
		}
		return Resource{}, err
	}
	if found, err := find(kind.Version); err != nil || found.Kind != "" {
		return found, err
	}
	versions, _ := s.servedVersions(ctx, kind.Group) // Only for a hint.
	for _, version := range versions {
		if other, _ := find(version); other.Kind != "" {
			return Resource{}, fmt.Errorf("the cluster serves %s as %s, not %s", kind.Kind, other.GroupVersion(), kind.GroupVersion())
		}
	}
	return Resource{}, fmt.Errorf("unknown kind: %s of %s is %w", kind.Kind, kind.GroupVersion(), ErrNotInstalled)
}

func (s *liveStore) Resources(context.Context) (all []Resource, err error) {
	config := *s.config
	config.Timeout = s.requestTimeout
	client, err := discovery.NewDiscoveryClientForConfig(&config)
	if err != nil {
		return nil, err
	}
	lists, err := client.ServerPreferredResources()
	for _, list := range discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "create"}}, lists) {
		if gv, parseErr := schema.ParseGroupVersion(list.GroupVersion); parseErr == nil {
			all = append(all, resourcesOf(gv, list)...)
		}
	}
	return all, err
}

func (r Resource) endpoint(namespace string) endpoint {
	e := endpoint{Spec: Spec{Group: r.Group, Kind: r.Kind, Resource: r.Names[0]}, version: r.Version}
	if r.Namespaced {
		e.namespace = namespace
	}
	return e
}

type namedJSON struct {
	name string
	json []byte
}

var keepJSON = decoders[*namedJSON]{json: func(data []byte) (*namedJSON, error) {
	var h head
	err := Unmarshal(data, &h)
	return &namedJSON{h.Metadata.Name, bytes.Clone(data)}, err
}}

func (s *liveStore) List(ctx context.Context, r Resource, namespace, selector string) ([][]byte, error) {
	defer s.acquire()()
	e := r.endpoint(namespace)
	e.labelSelector = selector
	listed, err := listAt(ctx, s.Client, e, keepJSON)
	objects := make([][]byte, len(listed.items))
	for i, item := range listed.items {
		objects[i] = item.json
	}
	return objects, err
}

// Fetch works with either of the permissions get and list.
func (s *liveStore) Fetch(ctx context.Context, r Resource, namespace string, names []string) map[string]Fetched {
	e, found := r.endpoint(namespace), map[string]Fetched{}
	if len(names) > mostGets && s.fetchPage(ctx, e, names, found) == nil {
		return found
	}
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return found[name].JSON != nil })
	results := make([]Fetched, len(names))
	var group errgroup.Group
	group.SetLimit(parallelRequests)
	for i, name := range names {
		group.Go(func() error {
			results[i] = s.get(ctx, e, name)
			return nil
		})
	}
	_ = group.Wait() // Each result has its own error.
	for i, result := range results {
		if result.JSON != nil || result.Err != nil {
			found[names[i]] = result
		}
	}
	return found
}

var errMorePages = errors.New("there are more pages")

// fetchPage reads one page, sized to what is wanted. It returns nil only if that was the whole list.
func (s *liveStore) fetchPage(ctx context.Context, e endpoint, names []string, into map[string]Fetched) error {
	defer s.acquire()()
	e.limit = strconv.Itoa(listSlack * len(names))
	page := listing[*namedJSON]{endpoint: e}
	meta, err := readPage(ctx, s.Client, &page, "", keepJSON)
	if err != nil {
		return err
	}
	for _, item := range page.items {
		into[item.name] = Fetched{JSON: item.json}
	}
	if meta.Continue != "" {
		return errMorePages
	}
	return nil
}

func (s *liveStore) get(ctx context.Context, e endpoint, name string) Fetched {
	release := s.acquire()
	requestCtx, cancel := context.WithTimeout(ctx, s.requestTimeout)
	defer cancel()
	result := s.request(e, false).Name(name).Do(requestCtx)
	body, _ := result.Raw()
	release()
	err := result.Error()
	if apierrors.IsForbidden(err) {
		found := map[string]Fetched{}
		if e.FieldSelector = fields.OneTermEqualSelector("metadata.name", name).String(); s.fetchPage(ctx, e, []string{name}, found) == nil {
			return found[name]
		}
	}
	// A 404 that is not about this object comes from a proxy, or from a kind that has gone.
	if status, ok := errors.AsType[*apierrors.StatusError](err); ok && apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(status) {
		return Fetched{}
	} else if err != nil {
		return Fetched{Err: readError("get", e, err)}
	}
	return Fetched{JSON: body}
}
