// Package nodecleanup runs an orphan.Cleaner for one cluster, against the live cluster and a durable ledger.
package nodecleanup

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/nodes/cleanup"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

const (
	// minGap is short, because a Machine can go through its deletion in a second or two.
	minGap = 100 * time.Millisecond
	// In a large cluster the gap grows to restFactor times a step, up to maxGap, so that stepping stays a small load.
	restFactor = 30
	maxGap     = 500 * time.Millisecond
	// tick lets timers run out while there are orphans.
	tick       = time.Second
	retryAfter = 3 * time.Second
	// mostRemembered is how many deletions are kept to report.
	mostRemembered = 20
)

// Config says which cluster a Worker looks after.
type Config struct {
	// Key names the cluster for good, as its ledger is stored under it.
	Key      string
	Settings orphan.Settings
	Ledgers  Ledgers
	// Management reaches the cluster that has the owners. With a zero ClusterID it has the Nodes too.
	Management *rest.Config
	ClusterID  pool.ClusterID
	// Workload gives the way to the Nodes of ClusterID. It is asked again while reads fail, in case that has changed.
	Workload func(context.Context) (*rest.Config, error)
	// Changed is called when Status has, and must not block.
	Changed func()
	// Deleted is called after each deletion.
	Deleted func(orphan.Evidence)
}

// Status is what a Worker has found and done.
type Status struct {
	Orphans []orphan.Orphan
	// Deletions are the latest of this Worker.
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

// Worker looks after one cluster, in a goroutine of its own.
type Worker struct {
	Config
	cancel context.CancelFunc
	done   chan struct{}
	woken  chan struct{}

	mu     sync.Mutex
	status *Status
	news   news
}

// Start returns a Worker that runs until ctx ends or it is stopped.
func Start(ctx context.Context, config Config) *Worker {
	w := &Worker{Config: config, done: make(chan struct{}), woken: make(chan struct{}, 1)}
	ctx, w.cancel = context.WithCancel(ctx)
	go func() {
		defer close(w.done)
		for {
			if err := w.session(ctx); ctx.Err() == nil {
				w.report(ctx, nil, err.Error(), true)
			}
			if !sleep(ctx, retryAfter) {
				return
			}
		}
	}()
	return w
}

// Stop returns once no delete can be under way.
func (w *Worker) Stop() {
	w.cancel()
	<-w.done
}

// Status is nil until the Worker has had its first look.
func (w *Worker) Status() *Status {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.status
}

// News returns at most limit of the deletions and changes of holds that no earlier call has returned.
func (w *Worker) News(limit int) []orphan.Orphan {
	w.mu.Lock()
	defer w.mu.Unlock()
	taken := w.news.take(limit)
	if len(taken) == limit {
		w.Changed()
	}
	return taken
}

func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}

func (w *Worker) wake() {
	select {
	case w.woken <- struct{}{}:
	default:
	}
}

// session runs from one reading of the ledger and one set of connections, until either has to be made anew.
func (w *Worker) session(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ledger, save, err := w.Ledgers.open(ctx, w.Key)
	if err != nil {
		return err
	}
	management, err := apiclient.Connect(ctx, w.Key, w.Management)
	if err != nil {
		return err
	}
	management = management.InNamespace(w.ClusterID.Namespace)
	world, cleaner := cleanup.NewOrphanWorld(ctx, management, w.ClusterID, w.wake), orphan.Cleaner{Settings: w.Settings, Ledger: ledger}
	world.Store = save
	link := workloadLink{find: w.Workload, wake: w.wake}
	for failing := true; ctx.Err() == nil; {
		if w.Workload != nil && link.maintain(ctx, world, failing) {
			return errors.New("the cluster's kubeconfig has changed")
		}
		began := time.Now()
		orphans, facts, err := cleaner.Step(world)
		gap := min(max(minGap, restFactor*time.Since(began)), maxGap)
		if errors.Is(err, errOverwritten) {
			return err
		}
		failures := cleaner.Ledger.Doubts(&facts, orphans)
		if failing = len(failures) > 0; err != nil {
			failures = append(failures, err.Error())
		}
		w.report(ctx, orphans, strings.Join(failures[:min(len(failures), 1)], ""), failing)
		w.pause(ctx, gap, len(orphans)+len(cleaner.Ledger.Records)+len(failures) > 0, err != nil || cleaner.Relisting())
	}
	return ctx.Err()
}

func (w *Worker) pause(ctx context.Context, gap time.Duration, timed, failed bool) {
	var clock <-chan time.Time
	if timed {
		clock = time.After(tick)
	}
	select {
	case <-ctx.Done():
	case <-w.woken:
	case <-clock:
	}
	if failed {
		sleep(ctx, tick) // The next try may list everything afresh.
	}
	sleep(ctx, gap)
}

func (w *Worker) report(ctx context.Context, orphans []orphan.Orphan, failure string, incomplete bool) {
	previous, next := w.Status(), &Status{Failure: failure, Incomplete: incomplete}
	if previous != nil {
		next.Deletions = slices.Clone(previous.Deletions)
	}
	for _, o := range orphans {
		if o.Deleted {
			log.FromContext(ctx).Info("Deleted a Node", "node", o.Name, "uid", o.Node.UID, "providerID", o.Node.ProviderID, "evidence", o.Evidence, "owner", o.Owner)
			next.Deletions = append(next.Deletions[max(0, len(next.Deletions)-mostRemembered+1):], Deletion{o, time.Now()})
			w.Deleted(o.Evidence)
		} else {
			next.Orphans = append(next.Orphans, orphan.Orphan{Name: o.Name, Evidence: o.Evidence, Owner: o.Owner, Holds: o.Holds})
		}
	}
	// Stopping ends the watches, which is no failure.
	if ctx.Err() != nil || reflect.DeepEqual(previous, next) {
		return
	}
	if failure != "" && (previous == nil || previous.Failure != failure) {
		log.FromContext(ctx).Info("Node cleanup is held up", "cause", failure)
	}
	w.mu.Lock()
	w.status = next
	w.news.add(orphans, incomplete)
	w.mu.Unlock()
	w.Changed()
}
