package manifest

import (
	"bytes"
	"fmt"
	"regexp"

	"driftline.dev/driftline/internal/kube/safeyaml"
)

// maxReleaseFaults bounds the work on a release that is odd throughout.
const maxReleaseFaults = 100

var (
	errTooManyFaults = fmt.Errorf("more documents are unreadable than the limit of %d", maxReleaseFaults)

	// helmSeparator is what Helm splits a manifest at.
	helmSeparator = regexp.MustCompile(`(?m)^---`)
)

// DecodeRelease reads the manifest of a Helm release as Helm does: each document by itself, and with the last value of
// a key that is given twice. It returns the objects that it could read, and a fault for each other document.
func DecodeRelease(source string, text []byte) (objects []Object, faults []error) {
	d := &decoder{source: source, limits: defaultLimits(), visit: func(o Object) error {
		objects = append(objects, o)
		return nil
	}}
	for number, line := 1, 1; len(text) > 0; {
		if len(faults) == maxReleaseFaults {
			return objects, append(faults, fileError(source, errTooManyFaults))
		}
		content, rest := text, []byte(nil)
		if at := helmSeparator.FindIndex(text); at != nil {
			content, rest = text[:at[0]], text[at[1]:]
		}
		if hasContent(content) {
			y := &yamlDocument{document: &document{decoder: d, place: documentPlace(number)}, text: content, firstLine: line}
			if err := y.visitAsHelm(); err != nil {
				faults = append(faults, err)
			}
			number++
		}
		text, line = rest, line+bytes.Count(content, newline)
	}
	return objects, faults
}

func hasContent(text []byte) bool {
	for line := range bytes.Lines(text) {
		if !isBlankOrComment(line) {
			return true
		}
	}
	return false
}

func (y *yamlDocument) visitAsHelm() error {
	if len(y.text) > MaxYAMLDocumentBytes {
		return y.faultAtLine(y.firstLine, errDocumentTooLarge)
	}
	doc, err := safeyaml.Parse(y.text)
	if err != nil {
		return y.visitParsed(parsed{err: err})
	}
	doc.AllowDuplicateKeys()
	return y.visitParsed(parsed{anchored: doc})
}
