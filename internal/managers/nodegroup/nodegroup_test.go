package nodegroup_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/kube/objecttest"
	"driftline.dev/driftline/internal/managers/nodegroup"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/nodes/version"
)

const inWorkers = "eks.amazonaws.com/nodegroup: workers"

func node(name, kubelet, labels string) objecttest.Object {
	return objecttest.Object{}.Set("apiVersion: v1, kind: Node, metadata: {name: %s, labels: {%s}}, status: {nodeInfo: {kubeletVersion: %s}}", name, labels, kubelet).
		Condition("Ready", "True", "")
}

// assess returns the groups by name. A Node named "claimed" is another manager's.
func assess(t *testing.T, request survey.Request, objects ...objecttest.Object) map[string]*pool.Pool {
	t.Helper()
	var dump strings.Builder
	for _, object := range objects {
		fmt.Fprintln(&dump, object)
	}
	view, err := objecttest.ReadSnapshot(t, []byte(dump.String())).View(time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	listing, err := nodegroup.Manager{}.List(view, survey.ListOptions{PoolLabels: []string{"team"}, Claimed: func(n *builtin.Node) bool { return n.Name == "claimed" }})
	if err != nil {
		t.Fatal(err)
	}
	pools := map[string]*pool.Pool{}
	for _, entry := range listing.Pools {
		request.Entry, request.Now = entry, time.Now()
		pools[entry.Name] = nodegroup.Manager{}.Assess(view, request)
	}
	return pools
}

func TestGrouping(t *testing.T) {
	pools := assess(t, survey.Request{},
		node("a", "v1.34.1", inWorkers+", team: shop, zone: a"), node("b", "v1.34.1", inWorkers+", team: shop, zone: b"), node("claimed", "v1.34.1", inWorkers),
		node("c", "v1.34.1", "cloud.google.com/gke-nodepool: general"), node("d", "v1.34.1", "team: data"), node("e", "v1.34.1", ""))
	members := map[string]string{}
	for name, p := range pools {
		for _, m := range p.Members {
			members[name] += m.Name
		}
	}
	if want := map[string]string{"workers": "ab", "general": "c", "data": "d", nodegroup.Other: "e"}; !maps.Equal(members, want) {
		t.Errorf("got %v, want %v", members, want)
	}
	if labels := pools["workers"].Labels; labels["team"] != "shop" || labels["zone"] != "" {
		t.Errorf("a group's labels must be those that all its Nodes share: %v", labels)
	}
}

func TestVersionDrift(t *testing.T) {
	for _, c := range []struct {
		name, kubelets, wanted string
		state                  pool.State
		drifted                int
	}{
		{"all alike", "v1.34.1 v1.34.1", "", pool.Current, 0},
		{"behind the newest", "v1.33.9 v1.34.1 v1.33.10", "", pool.Rolling, 2},
		{"at the wanted version", "v1.34.1 v1.34.1", "1.34.1", pool.Current, 0},
		{"all behind it", "v1.33.9 v1.33.9", "1.34.1", pool.Rolling, 2},
		{"on its way to a patch of it", "v1.34.1 v1.34.2 v1.33.9", "1.34", pool.Rolling, 2},
		{"ahead of it", "v1.35.0 v1.34.1", "1.34.1", pool.Rolling, 1},
		{"a version that cannot be compared", "v1.34.1 odd", "", pool.Unknown, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			var request survey.Request
			if wanted, err := version.Parse(c.wanted); err == nil {
				request.Version = &wanted
			}
			var nodes []objecttest.Object
			for i, kubelet := range strings.Fields(c.kubelets) {
				nodes = append(nodes, node(fmt.Sprint("n", i), kubelet, inWorkers))
			}
			if got := pool.Judge(assess(t, request, nodes...)["workers"]); got.State != c.state || got.Drifted != c.drifted {
				t.Errorf("got %s with %d drifted, want %s with %d", got.State, got.Drifted, c.state, c.drifted)
			}
		})
	}
}

func TestAPDBBlocksOnlyANodeThatIsBeingDrained(t *testing.T) {
	pod := objecttest.Object{}.Set("apiVersion: v1, kind: Pod, metadata: {name: db, namespace: shop}, spec: {nodeName: old}").Condition("Ready", "True", "")
	pdb := objecttest.Object{}.Set(`apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: db, namespace: shop},
		spec: {selector: {}, minAvailable: 1}, status: {currentHealthy: 1, desiredHealthy: 1, expectedPods: 1}`)
	for cordoned, want := range map[bool]pool.State{false: pool.Rolling, true: pool.Blocked} {
		old := node("old", "v1.33.9", inWorkers).Set("spec: {unschedulable: %t}", cordoned)
		got := pool.Judge(assess(t, survey.Request{}, old, node("new", "v1.34.1", inWorkers), pod, pdb)["workers"])
		if got.State != want || cordoned && got.Blockers[0].Object != "shop/db" {
			t.Errorf("cordoned %t: got %s with %+v, want %s", cordoned, got.State, got.Blockers, want)
		}
	}
}
