package engine

import (
	"testing"

	"driftline.dev/driftline/internal/orphan"
)

func TestANodeIsDeletedOnlyOnceItHasGone(t *testing.T) {
	listed := orphan.Orphan{Name: "n", Node: orphan.Node{UID: "1"}, Deletable: true}
	accepted, kept := listed, listed
	accepted.Deleted = true
	kept.Deletable, kept.Holds = false, []orphan.Hold{orphan.Terminating}
	s := orphanSite{found: []orphan.Orphan{listed}, sent: map[string]orphan.Orphan{}}
	for i, step := range []struct {
		latest                  []orphan.Orphan
		complete, deleted, done bool
	}{
		{latest: []orphan.Orphan{accepted}, complete: true, deleted: true},
		{latest: []orphan.Orphan{kept}, complete: true},
		{},
		{complete: true, deleted: true, done: true},
	} {
		if done := s.update(step.latest, []string{"n"}, step.complete); done != step.done || s.found[0].Deleted != step.deleted {
			t.Fatalf("after step %d: done %t, %+v", i, done, s.found)
		}
	}
}
