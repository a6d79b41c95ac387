package render

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/support/text"
)

// title names a pool as briefly as tells it from the other rows.
func title(r survey.Row, rows []survey.Row) string {
	name := r.Name
	if slices.ContainsFunc(rows, func(o survey.Row) bool { return o.Name == r.Name && o.Cluster == r.Cluster && o.Kind != r.Kind }) {
		name = r.Kind + "/" + name
	}
	if r.Kind != fleet.ClusterKind && varies(rows, clusterOf) {
		name = r.Cluster + " " + name
	}
	if r.Context != r.Cluster && slices.ContainsFunc(rows, func(o survey.Row) bool { return o.Cluster == r.Cluster && o.Context != r.Context }) {
		name = r.Context + " " + name
	}
	return name
}

// Explain writes what has drifted in each pool and what holds it. With wide, every member is named.
func (p *Printer) Explain(rows []survey.Row, wide bool) {
	for i, r := range rows {
		if i > 0 {
			p.line()
		}
		p.explain(r, title(r, rows), wide)
	}
}

func (p *Printer) explain(r survey.Row, name string, wide bool) {
	list := text.Some
	if wide {
		list = func(names []string) string { return strings.Join(names, ", ") }
	}
	p.line(styled(&bold, name), say(": %s (", Headline(r)), styled(stateStyles[r.State], string(r.State)), say(")"))
	for _, change := range r.Changes {
		share := ""
		if change.Members < r.Drifted {
			share = "  (" + text.Count(change.Members, "node") + ")"
		}
		p.item(&yellow, "changed", describeChange(change.Change)+share)
	}
	for _, group := range fold(r.Members, memberKey, func(m pool.DriftedMember) string { return m.Name }) {
		p.item(&plain, "drifted", fmt.Sprintf("%s: %s", list(group.names), describeMember(group.items[0], r.AsOf)))
	}
	p.blockers(r.Blockers, r.AsOf, list)
	if r.Gate != nil && r.Gate.State == pool.GateShut {
		p.item(&yellow, "waiting", r.Gate.Why)
	}
}

// Headline says how much of a pool has drifted, and for how long.
func Headline(r survey.Row) string {
	switch {
	case r.State == pool.Unknown && r.Nodes == 0:
		return "its nodes could not be read"
	case r.Nodes == 0 && r.State == pool.Rolling:
		return "no nodes, and not yet at its declared version"
	case r.Nodes == 0:
		return "no nodes"
	case r.DriftedSince.IsZero():
		return fmt.Sprintf("%d of %s drifted", r.Drifted, text.Count(r.Nodes, "node"))
	}
	return fmt.Sprintf("%d of %s drifted, for %s", r.Drifted, text.Count(r.Nodes, "node"), Age(r.DriftedSince, r.AsOf))
}

const itemIndent = 12

func (p *Printer) item(style *lipgloss.Style, label, body string) {
	p.line(styled(style, fmt.Sprintf("%-*s", itemIndent, "  "+label)), say("%s", body))
}

func describeChange(c pool.Change) string {
	var parts []string
	if c.Path != "" {
		parts = append(parts, c.Path)
	}
	if c.From != "" || c.To != "" {
		parts = append(parts, c.From+" → "+c.To)
	}
	if c.Detail != "" {
		parts = append(parts, c.Detail)
	}
	return strings.Join(parts, ": ")
}

func memberKey(m pool.DriftedMember) string { return fmt.Sprint(m.Causes, m.Status, m.Deadline) }

var memberStatuses = map[string]string{
	"Blocked": "blocked", "Queued": "waiting behind a blocked node",
	"Replacing": "being replaced", "Waiting": "free to be replaced", "Unknown": "blockers unknown",
}

func describeMember(m pool.DriftedMember, now time.Time) string {
	causes := make([]string, len(m.Causes))
	for i, cause := range m.Causes {
		causes[i] = string(cause)
	}
	description := fmt.Sprintf("cause %s; %s", strings.Join(causes, " and "), memberStatuses[m.Status])
	if !m.Deadline.IsZero() {
		description += ", by force at " + moment(m.Deadline, now)
	}
	return description
}

type folded[T any] struct {
	items []T
	names []string
}

// fold groups the items that have the same key, in order of first appearance.
func fold[T any](items []T, key, name func(T) string) []folded[T] {
	var groups []folded[T]
	positions := map[string]int{}
	for _, item := range items {
		at, seen := positions[key(item)]
		if !seen {
			at, positions[key(item)], groups = len(groups), len(groups), append(groups, folded[T]{})
		}
		groups[at].items, groups[at].names = append(groups[at].items, item), append(groups[at].names, name(item))
	}
	return groups
}
