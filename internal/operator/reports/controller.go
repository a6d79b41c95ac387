// Package reports publishes PoolReports, ClusterReports, the status of ClusterTargets, and the conditions on NodePools.
package reports

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/metrics"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/operator/access"
	"driftline.dev/driftline/internal/operator/nodecleanup"
	"driftline.dev/driftline/internal/operator/nodepools"
	"driftline.dev/driftline/internal/operator/publish"
	"driftline.dev/driftline/internal/ui/board"
)

// Options say what to report on.
type Options struct {
	// Namespace is the operator's own.
	Namespace string
	// Local turns on the reports of the operator's own cluster.
	Local bool
	// Shard selects the ClusterTargets.
	Shard labels.Selector
	// Secrets is nil if the operator may not read any.
	Secrets    client.Reader
	PoolLabels []string
	Managers   []survey.Manager
	// NodePoolConditions is nil if nothing is to be written to NodePools.
	NodePoolConditions *nodepools.Names
	// Cleanup has the policy of the operator's own cluster, and the times and limits of all.
	Cleanup orphan.Settings
	// ClusterAPISecrets lets a Cluster opt in to cleanup through its kubeconfig Secret.
	ClusterAPISecrets bool
	// Board is nil if there is no web page.
	Board *board.Board
}

// controller keeps a reporter running for each origin. Its requests are origin keys.
type controller struct {
	Options
	client  client.Client
	config  *rest.Config
	ledgers nodecleanup.Ledgers

	mu        sync.Mutex
	lifetime  context.Context
	reporters map[types.NamespacedName]*reporter
}

// Setup adds the controller to a manager.
func Setup(ctx context.Context, mgr manager.Manager, options Options) error {
	c := &controller{Options: options, client: mgr.GetClient(), config: mgr.GetConfig(), reporters: map[types.NamespacedName]*reporter{}}
	uncached, err := client.New(mgr.GetConfig(), client.Options{Scheme: mgr.GetScheme(), Mapper: mgr.GetRESTMapper(), FieldOwner: publish.FieldOwner})
	if err != nil {
		return err
	}
	c.ledgers = nodecleanup.Ledgers{Client: uncached, Namespace: options.Namespace}
	b := builder.ControllerManagedBy(mgr).Named("reports").For(&v1alpha1.ClusterTarget{}).WatchesRawSource(source.Func(c.begin))
	for _, kind := range []client.Object{&v1alpha1.PoolReport{}, &v1alpha1.ClusterReport{}} {
		err := mgr.GetFieldIndexer().IndexField(ctx, kind, originIndex, func(report client.Object) []string { return []string{originOf(report).String()} })
		if err != nil {
			return fmt.Errorf("are Driftline's CRDs installed? %w", err)
		}
		// So that a report which someone edits or deletes is put back.
		b.Watches(kind, handler.EnqueueRequestsFromMapFunc(func(_ context.Context, report client.Object) []reconcile.Request {
			return []reconcile.Request{{NamespacedName: originOf(report)}}
		}))
	}
	if options.Secrets != nil {
		b.Watches(&corev1.Secret{}, handler.EnqueueRequestsFromMapFunc(c.targetsOfSecret))
	}
	if options.Local {
		crds := &metav1.PartialObjectMetadata{}
		crds.SetGroupVersionKind(apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition"))
		b.WatchesMetadata(crds, handler.Funcs{UpdateFunc: c.crdChanged})
	}
	if err := errors.Join(metrics.Registry.Register(collector{c}), metrics.Registry.Register(deletedNodes), metrics.Registry.Register(assessments)); err != nil {
		return err
	}
	if err := errors.Join(mgr.Add(manager.RunnableFunc(c.awaitReporters)), mgr.Add(manager.RunnableFunc(c.sweepTargetLedgers))); err != nil {
		return err
	}
	return b.Complete(c)
}

// begin runs when this replica has become the leader, with a context that ends when it no longer is.
func (c *controller) begin(ctx context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lifetime = ctx
	queue.Add(reconcile.Request{})
	return nil
}

// awaitReporters keeps the manager from giving up the Lease while a write may be under way.
func (c *controller) awaitReporters(ctx context.Context) error {
	<-ctx.Done()
	for _, r := range c.running() {
		r.stop()
		<-r.done
	}
	return nil
}

func (c *controller) running() map[types.NamespacedName]*reporter {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.reporters)
}

