// Package loop runs a function again whenever something changes, its time comes, or it has to be retried.
// Every long-running command and controller is built on it.
package loop

import (
	"context"
	"math"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// Loop runs one pass at a time. Any number of calls to Wake during a pass lead to one more pass.
type Loop struct {
	// debounce lets the changes that have one cause arrive together.
	debounce time.Duration
	// interval is the least time between the starts of two passes, which bounds the load during a burst of changes.
	interval time.Duration
	woken    chan struct{}
}

// New returns a loop that waits for debounce before each pass but the first, and starts at most one in each interval.
func New(debounce, interval time.Duration) *Loop {
	return &Loop{debounce: debounce, interval: interval, woken: make(chan struct{}, 1)}
}

// Wake asks for another pass. It never blocks, so a watch can call it.
func (l *Loop) Wake() {
	select {
	case l.woken <- struct{}{}:
	default:
	}
}

// Next is what a pass returns, to say when the next one is due. Wake brings that forward.
type Next struct {
	after, notBefore time.Duration
	retry, now, stop bool
}

// After asks for the next pass once d has gone by.
func After(d time.Duration) Next { return Next{after: d} }

// WhenWoken asks for no pass until Wake is called.
func WhenWoken() Next { return After(math.MaxInt64) }

// Retry asks for the next pass after a delay that grows with each Retry in a row.
func Retry() Next { return Next{retry: true} }

// Now asks for the next pass with no pause at all.
func Now() Next { return Next{now: true} }

// Stop ends the loop.
func Stop() Next { return Next{stop: true} }

// NotBefore keeps the next pass at least d away from the end of this one, even if the loop is woken.
func (n Next) NotBefore(d time.Duration) Next {
	n.notBefore = d
	return n
}

// Run calls pass at once, and then as each pass asks, until one returns Stop or ctx ends.
func (l *Loop) Run(ctx context.Context, pass func() Next) {
	backoff := NewBackoff()
	for {
		started := time.Now()
		next := pass()
		if next.retry {
			next.after = backoff.Step()
		} else {
			backoff = NewBackoff()
		}
		if next.stop || ctx.Err() != nil || !next.now && !l.pause(ctx, started, next) {
			return
		}
	}
}

// pause waits until the next pass is due. It returns false if ctx ends first.
func (l *Loop) pause(ctx context.Context, started time.Time, next Next) bool {
	ended := time.Now()
	select {
	case <-ctx.Done():
	case <-l.woken:
	case <-time.After(next.after):
	}
	if !Sleep(ctx, max(l.debounce, l.interval-time.Since(started), next.notBefore-time.Since(ended))) {
		return false
	}
	// The pass that is about to start sees whatever changed during the pause.
	select {
	case <-l.woken:
	default:
	}
	return true
}

// NewBackoff returns the delays between retries: from 200 ms, doubling up to 5 seconds, with jitter.
func NewBackoff() wait.Backoff {
	return wait.Backoff{Duration: 200 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: math.MaxInt, Cap: 5 * time.Second}
}

// Sleep waits for d. It returns false if ctx has ended.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}
