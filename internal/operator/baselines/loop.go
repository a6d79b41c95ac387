package baselines

import (
	"context"
	"fmt"
	"math"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"driftline.dev/driftline/internal/kube/apiclient"
)

const (
	// coalesce is how long a change waits for those that come with it.
	coalesce = 100 * time.Millisecond
	// patience is how long a pass may take before its last result no longer stands.
	patience = 20 * time.Second
	// untilWoken is the wait of a loop that has nothing to retry.
	untilWoken = time.Hour
)

var errSlow = fmt.Errorf("no complete answer within %s", patience)

// signal wakes a loop. Many calls make one waking.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) wake() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// loop runs pass until ctx ends: at once, when woken, and after the time that it returns.
func (s signal) loop(ctx context.Context, pass func() time.Duration) {
	for ctx.Err() == nil {
		next := pass()
		select {
		case <-ctx.Done():
		case <-s:
		case <-time.After(next):
		}
		select {
		case <-ctx.Done():
		case <-time.After(coalesce):
		}
		select {
		case <-s:
		default:
		}
	}
}

func newBackoff() wait.Backoff {
	return wait.Backoff{Duration: 250 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: math.MaxInt, Cap: 10 * time.Second}
}

// follow connects, retrying for as long as it takes, and then loops over the pass that prepare returns.
// fail is told of a connection that fails and of a pass that takes too long.
func follow(ctx context.Context, changed signal, connect func(context.Context) (*apiclient.Client, error), fail func(error),
	prepare func(*apiclient.Client) func() (report func(), next time.Duration),
) {
	var pass func() (func(), time.Duration)
	backoff := newBackoff()
	changed.loop(ctx, func() time.Duration {
		if pass == nil {
			client, err := connect(ctx)
			if err != nil {
				fail(err)
				return backoff.Step()
			}
			pass = prepare(client)
		}
		// Whichever way the race goes, the result comes last.
		var overdue sync.Once
		watchdog := time.AfterFunc(patience, func() { overdue.Do(func() { fail(errSlow) }) })
		report, next := pass()
		watchdog.Stop()
		overdue.Do(func() {})
		report()
		return next
	})
}
