package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/ui/board"
	"driftline.dev/driftline/internal/ui/wording"
)

// Changes writes a line whenever something about a pool has changed, for output that is no terminal.
type Changes struct {
	Printer
	said  map[board.Key]saidOfPool
	doubt string
}

type saidOfPool struct{ name, facts string }

// Show presents the latest frame.
func (c *Changes) Show(f *board.Frame) {
	stamp, names, said := f.Now.UTC().Format(time.TimeOnly), wording.PoolNames(f.Pools), map[board.Key]saidOfPool{}
	incomplete := f.Incomplete()
	for i := range f.Pools {
		p := &f.Pools[i]
		said[p.Key()] = saidOfPool{names[p.Key()], poolFacts(p)}
		// The estimate moves with the clock, which is no change.
		if facts := said[p.Key()].facts; facts != c.said[p.Key()].facts {
			c.Line("%s %s: %s", stamp, names[p.Key()], wording.Join("; ", facts, wording.Finish(p, f.Now)))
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
	if doubt := wording.Doubt(f); doubt != c.doubt && len(said) > 0 {
		c.Line("%s %s", stamp, cmp.Or(doubt, "Every cluster has been read."))
		c.doubt = doubt
	}
	c.said = said
}

func poolFacts(p *board.Pool) string {
	if p.State == pool.Unknown {
		return "Unknown: " + p.Errors[0]
	}
	facts := wording.Join(", ", string(p.State), fmt.Sprintf("%d/%d up to date", p.UpToDate, p.Nodes), versionCounts(p.Versions))
	if len(p.Blockers) > 0 {
		facts += "; held by " + wording.BlockedBy(p.Blockers, false)
	}
	return facts
}
