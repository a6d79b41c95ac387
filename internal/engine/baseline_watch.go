package engine

import (
	"context"
	"sync/atomic"
	"time"

	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/schema"
	"driftline.dev/driftline/internal/resources/desired"
	"driftline.dev/driftline/internal/resources/diff"
)

// Kinds and schemas cannot be watched. They are read again now and then, and sooner while one is lacking.
const (
	rediscoverEvery = 200 * time.Second
	firstRediscover = 2 * time.Second
	slowRediscover  = 30 * time.Second
)

// Watched is one cluster under one identity, for comparing again and again with the same options.
// Only one goroutine may use it at a time.
type Watched struct {
	Store *kube.WatchStore

	client     *kube.Client
	catalog    *schema.Catalog
	discovered time.Time
	retry      time.Duration
	// every differs between clusters, so that a fleet does not rediscover all at once.
	every      time.Duration
	schemaless atomic.Bool
	verdicts   verdicts
}

// NewWatched follows what is read until ctx ends. changed must not block.
func NewWatched(ctx context.Context, client *kube.Client, changed func()) *Watched {
	return &Watched{Store: client.WatchStore(ctx, changed), client: client, retry: firstRediscover, every: wait.Jitter(rediscoverEvery, 0.5)}
}

// Pass runs read, and ends the watches that it did not use. It returns when to run another even if nothing changes.
func (w *Watched) Pass(ctx context.Context, read func()) time.Duration {
	w.refresh(ctx)
	read()
	w.Store.Sweep()
	return w.untilStale()
}

func (w *Watched) refresh(ctx context.Context) {
	if w.untilStale() <= 0 {
		if w.lacking() {
			w.retry = min(2*w.retry, slowRediscover)
		} else {
			w.retry = firstRediscover
		}
		w.Store.Rediscover()
		w.schemaless.Store(false)
		w.discovered = time.Now()
		w.catalog = schema.NewCatalog(func(gv k8sschema.GroupVersion) ([]byte, error) {
			document, err := w.client.OpenAPI(ctx, gv)
			if err != nil {
				w.schemaless.Store(true)
			}
			return document, err
		})
	}
}

func (w *Watched) comparer() *comparer {
	return &comparer{store: w.Store, catalog: w.catalog, schemaless: &w.schemaless, verdicts: &w.verdicts}
}

func (w *Watched) lacking() bool { return w.Store.Unresolved() || w.schemaless.Load() }

func (w *Watched) untilStale() time.Duration {
	if w.lacking() {
		return time.Until(w.discovered.Add(w.retry))
	}
	return time.Until(w.discovered.Add(w.every))
}

// Compare gives the verdicts on a Baseline's desired state, and notes. Call it within Pass.
func (w *Watched) Compare(ctx context.Context, b *Baseline, set *desired.Set) ([]diff.Resource, []string) {
	d := w.comparer().run(ctx, set, b.Namespace, b.Options)
	return d.resources, d.notes
}
