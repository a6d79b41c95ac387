package board

import (
	"slices"
	"strings"
)

// Matches reports whether each word of a filter is in one of the texts, in any case.
func Matches(filter string, texts ...string) bool {
	all := strings.ToLower(strings.Join(texts, " "))
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(filter)), func(word string) bool { return !strings.Contains(all, word) })
}

// Filter returns the pools whose names, state, versions or blockers match.
func (f *Frame) Filter(filter string) []Pool {
	if filter == "" {
		return f.Pools
	}
	return slices.DeleteFunc(slices.Clone(f.Pools), func(p Pool) bool {
		texts := []string{p.Source, p.Cluster + "/" + p.Name, p.Namespace, p.Kind, string(p.State)}
		for _, count := range p.Versions {
			texts = append(texts, count.Version)
		}
		for _, blocker := range p.Blockers {
			texts = append(texts, string(blocker.Reason), blocker.Object)
		}
		return !Matches(filter, texts...)
	})
}
