package kubefleet

import (
	"cmp"
	"fmt"
	"regexp"

	"driftline.dev/driftline/internal/resources/diff"
)

// What KubeFleet writes in place of a value.
const (
	wholeObject = "(the whole object)"
	omitted     = "(omitted)"
)

var trimmedPath = regexp.MustCompile(`^(.*) (and \d+ more path\(s\))$`)

func (f finding) resource(clusterName string, showValues bool) diff.Resource {
	r := diff.Resource{
		Cluster: clusterName, Identity: f.identity(), State: diff.Drifted, Generation: f.Generation, Fields: []diff.Field{},
		FirstDrifted: cmp.Or(f.FirstDrifted, f.FirstDiffed), Observed: f.Observed,
	}
	details := f.details()
	switch {
	case len(details) == 0:
		r.Message = "KubeFleet gave no details"
	case len(details) == 1 && details[0].saysMissing():
		r.State = diff.Missing
		return r
	case len(details) >= listLimit:
		r.Message = fmt.Sprintf("KubeFleet lists at most %d fields, so more may differ", listLimit)
	}
	for _, d := range details {
		r.Fields = append(r.Fields, d.field(f.resourceID, showValues))
	}
	return r
}

func (d detail) saysMissing() bool {
	return d.Path == "/" && (d.InHub == wholeObject && d.InMember == "" || d.isTrimmed())
}

func (d detail) isTrimmed() bool { return d.InHub == omitted && d.InMember == omitted }

func (d detail) field(of resourceID, showValues bool) diff.Field {
	if d.isTrimmed() {
		field := diff.Field{Path: dottedPath(d.Path), Detail: "KubeFleet left out the values to keep its status small"}
		if match := trimmedPath.FindStringSubmatch(d.Path); match != nil {
			field.Path, field.Detail = dottedPath(match[1]), match[2]+"; "+field.Detail
		}
		return field
	}
	hidesCredential := !showValues && isCredentialAt(d.Path, d.InHub, d.InMember)
	value := func(s string) any {
		switch {
		case s == "":
			return nil
		case hidesCredential, of.isSecretAt(d.Path, s):
			return diff.Hidden
		}
		return s
	}
	return diff.Field{Path: dottedPath(d.Path), Desired: value(d.InHub), Live: value(d.InMember)}
}
