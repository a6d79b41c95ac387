package nodecleanup

import (
	"reflect"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"driftline.dev/driftline/internal/nodes/orphan"
)

// mostRemembered is how many deletions are kept to report.
const mostRemembered = 20

// ByReport has the findings on each cluster, by the ClusterReport that shows them.
type ByReport map[types.NamespacedName]*Findings

// Findings are what a worker has found and done, for other controllers to show. They are safe for concurrent use.
type Findings struct {
	// Cluster names the cluster that has the Nodes.
	Cluster string
	Policy  orphan.Policy
	// changed is called when there is more to show. It must not block.
	changed func()

	mu      sync.Mutex
	status  *Status
	changes changes
}

// Status is the outcome of a worker's last step. It is never modified.
type Status struct {
	Orphans []orphan.Orphan
	// Deletions are the latest of this worker.
	Deletions []Deletion
	// Failure says what could not be read or done. Incomplete is set if there may be more orphans.
	Failure    string
	Incomplete bool
}

// Deletion is a Node that was deleted.
type Deletion struct {
	orphan.Orphan
	At time.Time
}

// Status is nil until the worker has made its first step.
func (f *Findings) Status() *Status {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.status
}

// TakeChanges returns at most limit of the deletions and changes of holds that no earlier call has returned.
func (f *Findings) TakeChanges(limit int) []orphan.Orphan {
	f.mu.Lock()
	defer f.mu.Unlock()
	taken := f.changes.take(limit)
	if len(taken) == limit {
		f.changed()
	}
	return taken
}

func (f *Findings) update(orphans []orphan.Orphan, failure string, incomplete bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	next := &Status{Failure: failure, Incomplete: incomplete}
	if f.status != nil {
		next.Deletions = slices.Clone(f.status.Deletions)
	}
	for _, o := range orphans {
		if o.Deleted {
			next.Deletions = append(next.Deletions[max(0, len(next.Deletions)-mostRemembered+1):], Deletion{o, time.Now()})
		} else {
			next.Orphans = append(next.Orphans, orphan.Orphan{Name: o.Name, Evidence: o.Evidence, Owner: o.Owner, Holds: o.Holds, Joining: o.Joining})
		}
	}
	if reflect.DeepEqual(f.status, next) {
		return
	}
	f.status = next
	f.changes.add(orphans, incomplete)
	f.changed()
}
