package nodecleanup

import (
	"slices"

	"driftline.dev/driftline/internal/nodes/orphan"
)

// news is what has yet to be announced. A report's lists are cut, so they cannot serve for that.
type news struct {
	deleted, held []orphan.Orphan
	// told has the orphans as they were last announced.
	told map[string]orphan.Orphan
}

func (n *news) add(orphans []orphan.Orphan, incomplete bool) {
	if incomplete && len(orphans) == 0 {
		return
	}
	told := map[string]orphan.Orphan{}
	n.held = nil
	for _, o := range orphans {
		switch known := n.told[o.Name]; {
		case o.Deleted:
			n.deleted = append(n.deleted, o)
		case known.Evidence == o.Evidence && slices.Equal(known.Holds, o.Holds):
			told[o.Name] = known
		case len(o.Holds) > 0:
			n.held = append(n.held, o)
		}
	}
	n.told = told
}

func (n *news) take(limit int) []orphan.Orphan {
	deleted := min(limit, len(n.deleted))
	held := min(limit-deleted, len(n.held))
	for _, o := range n.held[:held] {
		n.told[o.Name] = o
	}
	taken := slices.Concat(n.deleted[:deleted], n.held[:held])
	n.deleted, n.held = n.deleted[deleted:], n.held[held:]
	return taken
}
