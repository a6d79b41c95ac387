package nodecleanup

import (
	"context"
	"errors"
	"sync/atomic"

	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/nodes/cleanup"
	"driftline.dev/driftline/internal/support/loop"
)

// workloadLink connects to a workload cluster in the background, so that the deletions of owners are witnessed even
// while it does not answer.
type workloadLink struct {
	connect connector
	tries   *loop.Loop
	// latest is nil until the first try has ended. Once it has a client, it stays.
	latest atomic.Pointer[attempt]
	// rotated is set when the credentials are no longer those of that client.
	rotated atomic.Bool
}

type attempt struct {
	client *apiclient.Client
	err    error
}

// startWorkloadLink calls tried after each try, until ctx ends. With a nil connect, the link does nothing.
func startWorkloadLink(ctx context.Context, connect connector, tried func()) *workloadLink {
	l := &workloadLink{connect: connect, tries: loop.New(0, retryAfter)}
	if connect != nil {
		go l.tries.Run(ctx, func() loop.Next {
			defer tried()
			return l.try(ctx)
		})
	}
	return l
}

func (l *workloadLink) try(ctx context.Context) loop.Next {
	if current := l.latest.Load(); current != nil && current.err == nil {
		ctx, release := context.WithCancel(ctx)
		defer release()
		// The same credentials give the same shared client.
		if connection, err := l.connect(ctx); err == nil && connection != current.client {
			l.rotated.Store(true)
		}
		return loop.WhenWoken()
	}
	connection, err := l.connect(ctx)
	l.latest.Store(&attempt{connection, err})
	if err != nil {
		return loop.After(retryAfter)
	}
	return loop.WhenWoken()
}

// recheck has the credentials read again, in case a failure is due to their rotation.
func (l *workloadLink) recheck() { l.tries.Wake() }

// update gives the world the outcome of the last try. It fails if the world must be made anew.
func (l *workloadLink) update(world *cleanup.World) error {
	if l.rotated.Load() {
		return errors.New("the cluster's kubeconfig has changed")
	}
	if latest := l.latest.Load(); latest != nil {
		world.SetWorkload(latest.client, latest.err)
	}
	return nil
}
