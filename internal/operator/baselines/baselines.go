// Package baselines keeps the status of each Baseline in step with the clusters that it compares.
package baselines

import (
	"context"
	"errors"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/metrics"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/operator/publish"
	"driftline.dev/driftline/internal/ui/board"
)

// Options configures the controller.
type Options struct {
	// Enabled is false if the operator lacks the permissions, in which case each Baseline is told so.
	Enabled bool
	// Secrets holds the labelled Secrets. It is nil if the operator may not read them.
	Secrets client.Reader
	// Shard chooses the Baselines to handle. Their targets may be in any shard.
	Shard labels.Selector
	// Board is nil if there is no web page.
	Board *board.Board
}

// controller only starts, wakes and stops runners, so that no cluster can hold up its queue.
type controller struct {
	Options
	client  client.Client
	config  *rest.Config
	metrics *collector

	// lifetime ends when the manager stops, or is no longer the leader.
	lifetime context.Context
	mu       sync.Mutex
	runners  map[client.ObjectKey]*runner
	// resigning has the Baselines whose runner has stopped, until their status says so.
	resigning map[client.ObjectKey]types.UID
}

// Setup adds the controller to a manager.
func Setup(mgr manager.Manager, options Options) error {
	if options.Shard == nil {
		options.Shard = labels.Everything()
	}
	lifetime, end := context.WithCancel(log.IntoContext(context.Background(), mgr.GetLogger().WithName("baselines")))
	c := &controller{
		Options: options, client: mgr.GetClient(), config: mgr.GetConfig(), metrics: new(collector),
		lifetime: lifetime, runners: map[client.ObjectKey]*runner{}, resigning: map[client.ObjectKey]types.UID{},
	}
	b := builder.ControllerManagedBy(mgr).For(&v1alpha1.Baseline{})
	if options.Enabled {
		neighbours := handler.EnqueueRequestsFromMapFunc(c.inNamespaceOf)
		b = b.Watches(&v1alpha1.ClusterTarget{}, neighbours,
			builder.WithPredicates(predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.LabelChangedPredicate{})))
		if options.Secrets != nil {
			b = b.Watches(&corev1.Secret{}, neighbours)
		}
	}
	return errors.Join(metrics.Registry.Register(c.metrics), b.Complete(c), mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
		<-ctx.Done()
		end()
		c.mu.Lock()
		defer c.mu.Unlock()
		for _, r := range c.runners {
			r.stop()
		}
		return nil
	})))
}

func (c *controller) inNamespaceOf(_ context.Context, object client.Object) (requests []reconcile.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for key := range c.runners {
		if key.Namespace == object.GetNamespace() {
			requests = append(requests, reconcile.Request{NamespacedName: key})
		}
	}
	return requests
}

// Reconcile keeps one runner for the present generation of each Baseline of the shard.
func (c *controller) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	key, object := request.NamespacedName, new(v1alpha1.Baseline)
	err := c.client.Get(ctx, key, object)
	if client.IgnoreNotFound(err) != nil {
		return reconcile.Result{}, err
	}
	wanted := err == nil && object.DeletionTimestamp == nil && c.Shard.Matches(labels.Set(object.Labels))

	c.mu.Lock()
	defer c.mu.Unlock()
	var known map[string]v1alpha1.ClusterDrift
	if old := c.runners[key]; old != nil {
		same := wanted && old.uid == object.UID
		if same && old.generation == object.Generation {
			old.offer(object)
			return reconcile.Result{}, nil
		}
		old.stop()
		delete(c.runners, key)
		if c.metrics.forget(key); c.Board != nil {
			c.Board.ForgetComparison(boardName(key))
		}
		if c.resigning[key] = old.uid; same {
			known = old.known
		}
	}
	if wanted {
		c.runners[key] = c.start(object, known)
	} else if uid, watched := c.resigning[key]; watched && uid == object.UID && object.DeletionTimestamp == nil {
		// It has left this shard, and no other may take it. One that does overwrites this.
		doubt := publish.Unknown("NotWatched", "its labels no longer match the shard that watched it")
		publish.SetReady(&object.Status.CommonStatus, object.Generation, doubt, false, time.Now())
		if err := c.client.Status().Update(ctx, object); client.IgnoreNotFound(err) != nil {
			return reconcile.Result{}, err
		}
	}
	delete(c.resigning, key)
	return reconcile.Result{}, nil
}

// readerConfig is the only way in which a Baseline reads this cluster.
func (c *controller) readerConfig(namespace string) *rest.Config {
	config := rest.CopyConfig(c.config)
	config.Impersonate = rest.ImpersonationConfig{UserName: "system:serviceaccount:" + namespace + ":" + v1alpha1.ReaderServiceAccount}
	return config
}
