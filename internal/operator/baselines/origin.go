package baselines

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/resources/source"
	"driftline.dev/driftline/internal/support/loop"
)

// errSourcePending means that the origin has not been read yet.
var errSourcePending = errors.New("the source has not been read yet")

// origin holds a desired state that is read from the Baseline's own cluster, once for all targets.
type origin struct {
	latest atomic.Pointer[originResult]
	// subscribers has the *loop.Loop of each target as a key.
	subscribers sync.Map
}

type originResult struct {
	set *source.Set
	err error
}

// usesOrigin reports whether the source is read once for all targets, and not from each.
func (s *Spec) usesOrigin() bool {
	return s.Source.Mode() != source.FromTarget && s.Source.Mode() != source.Reported
}

// observeOrigin keeps r.origin current, and wakes the targets each time that it has been read.
func (r *runner) observeOrigin(ctx context.Context) {
	read := func(from source.Cluster, _ fleet.Objects) (*source.Set, error) { return r.spec.Source.Read(ctx, from) }
	observe(ctx, r, r.local, loop.New(debounce, 0), read, func(set *source.Set, err error) {
		if err != nil {
			err = fmt.Errorf("cannot read the source: %w", err)
		}
		r.origin.latest.Store(&originResult{set, err})
		for subscriber := range r.origin.subscribers.Range {
			subscriber.(*loop.Loop).Wake()
		}
	})
}

// desiredFor returns the desired state of one target.
func (r *runner) desiredFor(ctx context.Context, target source.Cluster) (*source.Set, error) {
	if !r.spec.usesOrigin() {
		return r.spec.Source.Read(ctx, target)
	}
	latest := r.origin.latest.Load()
	if latest == nil {
		return nil, errSourcePending
	}
	return latest.set, latest.err
}
