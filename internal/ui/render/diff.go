package render

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/support/text"
)

var resourceStyles = map[diff.State]*lipgloss.Style{
	diff.InSync: &green, diff.Drifted: &yellow, diff.Missing: &red, diff.Unknown: &purple,
}

// Diff writes an entry for each resource that is not in sync, or has something to say, and then the counts.
// With wide, every resource and cluster is named and no value is cut.
func (p *Printer) Diff(resources []diff.Resource, wide bool) {
	manyClusters := len(clustersOf(resources)) > 1
	wrote, hadBody := false, false
	for _, entry := range foldResources(resources) {
		if !wide && !entry.isNotable() {
			continue
		}
		if wrote && (hadBody || entry.hasBody()) {
			p.line()
		}
		p.diffEntry(entry, manyClusters, wide)
		wrote, hadBody = true, entry.hasBody()
	}
	if wrote {
		p.line()
	}
	p.diffSummary(resources)
}

func (p *Printer) diffEntry(entry diffEntry, manyClusters, wide bool) {
	r := entry[0]
	p.line(styled(resourceStyles[r.State], fmt.Sprintf("%-9s", r.State)), styled(&bold, ResourceName(r.Identity)),
		styled(&faint, "  "+entry.whereabouts(manyClusters, wide)))
	if r.Message != "" {
		p.line(say("  %s", text.OneLine(r.Message)))
	}
	if seen := entry.sightings(); seen != "" {
		p.line(styled(&faint, "  "+seen))
	}
	for i, field := range r.Fields {
		p.diffField(field, entry.authors(func(r diff.Resource) diff.Field { return r.Fields[i] }, wide), wide)
	}
	for i, field := range r.Ignored {
		authors := entry.authors(func(r diff.Resource) diff.Field { return r.Ignored[i] }, wide)
		p.diffField(field, joinPresent("; ", ignoredBy(field), authors), wide)
	}
}

func ignoredBy(field diff.Field) string {
	if field.Rule == "" {
		return "ignored"
	}
	return "ignored (" + field.Rule + ")"
}

var sideStyles = map[side]*lipgloss.Style{desiredSide: &green, liveSide: &red, neitherSide: &faint}

func (p *Printer) diffField(field diff.Field, remark string, wide bool) {
	p.line(say("  %s", field.Path), styled(&faint, strings.TrimRight("  "+remark, " ")))
	for _, line := range ValueLines(field, wide) {
		p.line(styled(&faint, fmt.Sprintf("    %-9s", line.Side)+line.gutter()), styled(sideStyles[line.Side], line.Text))
	}
	if field.Detail != "" {
		p.line(say("    %s", text.OneLine(field.Detail)))
	}
}

func (p *Printer) diffSummary(resources []diff.Resource) {
	spans := []span{styled(&bold, scope(resources))}
	separator := ": "
	for _, count := range stateCounts(resources) {
		spans = append(spans, say("%s", separator), styled(resourceStyles[count.state], count.String()))
		separator = ", "
	}
	p.line(spans...)
}

func joinPresent(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
