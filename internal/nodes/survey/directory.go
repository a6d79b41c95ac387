package survey

import (
	"context"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"sync"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/upgrade"
)

const (
	// borrowPatience is how long a source that is followed waits for another's first list of a kind.
	borrowPatience = 2 * time.Second
	// startPatience is how long a workload cluster's first observation waits for that of its management cluster.
	startPatience = 3 * time.Second
)

// Directory has the latest observation of each source, so that a management cluster and its workload clusters can find
// one another. Each source is still read by itself, and lists only its own pools.
// The zero Directory is ready, and it is safe for concurrent use.
type Directory struct {
	mu      sync.Mutex
	records map[string]*record
	// about has, for each managed cluster, the records of the sources that manage it or whose Nodes name it.
	about map[pool.ClusterID]map[string]*record

	// expected are the sources whose first observation is worth waiting for, until expectedBy.
	expected   map[string]bool
	expectedBy time.Time
	// arrival is closed, and replaced, when one of them that may help has come.
	arrival chan struct{}
}

// Peer is one source's access to a Directory. A nil Peer pairs with nothing.
type Peer struct {
	Directory *Directory
	// Name is unique in the Directory.
	Name string
	// Accepts reports whether the source may be paired with a cluster that another source manages.
	Accepts func(management string, id pool.ClusterID) bool
	// Wake asks for another observation, and must not block. It is nil for a source that is not followed.
	Wake func()
}

// record is what a source last shared. It is never modified.
type record struct {
	peer        *Peer
	observation *Observation
	// pairing is the observation's. While the source's Nodes cannot be read, it is the last one that was proved.
	pairing *pairing
	// lent is the source's view as other sources read it.
	lent *kube.View
	// managed has the other clusters that the source manages, and pools the pools of those and of the paired one.
	managed map[pool.ClusterID]*upgrade.Cluster
	pools   map[pool.ClusterID][]PoolStatus
	// digests change when other sources should look at a cluster again.
	digests map[pool.ClusterID]uint64
}

// Expect names sources that are about to start. It spares their workload clusters a first verdict without them.
func (d *Directory) Expect(names ...string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.expected, d.expectedBy, d.arrival = map[string]bool{}, time.Now().Add(startPatience), make(chan struct{})
	for _, name := range names {
		d.expected[name] = true
	}
}

// nextArrival returns a channel that is closed when an expected source has come, or nil if none is expected any more.
func (d *Directory) nextArrival() (arrival <-chan struct{}, patience time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.expected) == 0 || !time.Now().Before(d.expectedBy) {
		return nil, 0
	}
	return d.arrival, time.Until(d.expectedBy)
}

// Forget removes a source.
func (d *Directory) Forget(name string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.replace(name, new(record))
	delete(d.records, name)
}

// Share records a source's observation, which must not be modified afterwards, and returns it as it is to be shown.
func (p *Peer) Share(o *Observation) *Observation {
	p.put(o)
	return p.join(o)
}

func (p *Peer) put(o *Observation) {
	if p == nil {
		return
	}
	r, d := p.newRecord(o), p.Directory
	d.mu.Lock()
	defer d.mu.Unlock()
	if old := d.records[p.Name]; old != nil {
		if old.observation.view == o.view {
			r.lent = old.lent // The pool cache tells views apart by their addresses.
		}
		if !o.identity.nodesRead && old.pairing != nil {
			r.pairing, r.digests[old.pairing.id] = old.pairing, digestOf(o.ListErrors)
		}
	}
	d.replace(p.Name, r)
	if d.expected[p.Name] {
		delete(d.expected, p.Name)
		if len(r.managed) > 0 || len(d.expected) == 0 {
			close(d.arrival)
			d.arrival = make(chan struct{})
		}
	}
}

func (p *Peer) newRecord(o *Observation) *record {
	r := &record{
		peer: p, observation: o, pairing: o.identity.pairing, lent: o.view,
		managed: map[pool.ClusterID]*upgrade.Cluster{}, pools: map[pool.ClusterID][]PoolStatus{}, digests: map[pool.ClusterID]uint64{},
	}
	if o.view != nil && p.Wake != nil {
		r.lent = o.view.WithPatience(borrowPatience)
	}
	for _, status := range o.Pools {
		r.pools[status.Pool.ClusterID] = append(r.pools[status.Pool.ClusterID], status)
	}
	for _, id := range o.identity.named {
		r.digests[id] = 0
	}
	for _, c := range o.Managed() {
		if !c.Local {
			r.managed[c.ClusterID], r.digests[c.ClusterID] = c, digestOf(c.Errors, c.Object.UID, summarize(r.pools[c.ClusterID]))
		}
	}
	if r.pairing != nil {
		r.digests[r.pairing.id] = digestOf(o.Own.Errors, o.Own.ServerVersion, o.identity.nodes, r.pairing.managements, summarize(r.pools[r.pairing.id]))
	}
	return r
}

// summarize returns what a cluster's totals and conditions take from its pools.
func summarize(pools []PoolStatus) (lines []string) {
	for _, p := range pools {
		lines = append(lines, fmt.Sprint(p.Ref, p.State, p.Nodes, p.Drifted, p.Versions, p.Gate.State))
	}
	return lines
}

func digestOf(values ...any) uint64 {
	digest := fnv.New64a()
	fmt.Fprintln(digest, values...)
	return digest.Sum64()
}

// replace stores a record, and wakes the sources that share a cluster of which it has news. The caller holds mu.
func (d *Directory) replace(name string, r *record) {
	if d.records == nil {
		d.records, d.about = map[string]*record{}, map[pool.ClusterID]map[string]*record{}
	}
	var before map[pool.ClusterID]uint64
	if old := d.records[name]; old != nil {
		before = old.digests
	}
	for id := range before {
		delete(d.about[id], name)
		if _, still := r.digests[id]; !still {
			d.wake(id)
		}
		if len(d.about[id]) == 0 {
			delete(d.about, id)
		}
	}
	for id, digest := range r.digests {
		if earlier, known := before[id]; !known || earlier != digest {
			d.wake(id)
		}
		if d.about[id] == nil {
			d.about[id] = map[string]*record{}
		}
		d.about[id][name] = r
	}
	d.records[name] = r
}

func (d *Directory) wake(id pool.ClusterID) {
	for _, r := range d.about[id] {
		if r.peer.Wake != nil {
			r.peer.Wake()
		}
	}
}

// recordsAbout returns the records that concern a cluster, in the order of their sources' names.
func (d *Directory) recordsAbout(id pool.ClusterID) (records []*record) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(d.about[id])) {
		records = append(records, d.about[id][name])
	}
	return records
}

// lentView returns the view of the source that is paired with a cluster which this one manages, or nil.
func (p *Peer) lentView(id pool.ClusterID) *kube.View {
	if workload := p.readableWorkload(id); workload != nil {
		return workload.lent
	}
	return nil
}

// freshView is lentView for a caller that needs new lists.
func (p *Peer) freshView(ctx context.Context, id pool.ClusterID) *kube.View {
	if workload := p.readableWorkload(id); workload != nil && workload.observation.list != nil {
		return workload.observation.list(ctx)
	}
	return nil
}

func (p *Peer) readableWorkload(id pool.ClusterID) *record {
	if p == nil {
		return nil
	}
	if workload := p.Directory.workloadOf(p.Name, id); workload != nil && workload.readable() {
		return workload
	}
	return nil
}

func (r *record) readable() bool { return r.observation.identity.nodesRead }
