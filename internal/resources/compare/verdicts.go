package compare

import (
	"crypto/sha256"
	"sync"

	"driftline.dev/driftline/internal/kube/schema"
	"driftline.dev/driftline/internal/resources/diff"
)

// verdicts keeps those of the last comparison under one set of options, so that one changed object costs one
// comparison. A nil *verdicts keeps none.
type verdicts struct {
	mu         sync.Mutex
	kept, used map[compared]verdict
}

// compared knows the desired object by its content, because a source is read anew whenever any of it may have changed.
// The other two go by identity, since they are never modified.
type compared struct {
	desired [sha256.Size]byte
	live    *byte
	root    schema.Node
}

type verdict struct {
	diff.Resource
	untracked bool
}

func (v *verdicts) begin() {
	if v != nil {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.kept, v.used = v.used, make(map[compared]verdict, len(v.used))
	}
}

// of asks compare for a verdict that it does not have. One that rests on other objects too is not lasting.
func (v *verdicts) of(what compared, compare func() (_ verdict, lasting bool)) verdict {
	if v == nil {
		found, _ := compare()
		return found
	}
	v.mu.Lock()
	found, lasting := v.kept[what]
	v.mu.Unlock()
	if !lasting {
		found, lasting = compare()
	}
	if lasting {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.used[what] = found
	}
	return found
}

// Cache keeps the verdicts of each cluster of a fleet.
type Cache struct{ clusters sync.Map }

func (c *Cache) of(cluster string) *verdicts {
	if c == nil {
		return nil
	}
	kept, _ := c.clusters.LoadOrStore(cluster, new(verdicts))
	return kept.(*verdicts)
}
