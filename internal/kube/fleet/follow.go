package fleet

import (
	"context"
	"time"

	"driftline.dev/driftline/internal/support/loop"
)

const (
	followDebounce = 100 * time.Millisecond
	followInterval = 500 * time.Millisecond
	// followResync catches what changes with the clock alone, and tries again what could not be read.
	followResync = 5 * time.Second
)

// Watch returns the fleet twice, over connections that last until ctx ends. watched answers from watches, which call
// changed after each change; it must not block. listed answers from fresh lists.
func (f *Fleet) Watch(ctx context.Context, changed func()) (watched, listed *Fleet) {
	shared := &connections{lifetime: ctx, changed: changed}
	watched, listed = f.Only(f.Sources...), f.Only(f.Sources...)
	watched.connections, watched.watching = shared, true
	listed.connections, listed.watching = shared, false
	return watched, listed
}

// Follow calls read with a fleet that answers from watches: at once, and after each change, until ctx ends.
// Snapshots do not change, so with only those it calls read once.
func (f *Fleet) Follow(ctx context.Context, read func(*Fleet)) {
	f.FollowOn(ctx, NewFollowLoop(), read)
}

// NewFollowLoop returns a loop for FollowOn.
func NewFollowLoop() *loop.Loop { return loop.New(followDebounce, followInterval) }

// FollowOn is Follow on a loop that the caller can wake too.
func (f *Fleet) FollowOn(ctx context.Context, changes *loop.Loop, read func(*Fleet)) {
	watched, _ := f.Watch(ctx, changes.Wake)
	changes.Run(ctx, func() loop.Next {
		read(watched)
		if !f.Live() {
			return loop.Stop()
		}
		watched.connections.sweep()
		return loop.After(followResync)
	})
}
