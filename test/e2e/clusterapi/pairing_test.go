package clusterapi

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// createWithStrayNode creates a Cluster that has an API server to itself, two Machines, and a Node that was joined by
// hand. That Node is as old as the skew policy allows, and only the workload cluster knows of it.
func createWithStrayNode(t *testing.T, name string) (harness.CAPICluster, capi.Pool, lab.Version) {
	t.Helper()
	workload := labtest.NewCluster(t, lab.KWOK)
	server, err := workload.Version()
	harness.Must(t, err)
	cluster := harness.CreateCAPICluster(t, harness.ManagementCluster(t), workload, name, server.String())
	pool := capi.Pool{Kind: capi.MachineDeployment, Name: "general", Replicas: 2, Version: server.String()}
	cluster.BringUp(pool)
	harness.Must(t, workload.Client.Create(t.Context(), capi.NewNode("stray", server.Plus(-3))))
	cluster.AwaitGate(pool)
	return cluster, pool, server
}

func TestAClusterIsPairedWithItsOwnContext(t *testing.T) {
	t.Parallel()
	cluster, pool, server := createWithStrayNode(t, "paired")
	closedPort, err := lab.FreePort()
	harness.Must(t, err)
	dead := cluster.Workload.Context("dead")
	dead.Address = fmt.Sprintf("127.0.0.1:%d", closedPort)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	harness.Must(t, lab.WriteKubeconfig(kubeconfig, cluster.Management.Context("live-management"), cluster.Workload.Context("live-inside"), dead))
	live := func(args ...string) []string { return append(args, "--context", "live-*", "-n", cluster.Namespace) }

	var rows []string
	for _, p := range harness.Run(t, kubeconfig, harness.ExitUnknown, "status", "--all-contexts", "-n", cluster.Namespace, "-o", "json").Pools().Pools {
		rows = append(rows, fmt.Sprintf("%s %s/%s %s %d", p.Context, p.Cluster, p.Name, p.State, p.Nodes))
	}
	if want := []string{
		"dead dead/dead Unknown 0", "live-inside paired/(other) Current 1", "live-management paired/general Current 2", "live-management paired/paired Current 0",
	}; !slices.Equal(rows, want) {
		t.Errorf("got %q, want %q", rows, want)
	}

	var versions harness.VersionsDocument
	harness.Run(t, kubeconfig, harness.ExitYes, live("versions", "-o", "json")...).Decode(&versions)
	workers := []harness.VersionCount{{Version: server.Plus(-3), Replicas: 1}, {Version: server.String(), Replicas: 2}}
	if len(versions.Clusters) != 1 || !slices.Equal(versions.Clusters[0].Workers.Versions, workers) {
		t.Errorf("want one cluster with the workers %v, got %+v", workers, versions)
	}
	check := harness.UpgradeCheck(t, kubeconfig, harness.ExitNo, live("--to", server.Plus(1))...)
	check.RequireFinding(t, "Error", "KubeletSkew")
	if check.Has("NodesNotSeen") {
		t.Errorf("the Nodes were read, yet got %+v", check)
	}

	harness.Run(t, kubeconfig, harness.ExitYes, live("wait", "--all", "--version", server.String(), "--settle", "0s", "--timeout", "2m")...)
	harness.Run(t, kubeconfig, harness.ExitNo, live("wait", pool.Name, "--version", server.Plus(1), "--settle", "0s", "--timeout", "2s")...)
	// Unpaired, the workload cluster would have no pool in this namespace.
	harness.Start(t, kubeconfig, live("status", "--watch")...).AwaitOutput("(other): Current, 1/1")

	edit := harness.WriteFile(t, deploymentManifest(cluster, pool.Name)) // It has an older version.
	const unpaired = "PodDisruptionBudgets were not checked"
	harness.Run(t, kubeconfig, harness.ExitYes, "plan", "-f", edit, "-n", cluster.Namespace).ExpectOutput(unpaired)
	harness.Run(t, kubeconfig, harness.ExitYes, live("plan", "-f", edit)...).ExpectNoOutput(unpaired)

	// Nodes are deleted only on a pairing that a person has made.
	harness.Run(t, kubeconfig, harness.ExitUnknown, live("orphans", "--delete", "--dry-run")...).ExpectOutput("give --workload-context paired=CONTEXT")
}

