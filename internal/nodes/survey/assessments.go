package survey

import (
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
)

// clockTick is how long an assessment stands while its objects do. Some of it changes with time alone, such as a
// budget's window.
const clockTick = 10 * time.Second

// assessments keeps each pool until an object that its manager read for it has changed.
type assessments struct {
	kept, used map[pool.Ref]assessment
	expires    time.Time
	// made counts those of the present look.
	made int
}

type assessment struct {
	pool  *pool.Pool
	own   pool.Home
	trace *kube.Trace
}

// begin starts a look, and forgets the pools that the last one did not ask for.
func (a *assessments) begin(now time.Time) {
	a.kept, a.used, a.made = a.used, map[pool.Ref]assessment{}, 0
	if !now.Before(a.expires) {
		a.kept, a.expires = nil, now.Add(clockTick)
	}
}

// of returns the very same pool for as long as it stands. own is the cluster that the view is of.
func (a *assessments) of(ref pool.Ref, own pool.Home, view *kube.View, assess func(*kube.View) *pool.Pool) *pool.Pool {
	known, kept := a.kept[ref]
	if !kept || known.own != own || known.trace.Changed() {
		traced, trace := view.Traced()
		known = assessment{assess(traced), own, trace}
		a.made++
	}
	a.used[ref] = known
	return known.pool
}
