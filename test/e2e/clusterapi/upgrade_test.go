package clusterapi

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestMachineDeploymentUpgradePastAPDB(t *testing.T) {
	t.Parallel()
	workload := labtest.NewCluster(t, lab.Workloads)
	// The upgrade check reads this API server, so the control plane must claim its real version.
	server, err := workload.Version()
	harness.Must(t, err)
	from, to := server.Plus(-1), server.String()
	cluster := harness.CreateCAPICluster(t, harness.ManagementCluster(t), workload, "prod", to)
	pool := capi.Pool{Kind: capi.MachineDeployment, Name: "general", Replicas: 2, Version: from}
	old := cluster.BringUp(pool)
	db := harness.App{T: t, Cluster: workload, Namespace: "shop"}
	db.Deploy()
	pod := db.AwaitPod()
	pdb := db.ProtectPod("db", 1)
	harness.Must(t, cluster.ReplaceLast(t.Context(), old, pod.Spec.NodeName))
	cluster.AwaitGate(pool)

	began := time.Now().Truncate(time.Second)
	cluster.Edit(pool, harness.TemplateSpec(`version: `+to))
	wait := cluster.Start("wait", pool.Name, "--settle", "0s")
	held := cluster.AwaitPoolMachines(pool, 1, "to be held by the PDB", capi.HeldByPDB)[0]
	cluster.AwaitPoolMachines(pool, 1, "to be left of the old", harness.Among(old))
	wait.AwaitOutput("shop/db")

	got := cluster.Explain(pool)
	b := harness.RequireBlocked(t, got, 1, "PodDisruptionBudget")
	if b.Member != held.Name || b.Object != "shop/db" || b.Pod != "shop/"+pod.Name || !strings.Contains(strings.ToLower(b.Step), "drain") {
		t.Errorf("want the drain of %s held by shop/db for pod shop/%s, got %+v", held.Name, pod.Name, b)
	}
	if since, err := time.Parse(time.RFC3339, b.Since); err != nil || since.Before(began) || since.After(time.Now()) {
		t.Errorf("want a time between %s and now, got %q", began, b.Since)
	}
	if got.Nodes != 3 || got.UpToDate != 2 || len(got.Members) != 1 || got.Members[0].Node != pod.Spec.NodeName {
		t.Errorf("want 3 nodes with only %s drifted, got %+v", pod.Spec.NodeName, got)
	}
	if !slices.ContainsFunc(got.Changes, func(c harness.Change) bool { return c.Cause == "Version" && c.From == from && c.To == to }) {
		t.Errorf("want the version going from %s to %s, got %+v", from, to, got.Changes)
	}
	cluster.Run(harness.ExitYes, "status").ExpectOutput(harness.StateBlocked, "shop/db")
	cluster.Run(harness.ExitYes, "explain", pool.Name).ExpectOutput("shop/db", pod.Name, from, to)
	expectAgreement(cluster, pool)
	during := harness.UpgradeCheck(t, cluster.Management.Kubeconfig, harness.ExitNo, "--to", server.Plus(1), cluster.Name, "-n", cluster.Namespace)
	if f := during.RequireFinding(t, "Error", "RolloutInProgress"); f.Pool != pool.Name {
		t.Errorf("want pool %s named, got %+v", pool.Name, f)
	}

	// A finalizer stretches the moment when all that is left is an old Machine on its way out.
	cluster.PatchObject(capi.LabMachine, held.Name, `{metadata: {finalizers: [example.com/hold]}}`)
	db.Relax(pdb)
	// Cluster API looks at a drain every 20 seconds. This spares one of the two looks.
	harness.Must(t, client.IgnoreNotFound(workload.Client.Delete(t.Context(), &pod)))
	cluster.AwaitObject(capi.Machine, held.Name, "to be drained", deletingAt("WaitingForInfrastructureDeletion"))
	cluster.ExpectShut(pool)
	wait.RequireRunning("while the last old Machine still exists")

	cluster.PatchObject(capi.LabMachine, held.Name, `{metadata: {finalizers: null}}`)
	wait.RequireExit(harness.ExitYes)
	machines, err := cluster.Machines(t.Context(), pool.Name)
	harness.Must(t, err)
	if slices.ContainsFunc(machines, harness.Among(old)) {
		t.Errorf("wait ended while one of %v was still among %v", harness.MachineNames(old), harness.MachineNames(machines))
	}
	harness.ExpectState(t, "after the upgrade", cluster.Explain(pool), harness.StateCurrent)
	expectVersionsOfClusterAPI(cluster)
	expectStrayNodeSeenOnlyInTheWorkloadCluster(t, cluster, server)
}

func expectStrayNodeSeenOnlyInTheWorkloadCluster(t *testing.T, cluster harness.CAPICluster, server lab.Version) {
	t.Helper()
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	harness.Must(t, lab.WriteKubeconfig(kubeconfig, cluster.Management.Context("management"), cluster.Workload.Context("inside")))
	alone := []string{"--to", server.Plus(1), cluster.Name, "-n", cluster.Namespace}
	withNodes := slices.Concat(alone, []string{"--workload-context", cluster.Name + "=inside"})

	if got := harness.UpgradeCheck(t, kubeconfig, harness.ExitYes, withNodes...); got.Has("NodesNotSeen") {
		t.Errorf("the Nodes were read, yet got %+v", got)
	}
	// Within the skew policy now, and outside it after the upgrade.
	harness.Must(t, cluster.Workload.Client.Create(t.Context(), capi.NewNode("stray", server.Plus(-3))))
	harness.UpgradeCheck(t, kubeconfig, harness.ExitYes, alone...).RequireFinding(t, "Warning", "NodesNotSeen")
	if f := harness.UpgradeCheck(t, kubeconfig, harness.ExitNo, withNodes...).RequireFinding(t, "Error", "KubeletSkew"); !strings.Contains(f.Message, server.Plus(-3)) {
		t.Errorf("want the stray Node's version named, got %+v", f)
	}
}

func deletingAt(step string) func(capi.Object) bool {
	return func(machine capi.Object) bool { return machine.Condition("Deleting").Reason == step }
}
