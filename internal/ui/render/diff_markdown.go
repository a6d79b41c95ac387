package render

import (
	"fmt"
	"slices"
	"strings"

	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/support/text"
)

// GitHub refuses a comment of more than 65,536 characters. The shares keep one part from crowding out the rest.
const (
	commentBytes = 60_000
	// reservedBytes are for the lines that flag a cut.
	reservedBytes = 500
	remarkBytes   = 8_000
	entryBytes    = 12_000
	proseWidth    = 500
)

// DiffMarkdown writes the report as a pull request comment of less than 60,000 bytes. Counts are exact, and what
// does not fit is flagged.
func (p *Printer) DiffMarkdown(resources []diff.Resource, notes, errors []string) {
	head := markdownHeadline(resources, len(errors)) + markdownRemarks("error", errors)
	tail := markdownRemarks("note", notes)
	room := commentBytes - reservedBytes - len(head) - len(tail)
	manyClusters := len(clustersOf(resources)) > 1

	entries := slices.DeleteFunc(foldResources(resources), func(e diffEntry) bool { return !e.isNotable() })
	p.write(head)
	for i, entry := range entries {
		section := markdownEntry(entry, manyClusters)
		if room -= len(section); room < 0 {
			p.write(fmt.Sprintf("\n**Cut to fit a comment.** Not shown: %s. `-o json` has everything.\n", countsText(slices.Concat(entries[i:]...))))
			break
		}
		p.write(section)
	}
	p.write(tail)
}

func markdownHeadline(resources []diff.Resource, failures int) string {
	has := func(states ...diff.State) bool {
		return slices.ContainsFunc(resources, func(r diff.Resource) bool { return slices.Contains(states, r.State) })
	}
	verdict := "no drift"
	switch drifted, incomplete := has(diff.Drifted, diff.Missing), failures > 0 || len(resources) == 0 || has(diff.Unknown); {
	case drifted && incomplete:
		verdict = "drift found, and the check is incomplete"
	case drifted:
		verdict = "drift found"
	case incomplete:
		verdict = "the check is incomplete"
	}
	return fmt.Sprintf("### Driftline: %s\n\n%s.\n", verdict, joinPresent(": ", scope(resources), countsText(resources)))
}

func countsText(resources []diff.Resource) string {
	var parts []string
	for _, count := range stateCounts(resources) {
		parts = append(parts, count.String())
	}
	return strings.Join(parts, ", ")
}

func markdownRemarks(label string, remarks []string) string {
	if len(remarks) == 0 {
		return ""
	}
	var out strings.Builder
	out.WriteString("\n")
	for i, remark := range remarks {
		item := fmt.Sprintf("- **%s:** %s\n", label, prose(remark))
		if out.Len()+len(item) > remarkBytes {
			fmt.Fprintf(&out, "- … %s\n", text.Count(len(remarks)-i, "more "+label))
			break
		}
		out.WriteString(item)
	}
	return out.String()
}

func markdownEntry(entry diffEntry, manyClusters bool) string {
	r := entry[0]
	var out strings.Builder
	title := fmt.Sprintf("**%s** %s", prose(string(r.State)), code(ResourceName(r.Identity)))
	fmt.Fprintf(&out, "\n%s\n", joinPresent(" ", title, prose(entry.whereabouts(manyClusters, false))))
	if about := joinPresent("; ", r.Message, entry.sightings()); about != "" {
		fmt.Fprintf(&out, "\n> %s\n", prose(about))
	}
	total := len(r.Fields) + len(r.Ignored)
	if total > 0 {
		out.WriteString("\n| Field | Desired | Live | Changed |\n|---|---|---|---|\n")
	}
	for i := range total {
		row := markdownRow(entry, i)
		if out.Len()+len(row) > entryBytes {
			fmt.Fprintf(&out, "| … %s | | | |\n", text.Count(total-i, "more field"))
			break
		}
		out.WriteString(row)
	}
	return out.String()
}

// markdownRow counts the ignored fields after the others.
func markdownRow(entry diffEntry, index int) string {
	counted := len(entry[0].Fields)
	fieldOf := func(r diff.Resource) diff.Field {
		if index < counted {
			return r.Fields[index]
		}
		return r.Ignored[index-counted]
	}
	field, rule := fieldOf(entry[0]), ""
	if index >= counted {
		rule = ignoredBy(field)
	}
	cells := map[side][]string{}
	for _, line := range ValueLines(field, false) {
		cells[line.Side] = append(cells[line.Side], markdownValue(line))
	}
	about := slices.Concat([]string{code(field.Path), prose(field.Detail), prose(rule)}, cells[neitherSide])
	return fmt.Sprintf("| %s | %s | %s | %s |\n", joinPresent("<br>", about...),
		strings.Join(cells[desiredSide], "<br>"), strings.Join(cells[liveSide], "<br>"), prose(entry.authors(fieldOf, false)))
}

func markdownValue(line ValueLine) string {
	switch {
	case line.Side == neitherSide:
		return prose(line.Text)
	case line.Number > 0:
		return fmt.Sprintf("%d: %s", line.Number, code(line.Text))
	case line.Text == absentValue:
		return "*absent*"
	}
	return code(line.Text)
}

func prose(s string) string { return text.Markdown(clip(text.OneLine(s))) }

func code(s string) string { return text.MarkdownCode(clip(s)) }

func clip(s string) string {
	if chars := []rune(s); len(chars) > proseWidth {
		return string(chars[:proseWidth]) + "…"
	}
	return s
}
