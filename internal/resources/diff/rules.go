package diff

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"driftline.dev/driftline/internal/support/text"
)

// The annotations by which a desired manifest ignores some of its own differences.
const (
	IgnoreAnnotation         = "driftline.dev/ignore"
	IgnoreManagersAnnotation = "driftline.dev/ignore-managers"
)

// RuleSpec is an ignore rule as users write it. Each part that is given must match, and * stands for any text.
type RuleSpec struct {
	Group     string   `json:"group,omitempty"`
	Kind      string   `json:"kind,omitempty"`
	Namespace string   `json:"namespace,omitempty"`
	Name      string   `json:"name,omitempty"`
	Paths     []string `json:"paths,omitempty"`
	Managers  []string `json:"managers,omitempty"`
	// Blank names the parts that were written as null or as an empty string.
	Blank []string `json:"-"`
}

// Rule hides differences.
type Rule struct {
	RuleSpec
	paths  []pattern
	origin string
}

// Compile checks a rule and parses its paths. origin names the rule in errors and in the list of what was ignored.
func (s RuleSpec) Compile(origin string) (Rule, error) {
	rule := Rule{RuleSpec: s, origin: origin}
	if s.Group+s.Kind+s.Namespace+s.Name == "" && len(s.Paths)+len(s.Managers) == 0 {
		return rule, errors.New(origin + ": it is empty, and would hide everything")
	}
	if part := s.blankPart(); part != "" {
		return rule, fmt.Errorf("%s: %s is empty; give it a value, or remove it if the rule should not be limited by it", origin, part)
	}
	for _, written := range s.Paths {
		parsed, err := parsePattern(written)
		if err != nil {
			return rule, fmt.Errorf("%s: %w", origin, err)
		}
		rule.paths = append(rule.paths, parsed)
	}
	return rule, nil
}

// blankPart names a part that is given but has no value, or returns "". Read as absent, it would match everything.
func (s RuleSpec) blankPart() string {
	if len(s.Blank) > 0 {
		return s.Blank[0]
	}
	isBlank := func(value string) bool { return strings.TrimSpace(value) == "" }
	for _, part := range [][2]string{{"group", s.Group}, {"kind", s.Kind}, {"namespace", s.Namespace}, {"name", s.Name}} {
		if part[1] != "" && isBlank(part[1]) {
			return part[0]
		}
	}
	switch {
	case s.Paths != nil && len(s.Paths) == 0:
		return "paths"
	case s.Managers != nil && len(s.Managers) == 0:
		return "managers"
	case slices.ContainsFunc(s.Paths, isBlank):
		return "an item of paths"
	case slices.ContainsFunc(s.Managers, isBlank):
		return "an item of managers"
	}
	return ""
}

// hides reports whether the rule matches a difference at a path whose field managers are owners.
func (r Rule) hides(id Identity, at path, owners []manager) bool {
	optional := func(pattern, value string) bool { return pattern == "" || text.Glob(pattern, value) }
	listed := func(m manager) bool {
		return slices.ContainsFunc(r.Managers, func(pattern string) bool { return text.Glob(strings.TrimSpace(pattern), m.Manager) })
	}
	return optional(r.Group, id.GroupVersionKind().Group) && optional(strings.ToLower(r.Kind), strings.ToLower(id.Kind)) &&
		optional(r.Namespace, id.Namespace) && optional(r.Name, id.Name) &&
		(len(r.paths) == 0 || matchesAny(r.paths, at)) &&
		// A field with several managers is hidden only if the rule lists them all.
		(len(r.Managers) == 0 || len(owners) > 0 && !slices.ContainsFunc(owners, func(m manager) bool { return !listed(m) }))
}

// annotatedRules returns the rules in the object's annotations. An empty annotation gives no rule. Call it only on a
// desired object, so that whoever changes a live one cannot also hide the change.
func (o *Object) annotatedRules() (rules []Rule, err error) {
	paths, _ := o.annotation(IgnoreAnnotation)
	managers, _ := o.annotation(IgnoreManagersAnnotation)
	for _, annotated := range []struct {
		key  string
		spec RuleSpec
	}{{IgnoreAnnotation, RuleSpec{Paths: splitPatterns(paths)}}, {IgnoreManagersAnnotation, RuleSpec{Managers: splitPatterns(managers)}}} {
		if len(annotated.spec.Paths)+len(annotated.spec.Managers) == 0 {
			continue
		}
		rule, err := annotated.spec.Compile("annotation " + annotated.key)
		if err != nil {
			return nil, err
		}
		rules = append(rules, rule)
	}
	return rules, nil
}
