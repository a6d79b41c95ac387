package tui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/ui/board"
)

const hostile = "池池\x1b]0;title\x07\x1b[2J\n"

// fleet has 500 pools, of which one is blocked.
func fleet(blocked int) *survey.Observation {
	o := new(survey.Observation)
	for i := range 500 {
		p := &pool.Pool{Ref: pool.Ref{Cluster: "prod", Kind: "NodePool", Name: fmt.Sprintf("%s-pool-%03d", strings.Repeat("long", i%20), i)}}
		p.Members = []pool.Member{{Name: "new", Version: "v1.34.3"}, {Name: "old", Version: "v1.33.4"}}
		if i == blocked {
			p.Name += hostile
			p.Members[1].Changes = []pool.Change{{Cause: pool.CausePool, Path: "labels.release", From: hostile, To: "r2"}}
			p.Block("old", pool.Blocker{Reason: pool.PodDisruptionBudget, Object: "shop/db", Message: strings.Repeat(hostile, 9), Fix: "Add a replica."})
		}
		o.Pools = append(o.Pools, survey.Judge(p))
	}
	return o
}

func watch(color bool) *model {
	b := board.New(time.Now)
	b.ShowPools("prod", fleet(260))
	return newModel(b, color)
}

// press takes a code for a special key, and text to type.
func press(m *model, keys ...any) string {
	for _, key := range keys {
		if code, special := key.(rune); special {
			m.Update(tea.KeyPressMsg{Code: code})
			continue
		}
		for _, letter := range key.(string) {
			m.Update(tea.KeyPressMsg{Code: letter, Text: string(letter)})
		}
	}
	return m.View().Content
}

func expect(t *testing.T, screen string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			t.Errorf("the screen lacks %q:\n%s", text, screen)
		}
	}
}

func TestEveryViewFitsEverySize(t *testing.T) {
	for _, color := range []bool{false, true} {
		m := watch(color)
		for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 200, Height: 60}, {Width: 40, Height: 8}, {Width: 1, Height: 1}} {
			m.Update(size)
			for _, key := range []any{tea.KeyHome, tea.KeyEnter, tea.KeyEnd, tea.KeyEscape, tea.KeyEnd, "/none", tea.KeyEscape} {
				lines := strings.Split(press(m, key), "\n")
				if len(lines) != size.Height {
					t.Fatalf("%d lines at %v", len(lines), size)
				}
				for _, line := range lines {
					if ansi.StringWidth(line) > size.Width || strings.Contains(line, "\x1b[2J") || strings.Contains(line, "\a") || !color && strings.Contains(line, "\x1b") {
						t.Fatalf("at %v: %q", size, line)
					}
				}
			}
		}
	}
}

func TestKeys(t *testing.T) {
	m := watch(false)
	expect(t, press(m), "500 pools: 1 Blocked, 499 Current", "Blocked █████××××× 1/2", "PDB shop/db", "v1.33.4×500 v1.34.3×500")
	expect(t, press(m, tea.KeyEnter), "1 of 2 nodes drifted", `labels.release: 池池\x1b]0;title\a`, "Add a")
	expect(t, press(m, tea.KeyEscape, tea.KeyEnd), "500/500", "pool-499")
	expect(t, press(m, "/pool-04q", tea.KeyBackspace), "/pool-04_  1/10")
	expect(t, press(m, tea.KeyEnter, "jj"), "3/10")

	// The cursor stays on its pool when the order changes.
	m.board.ShowPools("prod", fleet(49))
	m.Update(redraw{})
	expect(t, press(m, tea.KeyEnter), "pool-042: 0 of 2 nodes drifted")
	m.board.Forget("prod")
	m.Update(redraw{})
	expect(t, press(m), "has gone")
	if _, next := m.Update(tea.KeyPressMsg{Code: 'q', Text: "q"}); next == nil || next() != tea.Quit() {
		t.Error("q does not quit")
	}
}
