package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/support/text"
)

// Plan writes a row for each pool that the edits touch, and then what they would do to each.
func (p *Printer) Plan(report *survey.Report, wide bool) {
	rows := report.Pools
	if len(rows) > 0 {
		p.table(layOut(planColumns(rows, wide), rows))
		p.line()
	}
	list := text.Some
	if wide {
		list = func(names []string) string { return strings.Join(names, ", ") }
	}
	for _, r := range worthDetail(rows) {
		p.line(styled(&bold, title(r, rows)), say(": %s", planHeadline(r)))
		for _, fact := range planFacts(r, list) {
			p.item(fact.style, fact.label, fact.body)
		}
		p.blockers(r.Blockers, r.AsOf, list)
		p.line()
	}
	p.line(styled(&bold, "Plan: "+planSummary(report)))
}

func planColumns(rows []survey.Row, wide bool) []column[survey.Row] {
	// count shows zero only where it is known, since it would read as "nothing happens".
	count := func(title string, always bool, value func(survey.Row) int) column[survey.Row] {
		used := slices.ContainsFunc(rows, func(r survey.Row) bool { return r.Forecast != nil && value(r) > 0 })
		return column[survey.Row]{title, !always && !wide && !used, func(r survey.Row) span {
			if r.Forecast == nil || r.State == pool.Unknown && value(r) == 0 {
				return say("?")
			}
			return say("%d", value(r))
		}}
	}
	return []column[survey.Row]{
		{"CONTEXT", !clustersClash(rows), func(r survey.Row) span { return say("%s", r.Context) }},
		{"CLUSTER", !wide && !varies(rows, clusterOf), func(r survey.Row) span { return say("%s", r.Cluster) }},
		{"NAMESPACE", !slices.ContainsFunc(rows, func(r survey.Row) bool { return r.Namespace != "" }), func(r survey.Row) span { return say("%s", r.Namespace) }},
		{"NAME", false, func(r survey.Row) span { return say("%s", r.Name) }},
		{"KIND", false, func(r survey.Row) span { return say("%s", r.Kind) }},
		{"WOULD BE", false, func(r survey.Row) span { return styled(stateStyles[r.State], string(r.State)) }},
		count("NODES", true, func(r survey.Row) int { return r.Nodes }),
		count("REPLACE", true, func(r survey.Row) int { return r.Replace }),
		count("MAY REPLACE", false, func(r survey.Row) int { return r.MayReplace }),
		count("ALREADY DRIFTED", false, func(r survey.Row) int { return r.AlreadyDrifted }),
		count("REVERTED", false, func(r survey.Row) int { return r.Reverted }),
		count("HELD", true, func(r survey.Row) int { return r.Held }),
		{"BLOCKED BY", false, func(r survey.Row) span { return say("%s", BlockedBy(r.Blockers, wide)) }},
	}
}

// worthDetail leaves out the pools whose row says all.
func worthDetail(rows []survey.Row) []survey.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(r survey.Row) bool {
		return r.Forecast == nil || r.State == pool.Current && r.Reverted == 0 && !edited(r) && len(rows) > 1
	})
}

func edited(r survey.Row) bool {
	return slices.ContainsFunc(r.Edits, func(e pool.Edit) bool { return e.Action != pool.Unchanged })
}

func created(r survey.Row) bool {
	return slices.ContainsFunc(r.Edits, func(e pool.Edit) bool { return e.Action == pool.Create && e.Kind == r.Kind })
}

func planHeadline(r survey.Row) string {
	var parts []string
	add := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	known, nodes := r.State != pool.Unknown, text.Count(r.Nodes, "node")
	add(!known, "not fully known")
	add(created(r), "new pool")
	add(!edited(r), "no change to its spec")
	add(r.Replace > 0, "would replace %d of %s", r.Replace, nodes)
	add(r.MayReplace > 0, "may replace %d of %s", r.MayReplace, nodes)
	add(known && edited(r) && !created(r) && r.Replace+r.MayReplace+r.AlreadyDrifted == 0, "would replace no node")
	add(r.AlreadyDrifted > 0, "%s already drifted", text.Count(r.AlreadyDrifted, "node"))
	add(r.Reverted > 0, "%s would no longer be drifted", text.Count(r.Reverted, "node"))
	add(r.Held > 0, "%d would be held", r.Held)
	add(r.Desired != r.DesiredBefore, "replicas %d → %d", r.DesiredBefore, r.Desired)
	return strings.Join(parts, "; ")
}

// planFact is one labelled line about a pool.
type planFact struct {
	style       *lipgloss.Style
	label, body string
}

func planFacts(r survey.Row, list func([]string) string) (facts []planFact) {
	for _, edit := range r.Edits {
		if edit.Action == pool.Update {
			facts = append(facts, planFact{&plain, "edited", edit.Kind + " " + edit.Name + ": " + list(edit.Fields)})
		} else if edit.Action == pool.Create && edit.Kind != r.Kind {
			facts = append(facts, planFact{&plain, "created", edit.Kind + " " + edit.Name})
		}
	}
	for _, change := range r.Changes {
		fact := planFact{&yellow, "drifts", describeChange(change.Change)}
		if change.Possible {
			fact.label = "may drift"
		} else if change.Existing {
			fact.style, fact.label = &faint, "already"
		}
		if change.Members > 0 && change.Members < r.Nodes {
			fact.body += " (" + text.Count(change.Members, "node") + ")"
		}
		facts = append(facts, fact)
	}
	return facts
}

func planSummary(report *survey.Report) string {
	var replace, may, already, reverted, held int
	for _, r := range report.Pools {
		if r.Forecast != nil {
			replace, may, already, reverted, held = replace+r.Replace, may+r.MayReplace, already+r.AlreadyDrifted, reverted+r.Reverted, held+r.Held
		}
	}
	summary := "replace " + text.Count(replace, "node")
	switch {
	case len(report.Errors) > 0 && replace == 0:
		summary = "incomplete"
	case len(report.Errors) > 0:
		summary = "incomplete; replace at least " + text.Count(replace, "node")
	case replace == 0 && may > 0:
		summary, may = "may replace "+text.Count(may, "node"), 0
	}
	for _, part := range []struct {
		count         int
		before, after string
	}{{may, "may replace ", " more"}, {already, "", " already drifted"}, {reverted, "", " no longer drifted"}, {held, "", " held"}} {
		if part.count > 0 {
			summary += "; " + part.before + strconv.Itoa(part.count) + part.after
		}
	}
	return summary + "."
}
