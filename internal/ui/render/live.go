package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
	"driftline.dev/driftline/internal/ui/board"
)

// Finish says how long a rollout is likely to take yet. It is empty where there is no estimate.
func Finish(p *board.Pool, now time.Time) string {
	switch left := p.Finish.Sub(now); {
	case p.Finish.IsZero():
		return ""
	case left < time.Minute:
		return "done in under 1m"
	default:
		return "done in about " + duration.HumanDuration(left.Round(time.Minute))
	}
}

// Outlook is why a pool is Unknown, or else when it will be done and what holds it.
func Outlook(p *board.Pool, now time.Time) string {
	if p.State == pool.Unknown {
		return p.Errors[0]
	}
	return joinPresent("; ", Finish(p, now), BlockedBy(p.Blockers, false))
}

// Doubt says which clusters a frame cannot speak for. It is empty if there are none.
func Doubt(f *board.Frame) string {
	var unread, stale, incomplete string
	if names := f.Incomplete(); len(names) > 0 {
		incomplete = "Totals are incomplete: cannot read all of " + text.Some(names) + "."
	}
	if names := f.Unread(); len(names) > 0 {
		unread = "Still reading " + text.Some(names) + "."
	}
	if names := f.Stale(); len(names) > 0 {
		stale = "Stale: no complete answer lately from " + text.Some(names) + "."
	}
	return joinPresent(" ", stale, incomplete, unread)
}

// SnapshotTimes is empty for live clusters.
func SnapshotTimes(f *board.Frame) string {
	var times []time.Time
	for _, s := range f.Sources {
		if s.Snapshot && s.Overview != nil {
			times = append(times, s.Overview.AsOf)
		}
	}
	if when := period(times); when != "" {
		return "Snapshot, judged as of " + when
	}
	return ""
}

// PoolNames gives each pool the shortest name that tells it from the others.
func PoolNames(pools []board.Pool) map[board.Key]string {
	qualified := slices.ContainsFunc(pools, func(p board.Pool) bool { return p.Cluster != pools[0].Cluster })
	names, uses := make(map[board.Key]string, len(pools)), map[string]int{}
	for i := range pools {
		p, name := &pools[i], pools[i].Name
		if qualified && p.Kind != fleet.ClusterKind {
			name = p.Cluster + "/" + name
		}
		names[p.Key()] = name
		uses[name]++
	}
	for key, name := range names {
		if uses[name] > 1 {
			names[key] = fmt.Sprintf("%s (%s)", name, joinPresent(" ", key.Kind, key.Namespace, strings.TrimPrefix(key.Source, key.Cluster)))
		}
	}
	return names
}

// Changes writes a line whenever something about a pool has changed, for output that is no terminal.
type Changes struct {
	Printer
	said  map[board.Key]saidOfPool
	doubt string
}

type saidOfPool struct{ name, facts string }

// Show presents the latest frame.
func (c *Changes) Show(f *board.Frame) {
	stamp, names, said := f.Now.UTC().Format(time.TimeOnly), PoolNames(f.Pools), map[board.Key]saidOfPool{}
	incomplete := f.Incomplete()
	for i := range f.Pools {
		p := &f.Pools[i]
		said[p.Key()] = saidOfPool{names[p.Key()], poolFacts(p)}
		// The estimate moves with the clock, which is no change.
		if facts := said[p.Key()].facts; facts != c.said[p.Key()].facts {
			c.Line("%s %s: %s", stamp, names[p.Key()], joinPresent("; ", facts, Finish(p, f.Now)))
		}
	}
	var gone []string
	for key, before := range c.said {
		if _, listed := said[key]; !listed && !slices.Contains(incomplete, key.Source) && key.Kind != fleet.ClusterKind {
			gone = append(gone, before.name)
		}
	}
	for _, name := range slices.Sorted(slices.Values(gone)) {
		c.Line("%s %s: gone", stamp, name)
	}
	// Before the first pool there is nothing to take for the whole.
	if doubt := Doubt(f); doubt != c.doubt && len(said) > 0 {
		c.Line("%s %s", stamp, cmp.Or(doubt, "Every cluster has been read."))
		c.doubt = doubt
	}
	c.said = said
}

func poolFacts(p *board.Pool) string {
	if p.State == pool.Unknown {
		return "Unknown: " + p.Errors[0]
	}
	facts := joinPresent(", ", string(p.State), fmt.Sprintf("%d/%d up to date", p.UpToDate, p.Nodes), versionCounts(p.Versions))
	if len(p.Blockers) > 0 {
		facts += "; held by " + BlockedBy(p.Blockers, false)
	}
	return facts
}
