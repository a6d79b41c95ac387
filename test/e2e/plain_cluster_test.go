package e2e

import (
	"fmt"
	"maps"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// plainCluster has Nodes and no manager.
type plainCluster struct {
	*lab.Cluster

	t      *testing.T
	server lab.Version
}

// The parts share a cluster and run in turn, since the upgrade check sees every Node.
func TestPlainCluster(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t)
	server, err := cluster.Version()
	must(t, err)

	for name, part := range map[string]func(plainCluster){"node groups": checkNodeGroups, "upgrade check": checkPlainUpgrade} {
		t.Run(name, func(t *testing.T) {
			must(t, cluster.Client.DeleteAllOf(t.Context(), &corev1.Node{}))
			part(plainCluster{Cluster: cluster, t: t, server: server})
		})
	}
}

func checkNodeGroups(c plainCluster) {
	const eks, gke, own = "eks.amazonaws.com/nodegroup", "cloud.google.com/gke-nodepool", "example.com/rack"
	t, older, newer := c.t, c.server.Plus(-1), c.server.Plus(0)
	c.addNode("blue-1", older+"-eks-cb19647", map[string]string{eks: "blue"})
	c.addNode("blue-2", newer+"-eks-cb19647", map[string]string{eks: "blue", "alpha.eksctl.io/nodegroup-name": "blue"})
	c.addNode("green-1", older+"-gke.100", map[string]string{gke: "green"})
	c.addNode("metal-1", older, map[string]string{own: "rack-7"})
	c.addNode("loner-1", newer, nil)

	expectGroups := func(document poolsDocument, want map[string]string) {
		t.Helper()
		got := map[string]string{}
		for _, pool := range document.Pools {
			got[pool.Name] += fmt.Sprintf("%s %s %d/%d", pool.Kind, pool.State, pool.Drifted, pool.Nodes)
		}
		if !maps.Equal(got, want) {
			t.Errorf("want %q, got %q", want, got)
		}
	}
	want := map[string]string{"blue": "NodeGroup Rolling 1/2", "green": "NodeGroup Current 0/1", "(other)": "NodeGroup Current 0/2"}
	expectGroups(status(t, c.Kubeconfig), want)
	want["rack-7"], want["(other)"] = "NodeGroup Current 0/1", "NodeGroup Current 0/1"
	expectGroups(run(t, c.Kubeconfig, exitYes, "status", "--pool-label", own, "-o", "json").pools(), want)

	run(t, c.Kubeconfig, exitUnknown, "wait", "blue", "--timeout", "1m").expectOutput("--version")
	wait := start(t, c.Kubeconfig, "wait", "blue", "--version", newer, "--settle", "0s")
	run(t, c.Kubeconfig, exitYes, "wait", "green", "--version", older, "--settle", "0s", "--timeout", "1m")
	expectShut(t, c.Kubeconfig, "green", "--version", newer)
	wait.requireRunning("while blue-1 is on the older version")
	c.addNode("blue-3", newer+"-eks-cb19647", map[string]string{eks: "blue"})
	must(t, c.Client.Delete(t.Context(), node("blue-1")))
	wait.requireExit(exitYes)
}

func checkPlainUpgrade(c plainCluster) {
	t := c.t
	c.addNode("recent", c.server.Plus(-2), nil)
	if got := upgradeCheck(t, c.Kubeconfig, exitYes, "--to", c.server.Plus(1)); got.has("NodesNotSeen") {
		t.Errorf("the Nodes were read, yet got %+v", got)
	}
	// No kubelet rules this one out: only the API server's version can.
	upgradeCheck(t, c.Kubeconfig, exitNo, "--to", c.server.Plus(-1)).requireFinding(t, "Error", "Downgrade")
	upgradeCheck(t, c.Kubeconfig, exitNo, "--to", c.server.Plus(2)).requireFinding(t, "Error", "SkippedMinor")

	c.addNode("ancient", c.server.Plus(-3), map[string]string{"kubernetes.azure.com/agentpool": "legacy"})
	if f := upgradeCheck(t, c.Kubeconfig, exitNo, "--to", c.server.Plus(1)).requireFinding(t, "Error", "KubeletSkew"); f.Pool != "legacy" {
		t.Errorf("want pool legacy named, got %+v", f)
	}
}

func (c plainCluster) addNode(name, kubeletVersion string, labels map[string]string) {
	c.t.Helper()
	added := node(name)
	added.Labels = labels
	added.Status.NodeInfo.KubeletVersion = kubeletVersion
	added.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
	must(c.t, c.Client.Create(c.t.Context(), added))
}
