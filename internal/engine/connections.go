package engine

import (
	"context"
	"sync"
	"time"

	"driftline.dev/driftline/internal/kube"
)

// VersionAge is how old an API server's version may get, as no watch reports it.
const VersionAge = time.Minute

// connections keeps a client and the watches of each source, from its first use until lifetime ends.
type connections struct {
	lifetime context.Context
	changed  chan struct{}
	byName   sync.Map
}

type connection struct {
	client  *kube.Client
	watched *kube.View

	mu       sync.Mutex
	objects  *Watched
	probedAt time.Time
}

func newConnections(lifetime context.Context) *connections {
	return &connections{lifetime: lifetime, changed: make(chan struct{}, 1)}
}

func (cs *connections) wake() {
	select {
	case cs.changed <- struct{}{}:
	default:
	}
}

func (cs *connections) get(ctx context.Context, source Source) (*connection, error) {
	if known, ok := cs.byName.Load(source.Name); ok {
		return known.(*connection), nil
	}
	client, err := source.Connect(ctx)
	if err != nil {
		return nil, err
	}
	// A view starts no watch until it is read, so one that loses this race costs nothing.
	stored, _ := cs.byName.LoadOrStore(source.Name, &connection{
		client: client, watched: client.Watch(cs.lifetime, cs.wake), objects: NewWatched(cs.lifetime, client, cs.wake), probedAt: time.Now(),
	})
	return stored.(*connection), nil
}

func (cs *connections) watched(ctx context.Context, source Source) (*kube.View, error) {
	c, err := cs.get(ctx, source)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.probedAt) > VersionAge {
		if err := c.client.Probe(ctx); err != nil {
			return nil, err
		}
		c.probedAt = time.Now()
	}
	return c.watched, nil
}

func (cs *connections) listed(ctx context.Context, source Source) (*kube.View, error) {
	c, err := cs.get(ctx, source)
	if err != nil {
		return nil, err
	}
	return c.client.View(ctx), nil
}

func (cs *connections) comparer(ctx context.Context, source Source) (*comparer, error) {
	c, err := cs.get(ctx, source)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.objects.refresh(cs.lifetime)
	return c.objects.comparer(), nil
}

// sweep ends the watches of whole objects that were not read since the last sweep.
func (cs *connections) sweep() {
	for _, c := range cs.byName.Range {
		c.(*connection).objects.Store.Sweep()
	}
}
