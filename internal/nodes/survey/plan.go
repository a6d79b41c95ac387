package survey

import (
	"context"
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/managers/clusterapi"
	"driftline.dev/driftline/internal/managers/karpenter"
	"driftline.dev/driftline/internal/nodes/plan"
	"driftline.dev/driftline/internal/nodes/pool"
)

// ReadEdits reads the manifests that any node manager can forecast.
func ReadEdits(paths []string, options manifest.Options, namespace string) (*plan.Input, error) {
	return plan.Read(paths, options, namespace, karpenter.Editable, clusterapi.Editable)
}

// planned is a survey of the pools that the input touches, as it would leave them.
type planned struct {
	Survey
	outcomes []plan.Outcome
}

// Plan forecasts what applying the input to each cluster would do to its pools.
func (f *Fleet) Plan(ctx context.Context, input *plan.Input) (*Report, error) {
	results := fleet.Each(ctx, f.Fleet, func(ctx context.Context, source fleet.Source) (planned, error) {
		p := &planner{clusters: f, input: input, views: map[string]*plannedViews{}}
		return p.run(ctx, source)
	}, func(source fleet.Source, err error) planned { return planned{Survey: failedSurvey(source, err)} })

	var surveys []Survey
	var outcomes []plan.Outcome
	for _, result := range results {
		surveys, outcomes = append(surveys, result.Survey), append(outcomes, result.outcomes...)
	}
	if err := f.check(Selection{}, surveys); err != nil {
		return nil, err
	}
	report := f.report(surveys)
	report.Notes = append(report.Notes, input.Notes...)
	for _, m := range input.Manifests {
		report.accountFor(m, slices.DeleteFunc(slices.Clone(outcomes), func(o plan.Outcome) bool { return o.Manifest != m }))
	}
	return report, nil
}

// accountFor makes sure that no manifest is passed over in silence.
func (r *Report) accountFor(m *plan.Manifest, outcomes []plan.Outcome) {
	shown := slices.ContainsFunc(r.Pools, func(row Row) bool {
		return row.Forecast != nil && (m.Namespace == "" || m.Namespace == row.Namespace) &&
			slices.ContainsFunc(row.Edits, func(e pool.Edit) bool { return e.Kind == m.Kind && e.Name == m.Name })
	})
	switch {
	case shown, len(outcomes) == 0, slices.ContainsFunc(outcomes, func(o plan.Outcome) bool { return o.Err != nil }):
	case slices.ContainsFunc(outcomes, func(o plan.Outcome) bool { return o.Edit != nil }):
		r.Notes = append(r.Notes, fmt.Sprintf("%s: no pool refers to it directly", m))
	default:
		r.Errors = append(r.Errors, fmt.Sprintf("%s: %v", m, outcomes[0].Elsewhere))
	}
}

// planner looks at one source twice, as it is and as it would be, and lists each kind once for both.
type planner struct {
	clusters *Fleet
	input    *plan.Input
	views    map[string]*plannedViews
	outcomes []plan.Outcome
}

type plannedViews struct{ before, after *kube.View }

func (p *planner) run(ctx context.Context, source fleet.Source) (planned, error) {
	after, err := p.clusters.looking(Selection{}, func(ctx context.Context, source fleet.Source) (*kube.View, error) {
		views, err := p.open(ctx, source)
		return views.after, err
	})(ctx, source)
	if err != nil {
		return planned{}, err
	}
	before, err := p.clusters.looking(Selection{inventory: true}, func(ctx context.Context, source fleet.Source) (*kube.View, error) {
		views, err := p.open(ctx, source)
		return views.before, err
	})(ctx, source)
	if err != nil {
		return planned{}, err
	}
	after.Pools = slices.DeleteFunc(after.Pools, func(candidate *pool.Pool) bool { return len(candidate.Edits) == 0 })
	after.before = map[pool.Ref]*pool.Pool{}
	for _, existing := range before.Pools {
		after.before[existing.Ref] = existing
	}
	for _, o := range p.outcomes {
		if o.Err != nil {
			after.failToList(source.Name, fmt.Errorf("%s: %w", o.Manifest, o.Err))
		}
		for _, note := range o.Notes {
			after.Notes = append(after.Notes, fmt.Sprintf("%s: %s", o.Manifest, note))
		}
	}
	return planned{after, p.outcomes}, nil
}

func (p *planner) open(ctx context.Context, source fleet.Source) (plannedViews, error) {
	if views, opened := p.views[source.Name]; opened {
		return *views, nil
	}
	target, err := p.target(ctx, source)
	if err != nil {
		return plannedViews{}, err
	}
	var edits []*kube.Edit
	for _, m := range p.input.Manifests {
		outcome := target.Apply(m)
		if p.outcomes = append(p.outcomes, outcome); outcome.Edit != nil {
			edits = append(edits, outcome.Edit)
		}
	}
	p.views[source.Name] = &plannedViews{target.View, target.View.Overlay(edits)}
	return *p.views[source.Name], nil
}
