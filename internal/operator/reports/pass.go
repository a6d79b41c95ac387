package reports

import (
	"cmp"
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/nodes/upgrade"
	"driftline.dev/driftline/internal/operator/poolstatus"
	"driftline.dev/driftline/internal/operator/publish"
)

const parallelWrites = 8

// pass is one round of writes for an origin. Reports leave its maps as they are dealt with.
type pass struct {
	*reporter
	pools    map[types.NamespacedName]*v1alpha1.PoolReport
	clusters map[types.NamespacedName]*v1alpha1.ClusterReport
	// blind says why not all of the origin could be seen.
	blind string
	began time.Time

	writes   errgroup.Group
	mu       sync.Mutex
	failures []error
}

func (r *reporter) newPass(ctx context.Context, among client.ListOption) (p *pass, err error) {
	p = &pass{reporter: r, began: time.Now()}
	p.writes.SetLimit(parallelWrites)
	if p.pools, err = existing[*v1alpha1.PoolReport](ctx, r.client, &v1alpha1.PoolReportList{}, r.origin, among); err == nil {
		p.clusters, err = existing[*v1alpha1.ClusterReport](ctx, r.client, &v1alpha1.ClusterReportList{}, r.origin, among)
	}
	return p, err
}

func (p *pass) write(send func() error) {
	p.writes.Go(func() error {
		if err := send(); client.IgnoreNotFound(err) != nil {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.failures = append(p.failures, err)
		}
		return nil
	})
}

func (p *pass) wait() []error {
	_ = p.writes.Wait() // One failed write does not stop the others.
	return p.failures
}

func take[T any](reports map[types.NamespacedName]*T, key types.NamespacedName) *T {
	defer delete(reports, key)
	return cmp.Or(reports[key], new(T))
}

func (p *pass) openFor(ref pool.Ref) string {
	if report := p.pools[p.poolPlace(ref, pool.Object{}).NamespacedName]; report != nil {
		return report.Status.OpenFor
	}
	return ""
}

// publish writes an observation.
func (p *pass) publish(ctx context.Context, o survey.Observation) {
	if len(o.ListErrors) > 0 {
		p.blind = o.ListErrors[0]
	}
	recounts := p.writeNodePools(ctx, o.Pools)
	for i := range o.Pools {
		p.writePool(ctx, &o.Pools[i])
	}
	p.writeCluster(ctx, p.ownPlace(), v1alpha1.ClusterReportSpec{Cluster: p.clusterName()}, o.Own, o.Pools)
	for _, c := range o.Managed() {
		at := p.place("Cluster", c.Namespace, c.Name, c.Name, c.Object)
		p.writeCluster(ctx, at, v1alpha1.ClusterReportSpec{Cluster: c.Name, ClusterNamespace: c.Namespace}, c, o.Pools)
	}
	p.writeTarget(ctx, o.Own.ServerVersion, nil)
	p.recount(ctx, recounts)

	// What is left has gone, unless it may only be out of sight.
	if p.blind != "" {
		p.markRest(ctx, func(report *v1alpha1.ClusterReport) {
			setClusterUnknown(report, publish.Unknown(poolstatus.ReasonUnreadable, p.blind), time.Now())
		})
		return
	}
	for at, report := range p.pools {
		p.written.Delete(at)
		p.write(func() error { return p.client.Delete(ctx, report, client.Preconditions{UID: &report.UID}) })
	}
	for _, report := range p.clusters {
		p.write(func() error { return p.client.Delete(ctx, report, client.Preconditions{UID: &report.UID}) })
	}
}

// publishOutage turns everything that came from the origin Unknown.
func (p *pass) publishOutage(ctx context.Context, lost *outage) {
	p.blind = lost.err.Error()
	p.writeNodePools(ctx, nil)
	own := take(p.clusters, p.ownPlace().NamespacedName)
	p.putCluster(ctx, own, p.ownPlace(), v1alpha1.ClusterReportSpec{Cluster: p.clusterName()}, func() { setClusterLost(own, lost, time.Now()) })
	p.writeTarget(ctx, "", lost)
	p.markRest(ctx, func(report *v1alpha1.ClusterReport) { setClusterLost(report, lost, time.Now()) })
}

