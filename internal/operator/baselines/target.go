package baselines

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/operator/baselines/baseline"
	"driftline.dev/driftline/internal/resources/compare"
)

// target compares one cluster for one Baseline. It shares no connection state or object with any other.
type target struct {
	compare.BaselineTarget
	stop context.CancelFunc
	// result is nil until the first comparison has ended.
	result atomic.Pointer[baseline.Result]
	// moved is set if what was known under this name is about another server.
	moved bool
}

// syncTargets starts and stops targets, so that there is one for each that is wanted, with its present credentials.
func (r *runner) syncTargets(ctx context.Context, wanted []compare.BaselineTarget) {
	current := make(map[string]*target, len(wanted))
	for _, w := range wanted {
		old := r.targets[w.Name]
		if old != nil && old.Fingerprint == w.Fingerprint && fmt.Sprint(old.Err) == fmt.Sprint(w.Err) {
			current[w.Name] = old
			delete(r.targets, w.Name)
			continue
		}
		lifetime, stop := context.WithCancel(ctx)
		t := &target{BaselineTarget: w, stop: stop}
		t.moved = old != nil && (old.moved && old.result.Load() == nil || old.Config != nil && w.Config != nil && old.Config.Host != w.Config.Host)
		current[w.Name] = t
		if w.Err != nil {
			t.result.Store(&baseline.Result{Err: w.Err})
		} else {
			go r.followTarget(lifetime, t)
		}
	}
	for _, unwanted := range r.targets {
		unwanted.stop()
	}
	r.targets = current
}

func (r *runner) followTarget(ctx context.Context, t *target) {
	report := func(result *baseline.Result) {
		if result != nil {
			t.result.Store(result)
			r.changed.wake()
		}
	}
	changed := newSignal()
	r.source.followers.Store(changed, nil)
	defer r.source.followers.Delete(changed)
	follow(ctx, changed, t.Connect, func(err error) { report(&baseline.Result{Err: err}) }, func(client *apiclient.Client) func() (func(), time.Duration) {
		watched, comparer := fleet.WatchObjects(ctx, client, changed.wake), new(compare.Watched)
		return func() (func(), time.Duration) {
			var result *baseline.Result
			next := watched.Read(ctx, func(objects fleet.Objects) { result = r.compare(ctx, comparer, objects) })
			return func() { report(result) }, next
		}
	})
}

// compare returns nil until the source has been read.
func (r *runner) compare(ctx context.Context, watched *compare.Watched, objects fleet.Objects) *baseline.Result {
	read := r.source.latest.Load()
	if r.spec.Source.Helm != nil {
		read = new(reading)
		read.set, read.err = r.spec.Desired(ctx, objects.Store)
	}
	if read == nil {
		return nil
	}
	if read.err != nil {
		return &baseline.Result{Err: read.err}
	}
	resources, notes := watched.Compare(ctx, objects, r.spec, read.set)
	return &baseline.Result{Resources: resources, Notes: notes, Partial: len(read.set.Failures) > 0}
}
