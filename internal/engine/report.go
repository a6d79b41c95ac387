package engine

import (
	"slices"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
)

// Document is what every JSON and YAML result has.
type Document struct {
	APIVersion string   `json:"apiVersion"`
	Kind       string   `json:"kind"`
	Notes      []string `json:"notes"`
	// Errors say what is Unknown, and why.
	Errors []string `json:"errors"`
}

// NewReport returns a report of no pools.
func NewReport() *Report { return &Report{Document: newDocument("PoolList"), Pools: []Row{}} }

func newDocument(kind string) Document {
	return Document{APIVersion: "driftline.dev/v1alpha1", Kind: kind, Notes: []string{}, Errors: []string{}}
}

// Report is the result of status, explain, wait and plan.
type Report struct {
	Document
	Pools []Row `json:"pools"`
}

// Row is the verdict on one pool.
type Row struct {
	pool.Verdict
	// Forecast is set by plan.
	*pool.Forecast
	// Gate is set by wait.
	Gate *pool.Reading `json:"gate,omitzero"`
	// AsOf is the time of the verdict, from which ages are shown.
	AsOf time.Time `json:"-"`
}

func (f *Fleet) report(surveys []Survey) *Report {
	r := NewReport()
	for i, s := range surveys {
		var notes, failures remarks
		for _, p := range s.all() {
			row := Row{AsOf: s.Now}
			if len(p.Edits) > 0 {
				row.Verdict, row.Forecast = pool.Predict(s.before[p.Ref], p)
			} else {
				row.Verdict = pool.Judge(p)
			}
			r.Pools = append(r.Pools, row)
			subject := p.Name
			if p == s.Unlisted {
				subject = ""
			}
			notes.add(subject, row.Notes)
			failures.add(subject, row.Errors)
		}
		notes.add("", s.Notes)
		prefix := f.prefix(f.Sources[i].Name)
		r.Notes, r.Errors = append(r.Notes, notes.lines(prefix)...), append(r.Errors, failures.lines(prefix)...)
	}
	return r
}

// prefix names the cluster that a remark is about, where there are several.
func (f *Fleet) prefix(name string) string {
	if len(f.Sources) == 1 {
		return ""
	}
	return name + ": "
}

// remarks folds the same remark on many pools into one line.
type remarks []remark

type remark struct {
	text     string
	subjects []string
}

func (rs *remarks) add(subject string, texts []string) {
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

func (rs *remarks) lines(prefix string) []string {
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
