package engine

import (
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// followGap spaces out looks during a burst of changes.
	followGap = 500 * time.Millisecond
	// followTick catches what changes with the clock alone, and tries again what could not be read.
	followTick = 5 * time.Second
)

// Follow calls read with a fleet that answers from watches: at once, and after each change, until ctx ends.
// With only snapshots there is nothing to follow, and it calls read once.
func (f *Fleet) Follow(ctx context.Context, read func(*Fleet)) {
	following := *f
	following.watches = newConnections(ctx)
	for {
		started := time.Now()
		if read(&following); !f.Live() {
			return
		}
		following.watches.sweep()
		select {
		case <-ctx.Done():
		case <-following.watches.changed:
		case <-time.After(followTick):
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(max(coalesce, followGap-time.Since(started))):
		}
	}
}

// Live reports whether a source is a cluster, not a snapshot.
func (f *Fleet) Live() bool {
	return slices.ContainsFunc(f.Sources, func(s Source) bool { return s.Snapshot == nil })
}

// Audience is shown what FollowPools finds in each source. Its methods are called from many goroutines.
type Audience interface {
	ShowPools(source string, o *Overview)
	ShowOrphans(source string, o *Orphans)
}

// FollowPools follows each source by itself, so that a lost one holds up no other, and also its orphans if they are
// asked for. It fails if the first look shows that the selection means nothing.
func (f *Fleet) FollowPools(ctx context.Context, selection Selection, orphans *OrphanRequest, to Audience) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	firsts := make(chan Survey, len(f.Sources))
	var all sync.WaitGroup
	for _, source := range f.Sources {
		one, first := *f, true
		one.Sources = []Source{source}
		all.Go(func() {
			one.Follow(ctx, func(one *Fleet) {
				survey := one.survey(ctx, selection)[0]
				if first {
					firsts <- survey
					first = false
				}
				if ctx.Err() != nil {
					return // Stopping ends the watches, which is no outage.
				}
				if to.ShowPools(source.Name, overviewOf(&survey)); orphans != nil {
					to.ShowOrphans(source.Name, one.listOrphans(ctx, *orphans))
				}
			})
		})
	}
	surveys := make([]Survey, len(f.Sources))
	for i := range surveys {
		surveys[i] = <-firsts
	}
	err := f.check(selection, surveys)
	if err != nil {
		cancel()
	}
	all.Wait()
	return err
}
