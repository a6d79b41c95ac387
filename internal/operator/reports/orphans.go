package reports

import (
	"context"
	"errors"
	"fmt"

	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/kube/kubeconfig"
	"driftline.dev/driftline/internal/nodes/cleanup"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/operator/nodecleanup"
)

// The annotations by which a Cluster opts in to cleanup through its kubeconfig Secret.
const (
	policyAnnotation       = "driftline.dev/node-cleanup"
	controlPlaneAnnotation = policyAnnotation + "-control-plane"
)

var deletedNodes = prometheus.NewCounterVec(prometheus.CounterOpts{Name: "driftline_orphans_deleted_total", Help: "Nodes that were deleted."},
	[]string{"namespace", "report", "evidence"})

// startCleanup runs a worker whose findings go to the report at a place.
func (r *reporter) startCleanup(ctx context.Context, at types.NamespacedName, config nodecleanup.Config) {
	config.Ledgers, config.Changed = r.ledgers, r.wake
	config.Deleted = func(evidence orphan.Evidence) {
		deletedNodes.WithLabelValues(at.Namespace, at.Name, string(evidence)).Inc()
	}
	r.cleaners[at] = nodecleanup.Start(log.IntoContext(ctx, log.FromContext(ctx).WithValues("report", at.String())), config)
}

// startOwnCleanup looks after the origin's own Nodes.
func (r *reporter) startOwnCleanup(ctx context.Context) {
	config := nodecleanup.Config{Key: cleanup.LocalSubject, Settings: r.Cleanup, Management: r.access.Config}
	if r.target != nil {
		spec := r.target.Spec
		config.Key = cleanup.TargetSubject(r.target.Namespace, r.target.Name, spec.ClusterRef.Name)
		config.Settings.Policy, config.Settings.ControlPlane = orphan.Policy(spec.NodeCleanup.Policy), spec.NodeCleanup.ControlPlane
		if spec.ClusterRef.Name != "" {
			config.Management, config.ClusterID = r.localConfig, pool.ClusterID{Namespace: r.namespace, Name: spec.ClusterRef.Name}
			config.Workload = func(context.Context) (*rest.Config, error) { return r.access.Config, r.access.Err }
		}
	}
	if config.Management != nil {
		r.startCleanup(ctx, r.ownPlace().NamespacedName, config)
	}
}

// cleanUpManaged keeps a worker for each Cluster of the operator's own cluster that has opted in.
func (r *reporter) cleanUpManaged(ctx context.Context, o survey.Observation) {
	if r.target != nil || !r.ClusterAPISecrets {
		return
	}
	wanted := map[types.NamespacedName]nodecleanup.Config{}
	for _, c := range o.Managed() {
		if policy, optedIn := c.Annotations[policyAnnotation]; optedIn && !c.Local {
			config := nodecleanup.Config{Key: cleanup.ClusterSubject(c.ClusterID), Settings: r.Cleanup, Management: r.localConfig, ClusterID: c.ClusterID}
			config.Settings.Policy, config.Settings.ControlPlane = orphan.Policy(policy), c.Annotations[controlPlaneAnnotation] == "true"
			config.Workload = func(ctx context.Context) (*rest.Config, error) { return r.kubeconfigOf(ctx, c.ClusterID) }
			wanted[r.place("Cluster", c.Namespace, c.Name, c.Name, c.Object).NamespacedName] = config
		}
	}
	for at, worker := range r.cleaners {
		config, still := wanted[at]
		if at == r.ownPlace().NamespacedName || still && config.Settings.Policy == worker.Settings.Policy && config.Settings.ControlPlane == worker.Settings.ControlPlane {
			continue
		}
		// A Cluster that could not be listed may have opted out, so its worker stops, but its records are kept.
		worker.Stop()
		delete(r.cleaners, at)
		r.swept = false
	}
	for at, config := range wanted {
		if r.cleaners[at] == nil {
			r.startCleanup(ctx, at, config)
		}
	}
	if !r.swept && len(o.ListErrors) == 0 {
		r.swept = true
		logSweep(ctx, r.ledgers.Sweep(ctx, cleanup.ClusterSubjectPrefix, func() (keys []string, _ error) {
			for _, config := range wanted {
				keys = append(keys, config.Key)
			}
			return keys, nil
		}))
	}
}

// sweepTargetLedgers removes the ledgers of ClusterTargets that went while no operator ran.
func (c *controller) sweepTargetLedgers(ctx context.Context) error {
	logSweep(ctx, c.ledgers.Sweep(ctx, cleanup.TargetSubjectPrefix, func() (keys []string, err error) {
		var targets v1alpha1.ClusterTargetList
		err = c.ledgers.Client.List(ctx, &targets)
		for _, target := range targets.Items {
			keys = append(keys, cleanup.TargetSubject(target.Namespace, target.Name, target.Spec.ClusterRef.Name))
		}
		return keys, err
	}))
	return nil
}

// logSweep asks for no retry: a ledger that is left does no harm, and the next start tries again.
func logSweep(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		log.FromContext(ctx).Error(err, "Cannot remove unused ledgers")
	}
}

func (r *reporter) forgetLedger(ctx context.Context, worker *nodecleanup.Worker) {
	if err := r.ledgers.Remove(ctx, worker.Key); err != nil {
		logFailures(ctx, []error{err})
	}
}

// kubeconfigOf gets one Secret by name, so that the operator needs no right to list them.
func (r *reporter) kubeconfigOf(ctx context.Context, home pool.ClusterID) (*rest.Config, error) {
	var secret corev1.Secret
	key := client.ObjectKey{Namespace: home.Namespace, Name: home.Name + "-kubeconfig"}
	err := r.uncached.Get(ctx, key, &secret)
	if err == nil && secret.Labels["cluster.x-k8s.io/cluster-name"] != home.Name {
		err = errors.New("it lacks the Cluster's label")
	}
	var config *rest.Config
	if err == nil {
		config, err = kubeconfig.Untrusted(secret.Data["value"])
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use Secret %s: %w", key.Name, err)
	}
	return config, nil
}
