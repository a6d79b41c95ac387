package clusterapi

import (
	"fmt"
	"testing"

	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

func TestOnlyItsOwnNodesMakeAClusterLocal(t *testing.T) {
	prod := pool.ClusterID{Namespace: "ns", Name: "prod"}
	// The tenant's namespace sorts first, so its objects are found first.
	tenant := func(f *fixture, kind, spec string) {
		f.add(core, "Cluster", "mine").Set("metadata: {namespace: a-tenant}")
		f.add(core, kind, "forged").Set("metadata: {namespace: a-tenant}, spec: {clusterName: mine, %s}", spec)
	}
	annotate := func(node object) {
		node.Set("metadata: {annotations: {%s: prod, %s/cluster-namespace: ns}}", clusterLabel, apiGroup)
	}
	for name, c := range map[string]struct {
		edit func(f *fixture, node object)
		want pool.ClusterID
	}{
		"a Machine and its Node agree":   {func(_ *fixture, node object) { annotate(node) }, prod},
		"only a Machine says so":         {func(*fixture, object) {}, pool.ClusterID{}},
		"a tenant's Machine says so":     {func(f *fixture, _ object) { tenant(f, "Machine", "providerID: id-a") }, pool.ClusterID{}},
		"a tenant's MachinePool says so": {func(f *fixture, _ object) { tenant(f, kindPool, "providerIDList: [id-a]") }, pool.ClusterID{}},
		"a tenant contradicts the Node": {func(f *fixture, node object) {
			annotate(node)
			tenant(f, "Machine", "providerID: id-a")
		}, prod},
		"the Node is of a namesake": {func(_ *fixture, node object) { annotate(node.Set("spec: {providerID: elsewhere}")) }, pool.ClusterID{}},
	} {
		t.Run(name, func(t *testing.T) {
			f := deployment(t)
			c.edit(f, f.add("v1", "Node", "node-a").Set("metadata: {namespace: null}, spec: {providerID: id-a}"))
			v := f.view(f.snapshot())
			var local pool.ClusterID
			for _, cluster := range (Manager{}).Clusters(v) {
				if cluster.Local {
					local = cluster.ClusterID
				}
				if got := (Manager{}).IsWorkload(v, v, cluster.ClusterID); got != cluster.Local {
					t.Errorf("pairing %v with the management cluster is allowed: %t", cluster.ClusterID, got)
				}
			}
			if local != c.want {
				t.Errorf("the local cluster is %v, want %v", local, c.want)
			}
			// A Node that is claimed leaves its node group, and takes its drift with it.
			listing, err := Manager{}.List(v, survey.ListOptions{})
			nodes, nodesErr := builtin.Nodes.In(v)
			if err != nil || nodesErr != nil {
				t.Fatal(err, nodesErr)
			}
			if claimed := listing.Claims(local, nodes.All()[0]); claimed != c.want.Managed() {
				t.Errorf("the Node is claimed: %t", claimed)
			}
		})
	}
}

func TestEveryKindOfPoolIsUnknownWhileItsClusterCannotBeReached(t *testing.T) {
	for i, settled := range []func(*testing.T) *fixture{deployment, kubeadm, withMachines(kindSet), withMachines(kindPool)} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			f := settled(t)
			f.judge().is(pool.Current)
			f.cluster.Condition("RemoteConnectionProbe", "False", since(hour))
			if f.judge().is(pool.Unknown, "ClusterUnreachable ns/prod").open {
				t.Error("the gate is open")
			}
		})
	}
}

func TestANodeThatNamesItsClusterIsClaimedWhereverItIsRead(t *testing.T) {
	f := deployment(t)
	f.add("v1", "Node", "node-a").Set("metadata: {namespace: null, annotations: {%s: prod, %s/cluster-namespace: ns}}, spec: {providerID: id-a}", clusterLabel, apiGroup)
	v := f.view(f.snapshot())
	listing, err := Manager{}.List(v, survey.ListOptions{})
	nodes, _ := builtin.Nodes.In(v)
	if err != nil || !listing.Claims(pool.ClusterID{Namespace: "ns", Name: "other"}, nodes.All()[0]) {
		t.Errorf("it is not claimed (%v)", err)
	}
}
