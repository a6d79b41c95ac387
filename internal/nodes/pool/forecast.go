package pool

import "slices"

// Action is what applying a manifest does to an object's spec.
type Action string

// The actions.
const (
	Create    Action = "Create"
	Update    Action = "Update"
	Unchanged Action = "Unchanged"
)

// Edit is an object of a plan's input that bears on a pool.
type Edit struct {
	Kind   string `json:"kind"`
	Name   string `json:"name"`
	Action Action `json:"action"`
	// Fields are the paths under spec that change, whether or not they replace nodes.
	Fields []string `json:"fields"`
}

// NewEdit describes an edit of an object that is new, or in which fields change.
func NewEdit(kind, name string, isNew bool, fields []string) Edit {
	edit := Edit{kind, name, Unchanged, append([]string{}, fields...)}
	if isNew {
		edit.Action = Create
	} else if len(fields) > 0 {
		edit.Action = Update
	}
	return edit
}

// Forecast is what edits would do to a pool. Its JSON names are a public contract.
type Forecast struct {
	// Replace counts the members that are up to date now and would drift.
	Replace int `json:"replace"`
	// MayReplace counts further members, whose drift only their manager or provider can judge.
	MayReplace int `json:"mayReplace"`
	// AlreadyDrifted counts the members that have drifted with or without the edits.
	AlreadyDrifted int `json:"alreadyDrifted"`
	// Reverted counts the drifted members that would be up to date again.
	Reverted      int    `json:"reverted"`
	DesiredBefore int    `json:"desiredBefore"`
	Edits         []Edit `json:"edits"`
}

// Predict compares a pool as it is with how edits would leave it. before is nil for a new pool.
// The counts of the verdict hold only what is certain. Its state and blockers take the worse case.
func Predict(before, after *Pool) (Verdict, *Forecast) {
	if before == nil {
		before = new(Pool)
	}
	was := map[string]Member{}
	for _, m := range before.Members {
		was[m.Name] = m
	}
	f := &Forecast{DesiredBefore: before.Desired, Edits: after.Edits}
	certain := *after
	certain.Members = slices.Clone(after.Members)
	for i, m := range after.Members {
		old := was[m.Name]
		sure := slices.DeleteFunc(slices.Clone(m.Changes), func(c Change) bool { return c.Possible })
		certain.Members[i].Changes, certain.Members[i].DriftedSince = sure, old.DriftedSince
		switch {
		case len(sure) > 0 && old.Drifted():
			f.AlreadyDrifted++
		case len(sure) > 0:
			f.Replace++
		case m.Drifted():
			f.MayReplace++
		case old.Drifted() && m.Phase == Standing: // Once a member has been picked, it goes anyway.
			f.Reverted++
		}
	}
	v, worst, existing := Judge(&certain), Judge(after), Judge(before).Changes
	if v.State != Unknown {
		v.State = worst.State
	}
	v.Changes = worst.Changes
	for i, change := range v.Changes {
		v.Changes[i].Existing = slices.ContainsFunc(existing, func(c SharedChange) bool { return c.Change == change.Change })
	}
	return v, f
}
