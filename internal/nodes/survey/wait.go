package survey

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/pool"
)

const (
	// coalesce gathers a burst of changes into one look.
	coalesce = 100 * time.Millisecond
	// tick catches what changes with the clock alone, such as a budget window.
	tick = time.Second
)

// Outcome is how a wait ended.
type Outcome int

// The outcomes.
const (
	RolledOut Outcome = iota
	// NotRolledOut is the answer for a snapshot, which cannot be waited on.
	NotRolledOut
	TimedOut
	Stalled
	// Unreadable means that the answer is not known.
	Unreadable
)

// Wait holds the settings of one wait.
type Wait struct {
	Selection Selection
	Overrides pool.Overrides
	// Zero means no limit.
	Timeout, StallTimeout time.Duration
	// Progress is called after every look.
	Progress func(*Report)
}

// Wait returns when the gates of all selected pools are open, or will not open in time. The report is the last one.
func (f *Fleet) Wait(ctx context.Context, settings Wait) (*Report, Outcome, error) {
	w := &waiter{Wait: settings, clusters: f, gates: map[pool.Ref]*pool.Gate{}}
	if f.Sources[0].Snapshot != nil {
		w.Overrides.Settle = new(time.Duration(0))
		if err := w.observe(f.survey(ctx, w.Selection), (*pool.Gate).Confirm); err != nil {
			return nil, Unreadable, err
		}
		w.last.Notes = append(w.last.Notes, "a snapshot is one moment, so the settling time was not checked")
		return w.last, w.outcome(NotRolledOut), nil
	}
	return w.follow(ctx)
}

// showFunc is Gate.Observe or Gate.Confirm.
type showFunc func(*pool.Gate, *pool.Pool, pool.Settings, time.Time) pool.Reading

type waiter struct {
	Wait
	clusters *Fleet
	gates    map[pool.Ref]*pool.Gate
	last     *Report
	// unreadable is set if a pool was Unknown at the last look, even if its gate was not.
	unreadable bool
}

var errTimedOut = errors.New("timed out")

