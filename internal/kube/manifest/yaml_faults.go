package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// yamlFault is a failure to convert a piece of YAML.
type yamlFault struct {
	line  int // in the piece, from 1; zero if unknown
	cause error
}

var (
	errInvalidYAML = errors.New("invalid YAML")
	errIndentation = fmt.Errorf("%w: wrong indentation, or stray text", errInvalidYAML)
	errBrackets    = fmt.Errorf("%w: a bracket or a comma is missing", errInvalidYAML)

	yamlErrorPrefix = regexp.MustCompile(`^yaml: (?:unmarshal errors:\s+)?(?:line (\d+): )?`)
)

// yamlProblems maps the start of the library's messages, which may go on to quote the input, to ours.
var yamlProblems = []struct {
	prefix string
	cause  error
	// The library counts lines from zero in errors of its parser, and from one in the rest.
	fromZero bool
}{
	{"did not find expected key", errIndentation, true},
	{"did not find expected '-'", errIndentation, true},
	{"did not find expected ','", errBrackets, true},
	{"did not find expected node content", fmt.Errorf("%w: a value is missing", errInvalidYAML), true},
	{"did not find expected <document start>", errTrailingYAML, true},
	{"could not find expected ':'", fmt.Errorf("%w: a key at or before this line has no colon", errInvalidYAML), false},
	{"mapping values are not allowed", fmt.Errorf("%w: unexpected colon; check indentation and quotes", errInvalidYAML), false},
	{"found unexpected end of stream", fmt.Errorf("%w: a quote is not closed; the input may be cut off (truncated)", errInvalidYAML), false},
	{"found character that cannot start", fmt.Errorf("%w: a tab as indentation, or a value that needs quotes", errInvalidYAML), false},
	{"found a tab character", fmt.Errorf("%w: a tab as indentation", errInvalidYAML), false},
	{"found unknown escape", fmt.Errorf("%w: unknown escape in a quoted string", errInvalidYAML), false},
	{"unknown anchor", fmt.Errorf("%w: an alias has no anchor", errInvalidYAML), false},
	{"map merge requires", fmt.Errorf("%w: a merge key needs a mapping", errInvalidYAML), false},
	{"cannot decode", fmt.Errorf("%w: a value does not fit its tag", errInvalidYAML), false},
	{"control characters", errBinary, false},
	{"key ", errDuplicateKey, false},
	{"invalid map key", errKeyType, false},
	{"document contains excessive aliasing", errAliasesTooLarge, false},
	{"exceeded max depth", errTooDeep, false},
}

func classifyYAMLError(err error) *yamlFault {
	fault := &yamlFault{cause: errInvalidYAML}
	match := yamlErrorPrefix.FindStringSubmatch(err.Error())
	if match == nil {
		return fault
	}
	fault.line, _ = strconv.Atoi(match[1]) // zero if there is none
	for _, problem := range yamlProblems {
		if strings.HasPrefix(err.Error()[len(match[0]):], problem.prefix) {
			fault.cause = problem.cause
			if problem.fromZero {
				fault.line++
			}
			break
		}
	}
	return fault
}

// explain returns the likeliest root cause of the fault in text.
func (f *yamlFault) explain(text []byte, listLacksKind bool) error {
	isSyntax := errors.Is(f.cause, errInvalidYAML) || errors.Is(f.cause, errTrailingYAML)
	switch {
	case isSyntax && bytes.Contains(text, []byte("\r")) && !bytes.Contains(text, newline):
		return errLineBreak
	case isSyntax && bytes.HasPrefix(text, []byte("```")):
		return errFence
	case isSyntax && listLacksKind:
		return errListCutOff
	case (isSyntax || errors.Is(f.cause, errKeyType)) && f.isNearTemplateAction(text):
		return errTemplate
	case isSyntax && startsWithBracket(text):
		return fmt.Errorf("%w or %w", errInvalidJSON, f.cause)
	}
	return f.cause
}

func (f *yamlFault) isNearTemplateAction(text []byte) bool {
	number := 0
	for line := range bytes.Lines(text) {
		number++
		// The parser may notice only a line or two later.
		isNear := f.line == 0 || f.line-2 <= number && number <= f.line
		if isNear && bytes.Contains(line, []byte("{{")) {
			return true
		}
	}
	return false
}
