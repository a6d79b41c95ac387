package fleet

import (
	"context"
	"sync/atomic"
	"time"

	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/kube/schema"
	"driftline.dev/driftline/internal/kube/store"
)

// Kinds and schemas cannot be watched. They are discovered again now and then, and sooner while one is missing.
const (
	rediscoverEvery = 200 * time.Second
	firstRediscover = 2 * time.Second
	slowRediscover  = 30 * time.Second
)

// Objects is one cluster's whole objects, and the schemas that describe them.
type Objects struct {
	Store   kube.Store
	Catalog *schema.Catalog
	// Offline is set for a snapshot, which has no API server to ask for schemas.
	Offline bool
	// Notes are remarks on the files that a snapshot was read from.
	Notes []string

	schemaMissing *atomic.Bool
}

// SchemaMissing records that a kind had no schema, so that a watched cluster is soon asked for it again.
func (o Objects) SchemaMissing() {
	if o.schemaMissing != nil {
		o.schemaMissing.Store(true)
	}
}

// catalogOf returns the schemas that a cluster publishes. It calls failed for each document that it cannot read.
func catalogOf(ctx context.Context, client *apiclient.Client, failed func()) *schema.Catalog {
	return schema.NewCatalog(func(gv k8sschema.GroupVersion) ([]byte, error) {
		document, err := client.OpenAPI(ctx, gv)
		if err != nil {
			failed()
		}
		return document, err
	})
}

// WatchedObjects keeps one cluster's Objects current, for reading them again and again.
// Only one goroutine may use it at a time.
type WatchedObjects struct {
	client  *apiclient.Client
	store   *store.Watched
	catalog *schema.Catalog

	discoveredAt time.Time
	// period differs between clusters, so that a fleet does not rediscover all at once.
	// retry takes its place while a kind or schema is missing.
	period, retry time.Duration
	schemaMissing atomic.Bool
}

// WatchObjects watches whatever is read, until ctx ends. changed must not block.
func WatchObjects(ctx context.Context, client *apiclient.Client, changed func()) *WatchedObjects {
	return &WatchedObjects{client: client, store: store.Watch(ctx, client, changed), retry: firstRediscover, period: wait.Jitter(rediscoverEvery, 0.5)}
}

// Read calls read, and then ends the watches that it did not use. It returns when to read again even if nothing changes.
func (w *WatchedObjects) Read(ctx context.Context, read func(Objects)) time.Duration {
	read(w.current(ctx))
	w.store.Sweep()
	return w.untilStale()
}

func (w *WatchedObjects) current(ctx context.Context) Objects {
	if w.untilStale() <= 0 {
		w.rediscover(ctx)
	}
	return Objects{Store: w.store, Catalog: w.catalog, schemaMissing: &w.schemaMissing}
}

func (w *WatchedObjects) rediscover(ctx context.Context) {
	if w.incomplete() {
		w.retry = min(2*w.retry, slowRediscover)
	} else {
		w.retry = firstRediscover
	}
	w.store.Rediscover()
	w.schemaMissing.Store(false)
	w.discoveredAt = time.Now()
	w.catalog = catalogOf(ctx, w.client, func() { w.schemaMissing.Store(true) })
}

func (w *WatchedObjects) incomplete() bool { return w.store.Unresolved() || w.schemaMissing.Load() }

func (w *WatchedObjects) untilStale() time.Duration {
	if w.incomplete() {
		return time.Until(w.discoveredAt.Add(w.retry))
	}
	return time.Until(w.discoveredAt.Add(w.period))
}
