package diff

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"driftline.dev/driftline/internal/support/text"
)

// maxPatternSteps is far deeper than any object that people write.
const maxPatternSteps = 100

// pattern selects a path and all that is beneath it. It is written as a path is printed, and * stands for any text.
type pattern []patternStep

type patternStep struct {
	// field is a glob for a field. It is empty for a step that selects items.
	field string
	// quoted is set for a field in brackets, which is whole and exact.
	quoted bool
	// keys must all match those of an item. The name is empty for a member of a set.
	keys [][2]string
	// position is "*" for any item, or a number.
	position string
}

func parsePattern(written string) (pattern, error) {
	rest := strings.TrimSpace(written)
	if rest == "" || rest[0] == '/' {
		return nil, fmt.Errorf("%q is not a path such as .spec.containers[name=app].image", written)
	}
	rest = strings.TrimPrefix(rest, "$")
	if rest != "" && rest[0] != '.' && rest[0] != '[' {
		rest = "." + rest
	}
	var p pattern
	for rest != "" {
		s, after, err := parseStep(rest)
		if err == nil && len(p) == maxPatternSteps {
			err = fmt.Errorf("it has more than %d steps", maxPatternSteps)
		}
		if err != nil {
			return nil, fmt.Errorf("path %q: %w", written, err)
		}
		p, rest = append(p, s), after
	}
	if len(p) == 0 {
		return nil, fmt.Errorf("path %q is empty", written)
	}
	return p, nil
}

func parseStep(in string) (s patternStep, rest string, err error) {
	switch {
	case strings.HasPrefix(in, `["`):
		s.quoted = true
		s.field, rest, err = parseValue(in[1:])
		if err == nil && !strings.HasPrefix(rest, "]") {
			err = errUnclosed
		}
		return s, strings.TrimPrefix(rest, "]"), err
	case in[0] == '[':
		return parseSelector(in[1:])
	case in[0] != '.':
		return s, "", errors.New("a dot or a bracket is missing")
	}
	end := strings.IndexAny(in[1:]+".", ".[") + 1
	s.field = in[1:end]
	if s.field == "" || strings.ContainsAny(s.field, "] \t\"") {
		return s, "", errors.New("a field name is missing or malformed")
	}
	return s, in[end:], nil
}

var errUnclosed = errors.New("a bracket or quote is not closed")

func parseSelector(in string) (s patternStep, rest string, err error) {
	position, after, closed := strings.Cut(in, "]")
	if closed && position != "" && (position == "*" || strings.Trim(position, "0123456789") == "") {
		return patternStep{position: position}, after, nil
	}
	for rest = in; ; rest = rest[1:] {
		name, after, found := strings.Cut(rest, "=")
		if !found || strings.ContainsAny(name, "[]?@(") {
			return s, "", errors.New("in brackets write name=value, a number, or *")
		}
		var wanted string
		wanted, rest, err = parseValue(after)
		if err != nil {
			return s, "", err
		}
		s.keys = append(s.keys, [2]string{strings.TrimSpace(name), wanted})
		if strings.HasPrefix(rest, "]") {
			return s, rest[1:], nil
		}
		if !strings.HasPrefix(rest, ",") {
			return s, "", errUnclosed
		}
	}
}

func parseValue(in string) (parsed, rest string, err error) {
	if !strings.HasPrefix(in, `"`) {
		end := strings.IndexAny(in+"]", ",]")
		return in[:end], in[end:], nil
	}
	quoted, err := strconv.QuotedPrefix(in)
	if err != nil {
		return "", "", errUnclosed
	}
	parsed, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it.
	return parsed, in[len(quoted):], nil
}

func matchesAny(patterns []pattern, at path) bool {
	return slices.ContainsFunc(patterns, func(p pattern) bool { return p.matches(at) })
}

func (p pattern) matches(at path) bool {
	for _, s := range at {
		if len(p) == 0 {
			return true
		}
		used := p.consume(s)
		if used == 0 {
			return false
		}
		p = p[used:]
	}
	return len(p) == 0
}

// consume returns how many of the pattern's first steps match one step of a path. A key that has dots, such as a
// label's, may be written without brackets, and then takes several.
func (p pattern) consume(s step) int {
	first := p[0]
	switch {
	case first.quoted:
		return count(s.kind == byField && first.field == s.field)
	case first.field == "":
		return count(s.kind != byField && first.selects(s))
	case s.kind != byField:
		return 0
	}
	var parts []string
	for _, part := range p[:min(len(p), strings.Count(s.field, ".")+1)] {
		if part.field == "" || part.quoted {
			break
		}
		parts = append(parts, part.field)
	}
	for n := len(parts); n > 0; n-- {
		if text.Glob(strings.Join(parts[:n], "."), s.field) {
			return n
		}
	}
	return 0
}

func count(matched bool) int {
	if matched {
		return 1
	}
	return 0
}

func (p patternStep) selects(s step) bool {
	if p.position != "" {
		return p.position == "*" || s.kind == byPosition && p.position == fmt.Sprint(s.member)
	}
	have := s.keys
	if s.kind == byMember {
		have = []itemKey{{"", s.member}}
	}
	return !slices.ContainsFunc(p.keys, func(wanted [2]string) bool {
		return !slices.ContainsFunc(have, func(k itemKey) bool { return k.name == wanted[0] && text.Glob(wanted[1], fmt.Sprint(k.value)) })
	})
}

// splitPatterns cuts a list at the commas and line breaks that are outside brackets.
func splitPatterns(list string) []string {
	depth := 0
	return slices.DeleteFunc(strings.FieldsFunc(list, func(r rune) bool {
		depth += count(r == '[') - count(r == ']')
		return r == '\n' || r == ',' && depth == 0
	}), func(item string) bool { return strings.TrimSpace(item) == "" })
}
