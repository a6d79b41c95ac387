package cleanup

import (
	"testing"

	"driftline.dev/driftline/internal/nodes/orphan"
)

func TestANodeIsDeletedOnlyOnceItHasGone(t *testing.T) {
	listed := orphan.Orphan{Name: "n", Node: orphan.Node{UID: "1"}, Deletable: true}
	accepted, kept := listed, listed
	accepted.Deleted = true
	kept.Deletable, kept.Holds = false, []orphan.Hold{orphan.Terminating}
	s := site{found: []orphan.Orphan{listed}, sent: map[string]orphan.Orphan{}}
	for i, step := range []struct {
		latest                  []orphan.Orphan
		complete, deleted, done bool
	}{
		{latest: []orphan.Orphan{accepted}, complete: true, deleted: true},
		{latest: []orphan.Orphan{kept}, complete: true},
		{},
		{complete: true, deleted: true, done: true},
	} {
		facts := new(orphan.Facts)
		if !step.complete {
			facts.Failures = []string{"cut off"}
		}
		if done := s.update(step.latest, facts, []string{"n"}); done != step.done || s.found[0].Deleted != step.deleted {
			t.Fatalf("after step %d: done %t, %+v", i, done, s.found)
		}
	}
}

func TestANodeThatComesBackStaysInTheResult(t *testing.T) {
	s := site{found: []orphan.Orphan{{Name: "n", Node: orphan.Node{UID: "1"}, Deletable: true}}}
	done := s.update(nil, &orphan.Facts{Nodes: []orphan.Node{{UID: "1", Ready: true}}}, []string{"n"})
	if !done || len(s.found) != 1 || s.found[0].Deletable || s.found[0].Holds[0] != orphan.NodeAlive {
		t.Errorf("done %t, %+v", done, s.found)
	}
}