// It is not parallel, since another test runs an operator in the same management cluster.
func TestAClusterIsPairedWithATargetOfItsNamespace(t *testing.T) {
	cluster, pool, server := createWithStrayNode(t, "targeted")
	hub := cluster.Management
	cluster.PatchObject(pool.Kind, pool.Name, `{metadata: {annotations: {driftline.dev/settle: 0s}}}`)
	harness.StartOperator(t, hub, "clusterTargets.enabled=true")
	report := func(namespace, name string, conditions ...string) v1alpha1.ClusterReportStatus {
		t.Helper()
		return harness.AwaitConditions[v1alpha1.ClusterReport](t, hub, harness.DriftlineObject("ClusterReport", namespace, name), conditions...).Status
	}
	managed := func(conditions ...string) v1alpha1.ClusterReportStatus {
		t.Helper()
		return report(cluster.Namespace, "cluster-"+cluster.Name, conditions...)
	}

	harness.AddTarget(t, hub, "outsider", "peek", cluster.Workload)
	if s := report("outsider", "target-peek", "Reachable=True", "Paired="); s.Nodes != 3 {
		t.Errorf("a target of another namespace has the status %+v", s)
	}
	if s := managed("Ready=True", "Paired="); s.Nodes != 2 || s.Skew.Minors != 0 {
		t.Errorf("with only a target of another namespace, the Cluster has the status %+v", s)
	}

	link, err := cluster.Workload.NewLink()
	harness.Must(t, err)
	t.Cleanup(link.Close)
	harness.Must(t, hub.AddTarget(t.Context(), cluster.Namespace, "inside", link.Kubeconfig))
	if s := managed("Ready=True", "Paired=True"); s.Nodes != 3 || s.Skew.Minors != 3 || s.Workers.Versions[0].Version != server.Plus(-3) {
		t.Errorf("the Cluster has the status %+v", s)
	}
	if s := report(cluster.Namespace, "target-inside", "Ready=True", "Paired=True"); s.Nodes != 0 || s.Skew.Minors != 3 {
		t.Errorf("the target has the status %+v", s)
	}
	labtest.Eventually(t, "each Node to be in one PoolReport", func(ctx context.Context) error {
		var pools unstructured.UnstructuredList
		pools.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind("PoolReportList"))
		if err := hub.Client.List(ctx, &pools, client.InNamespace(cluster.Namespace)); err != nil {
			return err
		}
		var nodes int64
		for _, p := range pools.Items {
			count, _, _ := unstructured.NestedInt64(p.Object, "status", "nodes") // A report with no status has none.
			nodes += count
		}
		if nodes != 3 {
			return fmt.Errorf("they have %d", nodes)
		}
		return nil
	})
	if s := report("outsider", "target-peek", "Paired="); s.Nodes != 3 {
		t.Errorf("the target of another namespace now has the status %+v", s)
	}

	// Without the target the Cluster's totals would lack a Node, but its Machines can still be judged.
	link.Cut()
	managed("Ready=Unknown", "Paired=True")
	harness.AwaitConditions[harness.Conditioned](t, hub, harness.DriftlineObject("PoolReport", cluster.Namespace, "machinedeployment-general"), "Ready=True")
	harness.Must(t, hub.Client.Delete(t.Context(), harness.DriftlineObject("ClusterTarget", cluster.Namespace, "inside")))
	if s := managed("Ready=True", "Paired="); s.Nodes != 2 {
		t.Errorf("without the target, the Cluster has the status %+v", s)
	}
}
