package engine

import (
	"context"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/resources/source/kubefleet"
)

func (f *Fleet) survey(ctx context.Context, selection Selection) []Survey {
	return each(ctx, f, f.looking(selection, f.open), failedSurvey)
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
func (f *Fleet) Snapshot(ctx context.Context) []*kube.Snapshot {
	read := func(view *kube.View) {
		l := &looker{Survey: Survey{Now: f.clock(view)}, view: view}
		for _, manager := range l.managers() {
			always, onDrift := manager.Needs()
			view.Prefetch(slices.Concat(always, onDrift)...)
		}
		view.Prefetch(kubefleet.Kinds()...)
		// Which classes and templates matter depends on the pools.
		l.run(noWorkloads)
		orphanViews{management: view, workload: view}.facts(orphan.Ledger{})
		for _, s := range l.Clusters {
			if s.Namespace != "" {
				orphanViews{management: view, home: s.Home}.facts(orphan.Ledger{})
			}
		}
	}
	return each(ctx, f, func(ctx context.Context, source Source) (*kube.Snapshot, error) {
		if source.Snapshot != nil {
			if _, err := f.open(ctx, source); err != nil {
				return nil, err
			}
			return source.Snapshot.Take(read), nil
		}
		client, err := source.Connect(ctx)
		if err != nil {
			return nil, err
		}
		return client.Take(ctx, read), nil
	}, func(source Source, err error) *kube.Snapshot { return kube.Unreachable(source.Name, err) })
}
