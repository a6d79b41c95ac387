package board

import (
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
)

// mostSamples bounds the history of a pool. Past it, the older half is thinned out.
const mostSamples = 400

// Counts divides a pool's nodes. Drifted ones are free to be replaced, and Blocked ones are not.
type Counts struct{ UpToDate, Drifted, Blocked, Unknown int }

// CountsOf does not vouch for the nodes of an Unknown pool that seem to be up to date.
func CountsOf(v *pool.Verdict) Counts {
	if v.State == pool.Unknown {
		return Counts{Drifted: v.Drifted - v.Held, Blocked: v.Held, Unknown: v.UpToDate}
	}
	return Counts{UpToDate: v.UpToDate, Drifted: v.Drifted - v.Held, Blocked: v.Held}
}

// Total is the number of nodes.
func (c Counts) Total() int { return c.UpToDate + c.Drifted + c.Blocked + c.Unknown }

// Plus adds counts up.
func (c Counts) Plus(other Counts) Counts {
	return Counts{c.UpToDate + other.UpToDate, c.Drifted + other.Drifted, c.Blocked + other.Blocked, c.Unknown + other.Unknown}
}

// Sample is a pool's counts from a moment until the next sample.
type Sample struct {
	At time.Time
	Counts
}

// history is what has been seen of one pool.
type history struct {
	// samples is only appended to or replaced, so that a frame can keep it.
	samples []Sample

	revision string
	seen     time.Time
	state    pool.State
	drifted  int
	pace
}

// pace counts only the time in which the pool was seen rolling, so that a blocked hour does not slow the estimate.
type pace struct {
	replaced               int
	rolling, rollingAtLast time.Duration
}

func (h *history) observe(v *pool.Verdict, revision string, now time.Time) {
	switch {
	case v.State == pool.Unknown:
	// Nodes that an edit makes current again were not replaced.
	case revision != h.revision, v.Drifted == 0:
		h.pace, h.revision = pace{}, revision
	case h.state == pool.Rolling:
		if h.rolling += now.Sub(h.seen); v.Drifted < h.drifted {
			h.replaced, h.rollingAtLast = h.replaced+h.drifted-v.Drifted, h.rolling
		}
	}
	h.seen, h.state, h.drifted = now, v.State, v.Drifted
	if counts := CountsOf(v); len(h.samples) == 0 || h.samples[len(h.samples)-1].Counts != counts {
		h.samples = append(thinned(h.samples), Sample{now, counts})
	}
}

func thinned(samples []Sample) []Sample {
	if len(samples) < mostSamples {
		return samples
	}
	var kept []Sample
	for i, sample := range samples {
		if i%2 == 0 || i >= mostSamples/2 {
			kept = append(kept, sample)
		}
	}
	return kept
}

// finish is zero until a node has been seen replaced, and while any is held, since the rollout would not end.
func (h *history) finish(v *pool.Verdict) time.Time {
	if v.State != pool.Rolling || v.Held > 0 || h.replaced == 0 {
		return time.Time{}
	}
	usual := h.rollingAtLast / time.Duration(h.replaced)
	if h.rolling-h.rollingAtLast > max(3*usual, time.Minute) {
		return time.Time{} // The pace no longer says anything.
	}
	// A replacement that is overdue slows the pace before it ends.
	each := max(usual, h.rolling/time.Duration(h.replaced+1))
	return h.seen.Add(each*time.Duration(h.replaced+v.Drifted) - h.rolling)
}