func (c *controller) reporter(key types.NamespacedName) *reporter {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.reporters[key]
}

// crdChanged follows updates, since a new CRD is served only once its status says so.
func (c *controller) crdChanged(context.Context, event.UpdateEvent, workqueue.TypedRateLimitingInterface[reconcile.Request]) {
	if local := c.reporter(types.NamespacedName{}); local != nil {
		if connection := local.connection.Load(); connection != nil {
			connection.KindsChanged()
		}
	}
}

func (c *controller) targetsOfSecret(ctx context.Context, secret client.Object) (requests []reconcile.Request) {
	var targets v1alpha1.ClusterTargetList
	if err := c.client.List(ctx, &targets, client.InNamespace(secret.GetNamespace())); err != nil {
		log.FromContext(ctx).Error(err, "Cannot list ClusterTargets")
	}
	for i := range targets.Items {
		if targets.Items[i].Spec.KubeconfigSecretRef.Name == secret.GetName() {
			requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(&targets.Items[i])})
		}
	}
	return requests
}

// Reconcile implements reconcile.Reconciler.
func (c *controller) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	wanted, err := c.wanted(ctx, request.NamespacedName)
	if err != nil {
		return reconcile.Result{}, err
	}
	current := c.reporter(request.NamespacedName)
	if current != nil && wanted != nil && !current.stopped() && current.access.Fingerprint == wanted.access.Fingerprint &&
		(current.target == nil || current.target.UID == wanted.target.UID && current.target.Generation == wanted.target.Generation) {
		current.wake()
		return reconcile.Result{}, nil
	}
	if current != nil {
		current.stop()
		if <-current.done; wanted == nil {
			if err := c.dismiss(ctx, current); err != nil {
				return reconcile.Result{}, err
			}
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.reporters, request.NamespacedName)
	if wanted == nil {
		return reconcile.Result{}, nil
	}
	if current != nil {
		wanted.earlierContact = current.lastContact()
		if current.access.Err == nil && wanted.access.Err == nil && current.access.Config.Host == wanted.access.Config.Host {
			wanted.predecessor = current.monitor
		}
	}
	logger := log.Log.WithName("reports").WithValues("cluster", wanted.clusterName(), "namespace", wanted.namespace)
	ctx, wanted.stop = context.WithCancel(log.IntoContext(c.lifetime, logger))
	c.reporters[request.NamespacedName] = wanted
	go wanted.run(ctx)
	return reconcile.Result{}, nil
}

// dismiss tidies up after a reporter that has stopped, and has no successor.
func (c *controller) dismiss(ctx context.Context, r *reporter) error {
	if c.Board != nil {
		c.Board.Forget(r.boardName())
	}
	if c.stillExists(ctx, r.target) {
		return r.resign(ctx)
	}
	for _, worker := range r.cleaners {
		r.forgetLedger(ctx, worker)
	}
	return nil
}

func (c *controller) stillExists(ctx context.Context, target *v1alpha1.ClusterTarget) bool {
	var stored v1alpha1.ClusterTarget
	return target != nil && c.client.Get(ctx, client.ObjectKeyFromObject(target), &stored) == nil && stored.UID == target.UID && stored.DeletionTimestamp.IsZero()
}

// wanted returns the reporter that an origin should have, not yet started, or nil.
func (c *controller) wanted(ctx context.Context, key types.NamespacedName) (*reporter, error) {
	r := &reporter{Options: c.Options, client: c.client, uncached: c.ledgers.Client, woken: make(chan struct{}, 1), done: make(chan struct{})}
	r.ledgers, r.localConfig, r.cleaners = c.ledgers, c.config, map[types.NamespacedName]*nodecleanup.Worker{}
	if key.Name == "" {
		if !c.Local {
			return nil, nil
		}
		r.origin, r.access = origin{namespace: c.Namespace}, access.Access{Config: c.config}
		return r, nil
	}
	target := new(v1alpha1.ClusterTarget)
	if err := c.client.Get(ctx, key, target); err != nil || !target.DeletionTimestamp.IsZero() || !c.Shard.Matches(labels.Set(target.Labels)) {
		return nil, client.IgnoreNotFound(err)
	}
	r.origin, r.access = origin{target.Namespace, target}, access.Load(ctx, c.Secrets, target)
	return r, nil
}
