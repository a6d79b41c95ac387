package cleanup

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

// Delete deletes the orphans that were listed as deletable, once their Leases have been watched standing still and
// nothing holds them on a fresh reading. It updates the result.
func (o *Orphans) Delete(ctx context.Context, settings orphan.Settings) {
	var all sync.WaitGroup
	failures := make([]error, len(o.sites))
	for i := range o.sites {
		all.Go(func() { failures[i] = o.sites[i].delete(ctx, settings) })
	}
	all.Wait()
	o.Orphans = o.Orphans[:0]
	for i, s := range o.sites {
		if o.Orphans = append(o.Orphans, s.found...); failures[i] != nil {
			o.Errors = append(o.Errors, s.name+": "+failures[i].Error())
		}
	}
}

// agreedWorld deletes only the very Nodes that the user agreed to, and leaves the ledger to the operator.
type agreedWorld struct {
	*OrphanWorld
	uids []string
}

func (agreedWorld) Save(orphan.Ledger) error { return nil }

func (w agreedWorld) Delete(n orphan.Node) error {
	if !slices.Contains(w.uids, n.UID) {
		return errors.New("another Node has taken its name")
	}
	return w.OrphanWorld.Delete(n)
}

// lastTries is how long past the quiet time a delete is still tried.
const lastTries = 15 * time.Second

func (s *orphanSite) delete(ctx context.Context, settings orphan.Settings) error {
	var world agreedWorld
	settings.Only, settings.NeedsEvidence = nil, len(settings.Only) == 0
	for _, o := range s.found {
		if o.Deletable {
			settings.Only, world.uids = append(settings.Only, o.Name), append(world.uids, o.Node.UID)
		}
	}
	if len(settings.Only) == 0 {
		return nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	management, err := s.management.Connect(ctx)
	if err != nil {
		return err
	}
	if world.OrphanWorld = NewOrphanWorld(ctx, management, s.home, func() {}); s.home != (pool.ClusterID{}) {
		world.SetWorkload(s.workload.Connect(ctx))
	}
	s.sent = map[string]orphan.Orphan{}
	cleaner := orphan.Cleaner{Settings: settings, Ledger: s.ledger}
	for deadline := time.Now().Add(settings.Quiet + lastTries); ; {
		latest, facts, err := cleaner.Step(world)
		if len(facts.Failures) > 0 {
			err = errors.New(facts.Failures[0])
		}
		if s.update(latest, &facts, settings.Only) || time.Now().After(deadline) {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(500 * time.Millisecond):
		}
	}
}

// update takes in the latest verdicts on the agreed Nodes, and reports whether none of them is left to wait for.
// One whose delete was accepted is waited for too, since a finalizer can keep it.
func (s *orphanSite) update(latest []orphan.Orphan, facts *orphan.Facts, agreed []string) (done bool) {
	complete := len(facts.Failures) == 0
	done = complete
	var found []orphan.Orphan
	for _, o := range s.found {
		at := slices.IndexFunc(latest, func(l orphan.Orphan) bool { return l.Name == o.Name })
		deleted, sent := s.sent[o.Node.UID]
		switch {
		case at >= 0 && (!sent || latest[at].Node.UID == o.Node.UID):
			o, done = latest[at], false
			if o.Cluster = s.name; o.Deleted {
				s.sent[o.Node.UID] = o
			}
		case sent && complete:
			o = deleted
		case complete && slices.Contains(agreed, o.Name):
			at = slices.IndexFunc(facts.Nodes, func(n orphan.Node) bool { return n.UID == o.Node.UID })
			if at < 0 {
				continue // Someone else has deleted it.
			}
			if o.Deletable, o.Holds = false, []orphan.Hold{orphan.Claimed}; facts.Nodes[at].Ready {
				o.Holds = []orphan.Hold{orphan.NodeAlive}
			}
		}
		found = append(found, o)
	}
	s.found = found
	return done
}
