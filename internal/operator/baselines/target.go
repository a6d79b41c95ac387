package baselines

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"
	"time"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/resources/compare"
	"driftline.dev/driftline/internal/resources/source"
	"driftline.dev/driftline/internal/support/loop"
)

// targetWorker compares one cluster for one Baseline, in a goroutine of its own, so that a slow cluster delays no other.
type targetWorker struct {
	Target
	stop context.CancelFunc
	// result is nil until the first comparison has ended.
	result atomic.Pointer[compare.Cluster]
	// serverChanged is set if the last published entry of this name is about another API server.
	serverChanged bool
}

// syncWorkers starts and stops workers, so that each target has one with its current credentials.
func (r *runner) syncWorkers(ctx context.Context, targets []Target) {
	current := make(map[string]*targetWorker, len(targets))
	for _, target := range targets {
		old := r.workers[target.Name]
		if old != nil && old.Fingerprint == target.Fingerprint && fmt.Sprint(old.Err) == fmt.Sprint(target.Err) {
			current[target.Name] = old
			delete(r.workers, target.Name)
			continue
		}
		lifetime, stop := context.WithCancel(ctx)
		w := &targetWorker{Target: target, stop: stop, serverChanged: old != nil && old.publishedOtherServer(target)}
		current[target.Name] = w
		if target.Err != nil {
			w.result.Store(&compare.Cluster{Name: target.Name, Err: target.Err})
		} else {
			go r.observeTarget(lifetime, w)
		}
	}
	for _, unwanted := range r.workers {
		unwanted.stop()
	}
	r.workers = current
}

// publishedOtherServer reports whether the entry that w leaves behind is about another API server than next's.
func (w *targetWorker) publishedOtherServer(next Target) bool {
	if w.serverChanged && w.result.Load() == nil {
		return true
	}
	return w.Config != nil && next.Config != nil && w.Config.Host != next.Config.Host
}

// observeTarget keeps w.result current, and wakes the runner after each comparison.
func (r *runner) observeTarget(ctx context.Context, w *targetWorker) {
	changes := loop.New(debounce, 0)
	r.origin.subscribers.Store(changes, nil)
	defer r.origin.subscribers.Delete(changes)

	// No watch reports that a heartbeat has stopped, so the source says when it has to be read again.
	expiry := time.AfterFunc(math.MaxInt64, changes.Wake)
	defer expiry.Stop()

	cache := new(compare.Cache)
	read := func(from source.Cluster, objects fleet.Objects) (*compare.Cluster, error) {
		set, err := r.desiredFor(ctx, from)
		if err != nil {
			return nil, err
		}
		expiry.Reset(cmp.Or(set.ValidFor, math.MaxInt64))
		target := compare.Target{Name: w.Name, Objects: objects, Namespace: r.spec.Namespace, Cache: cache}
		return new(target.Compare(ctx, set, r.spec.Options)), nil
	}
	observe(ctx, r, w.Target, changes, read, func(result *compare.Cluster, err error) {
		if errors.Is(err, errSourcePending) {
			return
		}
		if err != nil {
			result = &compare.Cluster{Name: w.Name, Err: err}
		}
		w.result.Store(result)
		r.changes.Wake()
	})
}
