package engine

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"driftline.dev/driftline/internal/pool"
	"driftline.dev/driftline/internal/text"
)

// Selection says which pools a command is about. The zero Selection is all of them.
type Selection struct {
	// Names are NAME or KIND/NAME.
	Names []string
	// Namespace leaves out the pools of other namespaces. As in kubectl, it does not apply to cluster-scoped ones.
	Namespace string
	Labels    labels.Selector
}

func (s Selection) includes(h pool.Heading) bool {
	return (s.Namespace == "" || h.Namespace == "" || h.Namespace == s.Namespace) &&
		(s.Labels == nil || s.Labels.Matches(labels.Set(h.Labels))) &&
		(len(s.Names) == 0 || slices.ContainsFunc(s.Names, func(name string) bool { return named(h.Ref, name) }))
}

// named accepts a kind as kubectl does: in any case, in the plural, or with its group.
func named(ref pool.Ref, argument string) bool {
	kind, name, qualified := strings.Cut(argument, "/")
	if !qualified {
		return ref.Name == argument
	}
	kind, _, _ = strings.Cut(kind, ".")
	return ref.Name == name && strings.EqualFold(strings.TrimSuffix(strings.ToLower(kind), "s"), ref.Kind)
}

// check fails for a name that means several pools of one cluster, or none at all. While something is unreadable the
// pool may be there, and the Unknown row says so.
func (s Selection) check(surveys []Survey) error {
	for _, name := range s.Names {
		found := false
		for _, survey := range surveys {
			var matches []string
			for _, p := range survey.Pools {
				if named(p.Ref, name) {
					matches = append(matches, qualifiedName(p.Ref))
				}
			}
			if len(matches) > 1 {
				return fmt.Errorf("%q is ambiguous: it could be %s; use KIND/NAME or -n", name, text.Some(matches))
			}
			found = found || len(matches) > 0 || survey.Unlisted != nil
		}
		if !found {
			return noMatch(fmt.Sprintf("no pool is named %q", name), surveys)
		}
	}
	return nil
}

func noMatch(message string, surveys []Survey) error {
	if len(surveys) == 1 && len(surveys[0].Notes) > 0 {
		return fmt.Errorf("%s: %s", message, surveys[0].Notes[0])
	}
	return fmt.Errorf("%s", message)
}

func qualifiedName(ref pool.Ref) string {
	if ref.Namespace == "" {
		return ref.Kind + "/" + ref.Name
	}
	return ref.Kind + "/" + ref.Name + " in " + ref.Namespace
}
