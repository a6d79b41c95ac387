package tui

import (
	"math"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"driftline.dev/driftline/internal/ui/board"
)

func (m *model) press(key tea.KeyPressMsg) tea.Cmd {
	switch name := key.String(); {
	case name == "ctrl+c", name == "q" && !m.typing:
		return tea.Quit
	case name == "ctrl+z":
		return tea.Suspend
	case m.typing && m.edit(key):
	case name == "esc" && !m.explaining:
		m.filter = ""
	case m.explaining && (name == "esc" || name == "enter" || name == "left" || name == "backspace"):
		m.explaining = false
	case name == "enter" && len(m.pools) > 0:
		m.move(0)
		m.explaining, m.scroll = true, 0
	case name == "/" && !m.explaining:
		m.typing = true
	default:
		m.step(name)
	}
	return nil
}

// edit applies a key to the filter that is being typed. It returns false for a key that is not meant for it.
func (m *model) edit(key tea.KeyPressMsg) bool {
	switch name := key.String(); {
	case name == "enter":
		m.typing = false
		return true
	case name == "esc":
		m.typing, m.filter = false, ""
		return true
	case name == "backspace":
		_, last := utf8.DecodeLastRuneInString(m.filter)
		m.filter = m.filter[:len(m.filter)-last]
	case name == "ctrl+u":
		m.filter = ""
	case key.Text == "":
		return false
	default:
		m.filter += key.Text
	}
	m.cursor, m.chosen = 0, board.Key{}
	return true
}

func (m *model) step(key string) {
	const far = math.MaxInt32
	switch key {
	case "up", "k":
		m.move(-1)
	case "down", "j":
		m.move(1)
	case "pgup":
		m.move(-m.rows())
	case "pgdown", "space":
		m.move(m.rows())
	case "home", "g":
		m.move(-far)
	case "end", "G":
		m.move(far)
	}
}

func (m *model) move(by int) {
	if m.explaining {
		m.scroll += by
	} else if len(m.pools) > 0 {
		m.cursor = max(0, min(m.cursor+by, len(m.pools)-1))
		m.chosen = m.pools[m.cursor].Key()
	}
}
