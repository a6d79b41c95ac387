package survey

import (
	"context"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/kube/snapshot"
	"driftline.dev/driftline/internal/nodes/cleanup"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/resources/source/kubefleet"
)

func (f *Fleet) survey(ctx context.Context, selection Selection) []Survey {
	return fleet.Each(ctx, f.Fleet, f.looking(selection, f.View), failedSurvey)
}

// Status gives the verdict on every selected pool.
func (f *Fleet) Status(ctx context.Context, selection Selection) (*Report, error) {
	surveys := f.survey(ctx, selection)
	if err := f.check(selection, surveys); err != nil {
		return nil, err
	}
	return f.report(surveys), nil
}

// Snapshot takes a snapshot of each cluster, with all that any verdict on it could need.
func (f *Fleet) Snapshot(ctx context.Context) []*snapshot.Snapshot {
	read := func(view *kube.View) {
		l := &looker{Survey: Survey{Now: f.Clock(view)}, view: view}
		for _, manager := range l.managers() {
			always, onDrift := manager.Needs()
			view.Prefetch(slices.Concat(always, onDrift)...)
		}
		view.Prefetch(kubefleet.Kinds()...)
		// Which classes and templates matter depends on the pools.
		l.run(noWorkloads)
		cleanup.Read(view, view, pool.Home{})
		for _, s := range l.Clusters {
			if s.Namespace != "" {
				cleanup.Read(view, nil, s.Home)
			}
		}
	}
	return fleet.Each(ctx, f.Fleet, func(ctx context.Context, source fleet.Source) (*snapshot.Snapshot, error) {
		if source.Snapshot != nil {
			if _, err := f.View(ctx, source); err != nil {
				return nil, err
			}
			return source.Snapshot.Take(read), nil
		}
		client, err := source.Connect(ctx)
		if err != nil {
			return nil, err
		}
		return snapshot.Take(ctx, client, read), nil
	}, func(source fleet.Source, err error) *snapshot.Snapshot { return snapshot.Unreachable(source.Name, err) })
}
