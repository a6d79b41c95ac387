package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"driftline.dev/driftline/internal/cluster"
	"driftline.dev/driftline/internal/pool"
)

// ClusterKind is the kind of the Unknown row that stands for pools that could not be listed.
const ClusterKind = "Cluster"

// Survey is one look at one cluster.
type Survey struct {
	Now   time.Time
	Pools []*pool.Pool
	// Unlisted is set if the cluster may have more pools than could be listed.
	Unlisted *pool.Pool
	Notes    []string
}

// all returns the pools, and the row for those that could not be listed.
func (s *Survey) all() []*pool.Pool {
	if s.Unlisted == nil {
		return s.Pools
	}
	return append([]*pool.Pool{s.Unlisted}, s.Pools...)
}

func (s *Survey) failToList(name string, err error) {
	if s.Unlisted == nil {
		s.Unlisted = &pool.Pool{Ref: pool.Ref{Context: name, Cluster: name, Kind: ClusterKind, Name: name}}
	}
	s.Unlisted.Need(err)
}

func failedSurvey(source Source, err error) (s Survey) {
	s.failToList(source.Name, err)
	return s
}

// Look assesses the selected pools of one cluster.
func Look(view *cluster.View, selection Selection, now time.Time) Survey {
	for _, manager := range managers() {
		always, _ := manager.Needs()
		view.Prefetch(always...)
	}
	s := Survey{Now: now}
	var missing []string
	for _, manager := range managers() {
		listing, err := manager.List(view)
		if err != nil {
			s.failToList(view.Name, err)
		} else if !listing.Installed {
			missing = append(missing, manager.Name())
		}
		s.Notes = append(s.Notes, listing.Notes...)
		for _, heading := range listing.Pools {
			if !selection.includes(heading) {
				continue
			}
			if p := manager.Assess(view, heading.Ref, now); p != nil {
				s.Pools = append(s.Pools, p)
			}
		}
	}
	if len(missing) == len(managers()) {
		format := "%s is not installed in this cluster"
		if view.Dump {
			format = "the dump has no pools of %s"
		}
		s.Notes = append(s.Notes, fmt.Sprintf(format, strings.Join(missing, " or ")))
	}
	s.Notes = append(s.Notes, view.Notes()...)
	slices.SortFunc(s.Pools, func(a, b *pool.Pool) int { return a.Compare(b.Ref) })
	return s
}

func (f *Fleet) survey(ctx context.Context, selection Selection) []Survey {
	return each(ctx, f, func(ctx context.Context, source Source) (Survey, error) {
		view, err := f.open(ctx, source)
		if err != nil {
			return Survey{}, err
		}
		return Look(view, selection, f.clock(view)), nil
	}, failedSurvey)
}

// Status gives the verdict on every selected pool.
func (f *Fleet) Status(ctx context.Context, selection Selection) (*Report, error) {
	surveys := f.survey(ctx, selection)
	if err := selection.check(surveys); err != nil {
		return nil, err
	}
	return f.report(surveys), nil
}

// Snapshot takes a snapshot of each cluster, with all that any verdict on it could need.
func (f *Fleet) Snapshot(ctx context.Context) []*cluster.Snapshot {
	read := func(view *cluster.View) {
		for _, manager := range managers() {
			always, onDrift := manager.Needs()
			view.Prefetch(slices.Concat(always, onDrift)...)
		}
		// Which classes and templates matter depends on the pools.
		Look(view, Selection{}, f.clock(view))
	}
	return each(ctx, f, func(ctx context.Context, source Source) (*cluster.Snapshot, error) {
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
	}, func(source Source, err error) *cluster.Snapshot { return cluster.Unreachable(source.Name, err) })
}
