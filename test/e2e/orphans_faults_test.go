package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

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
	must(t, err)
	t.Cleanup(proxy.Close)
	direct, proxied := l.operator, *l.operator
	proxied.t = t
	proxied.shard.Kubeconfig, err = proxy.Reroute(direct.shard.Kubeconfig)
	must(t, err)
	direct.Kill()
	t.Cleanup(func() {
		direct.Kill() // It frees the Lease of the one that took its place.
		direct.Start()
	})
	l.operator = proxied.AddReplica()
	return faultyLab{l, proxy}
}

// machinesPath is read by this Cluster's cleanup alone, since the reports read all namespaces at once.
func (c *orphanCluster) machinesPath() string {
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
func (f faultyLab) expectSpared(t *testing.T, c *orphanCluster, machine string) {
	t.Helper()
	lists := f.count(t, lab.Lists(c.machinesPath()))
	labtest.Eventually(t, "two uncached readings", func(context.Context) error {
		seen := lists.Load()
		if c.expectNode(machine); seen < 2 {
			return fmt.Errorf("there were %d", seen)
		}
		return nil
	})
}

// staleCache has watches that never show a new Machine or its infrastructure, and never fail.
func (f faultyLab) staleCache(t *testing.T) {
	c := f.managed(t, "stale")
	infrastructure := "/apis/infrastructure.cluster.x-k8s.io/v1alpha1/namespaces/" + c.Namespace + "/labmachines"
	t.Cleanup(f.proxy.Intercept(lab.Watches(c.machinesPath(), infrastructure), lab.Stall))
	c.optIn("DeleteInferred")
	const unseen = "unseen"
	c.addMachines(unseen)
	c.expectOnlyHeld(unseen, inferred, "NodeAlive", "GracePeriod")
	c.kill(unseen)
	f.expectSpared(t, c, unseen)
}

// machinesRefused fails only the lists, while the watches say that the victim may go.
func (f faultyLab) machinesRefused(t *testing.T, code int) {
	c := f.leaky(t, "refused").optIn("Delete")
	c.pausedOrphan()
	lift := f.proxy.Intercept(lab.Lists(c.machinesPath()), lab.Refuse(code))
	t.Cleanup(lift)
	c.pause(false)
	c.expectHeld(victim, witnessed, "ReadFailed")
	f.expectSpared(t, c, victim)
	c.expectUnreadable()
	lift()
	c.expectDeleted(victim, witnessed)
}

// optOutUnseen hides the opt-out from the operator, while the Cluster's own cleanup can read all that it needs.
func (f faultyLab) optOutUnseen(t *testing.T) {
	c := f.leaky(t, "leaving").optIn("Delete")
	c.pausedOrphan()
	awaitWatching := func(want bool) {
		t.Helper()
		labtest.Eventually(t, fmt.Sprint("the cleanup's watching to be ", want), func(context.Context) error {
			open := f.proxy.Open(func(r *http.Request) bool { return path.Dir(r.URL.Path) == path.Dir(c.machinesPath()) })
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
	c.patch(capi.ClusterKind, c.Name, annotation("driftline.dev/node-cleanup", "null"))
	awaitWatching(false)
	reads := f.count(t, lab.Reads(c.machinesPath()))
	c.pause(false)
	// For all that the operator can tell, the Cluster is still opted in and will need its record.
	c.awaitRecord(victim)

	lift()
	awaitConditions[conditioned](t, f.management, ourObject("ClusterReport", c.Namespace, c.report), "Orphans=")
	c.expectNode(victim)
	if got := reads.Load(); got > 0 {
		t.Errorf("the Machines were read %d times after the opt-out", got)
	}
}

// conversionDown leaves a Machine stored as v1beta1, as an upgrade of Cluster API does. Only that needs converting.
func (l orphanLab) conversionDown(t *testing.T) {
	c := l.leaky(t, "unconverted").optIn("Delete")
	c.retire(victim)
	c.expectOnlyHeld(victim, witnessed, "NodeAlive")
	old := object("cluster.x-k8s.io/v1beta1", "Machine", keeper)
	must(t, l.management.Client.Get(t.Context(), client.ObjectKey{Namespace: c.Namespace, Name: keeper}, old))
	old.SetResourceVersion("")
	stored, err := old.MarshalJSON()
	must(t, err)

	webhooks := l.management.ClusterAPIWebhooks()
	webhooks.Kill()
	t.Cleanup(func() {
		if !webhooks.Running() {
			must(t, webhooks.Start(context.Background()))
		}
	})
	must(t, l.management.Store(t.Context(), "cluster.x-k8s.io/machines/"+c.Namespace+"/"+keeper, stored))
	c.kill(victim)
	c.awaitUnknown("machines.cluster.x-k8s.io")
	c.expectHeld(victim, witnessed, "ReadFailed")
	c.expectNode(victim)
	must(t, webhooks.Start(t.Context()))
	c.expectDeleted(victim, witnessed)
}

// healthyWrongCluster takes the management cluster for the wrong one, so no other test may have a dead Node there.
func (l orphanLab) healthyWrongCluster(t *testing.T) {
	c := l.managed(t, "astray")
	healthy := capi.NewNode(c.nodeOf("healthy"), newVersion)
	healthy.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
	must(t, l.management.Client.Create(t.Context(), healthy))
	t.Cleanup(func() { must(t, l.management.Client.Delete(context.Background(), healthy)) })
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	must(t, lab.WriteKubeconfig(kubeconfig, l.management.Context("management"), l.management.Context("wrong"), l.workload.Context("right")))
	orphans := func(code int, context string) *invocation {
		t.Helper()
		return run(t, kubeconfig, code, "orphans", "-n", c.Namespace, "--workload-context", c.Name+"="+context)
	}
	expectDoubt := func() {
		t.Helper()
		const doubt = "is not the one pinned, or has no Node of any Machine"
		must(t, l.management.AddTarget(t.Context(), c.Namespace, c.Name, l.management.Kubeconfig))
		must(t, l.management.Patch(t.Context(), ourObject("ClusterTarget", c.Namespace, c.Name), `{spec: {clusterRef: {name: `+c.Name+`}}}`))
		c.awaitUnknown(doubt)
		listing := orphans(exitUnknown, "wrong")
		listing.expectOutput(doubt)
		if out := listing.stdout.String(); out != "" {
			t.Errorf("the wrong cluster gives the listing %q", out)
		}
	}

	c.report = "target-" + c.Name
	expectDoubt()
	c.target("Report", l.workload.Kubeconfig)
	c.awaitOrphansCondition("known", func(got metav1.Condition) bool { return got.Status != metav1.ConditionUnknown })
	orphans(exitYes, "right")
	// The first time there was no pin.
	expectDoubt()
}

// awaitUnknown goes by the cause, since the condition is also Unknown while a connection is being made.
func (c *orphanCluster) awaitUnknown(cause string) {
	c.t.Helper()
	c.awaitOrphansCondition("Unknown for "+cause, func(got metav1.Condition) bool {
		return got.Status == metav1.ConditionUnknown && strings.Contains(got.Message, cause)
	})
}

func (c *orphanCluster) awaitOrphansCondition(what string, test func(metav1.Condition) bool) {
	c.t.Helper()
	labtest.Eventually(c.t, "the condition Orphans to be "+what, func(context.Context) error {
		report := awaitConditions[conditioned](c.t, c.management, ourObject("ClusterReport", c.Namespace, c.report))
		got := meta.FindStatusCondition(report.Status.Conditions, "Orphans")
		if got == nil {
			return errors.New("there is none")
		} else if !test(*got) {
			return fmt.Errorf("it is %+v", *got)
		}
		return nil
	})
}
