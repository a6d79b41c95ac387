package loop_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"driftline.dev/driftline/internal/support/loop"
)

const ms = time.Millisecond

// starts runs a loop for a minute of fake time, and returns when each pass began.
func starts(t *testing.T, l *loop.Loop, wakes []time.Duration, results ...loop.Next) (began []time.Duration) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for _, at := range wakes {
		time.AfterFunc(at, l.Wake)
	}
	start := time.Now()
	l.Run(ctx, func() loop.Next {
		began = append(began, time.Since(start))
		return results[min(len(began), len(results))-1]
	})
	return began
}

func TestWhenPassesStart(t *testing.T) {
	idle := loop.WhenWoken()
	for name, c := range map[string]struct {
		wakes   []time.Duration
		results []loop.Next
		want    []time.Duration
	}{
		"nothing changes":           {nil, []loop.Next{idle}, []time.Duration{0}},
		"a burst makes one pass":    {[]time.Duration{1000 * ms, 1010 * ms, 1020 * ms}, []loop.Next{idle}, []time.Duration{0, 1050 * ms}},
		"the interval is kept":      {[]time.Duration{10 * ms, 410 * ms}, []loop.Next{idle}, []time.Duration{0, 400 * ms, 800 * ms}},
		"its time comes":            {nil, []loop.Next{loop.After(2000 * ms), idle}, []time.Duration{0, 2050 * ms}},
		"a time in the past":        {nil, []loop.Next{loop.After(-ms), idle}, []time.Duration{0, 400 * ms}},
		"NotBefore outlasts a wake": {[]time.Duration{10 * ms}, []loop.Next{idle.NotBefore(3000 * ms), idle}, []time.Duration{0, 3000 * ms}},
		"Now and Stop":              {[]time.Duration{10 * ms}, []loop.Next{loop.Now(), loop.Stop()}, []time.Duration{0, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				if got := starts(t, loop.New(50*ms, 400*ms), c.wakes, c.results...); !slices.Equal(got, c.want) {
					t.Errorf("passes began at %v, want %v", got, c.want)
				}
			})
		})
	}
}

func TestAWakeDuringAPassIsNotLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, passes := loop.New(ms, 0), 0
		l.Run(t.Context(), func() loop.Next {
			passes++
			if passes == 2 {
				return loop.Stop()
			}
			l.Wake()
			return loop.WhenWoken()
		})
		if passes != 2 {
			t.Errorf("%d passes, want 2", passes)
		}
	})
}

func TestRetriesBackOffUntilAPassSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		results := append(slices.Repeat([]loop.Next{loop.Retry()}, 7), loop.Now(), loop.Retry(), loop.Stop())
		began := starts(t, loop.New(0, 0), nil, results...)
		for i, least := range []time.Duration{200 * ms, 400 * ms, 800 * ms, 1600 * ms, 3200 * ms, 5000 * ms, 5000 * ms, 0, 200 * ms} {
			if gap := began[i+1] - began[i]; gap < least || gap > least*6/5 {
				t.Errorf("pause %d was %v, want %v and up to a fifth more", i, gap, least)
			}
		}
	})
}
