package kube

import (
	"bytes"
	"context"
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// WatchStore is a Store that follows whatever is read from it. A read fails while its watch is cut off.
type WatchStore struct {
	client   *Client
	lifetime context.Context
	changed  func()

	discovery  atomic.Pointer[Store]
	unresolved atomic.Bool

	mu      sync.Mutex
	watches map[watchScope]*storeWatch
}

type watchScope struct {
	kind              schema.GroupVersionKind
	namespace, labels string
}

type storeWatch struct {
	view *View
	stop context.CancelFunc
	read bool
}

type rawObject struct {
	meta Meta
	json []byte
}

func (o *rawObject) Metadata() *Meta { return &o.meta }

func decodeRaw(data []byte) (Object, error) {
	var object struct {
		Metadata struct {
			Name      string `json:"name"`
			Namespace string `json:"namespace"`
		} `json:"metadata"`
	}
	if err := Unmarshal(data, &object); err != nil {
		return nil, err
	}
	return &rawObject{Meta{Name: object.Metadata.Name, Namespace: object.Metadata.Namespace}, bytes.Clone(data)}, nil
}

// WatchStore returns a store whose watches end with ctx. changed is called after every change, and must not block.
func (c *Client) WatchStore(ctx context.Context, changed func()) *WatchStore {
	s := &WatchStore{client: c, lifetime: ctx, changed: changed, watches: map[watchScope]*storeWatch{}}
	s.Rediscover()
	return s
}

// Rediscover forgets which kinds the cluster serves, and where their schemas are.
func (s *WatchStore) Rediscover() {
	s.discovery.Store(new(s.client.Store()))
	s.client.openAPI.Store(nil)
	s.unresolved.Store(false)
}

// Unresolved reports whether a kind was not found since Rediscover. No watch tells when that is mended.
func (s *WatchStore) Unresolved() bool { return s.unresolved.Load() }

// Sweep ends the watches that were not read since the last sweep.
func (s *WatchStore) Sweep() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for scope, w := range s.watches {
		if !w.read {
			w.stop()
			delete(s.watches, scope)
		}
		w.read = false
	}
}

// Resolve implements Store.
func (s *WatchStore) Resolve(ctx context.Context, kind schema.GroupVersionKind) (Resource, error) {
	r, err := (*s.discovery.Load()).Resolve(ctx, kind)
	if err != nil {
		s.unresolved.Store(true)
	}
	return r, err
}

// Resources implements Store.
func (s *WatchStore) Resources(ctx context.Context) ([]Resource, error) {
	return (*s.discovery.Load()).Resources(ctx)
}

// Fetch implements Store. It needs the permissions list and watch.
func (s *WatchStore) Fetch(_ context.Context, r Resource, namespace string, names []string) map[string]Fetched {
	if !r.Namespaced {
		namespace = ""
	}
	set, err := s.read(r, namespace, "")
	found := map[string]Fetched{}
	for _, name := range names {
		if err != nil {
			found[name] = Fetched{Err: err}
		} else if object := set.Get(namespace, name); object != nil {
			found[name] = Fetched{JSON: object.json}
		}
	}
	return found
}

// List implements Store.
func (s *WatchStore) List(_ context.Context, r Resource, namespace, selector string) (objects [][]byte, err error) {
	if !r.Namespaced {
		namespace = ""
	}
	set, err := s.read(r, namespace, selector)
	for _, object := range set.All() {
		objects = append(objects, object.json)
	}
	return objects, err
}

func (s *WatchStore) read(r Resource, namespace, labels string) (Set[*rawObject], error) {
	if !validSegments(namespace) {
		return Set[*rawObject]{}, fmt.Errorf("%q cannot be a namespace", namespace)
	}
	spec := Spec{Group: r.Group, Kind: r.Kind, Resource: r.Names[0], Versions: []string{r.Version}, onlyNamespace: namespace, onlyLabels: labels}
	kind := Kind[*rawObject]{&codec{Spec: spec, goType: reflect.TypeFor[*rawObject](), fromJSON: decodeRaw}}
	return kind.Peek(s.view(watchScope{r.GroupVersionKind, namespace, labels}))
}

// view gives each scope a view of its own, so that it can be ended alone.
func (s *WatchStore) view(scope watchScope) *View {
	s.mu.Lock()
	defer s.mu.Unlock()
	w := s.watches[scope]
	if w == nil {
		ctx, stop := context.WithCancel(s.lifetime)
		w = &storeWatch{view: s.client.Watch(ctx, s.changed), stop: stop}
		s.watches[scope] = w
	}
	w.read = true
	return w.view
}
