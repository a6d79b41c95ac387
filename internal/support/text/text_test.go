package text

import "testing"

func TestCleanSpellsOutWhatATerminalWouldObey(t *testing.T) {
	for in, want := range map[string]string{
		"web → 池":         "web → 池",
		"a\x1b[2Jb":       `a\x1b[2Jb`,
		"one\ntwo\r":      `one\ntwo\r`,
		"csi\u009b2J":     `csi\u009b2J`,
		"flip\u202epool":  `flip\u202epool`,
		"broken\x9bbytes": "broken\ufffdbytes",
	} {
		if got := Clean(in); got != want {
			t.Errorf("Clean(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestSomeNeverHidesJustOne(t *testing.T) {
	if got := Some([]string{"a", "b", "c", "d"}); got != "a, b, c, d" {
		t.Errorf("four items: %q", got)
	}
	if got := Some([]string{"a", "b", "c", "d", "e"}); got != "a, b, c and 2 more" {
		t.Errorf("five items: %q", got)
	}
}

func TestOneLine(t *testing.T) {
	if got := OneLine("Drain not completed:\n* Pod a: held\n  * Pod b\n"); got != "Drain not completed: Pod a: held; Pod b" {
		t.Errorf("got %q", got)
	}
}
