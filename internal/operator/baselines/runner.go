package baselines

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/operator/baselines/baseline"
	"driftline.dev/driftline/internal/operator/publish"
	"driftline.dev/driftline/internal/resources/compare"
)

// runner publishes the status of one generation of one Baseline.
type runner struct {
	controller *controller
	uid        types.UID
	generation int64
	reader     *rest.Config
	// spec is nil if refusal says why nothing is compared.
	spec    *compare.Baseline
	refusal publish.Verdict

	changed   signal
	stop      func()
	offered   atomic.Pointer[v1alpha1.Baseline]
	source    source
	placement atomic.Pointer[placementResult]

	// The rest belongs to the runner's goroutine.
	object      *v1alpha1.Baseline
	targets     map[string]*target
	selectorErr error
	// known has the entries as last published, before they were cut to fit. Times and events follow from it.
	known map[string]v1alpha1.ClusterDrift
	// resuming is set until the first pass that has a result, if the status is of this generation already.
	resuming bool
}

// start takes what the last generation's runner knew, or nil to go by the status.
func (c *controller) start(object *v1alpha1.Baseline, known map[string]v1alpha1.ClusterDrift) *runner {
	if known == nil {
		known = byName(object.Status.Clusters)
	}
	r := &runner{
		controller: c, uid: object.UID, generation: object.Generation, reader: c.readerConfig(object.Namespace),
		changed: newSignal(), object: object, known: known, resuming: object.Status.ObservedGeneration == object.Generation,
	}
	r.offered.Store(object)
	var err error
	if !c.Enabled {
		r.refusal = publish.Unknown(baseline.ReasonDisabled, "Baselines are not enabled: the operator runs without --baselines (the chart's baselines.enabled)")
	} else if r.spec, err = compare.NewBaseline(object); err != nil {
		r.refusal = publish.Unknown(baseline.ReasonInvalidSpec, err.Error())
	}
	ctx, cancel := context.WithCancel(c.lifetime)
	done := make(chan struct{})
	r.stop = func() {
		cancel()
		<-done
	}
	go func() {
		defer close(done)
		r.run(ctx)
	}()
	return r
}

func byName(clusters []v1alpha1.ClusterDrift) map[string]v1alpha1.ClusterDrift {
	named := make(map[string]v1alpha1.ClusterDrift, len(clusters))
	for _, c := range clusters {
		named[c.Name] = c
	}
	return named
}

// offer hands over the Baseline as the cache has it, and has the targets looked up again.
func (r *runner) offer(object *v1alpha1.Baseline) {
	r.offered.Store(object)
	r.changed.wake()
}

func (r *runner) run(ctx context.Context) {
	switch {
	case r.spec == nil || r.spec.Suspend || r.spec.Source.Helm != nil:
	case r.spec.Source.KubeFleet != nil:
		go r.followPlacement(ctx)
	default:
		go r.followSource(ctx)
	}
	backoff := newBackoff()
	r.changed.loop(ctx, func() time.Duration {
		err := r.pass(ctx)
		if err == nil {
			backoff = newBackoff()
			return untilWoken
		}
		if !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) && !errors.Is(err, context.Canceled) {
			log.FromContext(ctx).Error(err, "Cannot write a Baseline's status", "namespace", r.object.Namespace, "name", r.object.Name)
		}
		return backoff.Step()
	})
}

func (r *runner) pass(ctx context.Context) error {
	if offered := r.offered.Swap(nil); offered != nil {
		// The cache may not have our last write yet.
		if order, err := resourceversion.CompareResourceVersion(offered.ResourceVersion, r.object.ResourceVersion); err != nil || order > 0 {
			r.object = offered
		}
		if r.spec != nil && !r.spec.Suspend {
			var wanted []compare.BaselineTarget
			wanted, r.selectorErr = r.spec.FindTargets(ctx, r.controller.client, r.controller.Secrets, r.reader)
			r.syncTargets(ctx, wanted)
		}
	}
	if r.show(); r.object.Spec.Suspend && r.controller.Enabled {
		return r.write(ctx, baseline.Suspended(r.object, time.Now()))
	}
	clusters, doubt, ready := r.gather()
	if !ready {
		return nil
	}
	if err := r.write(ctx, baseline.Status(r.object, clusters, doubt, time.Now())); err != nil {
		return err
	}
	events := baseline.Events(r.known, clusters)
	r.known, r.resuming = byName(clusters), false
	r.controller.metrics.set(client.ObjectKeyFromObject(r.object), clusters)
	about := corev1.ObjectReference{APIVersion: v1alpha1.GroupVersion.String(), Kind: "Baseline", Namespace: r.object.Namespace, Name: r.object.Name, UID: r.uid}
	for _, event := range events {
		publish.Event(ctx, r.controller.client, about, event.Type, event.Reason, event.Message)
	}
	return nil
}

// write holds an optimistic lock, so that a status never lands on another generation.
func (r *runner) write(ctx context.Context, status v1alpha1.BaselineStatus) error {
	if equality.Semantic.DeepEqual(status, r.object.Status) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	updated := &v1alpha1.Baseline{ObjectMeta: *r.object.ObjectMeta.DeepCopy(), Spec: *r.object.Spec.DeepCopy(), Status: *status.DeepCopy()}
	if err := r.controller.client.Status().Update(ctx, updated); err != nil {
		return err
	}
	r.object = updated
	return nil
}
