package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"

	"driftline.dev/driftline/internal/kube/safeyaml"
)

const saveAgain = "save the output of kubectl get -o yaml or -o json"

// Causes are fixed texts, so that nothing from the input can reach a message.
var (
	errEmpty     = errors.New("the input is empty or has only comments; " + saveAgain)
	errLineBreak = errors.New("unsupported line break; use LF or CRLF")

	errTable       = errors.New("this is kubectl's table output; use -o yaml or -o json")
	errDescribe    = errors.New("this is kubectl describe output; use kubectl get -o yaml or -o json")
	errMessage     = errors.New("this is an error message or warning from kubectl; fix its cause and " + saveAgain + ", without standard error")
	errFence       = errors.New("this is a Markdown code block; remove the lines of backticks")
	errTemplate    = errors.New("this looks like an unrendered Helm template; render it with helm template")
	errFailure     = errors.New("this is a Status object of Failure: the API server refused the request; fix its cause and " + saveAgain)
	errPartialList = errors.New("the list is incomplete: metadata.continue is set, so it is one page of several; " + saveAgain)

	errNotObject   = errors.New("not a Kubernetes object; " + saveAgain)
	errNoType      = missingField("apiVersion and no kind")
	errListCutOff  = errors.New("the list is cut off (truncated): its items are not followed by kind: List; save it again")
	errNoItems     = errors.New("the list has no items field; it may be cut off (truncated)")
	errItemsType   = errors.New("items is not a sequence")
	errJSONCutOff  = errors.New("the JSON is cut off (truncated); save it again")
	errInvalidJSON = errors.New("invalid JSON")
)

// IsNotObject reports whether err is about valid YAML or JSON that is something other than a Kubernetes object.
func IsNotObject(err error) bool { return errors.Is(err, errNotObject) || errors.Is(err, errNoType) }

var (
	kubectlTable    = regexp.MustCompile(`^(NAME|NAMESPACE|LAST SEEN)(\s{2,}[A-Z]|\t[A-Z]|\s*$)`)
	kubectlDescribe = regexp.MustCompile(`^Name:\s{2,}\S`)
	kubectlMessage  = regexp.MustCompile(`^(Error from server|[Ee]rror: \S|Warning: \S|No resources found|Unable to connect to the server|The connection to the server|[EWI]\d{4} \d\d:)`)
)

// recogniseKubectlText returns the cause if line is kubectl's output for people.
// Much of that is valid YAML, so a failure to parse cannot be relied on.
func recogniseKubectlText(line []byte) error {
	switch {
	case kubectlTable.Match(line):
		return errTable
	case kubectlDescribe.Match(line):
		return errDescribe
	case kubectlMessage.Match(line):
		return errMessage
	}
	return nil
}

func (d *decoder) faultAt(position string, cause error) error {
	return fmt.Errorf("%s: %s: %w", d.source, position, cause)
}

func (d *decoder) faultAtLine(line int, cause error) error {
	return d.faultAt(fmt.Sprintf("line %d", line), cause)
}

// explainYAML places a fault in text, which starts at firstLine, and names the likely mistake behind a syntax error.
func (d *decoder) explainYAML(err error, text []byte, firstLine int, listLacksKind bool) error {
	fault, ok := errors.AsType[*safeyaml.Error](err)
	if !ok {
		return d.faultAtLine(firstLine, err)
	}
	cause, isSyntax := fault.Cause, errors.Is(err, safeyaml.ErrSyntax)
	switch {
	case isSyntax && bytes.Contains(text, []byte("\r")) && !bytes.Contains(text, newline):
		cause = errLineBreak
	case isSyntax && bytes.HasPrefix(text, []byte("```")):
		cause = errFence
	case isSyntax && listLacksKind:
		cause = errListCutOff
	case (isSyntax || errors.Is(err, safeyaml.ErrKeyType)) && hasTemplateNear(text, fault.Line):
		cause = errTemplate
	case isSyntax && startsWithBracket(text):
		cause = fmt.Errorf("%w or %w", errInvalidJSON, cause)
	}
	return d.faultAtLine(firstLine+fault.Line-1, cause)
}

// hasTemplateNear looks for {{ in a line and the two above it, because the parser may notice a template late.
func hasTemplateNear(text []byte, faultLine int) bool {
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if faultLine-2 <= number && number <= faultLine && bytes.Contains(line, []byte("{{")) {
			return true
		}
	}
	return false
}
