package e2e

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestMachineDeploymentUpgradePastAPDB(t *testing.T) {
	t.Parallel()
	workload := labtest.NewCluster(t, lab.Workloads)
	// The upgrade check reads this API server, so the control plane must claim its real version.
	server, err := workload.Version()
	must(t, err)
	from, to := server.Plus(-1), server.String()
	cluster := createCAPICluster(t, sharedManagement(t), workload, "prod", to)
	pool := capi.Pool{Kind: capi.MachineDeployment, Name: "general", Replicas: 2, Version: from}
	old := cluster.bringUp(pool)
	db := app{t: t, cluster: workload, namespace: "shop"}
	db.deploy()
	pod := db.awaitPod()
	pdb := db.protectPod("db", 1)
	must(t, cluster.ReplaceLast(t.Context(), old, pod.Spec.NodeName))
	cluster.awaitGate(pool)

	began := time.Now().Truncate(time.Second)
	cluster.edit(pool, templateSpec(`version: `+to))
	wait := cluster.start("wait", pool.Name, "--settle", "0s")
	held := cluster.awaitMachines(pool, 1, "to be held by the PDB", capi.HeldByPDB)[0]
	cluster.awaitMachines(pool, 1, "to be left of the old", among(old))
	wait.awaitOutput("shop/db")

	got := cluster.explain(pool)
	b := requireBlocked(t, got, 1, "PodDisruptionBudget")
	if b.Member != held.Name || b.Object != "shop/db" || b.Pod != "shop/"+pod.Name || !strings.Contains(strings.ToLower(b.Step), "drain") {
		t.Errorf("want the drain of %s held by shop/db for pod shop/%s, got %+v", held.Name, pod.Name, b)
	}
	if since, err := time.Parse(time.RFC3339, b.Since); err != nil || since.Before(began) || since.After(time.Now()) {
		t.Errorf("want a time between %s and now, got %q", began, b.Since)
	}
	if got.Nodes != 3 || got.UpToDate != 2 || len(got.Members) != 1 || got.Members[0].Node != pod.Spec.NodeName {
		t.Errorf("want 3 nodes with only %s drifted, got %+v", pod.Spec.NodeName, got)
	}
	if !slices.ContainsFunc(got.Changes, func(c change) bool { return c.Cause == "Version" && c.From == from && c.To == to }) {
		t.Errorf("want the version going from %s to %s, got %+v", from, to, got.Changes)
	}
	cluster.run(exitYes, "status").expectOutput(stateBlocked, "shop/db")
	cluster.run(exitYes, "explain", pool.Name).expectOutput("shop/db", pod.Name, from, to)
	cluster.expectAgreement(pool)
	during := upgradeCheck(t, cluster.Management.Kubeconfig, exitNo, "--to", server.Plus(1), cluster.Name, "-n", cluster.Namespace)
	if f := during.requireFinding(t, "Error", "RolloutInProgress"); f.Pool != pool.Name {
		t.Errorf("want pool %s named, got %+v", pool.Name, f)
	}

	// A finalizer stretches the moment when all that is left is an old Machine on its way out.
	cluster.patch(capi.LabMachine, held.Name, `{metadata: {finalizers: [example.com/hold]}}`)
	db.relax(pdb)
	// Cluster API looks at a drain every 20 seconds. This spares one of the two looks.
	must(t, client.IgnoreNotFound(workload.Client.Delete(t.Context(), &pod)))
	cluster.await(capi.Machine, held.Name, "to be drained", deletingAt("WaitingForInfrastructureDeletion"))
	cluster.expectShut(pool)
	wait.requireRunning("while the last old Machine still exists")

	cluster.patch(capi.LabMachine, held.Name, `{metadata: {finalizers: null}}`)
	wait.requireExit(exitYes)
	machines, err := cluster.Machines(t.Context(), pool.Name)
	must(t, err)
	if slices.ContainsFunc(machines, among(old)) {
		t.Errorf("wait ended while one of %v was still among %v", machineNames(old), machineNames(machines))
	}
	expectState(t, "after the upgrade", cluster.explain(pool), stateCurrent)
	cluster.expectVersionsOfClusterAPI()
	expectStrayNodeSeenOnlyInTheWorkloadCluster(t, cluster, server)
}

func expectStrayNodeSeenOnlyInTheWorkloadCluster(t *testing.T, cluster capiCluster, server lab.Version) {
	t.Helper()
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	must(t, lab.WriteKubeconfig(kubeconfig, cluster.Management.Context("management"), cluster.Workload.Context("inside")))
	alone := []string{"--to", server.Plus(1), cluster.Name, "-n", cluster.Namespace}
	withNodes := slices.Concat(alone, []string{"--workload-context", cluster.Name + "=inside"})

	if got := upgradeCheck(t, kubeconfig, exitYes, withNodes...); got.has("NodesNotSeen") {
		t.Errorf("the Nodes were read, yet got %+v", got)
	}
	// Within the skew policy now, and outside it after the upgrade.
	must(t, cluster.Workload.Client.Create(t.Context(), capi.NewNode("stray", server.Plus(-3))))
	upgradeCheck(t, kubeconfig, exitYes, alone...).requireFinding(t, "Warning", "NodesNotSeen")
	if f := upgradeCheck(t, kubeconfig, exitNo, withNodes...).requireFinding(t, "Error", "KubeletSkew"); !strings.Contains(f.Message, server.Plus(-3)) {
		t.Errorf("want the stray Node's version named, got %+v", f)
	}
}

func deletingAt(step string) func(capi.Object) bool {
	return func(machine capi.Object) bool { return machine.Condition("Deleting").Reason == step }
}
