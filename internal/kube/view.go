package kube

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// ErrNotInstalled means that the cluster does not serve a kind.
var ErrNotInstalled = errors.New("not installed")

// Info describes the cluster behind a View.
type Info struct {
	// Name is the kubeconfig context, or the name that a snapshot recorded.
	Name string
	// serverVersion is nil if that is not known. A client's views share it, and each probe renews it.
	serverVersion *atomic.Value
	// Dump is set for kubectl output, which may hold only a part of the cluster.
	Dump bool
}

// ServerVersion is the API server's version, if known.
func (i Info) ServerVersion() (version string) {
	if i.serverVersion != nil {
		version, _ = i.serverVersion.Load().(string)
	}
	return version
}

// View is one cluster's objects. A kind is loaded when it is first asked for, so that a verdict pays only for what
// it reads. A View is safe for concurrent use.
type View struct {
	Info
	*tables
	trace *Trace
}

// tables is what a View shares with those that trace it.
type tables struct {
	readAt func() time.Time
	load   func(*codec, *table)
	// edits are set in an overlay.
	edits []*Edit

	mu     sync.Mutex
	loads  map[kindID]*loading
	absent map[string]bool
	// lookouts see each object of a kind as it is first listed.
	lookouts map[kindID]func(Object)
}

type loading struct {
	table table
	done  chan struct{}
}

func newView(info Info, readAt func() time.Time, load func(*codec, *table)) *View {
	return &View{Info: info, tables: &tables{readAt: readAt, load: load, loads: map[kindID]*loading{}, absent: map[string]bool{}, lookouts: map[kindID]func(Object){}}}
}

// ReadAt is the time, on the cluster's clock, at which the objects were current. It is zero if that is not known.
func (v *View) ReadAt() time.Time { return v.readAt() }

// Prefetch starts to load kinds in parallel.
func (v *View) Prefetch(kinds ...AnyKind) {
	for _, kind := range kinds {
		v.start(kind.codec())
	}
}

// PrefetchIf starts to load other kinds as soon as an object of a custom kind passes a test, without waiting for the
// rest of its list. It must come before the kind is first read.
func (k Kind[T]) PrefetchIf(v *View, test func(T) bool, others ...AnyKind) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.lookouts[k.c.id()] = func(object Object) {
		if test(object.(T)) {
			v.Prefetch(others...)
		}
	}
}

func (v *View) start(c *codec) *loading {
	v.mu.Lock()
	defer v.mu.Unlock()
	l, started := v.loads[c.id()]
	if !started {
		l = &loading{done: make(chan struct{})}
		v.loads[c.id()] = l
		loaded := c.observed(v.lookouts[c.id()])
		go func() {
			defer close(l.done)
			v.load(loaded, &l.table)
		}()
	}
	return l
}

func (v *View) table(c *codec) *table {
	l := v.start(c)
	<-l.done
	return &l.table
}

// wait returns when every load that was started has ended.
func (v *View) wait() {
	v.mu.Lock()
	started := slices.Collect(maps.Values(v.loads))
	v.mu.Unlock()
	for _, l := range started {
		<-l.done
	}
}

// Notes says which kinds were taken as empty because a dump has none of them.
func (v *View) Notes() []string {
	v.mu.Lock()
	defer v.mu.Unlock()
	if len(v.absent) == 0 {
		return nil
	}
	kinds := strings.Join(slices.Sorted(maps.Keys(v.absent)), ", ")
	return []string{fmt.Sprintf("the dump has no %s objects, so the cluster is taken to have none", kinds)}
}

// In returns the kind's objects, waiting for them to load. On error the Set is empty, and proves nothing.
func (k Kind[T]) In(v *View) (Set[T], error) {
	set, err := k.Peek(v)
	if set.Absent() {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.absent[k.c.Kind] = true
	}
	return set, err
}

// Peek is In for a kind that many clusters do not use: its absence from a dump is not worth a note.
func (k Kind[T]) Peek(v *View) (Set[T], error) {
	t := v.table(k.c)
	version, err := t.state()
	reads := v.trace.open(t, version, err)
	if err != nil {
		return Set[T]{}, err
	}
	return Set[T]{t, reads}, nil
}
