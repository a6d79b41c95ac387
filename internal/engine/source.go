package engine

import (
	"context"
	"fmt"
	"sync"
	"time"

	"driftline.dev/driftline/internal/kube"
)

// Source is one cluster to read: a live one or a snapshot.
type Source struct {
	Name string
	// Connect is set for a live cluster, and Snapshot otherwise.
	Connect  func(context.Context) (*kube.Client, error)
	Snapshot *kube.Snapshot
	// Namespace gives that of manifests which name none. Nil means "default".
	Namespace func() string
}

// Fleet is the clusters that a command reads, and how.
type Fleet struct {
	Sources []Source
	// Workloads pairs Cluster API Clusters, by NAME or NAMESPACE/NAME, with sources of their own.
	Workloads map[string]Source
	// Now replaces the clock if it is not zero.
	Now time.Time
	// Parallel bounds how many clusters are read at once, and Timeout how long each may take.
	Parallel int
	Timeout  time.Duration

	// watches is set in a fleet that follows its live clusters, where another lists them.
	watches *connections
}

func (f *Fleet) store(ctx context.Context, source Source) (kube.Store, error) {
	if source.Snapshot != nil {
		return source.Snapshot.Store()
	}
	if f.watches != nil {
		c, err := f.watches.get(ctx, source)
		if err != nil {
			return nil, err
		}
		return c.objects.Store, nil
	}
	client, err := source.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return client.Store(), nil
}

func (f *Fleet) open(ctx context.Context, source Source) (*kube.View, error) {
	if source.Snapshot != nil {
		return source.Snapshot.View(f.Now)
	}
	if f.watches != nil {
		return f.watches.watched(ctx, source)
	}
	client, err := source.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return client.View(ctx), nil
}

// clock is the time to judge a view at. A snapshot is judged as of when it was taken.
func (f *Fleet) clock(view *kube.View) time.Time {
	for _, t := range []time.Time{f.Now, view.ReadAt()} {
		if !t.IsZero() {
			return t
		}
	}
	return time.Now()
}

// each reads the sources in parallel and returns the results in their order. failed stands in for a read that
// returns an error or runs out of time.
func each[T any](ctx context.Context, f *Fleet, read func(context.Context, Source) (T, error), failed func(Source, error) T) []T {
	results := make([]T, len(f.Sources))
	slots := make(chan struct{}, max(f.Parallel, 1))
	var all sync.WaitGroup
	for i, source := range f.Sources {
		slots <- struct{}{}
		all.Go(func() {
			defer func() { <-slots }()
			result, err := within(ctx, f.Timeout, source, read)
			if err != nil {
				result = failed(source, err)
			}
			results[i] = result
		})
	}
	all.Wait()
	return results
}

// within does not wait for read to give up, since a credential plugin that hangs ignores its context.
func within[T any](ctx context.Context, timeout time.Duration, source Source, read func(context.Context, Source) (T, error)) (T, error) {
	if timeout > 0 && source.Snapshot == nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, timeout, fmt.Errorf("no complete answer within %s (--cluster-timeout)", timeout))
		defer cancel()
	}
	type outcome struct {
		result T
		err    error
	}
	done := make(chan outcome, 1)
	go func() {
		result, err := read(ctx, source)
		done <- outcome{result, err}
	}()
	select {
	case o := <-done:
		return o.result, o.err
	case <-ctx.Done():
		var none T
		return none, context.Cause(ctx)
	}
}
