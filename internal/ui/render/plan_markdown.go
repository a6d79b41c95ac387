package render

import (
	"strings"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/support/text"
)

// PlanMarkdown writes a plan as a pull request comment. It holds the errors and notes, as its reader sees no stderr.
func (p *Printer) PlanMarkdown(report *survey.Report) {
	p.write("### Driftline plan: " + planSummary(report) + "\n")
	p.planRemarks("Errors", report.Errors)
	rows := report.Pools
	if len(rows) > 0 {
		p.write("\n")
		for i, row := range layOut(planColumns(rows, false), rows) {
			for _, cell := range row {
				p.write("| " + text.Markdown(cell.text) + " ")
			}
			p.write("|\n")
			if i == 0 {
				p.write(strings.Repeat("|---", len(row)) + "|\n")
			}
		}
	}
	for _, r := range worthDetail(rows) {
		p.write("\n" + text.MarkdownCode(title(r, rows)) + ": " + planHeadline(r) + "\n")
		var items []string
		for _, fact := range planFacts(r, text.Some) {
			items = append(items, fact.label+": "+text.MarkdownCode(fact.body))
		}
		for _, group := range fold(r.Blockers, blockerKey, func(b pool.Blocker) string { return b.Member }) {
			b, held := group.items[0], "whole pool"
			if b.Member != "" {
				held = text.MarkdownCode(text.Some(group.names))
			}
			items = append(items, "**blocked**: "+held+": "+text.Markdown(b.Message+" "+outlook(b, r.AsOf)+" "+b.Fix))
		}
		if len(items) > 0 {
			p.write("\n- " + strings.Join(items, "\n- ") + "\n")
		}
	}
	p.planRemarks("Notes", report.Notes)
}

func (p *Printer) planRemarks(heading string, remarks []string) {
	if len(remarks) > 0 {
		p.write("\n**" + heading + "**\n\n")
	}
	for _, remark := range remarks {
		p.write("- " + text.Markdown(remark) + "\n")
	}
}
