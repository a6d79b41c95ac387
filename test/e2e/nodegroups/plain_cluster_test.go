package nodegroups

import (
	"fmt"
	"maps"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/test/e2e/harness"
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
	harness.Must(t, err)

	for name, part := range map[string]func(plainCluster){"node groups": checkNodeGroups, "upgrade check": checkPlainUpgrade} {
		t.Run(name, func(t *testing.T) {
			harness.Must(t, cluster.Client.DeleteAllOf(t.Context(), &corev1.Node{}))
			part(plainCluster{Cluster: cluster, t: t, server: server})
		})
	}
}

func checkNodeGroups(c plainCluster) {
	const eks, gke, own = "eks.amazonaws.com/nodegroup", "cloud.google.com/gke-nodepool", "example.com/rack"
	t, older, newer := c.t, c.server.Plus(-1), c.server.Plus(0)
	harness.AddReadyNode(t, c.Cluster, "blue-1", older+"-eks-cb19647", map[string]string{eks: "blue"})
	harness.AddReadyNode(t, c.Cluster, "blue-2", newer+"-eks-cb19647", map[string]string{eks: "blue", "alpha.eksctl.io/nodegroup-name": "blue"})
	harness.AddReadyNode(t, c.Cluster, "green-1", older+"-gke.100", map[string]string{gke: "green"})
	harness.AddReadyNode(t, c.Cluster, "metal-1", older, map[string]string{own: "rack-7"})
	harness.AddReadyNode(t, c.Cluster, "loner-1", newer, nil)

	expectGroups := func(document harness.PoolsDocument, want map[string]string) {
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
	expectGroups(harness.Status(t, c.Kubeconfig), want)
	want["rack-7"], want["(other)"] = "NodeGroup Current 0/1", "NodeGroup Current 0/1"
	expectGroups(harness.Run(t, c.Kubeconfig, harness.ExitYes, "status", "--pool-label", own, "-o", "json").Pools(), want)

	harness.Run(t, c.Kubeconfig, harness.ExitUnknown, "wait", "blue", "--timeout", "1m").ExpectOutput("--version")
	wait := harness.Start(t, c.Kubeconfig, "wait", "blue", "--version", newer, "--settle", "0s")
	wait.AwaitOutput("1/2 up to date")
	harness.Run(t, c.Kubeconfig, harness.ExitYes, "wait", "green", "--version", older, "--settle", "0s", "--timeout", "1m")
	harness.ExpectShut(t, c.Kubeconfig, "green", "--version", newer)
	wait.RequireRunning("while blue-1 is on the older version")
	harness.AddReadyNode(t, c.Cluster, "blue-3", newer+"-eks-cb19647", map[string]string{eks: "blue"})
	harness.Must(t, c.Client.Delete(t.Context(), harness.Node("blue-1")))
	wait.RequireExit(harness.ExitYes)
}

func checkPlainUpgrade(c plainCluster) {
	t := c.t
	harness.AddReadyNode(t, c.Cluster, "recent", c.server.Plus(-2), nil)
	if got := harness.UpgradeCheck(t, c.Kubeconfig, harness.ExitYes, "--to", c.server.Plus(1)); got.Has("NodesNotSeen") {
		t.Errorf("the Nodes were read, yet got %+v", got)
	}
	// No kubelet rules this one out: only the API server's version can.
	harness.UpgradeCheck(t, c.Kubeconfig, harness.ExitNo, "--to", c.server.Plus(-1)).RequireFinding(t, "Error", "Downgrade")
	harness.UpgradeCheck(t, c.Kubeconfig, harness.ExitNo, "--to", c.server.Plus(2)).RequireFinding(t, "Error", "SkippedMinor")

	harness.AddReadyNode(t, c.Cluster, "ancient", c.server.Plus(-3), map[string]string{"kubernetes.azure.com/agentpool": "legacy"})
	if f := harness.UpgradeCheck(t, c.Kubeconfig, harness.ExitNo, "--to", c.server.Plus(1)).RequireFinding(t, "Error", "KubeletSkew"); f.Pool != "legacy" {
		t.Errorf("want pool legacy named, got %+v", f)
	}
}

func TestClusterWithoutKarpenter(t *testing.T) {
	t.Parallel()
	cluster := labtest.NewCluster(t)

	harness.Run(t, cluster.Kubeconfig, harness.ExitYes, "status").ExpectOutput("Karpenter")
	if document := harness.Status(t, cluster.Kubeconfig); len(document.Pools) > 0 || len(document.Errors) > 0 {
		t.Errorf("want no pools and no errors, got %+v", document)
	}
	harness.Run(t, cluster.Kubeconfig, harness.ExitUnknown, "wait", "--all")
}
