package fleet

import (
	"slices"

	"driftline.dev/driftline/internal/support/text"
)

// ClusterKind is the kind that JSON and tables give to a cluster that could not be read.
const ClusterKind = "Cluster"

// Document is what every JSON and YAML result has.
type Document struct {
	APIVersion string   `json:"apiVersion"`
	Kind       string   `json:"kind"`
	Notes      []string `json:"notes"`
	// Errors say what is Unknown, and why.
	Errors []string `json:"errors"`
}

// NewDocument returns a Document with no notes or errors.
func NewDocument(kind string) Document {
	return Document{APIVersion: "driftline.dev/v1alpha1", Kind: kind, Notes: []string{}, Errors: []string{}}
}

// Prefix starts a note or error with the name of the source that it is about, if there are several.
func (f *Fleet) Prefix(source string) string {
	if len(f.Sources) == 1 {
		return ""
	}
	return source + ": "
}

// Remarks collects notes or errors, and folds the same one about many subjects into one line.
type Remarks []remark

type remark struct {
	text     string
	subjects []string
}

// Add records texts about a subject, which may be empty.
func (rs *Remarks) Add(subject string, texts ...string) {
	for _, t := range texts {
		at := slices.IndexFunc(*rs, func(r remark) bool { return r.text == t })
		if at < 0 {
			at, *rs = len(*rs), append(*rs, remark{text: t})
		}
		if subject != "" {
			(*rs)[at].subjects = append((*rs)[at].subjects, subject)
		}
	}
}

// Lines returns one line for each text, in the order in which they were first added.
func (rs *Remarks) Lines(prefix string) []string {
	var lines []string
	for _, r := range *rs {
		if len(r.subjects) == 0 {
			lines = append(lines, prefix+r.text)
		} else {
			lines = append(lines, prefix+text.Some(r.subjects)+": "+r.text)
		}
	}
	return lines
}

// Causes returns the message of each error that errors.Join has joined.
func Causes(err error) []string {
	joined, several := err.(interface{ Unwrap() []error })
	if !several {
		return []string{err.Error()}
	}
	var all []string
	for _, cause := range joined.Unwrap() {
		all = append(all, cause.Error())
	}
	return all
}
