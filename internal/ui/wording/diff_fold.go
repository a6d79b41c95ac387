package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/support/text"
)

// DiffEntry is one resource with the same verdict in one or more clusters.
type DiffEntry []diff.Resource

// reportOrder puts Unknown first, since it outranks the rest and must survive a cut.
var reportOrder = []diff.State{diff.Unknown, diff.Drifted, diff.Missing, diff.InSync}

func FoldResources(resources []diff.Resource) []DiffEntry {
	var entries []DiffEntry
	positions := map[string]int{}
	for _, r := range resources {
		key := verdictKey(r)
		at, seen := positions[key]
		if !seen {
			at, positions[key] = len(entries), len(entries)
			entries = append(entries, nil)
		}
		entries[at] = append(entries[at], r)
	}
	slices.SortStableFunc(entries, func(a, b DiffEntry) int {
		return cmp.Or(cmp.Compare(slices.Index(reportOrder, a[0].State), slices.Index(reportOrder, b[0].State)), a[0].Compare(b[0].Identity))
	})
	return entries
}

// verdictKey leaves out managers, times and generations, which differ between clusters that have the same drift.
func verdictKey(r diff.Resource) string {
	var key strings.Builder
	fmt.Fprintf(&key, "%q %q %q %q %d", r.Identity, r.State, r.Message, r.Placement, len(r.Fields))
	for _, f := range slices.Concat(r.Fields, r.Ignored) {
		fmt.Fprintf(&key, " %q %q %q %q %q", f.Path, oneLineValue(f.Desired), oneLineValue(f.Live), f.Detail, f.Rule)
	}
	return key.String()
}

func (e DiffEntry) IsNotable() bool { return e[0].State != diff.InSync || e.HasBody() }

func (e DiffEntry) HasBody() bool {
	return e[0].Message != "" || len(e[0].Fields)+len(e[0].Ignored) > 0 || e.Sightings() != ""
}

// ResourceName gives the kind, namespace and name.
func ResourceName(id diff.Identity) string {
	return Join(" ", id.Kind, kube.Key{Namespace: id.Namespace, Name: id.Name}.String())
}

// Whereabouts names the clusters, unless the user chose the only one.
func (e DiffEntry) Whereabouts(manyClusters, wide bool) string {
	r := e[0]
	var where, placement, generation string
	switch clusters := ClustersOf(e); {
	case len(clusters) > 1:
		where = fmt.Sprintf("in %d clusters: %s", len(clusters), listNames(clusters, wide))
	case r.Kind == "Cluster" && r.Name == r.Cluster && r.APIVersion == "":
	case manyClusters || r.Placement != "":
		where = "in " + r.Cluster
	}
	if r.Placement != "" {
		placement = "placement " + r.Placement
	}
	if wide && r.Generation != 0 && !slices.ContainsFunc(e, func(o diff.Resource) bool { return o.Generation != r.Generation }) {
		generation = fmt.Sprintf("generation %d", r.Generation)
	}
	return Join("; ", where, placement, generation)
}

func listNames(names []string, wide bool) string {
	const shown = 8
	if wide || len(names) <= shown+1 {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}

// Authors says who last wrote a field and when, and in which clusters if that is not the same manager in all.
func (e DiffEntry) Authors(fieldOf func(diff.Resource) diff.Field, wide bool) string {
	var managers []string
	written := map[string]DiffEntry{}
	for _, r := range e {
		manager := fieldOf(r).Manager
		if written[manager] == nil {
			managers = append(managers, manager)
		}
		written[manager] = append(written[manager], r)
	}
	var parts []string
	for _, manager := range managers {
		if manager == "" {
			continue
		}
		who := "by " + manager
		if len(managers) > 1 {
			who += " in " + listNames(ClustersOf(written[manager]), wide)
		}
		parts = append(parts, Join(", ", who, written[manager].period(func(r diff.Resource) time.Time { return fieldOf(r).ChangedAt })))
	}
	return strings.Join(parts, "; ")
}

// Sightings gives KubeFleet's times.
func (e DiffEntry) Sightings() string {
	var parts []string
	if first := e.period(func(r diff.Resource) time.Time { return r.FirstDrifted }); first != "" {
		parts = append(parts, "first seen "+first)
	}
	if last := e.period(func(r diff.Resource) time.Time { return r.Observed }); last != "" {
		parts = append(parts, "last checked "+last)
	}
	return strings.Join(parts, "; ")
}

func (e DiffEntry) period(timeOf func(diff.Resource) time.Time) string {
	times := make([]time.Time, len(e))
	for i, r := range e {
		times[i] = timeOf(r)
	}
	return period(times)
}

func ClustersOf(resources []diff.Resource) []string {
	names := make([]string, len(resources))
	for i, r := range resources {
		names[i] = r.Cluster
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// DiffScope says how much the counts cover. A resource counts once for each cluster.
func DiffScope(resources []diff.Resource) string {
	if len(resources) == 0 {
		return "No resources were compared"
	}
	return text.Count(len(resources), "resource") + " in " + text.Count(len(ClustersOf(resources)), "cluster")
}

type StateCount struct {
	State diff.State
	Count int
}

func (c StateCount) String() string {
	if c.State == diff.InSync {
		return fmt.Sprintf("%d in sync", c.Count)
	}
	return fmt.Sprintf("%d %s", c.Count, strings.ToLower(string(c.State)))
}

func StateCounts(resources []diff.Resource) []StateCount {
	totals := map[diff.State]int{}
	for _, r := range resources {
		totals[r.State]++
	}
	var counts []StateCount
	for _, state := range reportOrder {
		if totals[state] > 0 {
			counts = append(counts, StateCount{state, totals[state]})
		}
	}
	return counts
}

func IgnoredBy(field diff.Field) string {
	if field.Rule == "" {
		return "ignored"
	}
	return "ignored (" + field.Rule + ")"
}
