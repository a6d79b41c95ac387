package text

import (
	"regexp"
	"strings"
)

// GitHub and GitLab find mentions, references and emoji after Markdown is rendered, where a backslash no longer
// helps. A zero-width space inside them does.
const zeroWidthSpace = "&#8203;"

var (
	linkStart   = regexp.MustCompile(`(?i)@|[#!~%$&][\w"]|:[\w/+-]|www\.|\bGH-\d`)
	blockStart  = regexp.MustCompile(`^(\d*)([-+=.)])`)
	escapedPipe = regexp.MustCompile(`(\\*)\|`)
	backticks   = regexp.MustCompile("`+")

	markupEscaper = strings.NewReplacer(
		`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "~", `\~`, "[", `\[`, "]", `\]`, "#", `\#`, "$", `\$`,
		"|", "&#124;", "<", "&lt;", ">", "&gt;", "&", "&amp;", "\x00", zeroWidthSpace,
	)
)

// Markdown makes text from a cluster or file stay text in prose and in a table cell: it can form no markup, HTML,
// link, mention or line break.
func Markdown(s string) string {
	// NUL marks where a zero-width space goes. That is safe because Clean leaves no NUL in the text.
	s = linkStart.ReplaceAllStringFunc(strings.TrimSpace(Clean(s)), func(start string) string {
		return start[:1] + "\x00" + start[1:]
	})
	return blockStart.ReplaceAllString(markupEscaper.Replace(s), `$1\$2`)
}

// MarkdownCode returns a code span that s cannot break out of. A pipe gets the backslash that a table needs, which
// shows outside one, and backslashes before it are doubled so that they cannot cancel that.
func MarkdownCode(s string) string {
	s = escapedPipe.ReplaceAllString(Clean(s), `$1$1\|`)
	if s == "" {
		return "` `" // there is no empty code span
	}
	fence := "`"
	for _, run := range backticks.FindAllString(s, -1) {
		if len(run) >= len(fence) {
			fence = run + "`"
		}
	}
	// The renderer takes one space off each end, unless there is nothing else.
	if strings.Trim(s, "` ") != s && strings.Trim(s, " ") != "" {
		s = " " + s + " "
	}
	return fence + s + fence
}
