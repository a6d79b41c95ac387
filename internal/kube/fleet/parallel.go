package fleet

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// Each reads the sources in parallel and returns the results in their order. For a read that fails or runs out of
// time, failed makes the result.
func Each[T any](ctx context.Context, f *Fleet, read func(context.Context, Source) (T, error), failed func(Source, error) T) []T {
	results := make([]T, len(f.Sources))
	slots := make(chan struct{}, max(f.Parallel, 1))
	var all sync.WaitGroup
	for i, source := range f.Sources {
		slots <- struct{}{}
		all.Go(func() {
			defer func() { <-slots }()
			result, err := Within(ctx, f.Timeout, source, read)
			if err != nil {
				result = failed(source, err)
			}
			results[i] = result
		})
	}
	all.Wait()
	return results
}

// Within reads one source, and fails once the timeout has passed. It does not wait for read to give up, because a
// credential plugin that hangs ignores its context.
func Within[T any](ctx context.Context, timeout time.Duration, source Source, read func(context.Context, Source) (T, error)) (T, error) {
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