func (p *pass) markRest(ctx context.Context, markCluster func(*v1alpha1.ClusterReport)) {
	for _, report := range p.pools {
		p.write(func() error {
			return putStatus(ctx, p.client, report, func() { setPoolUnknown(report, p.blind, time.Now()) })
		})
	}
	for at, report := range p.clusters {
		worker := p.cleaners[at]
		p.write(func() error {
			return putStatus(ctx, p.client, report, func() {
				markCluster(report)
				setOrphans(report, worker, p.blind, time.Now())
			})
		})
	}
}

// poolWrite is what a PoolReport was last made from, and the version that it then had.
type poolWrite struct {
	pool            *pool.Pool
	gate            pool.GateState
	resourceVersion string
}

func (p *pass) writePool(ctx context.Context, o *survey.PoolStatus) {
	at := p.poolPlace(o.Ref, o.Pool.Object)
	report := take(p.pools, at.NamespacedName)
	if last, _ := p.written.Load(at.NamespacedName); last == (poolWrite{o.Pool, o.Gate.State, report.ResourceVersion}) {
		return
	}
	told := tellsOfBadSetting(report, o)
	p.write(func() error {
		err := put(ctx, p.client, report, at, func() {
			report.Spec = v1alpha1.PoolReportSpec{Cluster: o.Cluster, Target: p.targetName(), Pool: v1alpha1.PoolReference{Kind: o.Kind, Namespace: o.Namespace, Name: o.Name}}
		}, func() { setPoolStatus(report, o, time.Now()) })
		if p.written.Delete(at.NamespacedName); err == nil {
			p.written.Store(at.NamespacedName, poolWrite{o.Pool, o.Gate.State, report.ResourceVersion})
		}
		if err == nil && !told && tellsOfBadSetting(report, o) {
			about := corev1.ObjectReference{APIVersion: o.Pool.Object.APIVersion, Kind: o.Kind, Namespace: o.Namespace, Name: o.Name, UID: types.UID(o.Pool.Object.UID)}
			if p.target != nil {
				about = corev1.ObjectReference{APIVersion: v1alpha1.GroupVersion.String(), Kind: "PoolReport", Namespace: report.Namespace, Name: report.Name, UID: report.UID}
			}
			publish.Event(ctx, p.client, about, corev1.EventTypeWarning, poolstatus.ReasonInvalidAnnotation, o.BadSetting.Error())
		}
		return err
	})
}

func tellsOfBadSetting(report *v1alpha1.PoolReport, o *survey.PoolStatus) bool {
	gate := meta.FindStatusCondition(report.Status.Conditions, v1alpha1.ConditionRolledOut)
	return o.BadSetting != nil && gate != nil && gate.Message == long(o.BadSetting.Error())
}

func (p *pass) writeCluster(ctx context.Context, at placement, spec v1alpha1.ClusterReportSpec, c *upgrade.Cluster, pools []survey.PoolStatus) {
	report := take(p.clusters, at.NamespacedName)
	p.putCluster(ctx, report, at, spec, func() { setClusterStatus(report, c, pools, time.Now()) })
}

func (p *pass) putCluster(ctx context.Context, report *v1alpha1.ClusterReport, at placement, spec v1alpha1.ClusterReportSpec, setStatus func()) {
	spec.Target = p.targetName()
	worker := p.cleaners[at.NamespacedName]
	p.write(func() error {
		var before v1alpha1.OrphanStatus
		err := put(ctx, p.client, report, at, func() { report.Spec = spec }, func() {
			before = *report.Status.OrphanStatus.DeepCopy()
			setStatus()
			setOrphans(report, worker, p.blind, time.Now())
		})
		if err == nil && worker != nil {
			announceOrphans(ctx, p.client, report, before, worker)
		}
		return err
	})
}

func (p *pass) writeTarget(ctx context.Context, serverVersion string, lost *outage) {
	if p.target == nil {
		return
	}
	p.write(func() error {
		var current v1alpha1.ClusterTarget
		// After an edit, the reporter that is about to replace this one speaks for the target.
		if err := p.client.Get(ctx, p.key(), &current); err != nil || current.UID != p.target.UID || current.Generation != p.target.Generation {
			return err
		}
		return putStatus(ctx, p.client, &current, func() { setTargetStatus(&current, serverVersion, lost, time.Now()) })
	})
}
