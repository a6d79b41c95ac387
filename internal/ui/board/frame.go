package board

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/nodes/version"
)

// staleAfter is several times the longest pause between two looks at a quiet cluster.
const staleAfter = 30 * time.Second

// Frame is the board at one moment.
type Frame struct {
	Now     time.Time
	Sources []Source
	// Pools are in order, worst first.
	Pools       []Pool
	Comparisons []Comparison
}

// Pool is the verdict on a pool, and what has been seen of its rollout.
type Pool struct {
	survey.PoolStatus
	Source  string
	History []Sample
	// Finish is an estimate, or zero.
	Finish time.Time
}

// Key tells a pool from all others on a board.
type Key struct{ Source, Cluster, Kind, Namespace, Name string }

// Key returns the pool's.
func (p *Pool) Key() Key { return Key{p.Source, p.Cluster, p.Kind, p.Namespace, p.Name} }

// Counts divides the pool's nodes.
func (p *Pool) Counts() Counts { return CountsOf(&p.Verdict) }

// WorstFirst lists the states. Unknown leads, since it may hide any of the others.
func WorstFirst() []pool.State {
	return []pool.State{pool.Unknown, pool.Blocked, pool.Rolling, pool.Current}
}

// Frame returns the present one.
func (b *Board) Frame() *Frame {
	b.mu.Lock()
	defer b.mu.Unlock()
	f := &Frame{Now: b.now()}
	for _, name := range slices.Sorted(maps.Keys(b.sources)) {
		s := b.sources[name]
		if f.Sources = append(f.Sources, s.Source); s.Overview == nil {
			continue
		}
		for _, p := range s.Overview.Rows() {
			shown := Pool{PoolStatus: p, Source: name}
			if h := s.histories[p.Ref]; !s.Snapshot {
				if shown.History = h.samples; !f.tooOld(s.Updated) {
					shown.Finish = h.finish(&p.Verdict)
				}
			}
			f.Pools = append(f.Pools, shown)
		}
	}
	order := WorstFirst()
	slices.SortStableFunc(f.Pools, func(a, b Pool) int { return cmp.Compare(slices.Index(order, a.State), slices.Index(order, b.State)) })
	for _, name := range slices.Sorted(maps.Keys(b.comparisons)) {
		f.Comparisons = append(f.Comparisons, b.comparisons[name])
	}
	return f
}

// Unread names the sources that have not been read yet.
func (f *Frame) Unread() []string {
	return f.sourceNames(func(s Source) bool { return s.Overview == nil })
}

// Incomplete names the sources that may have more pools than could be listed.
func (f *Frame) Incomplete() []string {
	return f.sourceNames(func(s Source) bool {
		return s.Overview != nil && !s.Overview.Complete()
	})
}

// Stale names the clusters and comparisons whose last look is too old to go by.
func (f *Frame) Stale() []string {
	names := f.sourceNames(func(s Source) bool { return s.Overview != nil && !s.Snapshot && f.tooOld(s.Updated) })
	for _, c := range f.Comparisons {
		if !c.Updated.IsZero() && f.tooOld(c.Updated) {
			names = append(names, c.Name)
		}
	}
	return names
}

func (f *Frame) tooOld(updated time.Time) bool { return f.Now.Sub(updated) > staleAfter }

// Notes are those of all sources.
func (f *Frame) Notes() (notes []string) {
	for _, s := range f.Sources {
		if s.Overview != nil {
			notes = append(notes, f.attribute(s.Name, s.Overview.Notes)...)
		}
	}
	return notes
}

func (f *Frame) sourceNames(test func(Source) bool) (names []string) {
	for _, s := range f.Sources {
		if test(s) {
			names = append(names, s.Name)
		}
	}
	return names
}

// Report gives the pools as the status command does.
func (f *Frame) Report() *survey.Report {
	report := survey.NewReport()
	report.Notes = append(report.Notes, f.Notes()...)
	for _, s := range f.Sources {
		if s.Overview == nil {
			continue
		}
		for _, p := range s.Overview.Rows() {
			p.Members = nil
			report.Pools = append(report.Pools, p)
			for _, failure := range f.attribute(s.Name, p.Errors) {
				if !slices.Contains(report.Errors, failure) {
					report.Errors = append(report.Errors, failure)
				}
			}
		}
	}
	for _, name := range f.Stale() {
		report.Errors = append(report.Errors, name+": no complete answer lately")
	}
	return report
}

// attribute names the source of remarks, where there are several.
func (f *Frame) attribute(source string, remarks []string) []string {
	if len(f.Sources) == 1 {
		return remarks
	}
	named := make([]string, len(remarks))
	for i, remark := range remarks {
		named[i] = source + ": " + remark
	}
	return named
}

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

// Totals sums up pools.
type Totals struct {
	Pools    int
	States   map[pool.State]int
	Nodes    Counts
	Versions []version.Count
}

// Sum returns the totals of the pools.
func Sum(pools []Pool) Totals {
	t := Totals{Pools: len(pools), States: map[pool.State]int{}}
	for i := range pools {
		p := &pools[i]
		t.States[p.State]++
		t.Nodes, t.Versions = t.Nodes.Plus(p.Counts()), append(t.Versions, p.Versions...)
	}
	t.Versions = version.Aggregate(t.Versions)
	return t
}
