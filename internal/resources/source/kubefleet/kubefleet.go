// Package kubefleet turns what a KubeFleet hub reports about its placements into verdicts on resources.
package kubefleet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/source"
	"driftline.dev/driftline/internal/support/text"
)

// reader holds the state of one reading of a hub.
type reader struct {
	hub        *kube.View
	showValues bool
	set        *source.Set
	// latestHeartbeat stands in for the time of a dump.
	latestHeartbeat func() time.Time
}

func (r *reader) note(note string) {
	if !slices.Contains(r.set.Notes, note) {
		r.set.Notes = append(r.set.Notes, note)
	}
}

// ReadAll reads all that a verdict on any placement needs, so that a snapshot records it.
func ReadAll(hub *kube.View) {
	hub.Prefetch(clusterPlacements, namespacedPlacements)
	_, _ = Source{}.readVerdicts(hub) // The snapshot records each kind's error.
}

// readVerdicts returns a verdict on every selected resource in every member cluster, by cluster and identity.
// Only the verdicts on what differs have times, as the hub records no others.
func (s Source) readVerdicts(hub *kube.View) (*source.Set, error) {
	names := s.Placements
	all, gaps, err := readPlacements(hub, names)
	if err != nil {
		return nil, err
	}
	// With a gap, a placement that was not found may be of the kind that could not be read.
	if len(gaps) == 0 {
		if err := checkFound(all, names); err != nil {
			return nil, err
		}
	}
	set := &source.Set{Gaps: gaps}
	r := &reader{hub, s.ShowValues, set, sync.OnceValue(func() time.Time { return latestHeartbeatIn(hub) })}
	for _, p := range all {
		if len(names) == 0 || slices.ContainsFunc(names, p.isNamed) {
			set.Verdicts = append(set.Verdicts, r.resourcesOf(p)...)
			set.Notes = append(set.Notes, p.notes()...)
		}
	}
	if slices.ContainsFunc(set.Verdicts, hasAbsentValue) {
		set.Notes = append(set.Notes, "KubeFleet does not tell an empty value from an absent one, so both are shown as absent")
	}
	slices.SortStableFunc(set.Verdicts, diff.Order)
	return set, nil
}

// readPlacements returns the placements of the kinds that names can mean, and a gap for each kind that it cannot read.
func readPlacements(hub *kube.View, names []string) (all []*placement, gaps []source.Gap, err error) {
	kinds := []kube.Kind[*placement]{clusterPlacements, namespacedPlacements}
	if len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return !strings.Contains(name, "/") }) {
		kinds = kinds[1:]
	}
	installed := false
	for _, kind := range kinds {
		set, err := kind.In(hub)
		if errors.Is(err, kube.ErrNotInstalled) {
			continue
		}
		installed = true
		if err != nil {
			gaps = append(gaps, source.Gap{Cluster: hub.Name, Err: err})
			continue
		}
		all = append(all, set.All()...)
	}
	if !installed {
		return nil, nil, fmt.Errorf("KubeFleet's placements are %w here; check that this is the KubeFleet hub", kube.ErrNotInstalled)
	}
	return all, gaps, nil
}

func checkFound(all []*placement, names []string) error {
	if len(all) == 0 {
		return errors.New("found no ClusterResourcePlacement or ResourcePlacement; check that this is the KubeFleet hub")
	}
	for _, name := range names {
		if slices.ContainsFunc(all, func(p *placement) bool { return p.isNamed(name) }) {
			continue
		}
		var known []string
		for _, p := range all {
			known = append(known, p.Key().String())
		}
		return fmt.Errorf("no placement is named %q; the hub has %s", name, text.Some(known))
	}
	return nil
}

func (p *placement) isNamed(name string) bool { return name == p.Name || name == p.Key().String() }

func (r *reader) resourcesOf(p *placement) []diff.Resource {
	var rows []diff.Resource
	for _, member := range p.Status.Members {
		if member.Cluster != "" {
			rows = append(rows, r.resourcesIn(p, member)...)
		}
	}
	if len(rows) == 0 {
		why := cmp.Or(p.whyFrozen(), "the placement's status names no member cluster, so nothing was compared")
		rows = append(rows, unknown(r.hub.Name, p.identity(), why))
	} else {
		rows = append(rows, p.unplaced(r.hub.Name)...)
	}
	for i := range rows {
		rows[i].Placement = p.Key().String()
	}
	return rows
}

func (p *placement) notes() []string {
	var notes []string
	if strategy := p.Spec.Strategy.Apply; strategy.overwritesDrift() && strategy.reportsDrift() {
		notes = append(notes, fmt.Sprintf("placement %s overwrites drift in the fields that it sets, and reports only the others", p.Key()))
	}
	return notes
}

func unknown(clusterName string, id diff.Identity, why string) diff.Resource {
	return diff.Resource{Cluster: clusterName, Identity: id, State: diff.Unknown, Message: why, Fields: []diff.Field{}}
}

func hasAbsentValue(r diff.Resource) bool {
	return slices.ContainsFunc(r.Fields, func(f diff.Field) bool { return f.Detail == "" && (f.Desired == nil || f.Live == nil) })
}
