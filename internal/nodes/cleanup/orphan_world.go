package cleanup

import (
	"cmp"
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/managers/clusterapi"
	"driftline.dev/driftline/internal/managers/karpenter"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

// orphanViews are where the facts on one cluster come from.
type orphanViews struct {
	// workload is nil while the cluster cannot be reached, and leases while they are not wanted.
	management, workload, leases *kube.View
	// home is zero where management and workload are one cluster.
	home pool.ClusterID
}

// facts reads the Nodes before what could vindicate them. The other way round, a machine that came up in between
// would show as a Node with no owner.
func (v orphanViews) facts(l orphan.Ledger) (f orphan.Facts) {
	need := func(err error) {
		if err != nil {
			f.Failures = append(f.Failures, err.Error())
		}
	}
	var nodes []*builtin.Node
	home := v.home
	if v.workload != nil {
		set, err := builtin.Nodes.In(v.workload)
		nodes = set.All()
		need(err)
		f.Identity, err = builtin.Identity(v.workload)
		need(err)
		karpenter.AddOwners(&f, v.workload)
	}
	if home == (pool.ClusterID{}) {
		home = cmp.Or(clusterapi.SelfManaged(v.management, nodes), pool.ClusterID{Namespace: l.ClusterNamespace, Name: l.ClusterName})
	}
	clusterapi.AddOwners(&f, v.management, home, l)
	var leases kube.Set[*builtin.NodeLease]
	if v.leases != nil {
		var err error
		leases, err = builtin.NodeLeases.Peek(v.leases)
		need(err)
		f.LeasesRead = err == nil
	}
	f.Nodes = make([]orphan.Node, 0, len(nodes))
	for _, node := range nodes {
		n := orphan.Node{
			Name: node.Name, UID: node.UID, ResourceVersion: node.ResourceVersion, ProviderID: node.ProviderID, Host: node.Host, Created: node.Created,
			Ready: node.Ready, ControlPlane: node.InControlPlane(), Deleting: node.Deleting(), Heartbeat: node.Heartbeat,
			Mark: cmp.Or(clusterapi.Mark(node, home), karpenter.Mark(node)),
		}
		if lease := leases.Get(corev1.NamespaceNodeLease, node.Name); lease != nil {
			if n.Renewed = lease.Renewed; n.Renewed.After(n.Heartbeat) {
				n.Heartbeat = n.Renewed
			}
		}
		f.Nodes = append(f.Nodes, n)
	}
	return f
}

// Read loads all that a verdict on a cluster's orphans needs, so that a snapshot records it.
func Read(management, workload *kube.View, home pool.ClusterID) {
	orphanViews{management: management, workload: workload, home: home}.facts(orphan.Ledger{})
}

// OrphanWorld is the live orphan.World of one cluster. It is not safe for concurrent use.
type OrphanWorld struct {
	// Store saves the ledger.
	Store func(orphan.Ledger) error

	ctx                  context.Context
	changed              func()
	management, workload *apiclient.Client
	watched              orphanViews
	stopLeases           context.CancelFunc
	freshUntil           time.Time
	// unreachable is why there is no workload client.
	unreachable error
}

// NewOrphanWorld watches until ctx ends. With a zero home, the management cluster is the one whose Nodes are judged.
// Otherwise the Nodes are those of the cluster that is given to SetWorkload.
func NewOrphanWorld(ctx context.Context, management *apiclient.Client, home pool.ClusterID, changed func()) *OrphanWorld {
	w := &OrphanWorld{ctx: ctx, changed: changed, management: management, unreachable: errors.New("the cluster has not been reached")}
	w.watched = orphanViews{management: management.Watch(ctx, changed), home: home}
	if home == (pool.ClusterID{}) {
		w.workload, w.watched.workload = management, w.watched.management
	}
	return w
}

// SetWorkload gives the connection to the Cluster's own API server, or why there is none. Once there is one it stays.
func (w *OrphanWorld) SetWorkload(workload *apiclient.Client, err error) {
	if w.unreachable = err; err == nil && w.workload == nil {
		w.workload, w.watched.workload = workload, workload.Watch(w.ctx, w.changed)
	}
}

// Watched implements orphan.World.
func (w *OrphanWorld) Watched(l orphan.Ledger, leases bool) orphan.Facts {
	if leases && w.watched.leases == nil && w.workload != nil {
		var ctx context.Context
		ctx, w.stopLeases = context.WithCancel(w.ctx)
		// Thousands of Leases change all the time, so they wake nobody. They are looked at by the clock.
		w.watched.leases = w.workload.Watch(ctx, func() {})
	} else if !leases && w.watched.leases != nil {
		w.stopLeases()
		w.watched.leases = nil
	}
	return w.complete(w.watched.facts(l))
}

// freshFor bounds the time from the start of a fresh reading to the last delete that is sent on it.
const freshFor = 30 * time.Second

// Fresh implements orphan.World.
func (w *OrphanWorld) Fresh(l orphan.Ledger) orphan.Facts {
	w.freshUntil = time.Now().Add(freshFor)
	ctx, cancel := context.WithDeadline(w.ctx, w.freshUntil)
	defer cancel()
	views := orphanViews{management: w.management.View(ctx), home: w.watched.home}
	if w.workload != nil {
		views.workload, views.leases = w.workload.View(ctx), w.workload.View(ctx)
	}
	return w.complete(views.facts(l))
}

func (w *OrphanWorld) complete(f orphan.Facts) orphan.Facts {
	if f.Connection = w.management.Interruptions(); w.workload == nil {
		f.Failures = append(f.Failures, w.unreachable.Error())
	} else {
		f.Connection += w.workload.Interruptions()
	}
	return f
}

// Save implements orphan.World.
func (w *OrphanWorld) Save(l orphan.Ledger) error { return w.Store(l) }

// Delete implements orphan.World.
func (w *OrphanWorld) Delete(n orphan.Node) error {
	ctx, cancel := context.WithDeadline(w.ctx, w.freshUntil)
	defer cancel()
	return w.workload.DeleteNode(ctx, n.Name, n.UID, n.ResourceVersion)
}

// Now implements orphan.World.
func (w *OrphanWorld) Now() time.Time { return time.Now() }
