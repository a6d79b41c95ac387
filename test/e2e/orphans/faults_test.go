package orphans

import (
	"context"
	"fmt"
	"net/http"
	"path"
	"path/filepath"
	"sync/atomic"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// faultyLab is an orphanLab whose operator reaches the management cluster through a proxy.
type faultyLab struct {
	orphanLab

	proxy *lab.Proxy
}

// managementFaults replaces the operator while it runs, so it must run alone.
func (l orphanLab) managementFaults(t *testing.T) {
	f := l.behindProxy(t)
	t.Run("side by side", func(t *testing.T) {
		sideBySide(t, map[string]func(*testing.T){
			"stale cache":           f.staleCache,
			"Machines forbidden":    func(t *testing.T) { f.machinesRefused(t, http.StatusForbidden) },
			"Machines not served":   func(t *testing.T) { f.machinesRefused(t, http.StatusNotFound) },
			"healthy wrong cluster": f.healthyWrongCluster,
		})
	})
	t.Run("opt-out while a listing fails", f.optOutUnseen)
	t.Run("conversion webhook down", f.conversionDown)
}

func (l orphanLab) behindProxy(t *testing.T) faultyLab {
	t.Helper()
	proxy, err := l.management.NewProxy()
	harness.Must(t, err)
	t.Cleanup(proxy.Close)
	direct, proxied := l.operator, *l.operator
	proxied.T = t
	proxied.Shard.Kubeconfig, err = proxy.Reroute(direct.Shard.Kubeconfig)
	harness.Must(t, err)
	direct.Kill()
	t.Cleanup(func() {
		direct.Kill() // It frees the Lease of the one that took its place.
		direct.Start()
	})
	l.operator = proxied.AddReplica()
	return faultyLab{l, proxy}
}

// machinesPath is read by this Cluster's cleanup alone, since the reports read all namespaces at once.
func machinesPath(c *harness.OrphanCluster) string {
	return "/apis/cluster.x-k8s.io/v1beta2/namespaces/" + c.Namespace + "/machines"
}

// count counts the requests that match from now on.
func (f faultyLab) count(t *testing.T, match lab.Match) *atomic.Int32 {
	seen := new(atomic.Int32)
	t.Cleanup(f.proxy.Intercept(match, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		seen.Add(1)
		next.ServeHTTP(w, r)
	}))
	return seen
}

// expectSpared waits for a second uncached list of the Machines, by when whatever followed from the first is done.
func (f faultyLab) expectSpared(t *testing.T, c *harness.OrphanCluster, machine string) {
	t.Helper()
	lists := f.count(t, lab.Lists(machinesPath(c)))
	labtest.Eventually(t, "two uncached readings", func(context.Context) error {
		seen := lists.Load()
		if c.ExpectNode(machine); seen < 2 {
			return fmt.Errorf("there were %d", seen)
		}
		return nil
	})
}

// staleCache has watches that never show a new Machine or its infrastructure, and never fail.
func (f faultyLab) staleCache(t *testing.T) {
	c := f.managed(t, "stale")
	infrastructure := "/apis/infrastructure.cluster.x-k8s.io/v1alpha1/namespaces/" + c.Namespace + "/labmachines"
	t.Cleanup(f.proxy.Intercept(lab.Watches(machinesPath(c), infrastructure), lab.Stall))
	c.OptIn("DeleteInferred")
	const unseen = "unseen"
	c.AddMachines(unseen)
	c.ExpectOnlyHeld(unseen, harness.Inferred, "NodeAlive", "GracePeriod")
	c.Kill(unseen)
	f.expectSpared(t, c, unseen)
}

// machinesRefused fails only the lists, while the watches say that the victim may go.
func (f faultyLab) machinesRefused(t *testing.T, code int) {
	c := f.leaky(t, "refused").OptIn("Delete")
	c.PausedOrphan()
	lift := f.proxy.Intercept(lab.Lists(machinesPath(c)), lab.Refuse(code))
	t.Cleanup(lift)
	c.Pause(false)
	c.ExpectHeld(harness.Victim, harness.Witnessed, "ReadFailed")
	f.expectSpared(t, c, harness.Victim)
	c.ExpectUnreadable()
	lift()
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
}

