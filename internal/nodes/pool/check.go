package pool

import (
	"cmp"
	"fmt"
	"slices"
)

// CheckName says what a check compares.
type CheckName string

// The checks that every pool has.
const (
	// CheckObserved is whether the manager has seen the latest edit of the pool and its class.
	CheckObserved CheckName = "Observed"
	// CheckTemplate compares the members with the pool's own spec.
	CheckTemplate CheckName = "Template"
	// CheckClass compares them with the class or templates that the pool refers to.
	CheckClass   CheckName = "Class"
	CheckImage   CheckName = "Image"
	CheckVersion CheckName = "Version"
)

var checkNames = []CheckName{CheckObserved, CheckTemplate, CheckClass, CheckImage, CheckVersion}

// CheckResult is the outcome of a check.
type CheckResult string

// The results.
const (
	// Passed means that something was compared, and held.
	Passed CheckResult = "Passed"
	Failed CheckResult = "Failed"
	// NotChecked means that something is declared and could not be compared.
	NotChecked CheckResult = "NotChecked"
	// NotApplicable means that nothing is declared.
	NotApplicable CheckResult = "NotApplicable"
)

// bestFirst orders the results. The empty one is that of a check which is yet to be made.
var bestFirst = []CheckResult{"", NotApplicable, Passed, NotChecked, Failed}

// Check is one piece of the evidence for a verdict. Its JSON names are a public contract.
type Check struct {
	Name   CheckName   `json:"name"`
	Result CheckResult `json:"result"`
	Detail string      `json:"detail"`
}

// RequiredChecks returns every check as yet to be made. A pool that starts with these is not Current until its manager
// has recorded each, so a check that is forgotten cannot pass.
func RequiredChecks() []Check {
	checks := make([]Check, len(checkNames))
	for i, name := range checkNames {
		checks[i].Name = name
	}
	return checks
}

// Check records what was compared, and how. For each name the worst result is kept, with its first detail.
// NotChecked keeps the pool from being Current, and shuts its gate. Judge sets Failed for the members' changes.
func (p *Pool) Check(name CheckName, result CheckResult, format string, args ...any) {
	if result == NotChecked {
		p.AddUnknownIfNoDrift(fmt.Sprintf(format, args...))
	}
	at := slices.IndexFunc(p.Checks, func(c Check) bool { return c.Name == name })
	if at < 0 {
		at, p.Checks = len(p.Checks), append(p.Checks, Check{Name: name})
	}
	if slices.Index(bestFirst, result) > slices.Index(bestFirst, p.Checks[at].Result) {
		p.Checks[at] = Check{name, result, fmt.Sprintf(format, args...)}
	}
}

// unproven returns the reasons why finding no drift in the pool proves nothing.
func (p *Pool) unproven() []string {
	if len(p.UnknownIfNoDrift)+len(p.Errors) > 0 {
		return p.UnknownIfNoDrift
	}
	if at := slices.IndexFunc(p.Checks, func(c Check) bool { return c.Result == "" }); at >= 0 {
		return []string{fmt.Sprintf("the check %s was not made", p.Checks[at].Name)}
	}
	return nil
}

// judgeChecks returns the pool's checks in a fixed order, with those failed that one of the changes contradicts.
func judgeChecks(p *Pool, changes []SharedChange) []Check {
	checks := []Check{}
	for _, name := range checkNames {
		check := Check{Name: name}
		recorded := slices.IndexFunc(p.Checks, func(c Check) bool { return c.Name == name })
		if recorded >= 0 {
			check = p.Checks[recorded]
		}
		failing := slices.IndexFunc(changes, func(c SharedChange) bool { return !c.Possible && c.failedCheck() == name })
		switch {
		case failing >= 0 && check.Result != Failed:
			check.Result, check.Detail = Failed, changes[failing].summary()
		case recorded < 0:
			continue
		case len(p.Errors) > 0 && (check.Result == "" || check.Result == Passed):
			// What was compared may have been stale or incomplete.
			check.Result, check.Detail = NotChecked, p.Errors[0]
		case check.Result == "":
			check.Result, check.Detail = NotChecked, p.unproven()[0]
		}
		checks = append(checks, check)
	}
	return checks
}

// ImagePath is the Path of a change of a member's machine image.
const ImagePath = "image"

// failedCheck returns the check that a change fails. What a provider resolves for a class, such as its subnets,
// counts as part of the class.
func (c Change) failedCheck() CheckName {
	switch {
	case c.Cause == CauseVersion:
		return CheckVersion
	case c.Path == ImagePath:
		return CheckImage
	case c.Cause == CausePool:
		return CheckTemplate
	}
	return CheckClass
}

func (c Change) summary() string {
	if c.Path == "" {
		return cmp.Or(c.Detail, "members differ")
	}
	return c.Path + " differs"
}
