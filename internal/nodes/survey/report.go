package survey

import (
	"time"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/pool"
)

// NewReport returns a report of no pools.
func NewReport() *Report { return &Report{Document: fleet.NewDocument("PoolList"), Pools: []Row{}} }

// Report is the result of status, explain, wait and plan.
type Report struct {
	fleet.Document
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
		var notes, failures fleet.Remarks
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
			notes.Add(subject, row.Notes...)
			failures.Add(subject, row.Errors...)
		}
		notes.Add("", s.Notes...)
		prefix := f.Prefix(f.Sources[i].Name)
		r.Notes, r.Errors = append(r.Notes, notes.Lines(prefix)...), append(r.Errors, failures.Lines(prefix)...)
	}
	return r
}
