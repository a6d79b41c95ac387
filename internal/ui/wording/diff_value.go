package wording

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/support/text"
)

const (
	AbsentValue = "(absent)"
	// What is shown of a value unless wide: characters of a line, and lines of each side.
	valueWidth  = 100
	valueHeight = 8
)

type Side string

const (
	DesiredSide Side = "desired"
	LiveSide    Side = "live"
	NeitherSide Side = ""
)

// ValueLine is a value, one line of it, or a remark on what was cut.
type ValueLine struct {
	Side Side
	// Number is 0 except in a value of several lines.
	Number int
	Text   string
}

// ValueLines shows how the two values of a field differ.
func ValueLines(field diff.Field, wide bool) []ValueLine {
	if field.Desired == nil && field.Live == nil {
		return nil
	}
	desired, live := oneLineValue(field.Desired), oneLineValue(field.Live)
	if needsLines(field.Desired, desired) || needsLines(field.Live, live) {
		if lines := differingLines(field, wide); len(lines) > 0 {
			return lines
		}
	}
	if !wide {
		desired, live = excerpt(desired, live), excerpt(live, desired)
	}
	return []ValueLine{{Side: DesiredSide, Text: desired}, {Side: LiveSide, Text: live}}
}

// readsAsOtherValue matches text that, without quotes, would pass for another value or hide its ends.
var readsAsOtherValue = regexp.MustCompile(`^$|^[\s\pZ"\[{]|[\s\pZ]$|\\|^(true|false|null|\(absent\)|-?\d+(\.\d+)?([eE][-+]?\d+)?)$`)

// oneLineValue differs for values that differ: absent from empty, and the number 1 from the text "1".
func oneLineValue(value any) string {
	switch v := value.(type) {
	case nil:
		return AbsentValue
	case string:
		if readsAsOtherValue.MatchString(v) || text.Clean(v) != v {
			return strconv.Quote(v)
		}
		return v
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(value) != nil {
		return fmt.Sprint(value)
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func needsLines(value any, oneLine string) bool {
	if s, isText := value.(string); isText {
		return strings.Contains(strings.TrimSuffix(s, "\n"), "\n")
	}
	return len(oneLine) > valueWidth
}

// linesOf gives text as it is and a structure as YAML. Lines keep their ends, which may be all that differs.
func linesOf(value any) []string {
	s, isText := value.(string)
	if !isText && value != nil {
		data, _ := yaml.Marshal(value) // a JSON value always converts
		s = string(data)
	}
	return slices.Collect(strings.Lines(s))
}

func differingLines(field diff.Field, wide bool) []ValueLine {
	desired, live := linesOf(field.Desired), linesOf(field.Live)
	var lines []ValueLine
	if len(desired) == 0 {
		lines = append(lines, ValueLine{Side: DesiredSide, Text: oneLineValue(field.Desired)})
	}
	shown, hidden := map[Side]int{}, 0
	show := func(s Side, own []string, ownRange lineRange, other []string, otherRange lineRange) {
		for i := ownRange.from; i < ownRange.to; i++ {
			if shown[s]++; !wide && shown[s] > valueHeight {
				hidden++
				continue
			}
			counterpart := ""
			if at := otherRange.from + i - ownRange.from; at < otherRange.to {
				counterpart = other[at]
			}
			lines = append(lines, ValueLine{s, i + 1, showLine(own[i], counterpart, wide)})
		}
	}
	for _, h := range hunks(desired, live) {
		show(DesiredSide, desired, h.desired, live, h.live)
		show(LiveSide, live, h.live, desired, h.desired)
	}
	if len(live) == 0 {
		lines = append(lines, ValueLine{Side: LiveSide, Text: oneLineValue(field.Live)})
	}
	if hidden > 0 {
		lines = append(lines, ValueLine{Text: "… " + text.Count(hidden, "more differing line") + "; -o wide shows all"})
	}
	return lines
}

// showLine quotes a line whose difference would be invisible.
func showLine(line, counterpart string, wide bool) string {
	if strings.TrimSpace(line) == strings.TrimSpace(counterpart) {
		line, counterpart = strconv.Quote(line), strconv.Quote(counterpart)
	}
	if line = strings.TrimSuffix(line, "\n"); wide {
		return line
	}
	return excerpt(line, counterpart)
}

// excerpt cuts s to the part where it starts to differ from other.
func excerpt(s, other string) string {
	const lead = 20
	chars, others := []rune(s), []rune(other)
	if len(chars) <= valueWidth {
		return s
	}
	same := 0
	for same < min(len(chars), len(others)) && chars[same] == others[same] {
		same++
	}
	from, before, after := 0, "", ""
	if same > valueWidth-lead {
		from, before = same-lead, "…"
	}
	to := min(from+valueWidth, len(chars))
	if to < len(chars) {
		after = "…"
	}
	return before + string(chars[from:to]) + after
}
