package survey

import (
	"context"
	"sync"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/cleanup"
)

// Audience is shown what FollowPools finds in each source. Its methods are called from many goroutines.
type Audience interface {
	ShowPools(source string, o *Overview)
	ShowOrphans(source string, o *cleanup.Orphans)
}

// FollowPools follows each source by itself, so that a lost one holds up no other, and also its orphans if they are
// asked for. It fails if the first look shows that the selection means nothing.
func (f *Fleet) FollowPools(ctx context.Context, selection Selection, orphans *cleanup.OrphanRequest, to Audience) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	firsts := make(chan Survey, len(f.Sources))
	var all sync.WaitGroup
	for _, source := range f.Sources {
		first := true
		all.Go(func() {
			f.Only(source).Follow(ctx, func(watched *fleet.Fleet) {
				one := &Fleet{watched}
				survey := one.survey(ctx, selection)[0]
				if first {
					firsts <- survey
					first = false
				}
				if ctx.Err() != nil {
					return // Stopping ends the watches, which is no outage.
				}
				if to.ShowPools(source.Name, overviewOf(&survey)); orphans != nil {
					to.ShowOrphans(source.Name, cleanup.List(ctx, watched, *orphans))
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
