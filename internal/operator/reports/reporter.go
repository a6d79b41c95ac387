package reports

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/operator/access"
	"driftline.dev/driftline/internal/operator/nodecleanup"
)

const (
	// gather lets the changes of one cause arrive together, and minGap spaces out passes during a burst, since each
	// write to a NodePool makes Karpenter recheck all its claims. Together they stay well under a second.
	gather = 50 * time.Millisecond
	minGap = 400 * time.Millisecond
	// retryAfter follows a failed write or connection.
	retryAfter = 3 * time.Second
)

// reporter publishes the reports of one origin, in a goroutine of its own, so that a lost cluster slows no other.
type reporter struct {
	Options
	origin
	client      client.Client
	uncached    client.Client
	access      access.Access
	localConfig *rest.Config
	ledgers     nodecleanup.Ledgers
	// cleaners are keyed by the report that shows their findings.
	cleaners map[types.NamespacedName]*nodecleanup.Worker
	woken    chan struct{}
	stop     context.CancelFunc
	done     chan struct{}

	connection atomic.Pointer[apiclient.Client]
	// earlierContact is that of the reporter which this one replaced.
	earlierContact time.Time
	// published is set once the reports are this process's own.
	published atomic.Bool

	monitor  *survey.Monitor
	probedAt time.Time
	// predecessor is the monitor from before a rotation of credentials, until the first try to connect.
	predecessor *survey.Monitor
	// swept is set while no Cluster that has gone or opted out has a ledger left.
	swept bool
	// recountSince says since when each NodePool has waited for its counts.
	recountSince map[string]time.Time
	// written has the poolWrite of each PoolReport.
	written sync.Map
	// markedUnknown holds the NodePools that were written to while they could not be listed.
	markedUnknown sync.Map
}

func (r *reporter) wake() {
	select {
	case r.woken <- struct{}{}:
	default:
	}
}

func (r *reporter) stopped() bool {
	select {
	case <-r.done:
		return true
	default:
		return false
	}
}

func (r *reporter) lastContact() time.Time {
	if connection := r.connection.Load(); connection != nil {
		return connection.LastContact()
	}
	return r.earlierContact
}

func (r *reporter) run(ctx context.Context) {
	defer close(r.done)
	if r.Board != nil {
		r.Board.Expect(r.boardName(), false)
	}
	r.startOwnCleanup(ctx)
	defer func() {
		for _, worker := range r.cleaners {
			worker.Stop()
		}
	}()
	for {
		started := time.Now()
		next := r.reconcile(ctx)
		select {
		case <-ctx.Done():
		case <-r.woken:
		case <-time.After(next):
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(max(gather, minGap-time.Since(started))):
		}
	}
}

// reconcile makes one pass, and returns how long the next may wait if nothing changes.
func (r *reporter) reconcile(ctx context.Context) time.Duration {
	p, err := r.newPass(ctx, client.MatchingFields{originIndex: r.key().String()})
	if err != nil {
		logFailures(ctx, []error{err})
		return retryAfter
	}
	observation, lost := r.observe(ctx, p.openFor)
	next := time.Until(observation.Expires)
	assessments.Add(float64(observation.Assessed))
	switch {
	case ctx.Err() != nil:
		return 0 // Stopping ends the watches, which is no outage.
	case lost != nil:
		p.publishOutage(ctx, lost)
		next = retryAfter
	default:
		r.cleanUpManaged(ctx, observation)
		p.publish(ctx, observation)
		if len(observation.ListErrors) > 0 {
			next = min(next, retryAfter)
		}
	}
	r.show(&observation, lost)
	if failures := p.wait(); len(failures) > 0 {
		logFailures(ctx, failures)
		next = min(next, retryAfter)
	}
	r.published.Store(true)
	return next
}

// resign takes back the verdicts on a target that has left this shard, since no other may take it. No later pass
// would mend what it misses, so it reads past the cache, which may lack this reporter's last writes.
func (r *reporter) resign(ctx context.Context) error {
	r.client, r.cleaners = r.uncached, nil
	p, err := r.newPass(ctx, client.InNamespace(r.namespace))
	if err != nil {
		return err
	}
	p.publishOutage(ctx, &outage{reasonNotWatched, errors.New("its labels no longer match the shard that watched it"), r.lastContact()})
	return errors.Join(p.wait()...)
}

func logFailures(ctx context.Context, failures []error) {
	for _, err := range failures {
		if apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) {
			log.FromContext(ctx).V(1).Info("An object changed under a write", "cause", err.Error())
		} else if ctx.Err() == nil {
			log.FromContext(ctx).Error(err, "Cannot publish")
		}
	}
}

func (r *reporter) observe(ctx context.Context, openFor func(pool.Ref) string) (survey.Observation, *outage) {
	lost := func(reason string, err error) (survey.Observation, *outage) {
		return survey.Observation{}, &outage{reason, err, r.lastContact()}
	}
	if r.access.Err != nil {
		return lost(reasonInvalidKubeconfig, r.access.Err)
	}
	if r.monitor == nil {
		predecessor := r.predecessor
		r.predecessor = nil
		connection, err := apiclient.Connect(ctx, r.clusterName(), r.access.Config)
		if err != nil {
			return lost(reasonUnreachable, err)
		}
		r.connection.Store(connection)
		r.monitor, r.probedAt = &survey.Monitor{Managers: r.Managers, PoolLabels: r.PoolLabels, Watched: connection.Watch(ctx, r.wake), List: connection.View, Wake: r.wake}, time.Now()
		if predecessor != nil {
			r.monitor.TakeOver(predecessor)
		}
		log.FromContext(ctx).Info("Connected")
	}
	observation := *r.monitor.Observe(ctx, openFor)
	// A probe also tells a lost cluster from a kind that is forbidden.
	if age := time.Since(r.probedAt); age > fleet.VersionAge || len(observation.ListErrors) > 0 && age > time.Second {
		if err := r.connection.Load().Probe(ctx); err != nil {
			r.probedAt = time.Time{}
			return lost(reasonUnreachable, err)
		}
		r.probedAt = time.Now()
	}
	return observation, nil
}
