package board_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/ui/board"
)

// rollout is one pool of 1,000 nodes on a board whose clock the test moves.
type rollout struct {
	*board.Board
	now      time.Time
	revision string
}

func newRollout() *rollout {
	r := &rollout{now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), revision: "1"}
	r.Board = board.New(func() time.Time { return r.now })
	return r
}

// show returns the time to the estimated finish, or "none".
func (r *rollout) show(after time.Duration, state pool.State, drifted, held int) string {
	r.now = r.now.Add(after)
	verdict := pool.Verdict{Ref: pool.Ref{Name: "web"}, State: state, Nodes: 1000, Drifted: drifted, Held: held, UpToDate: 1000 - drifted}
	r.ShowPools("prod", &survey.Observation{Pools: []survey.PoolStatus{{Verdict: verdict, Pool: &pool.Pool{Revision: r.revision}}}})
	if finish := r.Frame().Pools[0].Finish; !finish.IsZero() {
		return finish.Sub(r.now).String()
	}
	return "none"
}

func TestTheFinishFollowsTheObservedPace(t *testing.T) {
	r := newRollout()
	for i, step := range []struct {
		after         time.Duration
		state         pool.State
		drifted, held int
		want          string
	}{
		{0, pool.Rolling, 10, 0, "none"},
		{2 * time.Minute, pool.Rolling, 9, 0, "18m0s"},
		{time.Minute, pool.Rolling, 9, 0, "17m0s"},
		{time.Minute, pool.Rolling, 8, 1, "none"},
		{0, pool.Blocked, 8, 8, "none"},
		{time.Hour, pool.Rolling, 8, 0, "16m0s"},
		{0, pool.Unknown, 0, 0, "none"},
		{time.Hour, pool.Rolling, 4, 0, "8m0s"},
		{5 * time.Minute, pool.Rolling, 4, 0, "9m0s"},
		{2 * time.Minute, pool.Rolling, 4, 0, "none"},
		{time.Minute, pool.Current, 0, 0, "none"},
		{time.Minute, pool.Rolling, 5, 0, "none"},
	} {
		if got := r.show(step.after, step.state, step.drifted, step.held); got != step.want {
			t.Fatalf("step %d: got %s, want %s", i, got, step.want)
		}
	}
	r.revision = "2"
	if got := r.show(time.Second, pool.Rolling, 1, 0); got != "none" {
		t.Errorf("an edit that is taken back counts as replacements: %s", got)
	}
}

func TestHistoryIsBoundedAndOutlastsAnOutage(t *testing.T) {
	r := newRollout()
	start := r.now.Add(time.Second)
	for drifted := 999; drifted > 0; drifted-- {
		r.show(time.Second, pool.Rolling, drifted, 0)
	}
	r.ShowPools("prod", survey.Unreadable("prod", errors.New("cut off")))
	if pools := r.Frame().Pools; len(pools) != 1 || pools[0].State != pool.Unknown {
		t.Fatalf("during the outage: %+v", pools)
	}
	r.show(time.Second, pool.Current, 0, 0)
	history := r.Frame().Pools[0].History
	if last := len(history) - 1; last > 400 || !history[0].At.Equal(start) || history[last-1].Total() != 0 || history[last].UpToDate != 1000 {
		t.Errorf("%d samples, from %v to %v", len(history), history[0], history[last-1:])
	}
}

func TestSourcesAreUnreadAndThenStale(t *testing.T) {
	r := newRollout()
	r.Expect("file", true)
	r.Expect("slow", false)
	r.ShowPools("file", new(survey.Observation))
	r.show(0, pool.Current, 0, 0)
	r.ShowComparison(board.Comparison{Name: "diff", Updated: r.now})
	for _, want := range []string{"[slow] []", "[slow] [prod diff]"} {
		if got := fmt.Sprint(r.Frame().Unread(), r.Frame().Stale()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		r.now = r.now.Add(time.Minute)
	}
}
