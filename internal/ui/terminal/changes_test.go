package terminal_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/ui/board"
	"driftline.dev/driftline/internal/ui/terminal"
	"driftline.dev/driftline/internal/ui/wording"
)

func TestLiveViewsSayWhatTheyLack(t *testing.T) {
	p := &pool.Pool{Ref: pool.Ref{Name: "web"}, Members: []pool.Member{{Name: "a"}}, Errors: []string{"forbidden"}}
	b := board.New(time.Now)
	b.Expect("slow", false)
	b.ShowPools("prod", &survey.Observation{Pools: []survey.PoolStatus{survey.Judge(p)}})
	var out strings.Builder
	changes := terminal.Changes{Printer: terminal.Printer{Out: &out}}
	changes.Show(b.Frame())
	changes.Show(b.Frame())
	b.ShowPools("slow", &survey.Observation{Notes: []string{"no Karpenter"}})
	changes.Show(b.Frame())
	if !regexp.MustCompile(`^\S+ web: Unknown: forbidden\n\S+ Still reading slow.\n\S+ Every cluster has been read.\n$`).MatchString(out.String()) {
		t.Error(out.String())
	}

	f, screen := b.Frame(), terminal.Screen{Width: 80}
	lines := strings.Join(append(screen.Summary(f), screen.Pools(f.Pools, wording.PoolNames(f.Pools), 0, 1, 0, f.Now)...), "\n")
	if !strings.Contains(lines, "1 note: slow: no Karpenter") || !strings.Contains(lines, "?????????? 0/1") {
		t.Error(lines)
	}
}

func TestOnlyAPoolMissingFromACompleteListIsGone(t *testing.T) {
	web := survey.Judge(&pool.Pool{Ref: pool.Ref{Cluster: "prod", Name: "web"}})
	b := board.New(time.Now)
	var out strings.Builder
	changes := terminal.Changes{Printer: terminal.Printer{Out: &out}}
	listed := &survey.Observation{Pools: []survey.PoolStatus{web}}
	for _, o := range []*survey.Observation{listed, survey.Unreadable("prod", errors.New("refused")), listed, {}} {
		b.ShowPools("prod", o)
		changes.Show(b.Frame())
	}
	if got := out.String(); strings.Count(got, "gone") != 1 || !strings.HasSuffix(got, " web: gone\n") {
		t.Error(got)
	}
}
