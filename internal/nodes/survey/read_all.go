package survey

import (
	"context"
	"sync"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/pool"
)

// reader observes one source. It may be called twice for it, and must then use the views that it opened the first time.
type reader func(context.Context, fleet.Source, *Peer) (*Observation, error)

// readAll returns an observation of each source, with managed clusters paired with their own sources.
//
// Every source is first read by itself, so that one which is dead holds up no other. Those that turn out to be paired
// are then judged again, from the objects that they have already listed.
func (s *Surveyor) readAll(ctx context.Context, read reader) []*Observation {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	peers := s.peers(new(Directory))
	readSource := func(limited context.Context, source fleet.Source) (*Observation, error) {
		// A view lists with the context that opened it. That must outlast this call, unless the call runs out of time.
		lasting, abandon := context.WithCancel(ctx)
		defer context.AfterFunc(limited, abandon)()
		return read(lasting, source, peers[source.Name])
	}
	observations := fleet.Each(ctx, s.Fleet, readSource, unreadable)
	var paired []fleet.Source
	var places []int
	for i, again := range s.findPairs(peers, observations) {
		if again {
			paired, places = append(paired, s.Sources[i]), append(places, i)
		}
	}
	// A source that fails now keeps its first observation, which is true but not paired.
	for i, o := range fleet.Each(ctx, s.Only(paired...), readSource, func(fleet.Source, error) *Observation { return nil }) {
		if o != nil {
			observations[places[i]] = o
		}
		peers[paired[i].Name].put(observations[places[i]])
	}
	for i, source := range s.Sources {
		observations[i] = peers[source.Name].join(observations[i])
	}
	return observations
}

// peers returns a Peer for each source, or none if there is nothing to pair.
func (s *Surveyor) peers(directory *Directory) map[string]*Peer {
	if len(s.Sources) < 2 {
		return nil
	}
	// The user's own pairing of a cluster outranks what we could find.
	accepts := func(_ string, id pool.ClusterID) bool {
		_, given := s.Workload(id.Namespace, id.Name)
		return !given
	}
	peers := map[string]*Peer{}
	for _, source := range s.Sources {
		peers[source.Name] = &Peer{Directory: directory, Name: source.Name, Accepts: accepts}
	}
	return peers
}

// findPairs enters the observations and their pairings in the directory, and reports for each if it must be made again.
func (s *Surveyor) findPairs(peers map[string]*Peer, observations []*Observation) []bool {
	for i, source := range s.Sources {
		peers[source.Name].put(observations[i])
	}
	affected := map[string]bool{}
	for i, source := range s.Sources {
		identified, peer := *observations[i], peers[source.Name]
		identified.identity = peer.identify(s.Managers, identified.view, identified.Managed())
		if found := identified.identity.pairing; found != nil {
			peer.put(&identified)
			for _, management := range found.managements {
				affected[management] = true
			}
		}
		if identified.identity.pairing != nil || identified.identity.ambiguity != "" {
			affected[source.Name] = true
		}
	}
	again := make([]bool, len(s.Sources))
	for i, source := range s.Sources {
		again[i] = affected[source.Name]
	}
	return again
}

// once returns an opener that opens each source only the first time that it is asked to.
func (open opener) once() opener {
	var opened sync.Map
	return func(ctx context.Context, source fleet.Source) (*kube.View, error) {
		first, _ := opened.LoadOrStore(source.Name, sync.OnceValues(func() (*kube.View, error) { return open(ctx, source) }))
		return first.(func() (*kube.View, error))()
	}
}