func (w *waiter) follow(ctx context.Context) (*Report, Outcome, error) {
	started := time.Now()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	changed := make(chan struct{}, 1)
	watching, listing := w.clusters.Watch(ctx, func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	watched, listed := w.clusters.looking(w.Selection, watching.View), w.clusters.looking(w.Selection, listing.View)
	// A fault at the very start is a wrong address or a missing permission far more often than a blip.
	if err := w.observe(fleet.Each(ctx, w.clusters.Fleet, watched, failedSurvey), (*pool.Gate).Observe); err != nil || w.any(pool.GateUnknown) {
		return w.last, Unreadable, err
	}
	if w.Timeout > 0 {
		// The first look always gets its confirmation, or a short timeout could never pass.
		timer := time.AfterFunc(max(w.Timeout-time.Since(started), tick), func() { cancel(errTimedOut) })
		defer timer.Stop()
	}
	for confirmed := false; ; {
		look, show := watched, (*pool.Gate).Observe
		switch {
		case w.allOpen() && confirmed:
			return w.last, RolledOut, nil
		case w.allOpen(), slices.ContainsFunc(w.last.Pools, func(r Row) bool { return r.Gate.Unconfirmed }):
			look, show, confirmed = listed, (*pool.Gate).Confirm, true
		case w.stalled():
			return w.last, w.outcome(Stalled), nil
		default:
			w.Progress(w.last)
			w.pause(ctx, changed, confirmed)
			confirmed = false
		}
		surveys := fleet.Each(ctx, w.clusters.Fleet, look, failedSurvey)
		if cause := context.Cause(ctx); errors.Is(cause, errTimedOut) {
			return w.last, w.timedOut(), nil
		} else if cause != nil {
			return nil, Unreadable, errors.New("interrupted")
		}
		if err := w.observe(surveys, show); err != nil {
			return nil, Unreadable, err
		}
	}
}

// pause waits for a change or for the clock. After a fresh list it waits longer, since watches that the list
// contradicted will claim the same until they catch up.
func (w *waiter) pause(ctx context.Context, changed <-chan struct{}, listed bool) {
	least, most := coalesce, tick
	if listed {
		least = 2 * tick
	}
	for _, row := range w.last.Pools {
		if row.Gate.State == pool.GateSettling {
			most = min(most, time.Until(row.Gate.OpensAt))
		}
	}
	latest := time.After(most)
	select {
	case <-ctx.Done():
	case <-time.After(least):
	}
	select {
	case <-ctx.Done():
	case <-changed:
	case <-latest:
	}
}

func (w *waiter) observe(surveys []Survey, show showFunc) error {
	if err := w.clusters.check(w.Selection, surveys); err != nil {
		return err
	}
	for i := range surveys {
		if err := w.keepGated(&surveys[i]); err != nil {
			return err
		}
	}
	now := time.Now()
	report, gates, unreadable := w.clusters.report(surveys), map[pool.Ref]*pool.Gate{}, false
	row := 0
	for i, s := range surveys {
		for _, p := range s.all() {
			settings, err := w.Overrides.Resolve(p.Annotations)
			if err != nil {
				return fmt.Errorf("%s%s: %w", w.clusters.Prefix(w.clusters.Sources[i].Name), qualifiedName(p.Ref), err)
			}
			if gates[p.Ref] = w.gates[p.Ref]; gates[p.Ref] == nil {
				gates[p.Ref] = new(pool.Gate)
			}
			report.Pools[row].Gate = new(show(gates[p.Ref], p, settings, now))
			unreadable = unreadable || report.Pools[row].State == pool.Unknown
			row++
		}
	}
	if row == 0 {
		return noMatch("no pool matches", surveys)
	}
	// A pool that could not be listed keeps what its gate remembers, but not its settling time.
	for ref, gate := range w.gates {
		if gates[ref] == nil && unreadable {
			gate.Interrupt("", now)
			gates[ref] = gate
		}
	}
	w.last, w.gates, w.unreadable = report, gates, unreadable
	return nil
}

// keepGated drops the pools that cannot be waited for, unless one was asked for by name.
func (w *waiter) keepGated(s *Survey) error {
	var skipped fleet.Remarks
	for _, p := range s.Pools {
		p.Notes = append(p.Notes, p.GateNotes...)
		if p.NoGate != "" && len(w.Selection.Names) > 0 {
			return fmt.Errorf("cannot wait for %s: %s", qualifiedName(p.Ref), p.NoGate)
		} else if p.NoGate != "" {
			skipped.Add(p.Name, "not waited for: "+p.NoGate)
		}
	}
	s.Pools = slices.DeleteFunc(s.Pools, func(p *pool.Pool) bool { return p.NoGate != "" })
	s.Notes = append(skipped.Lines(""), s.Notes...)
	return nil
}

func (w *waiter) any(state pool.GateState) bool {
	return slices.ContainsFunc(w.last.Pools, func(r Row) bool { return r.Gate.State == state })
}

func (w *waiter) allOpen() bool {
	return !slices.ContainsFunc(w.last.Pools, func(r Row) bool { return r.Gate.State != pool.GateOpen })
}

// stalled looks at the pools together: Karpenter replaces nodes in turn across pools, so one may rightly stand still.
func (w *waiter) stalled() bool {
	stuck := w.any(pool.GateShut) || w.any(pool.GateUnknown)
	return w.StallTimeout > 0 && stuck && !slices.ContainsFunc(w.last.Pools, func(r Row) bool {
		return time.Since(r.Gate.ProgressAt) < w.StallTimeout
	})
}

// timedOut does not take gates that the watches showed open, and no list confirmed, for a success.
func (w *waiter) timedOut() Outcome {
	if w.unreadable || w.allOpen() {
		return Unreadable
	}
	return TimedOut
}

func (w *waiter) outcome(failure Outcome) Outcome {
	switch {
	case w.allOpen():
		return RolledOut
	case w.unreadable:
		return Unreadable
	}
	return failure
}