// optOutUnseen hides the opt-out from the operator, while the Cluster's own cleanup can read all that it needs.
func (f faultyLab) optOutUnseen(t *testing.T) {
	c := f.leaky(t, "leaving").OptIn("Delete")
	c.PausedOrphan()
	awaitWatching := func(want bool) {
		t.Helper()
		labtest.Eventually(t, fmt.Sprint("the cleanup's watching to be ", want), func(context.Context) error {
			open := f.proxy.Open(func(r *http.Request) bool { return path.Dir(r.URL.Path) == path.Dir(machinesPath(c)) })
			if want != (open > 0) {
				return fmt.Errorf("it has %d requests open", open)
			}
			return nil
		})
	}
	awaitWatching(true)
	clusters := lab.Reads("/apis/cluster.x-k8s.io/v1beta2/clusters")
	lift := f.proxy.Intercept(clusters, lab.Refuse(http.StatusInternalServerError))
	t.Cleanup(lift)
	f.proxy.Drop(clusters)
	c.PatchObject(capi.ClusterKind, c.Name, harness.Annotation("driftline.dev/node-cleanup", "null"))
	awaitWatching(false)
	reads := f.count(t, lab.Reads(machinesPath(c)))
	c.Pause(false)
	// For all that the operator can tell, the Cluster is still opted in and will need its record.
	c.AwaitRecord(harness.Victim)

	lift()
	harness.AwaitConditions[harness.Conditioned](t, f.management, harness.DriftlineObject("ClusterReport", c.Namespace, c.Report), "Orphans=")
	c.ExpectNode(harness.Victim)
	if got := reads.Load(); got > 0 {
		t.Errorf("the Machines were read %d times after the opt-out", got)
	}
}

// conversionDown leaves a Machine stored as v1beta1, as an upgrade of Cluster API does. Only that needs converting.
func (l orphanLab) conversionDown(t *testing.T) {
	c := l.leaky(t, "unconverted").OptIn("Delete")
	c.Retire(harness.Victim)
	c.ExpectOnlyHeld(harness.Victim, harness.Witnessed, "NodeAlive")
	old := harness.Object("cluster.x-k8s.io/v1beta1", "Machine", harness.Keeper)
	harness.Must(t, l.management.Client.Get(t.Context(), client.ObjectKey{Namespace: c.Namespace, Name: harness.Keeper}, old))
	old.SetResourceVersion("")
	stored, err := old.MarshalJSON()
	harness.Must(t, err)

	webhooks := l.management.ClusterAPIWebhooks()
	webhooks.Kill()
	t.Cleanup(func() {
		if !webhooks.Running() {
			harness.Must(t, webhooks.Start(context.Background()))
		}
	})
	harness.Must(t, l.management.Store(t.Context(), "cluster.x-k8s.io/machines/"+c.Namespace+"/"+harness.Keeper, stored))
	c.Kill(harness.Victim)
	c.AwaitUnknown("machines.cluster.x-k8s.io")
	c.ExpectHeld(harness.Victim, harness.Witnessed, "ReadFailed")
	c.ExpectNode(harness.Victim)
	harness.Must(t, webhooks.Start(t.Context()))
	c.ExpectDeleted(harness.Victim, harness.Witnessed)
}

// healthyWrongCluster takes the management cluster for the wrong one, so no other test may have a dead Node there.
func (l orphanLab) healthyWrongCluster(t *testing.T) {
	c := l.managed(t, "astray")
	healthy := capi.NewNode(c.NodeOf("healthy"), harness.NewVersion)
	healthy.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
	harness.Must(t, l.management.Client.Create(t.Context(), healthy))
	t.Cleanup(func() { harness.Must(t, l.management.Client.Delete(context.Background(), healthy)) })
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	harness.Must(t, lab.WriteKubeconfig(kubeconfig, l.management.Context("management"), l.management.Context("wrong"), l.workload.Context("right")))
	orphans := func(code int, context string) *harness.Invocation {
		t.Helper()
		return harness.Run(t, kubeconfig, code, "orphans", "-n", c.Namespace, "--workload-context", c.Name+"="+context)
	}
	expectDoubt := func() {
		t.Helper()
		const doubt = "is not the one pinned, or has no Node of any Machine"
		harness.Must(t, l.management.AddTarget(t.Context(), c.Namespace, c.Name, l.management.Kubeconfig))
		harness.Must(t, l.management.Patch(t.Context(), harness.DriftlineObject("ClusterTarget", c.Namespace, c.Name), `{spec: {clusterRef: {name: `+c.Name+`}}}`))
		c.AwaitUnknown(doubt)
		listing := orphans(harness.ExitUnknown, "wrong")
		listing.ExpectOutput(doubt)
		if out := listing.Stdout.String(); out != "" {
			t.Errorf("the wrong cluster gives the listing %q", out)
		}
	}

	c.Report = "target-" + c.Name
	expectDoubt()
	c.Target("Report", l.workload.Kubeconfig)
	c.AwaitOrphansCondition("known", func(got metav1.Condition) bool { return got.Status != metav1.ConditionUnknown })
	orphans(harness.ExitYes, "right")
	// The first time there was no pin.
	expectDoubt()
}
