// Package terminal writes reports as text, in colour where it can. Every string from a cluster or file passes through text.Clean here.
package terminal

import (
	"fmt"
	"io"
	"strings"

	"charm.land/lipgloss/v2"

	"driftline.dev/driftline/internal/support/text"
)

// Printer writes to a terminal or a file. The first write error is kept for Err.
type Printer struct {
	Out   io.Writer
	Color bool
	err   error
}

// Err returns the first error of writing.
func (p *Printer) Err() error { return p.err }

var (
	plain  = lipgloss.NewStyle()
	bold   = lipgloss.NewStyle().Bold(true)
	faint  = lipgloss.NewStyle().Faint(true)
	green  = lipgloss.NewStyle().Foreground(lipgloss.Green)
	yellow = lipgloss.NewStyle().Foreground(lipgloss.Yellow)
	red    = lipgloss.NewStyle().Foreground(lipgloss.Red)
	purple = lipgloss.NewStyle().Foreground(lipgloss.Magenta)
)

// span is a piece of a line in one style.
type span struct {
	text  string
	style *lipgloss.Style
}

// styled returns a span of s, made safe for a terminal.
func styled(style *lipgloss.Style, s string) span { return span{text.Clean(s), style} }

func unstyled(s string) span { return styled(&plain, s) }

func unstyledf(format string, args ...any) span { return unstyled(fmt.Sprintf(format, args...)) }

func (p *Printer) line(spans ...span) {
	var out strings.Builder
	for _, s := range spans {
		if p.Color && s.style != &plain && s.text != "" {
			out.WriteString(s.style.Render(s.text))
		} else {
			out.WriteString(s.text)
		}
	}
	p.Raw(strings.TrimRight(out.String(), " ") + "\n")
}

// Raw writes text that the caller has already escaped.
func (p *Printer) Raw(s string) {
	if p.err == nil {
		_, p.err = io.WriteString(p.Out, s)
	}
}

// Line writes one line of plain text.
func (p *Printer) Line(format string, args ...any) { p.line(unstyledf(format, args...)) }

// Remarks writes notes and errors, one on each line.
func (p *Printer) Remarks(notes, failures []string) {
	for _, note := range notes {
		p.line(styled(&faint, "note: "+note))
	}
	for _, failure := range failures {
		p.line(styled(&red, "error: "), unstyled(failure))
	}
}

// table writes rows in aligned columns. text/tabwriter would miscount colours and wide characters.
func (p *Printer) table(rows [][]span) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], lipgloss.Width(cell.text))
		}
	}
	for _, row := range rows {
		var spans []span
		for i, cell := range row {
			spans = append(spans, cell, span{strings.Repeat(" ", widths[i]-lipgloss.Width(cell.text)+2), &plain})
		}
		p.line(spans...)
	}
}

// column is one column of a table of T. A table leaves out those that are hidden.
type column[T any] struct {
	title  string
	hidden bool
	cell   func(T) span
}

// layOut returns the heading and a row for each item.
func layOut[T any](columns []column[T], items []T) [][]span {
	rows := make([][]span, len(items)+1)
	for _, c := range columns {
		if c.hidden {
			continue
		}
		rows[0] = append(rows[0], styled(&bold, c.title))
		for i, item := range items {
			rows[i+1] = append(rows[i+1], c.cell(item))
		}
	}
	return rows
}

const barWidth = 10

// bar draws a progress bar. It is full only when all is done, and empty only when nothing is.
func bar(done, total int) string {
	filled := barWidth
	if done < total {
		filled = max(done*barWidth/total, min(done, 1))
	}
	return strings.Repeat("█", filled) + strings.Repeat("░", barWidth-filled)
}
