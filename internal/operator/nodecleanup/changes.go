package nodecleanup

import (
	"slices"

	"driftline.dev/driftline/internal/nodes/orphan"
)

// changes queues the deletions and changes of holds that have yet to be announced. They cannot be found by comparing
// reports, whose lists are cut.
type changes struct {
	deleted, held []orphan.Orphan
	// announced has the orphans as they were last announced.
	announced map[string]orphan.Orphan
}

func (c *changes) add(orphans []orphan.Orphan, incomplete bool) {
	if incomplete && len(orphans) == 0 {
		return
	}
	announced := map[string]orphan.Orphan{}
	c.held = nil
	for _, o := range orphans {
		switch known := c.announced[o.Name]; {
		case o.Deleted:
			c.deleted = append(c.deleted, o)
		case known.Evidence == o.Evidence && slices.Equal(known.Holds, o.Holds):
			announced[o.Name] = known
		case len(o.Holds) > 0 && !o.Joining:
			c.held = append(c.held, o)
		}
	}
	c.announced = announced
}

func (c *changes) take(limit int) []orphan.Orphan {
	deleted := min(limit, len(c.deleted))
	held := min(limit-deleted, len(c.held))
	for _, o := range c.held[:held] {
		c.announced[o.Name] = o
	}
	taken := slices.Concat(c.deleted[:deleted], c.held[:held])
	c.deleted, c.held = c.deleted[deleted:], c.held[held:]
	return taken
}
