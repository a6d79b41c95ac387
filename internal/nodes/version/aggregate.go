package version

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Count is how many members run a version. Replicas is 0 where a managed control plane does not say.
type Count struct {
	Version  string `json:"version"`
	Replicas int    `json:"replicas,omitzero"`
	// Oldest is when the oldest of them was created, if known. It orders versions that have no natural order.
	Oldest time.Time `json:"-"`
}

// Aggregate adds up counts by version, oldest version first and unparsable ones last. The result does not depend on
// the order of the input, is never nil, and can be aggregated again with others. Empty versions are dropped.
func Aggregate(counts []Count) []Count {
	// Most members share a spelling, so each is parsed once.
	canonical := map[string]string{}
	totals := map[string]*entry{}
	for _, count := range counts {
		if count.Version == "" {
			continue
		}
		name, seen := canonical[count.Version]
		if !seen {
			name = Canonical(count.Version)
			canonical[count.Version] = name
		}
		if totals[name] == nil {
			parsed, err := Parse(name)
			totals[name] = &entry{Count{Version: name}, parsed, err == nil}
		}
		totals[name].add(count)
	}
	entries := make([]*entry, 0, len(totals))
	for _, e := range totals {
		entries = append(entries, e)
	}
	sortEntries(entries)
	result := make([]Count, len(entries))
	for i, e := range entries {
		result[i] = e.Count
	}
	return result
}

type entry struct {
	Count
	parsed   Version
	parsable bool
}

func (e *entry) add(count Count) {
	e.Replicas += count.Replicas
	if !count.Oldest.IsZero() && (e.Oldest.IsZero() || count.Oldest.Before(e.Oldest)) {
		e.Oldest = count.Oldest
	}
}

// sortEntries puts builds of one release that differ only in numbers, such as -gke.9 and -gke.10, in numeric order.
// Such a family moves as one, by its oldest member: comparing pairs sometimes by number and sometimes by age would
// not be a total order.
func sortEntries(entries []*entry) {
	families := map[string]*entry{}
	for _, e := range entries {
		if families[e.family()] == nil {
			families[e.family()] = &entry{}
		}
		families[e.family()].add(e.Count)
	}
	slices.SortFunc(entries, func(a, b *entry) int {
		switch {
		case !a.parsable && !b.parsable:
			return cmp.Compare(a.Version, b.Version)
		case !a.parsable:
			return 1
		case !b.parsable:
			return -1
		}
		return cmp.Or(
			a.parsed.Compare(b.parsed),
			cmp.Compare(a.suffixRank(), b.suffixRank()),
			families[a.family()].Oldest.Compare(families[b.family()].Oldest),
			cmp.Compare(a.family(), b.family()),
			slices.CompareFunc(a.buildNumbers(), b.buildNumbers(), compareDigits),
			cmp.Compare(a.Version, b.Version),
		)
	})
}

// suffixRank follows Cluster API's lists: a suffix with a dash, then none, then one with a plus.
func (e *entry) suffixRank() int {
	switch {
	case e.parsed.Suffix == "":
		return 0
	case e.parsed.Suffix[0] == '-':
		return -1
	}
	return 1
}

// buildNumber matches a dotted piece that is all digits. Digits inside a word may be part of a commit hash.
var buildNumber = regexp.MustCompile(`[.+]\d+\b`)

func (e *entry) family() string {
	return strings.TrimSuffix(e.Version, e.parsed.Suffix) + buildNumber.ReplaceAllString(e.parsed.Suffix, ".#")
}

func (e *entry) buildNumbers() []string { return buildNumber.FindAllString(e.parsed.Suffix, -1) }

func compareDigits(a, b string) int {
	a, b = strings.TrimLeft(a, ".+0"), strings.TrimLeft(b, ".+0")
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}
