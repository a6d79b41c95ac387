package engine

import (
	"context"
	"sync"

	"driftline.dev/driftline/internal/cluster"
)

// connections keeps a client and a watched view of each source, from its first use until lifetime ends.
type connections struct {
	lifetime context.Context
	changed  func()
	byName   sync.Map
}

type connection struct {
	client  *cluster.Client
	watched *cluster.View
}

func (cs *connections) get(ctx context.Context, source Source) (connection, error) {
	if known, ok := cs.byName.Load(source.Name); ok {
		return known.(connection), nil
	}
	client, err := source.Connect(ctx)
	if err != nil {
		return connection{}, err
	}
	// A view starts no watch until it is read, so one that loses this race costs nothing.
	stored, _ := cs.byName.LoadOrStore(source.Name, connection{client, client.Watch(cs.lifetime, cs.changed)})
	return stored.(connection), nil
}

func (cs *connections) watched(ctx context.Context, source Source) (*cluster.View, error) {
	c, err := cs.get(ctx, source)
	return c.watched, err
}

func (cs *connections) listed(ctx context.Context, source Source) (*cluster.View, error) {
	c, err := cs.get(ctx, source)
	if err != nil {
		return nil, err
	}
	return c.client.View(ctx), nil
}
