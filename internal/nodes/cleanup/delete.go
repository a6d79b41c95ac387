package cleanup

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/loop"
)

// Delete deletes the orphans that were found deletable, once their Leases have been watched standing still and nothing
// holds them on a fresh reading. Result then shows what became of each.
func (s *Search) Delete(ctx context.Context) {
	var all sync.WaitGroup
	for i := range s.sites {
		site := &s.sites[i]
		all.Go(func() {
			if err := site.delete(ctx, s.request.Owners, s.request.Settings); err != nil {
				site.failures = append(site.failures, err.Error())
			}
		})
	}
	all.Wait()
}

// agreedWorld deletes only the very Nodes that the user agreed to, and leaves the ledger to the operator.
type agreedWorld struct {
	*World
	uids []string
}

func (agreedWorld) Save(orphan.Ledger) error { return nil }

func (w agreedWorld) Delete(n orphan.Node) error {
	if !slices.Contains(w.uids, n.UID) {
		return errors.New("another Node has taken its name")
	}
	return w.World.Delete(n)
}

const (
	stepInterval = 500 * time.Millisecond
	// lastTries is how long past the quiet time a delete is still tried.
	lastTries = 15 * time.Second
)

func (s *site) delete(ctx context.Context, owners Owners, settings orphan.Settings) error {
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
	world.World = NewWorld(ctx, owners, management, s.cluster, func() {})
	if s.cluster != (pool.ClusterID{}) {
		world.SetWorkload(s.workload.Connect(ctx))
	}
	s.sent = map[string]orphan.Orphan{}
	cleaner := orphan.Cleaner{Settings: settings, Ledger: s.ledger}
	deadline, finished := time.Now().Add(settings.Quiet+lastTries), false
	loop.New(0, 0).Run(ctx, func() loop.Next {
		latest, facts, stepErr := cleaner.Step(world)
		err = stepErr
		if len(facts.Failures) > 0 {
			err = errors.New(facts.Failures[0])
		}
		finished = s.update(latest, &facts, settings.Only) || time.Now().After(deadline)
		if finished {
			return loop.Stop()
		}
		return loop.After(stepInterval)
	})
	if !finished {
		return ctx.Err()
	}
	return err
}

// update takes in the latest verdicts on the agreed Nodes, and reports whether none of them is left to wait for.
// One whose delete was accepted is waited for too, since a finalizer can keep it.
func (s *site) update(latest []orphan.Orphan, facts *orphan.Facts, agreed []string) (done bool) {
	complete := len(facts.Failures) == 0
	done = complete
	var found []orphan.Orphan
	for _, o := range s.found {
		at := slices.IndexFunc(latest, func(l orphan.Orphan) bool { return l.Name == o.Name })
		deleted, sent := s.sent[o.Node.UID]
		switch {
		case at >= 0 && (!sent || latest[at].Node.UID == o.Node.UID):
			o, done = latest[at], false
			o.Cluster = s.name
			if o.Deleted {
				s.sent[o.Node.UID] = o
			}
		case sent && complete:
			o = deleted
		case complete && slices.Contains(agreed, o.Name):
			at = slices.IndexFunc(facts.Nodes, func(n orphan.Node) bool { return n.UID == o.Node.UID })
			if at < 0 {
				continue // Someone else has deleted it.
			}
			o.Deletable, o.Holds = false, []orphan.Hold{orphan.Claimed}
			if facts.Nodes[at].Ready {
				o.Holds = []orphan.Hold{orphan.NodeAlive}
			}
		}
		found = append(found, o)
	}
	s.found = found
	return done
}
