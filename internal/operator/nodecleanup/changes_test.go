package nodecleanup

import (
	"fmt"
	"testing"

	"driftline.dev/driftline/internal/nodes/orphan"
)

func TestEveryDeletionAndChangeOfHoldsIsAnnouncedOnce(t *testing.T) {
	var orphans []orphan.Orphan
	for i := range 120 {
		orphans = append(orphans, orphan.Orphan{Name: fmt.Sprint(i), Evidence: orphan.Inferred, Holds: []orphan.Hold{orphan.Paused}})
	}
	var c changes
	expect := func(count int) []orphan.Orphan {
		t.Helper()
		taken := c.take(50)
		if len(taken) != count {
			t.Fatalf("got %d, want %d", len(taken), count)
		}
		return taken
	}
	for _, count := range []int{50, 50, 20, 0} {
		c.add(orphans, false)
		expect(count)
	}
	c.add(nil, true)
	orphans[7].Holds, orphans[119].Deleted = []orphan.Hold{orphan.NodeAlive}, true
	c.add(orphans, false)
	c.add(orphans[:119], false)
	if taken := expect(2); taken[0].Name != "119" || taken[1].Name != "7" {
		t.Errorf("got %+v", taken)
	}
}

func TestANodeIsNotAnnouncedWhileItIsJoining(t *testing.T) {
	f := Findings{changed: func() {}}
	for want, joining := range []bool{true, false} {
		f.update([]orphan.Orphan{{Name: "new", Evidence: orphan.Unowned, Holds: []orphan.Hold{orphan.NoEvidence}, Joining: joining}}, "", false)
		if got := f.TakeChanges(50); len(got) != want {
			t.Errorf("joining %t: got %+v", joining, got)
		}
	}
}
