package cli_test

import (
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

func TestClusterClassEditNotApplied(t *testing.T) {
	r := runCase(t, "clusterclass-edit-not-applied", "wait --all --snapshot live.yaml")
	workers, plane := r.Pool("w"), r.Pool("c1-cp")
	var changes []string
	for _, c := range workers.Changes {
		changes = append(changes, c.From+" → "+c.To)
	}
	if r.Code != 2 || workers.State != pool.Rolling || workers.Gate.State != pool.GateShut || plane.State != pool.Unknown ||
		!slices.Equal(changes, []string{"m5.large → m7i.large", "worker-v1 → worker-v2"}) ||
		r.Check("w", pool.CheckClass).Result != pool.Failed ||
		r.Check("c1-cp", pool.CheckObserved).Detail != "Cluster API has not observed generation 2 of ClusterClass fleet/std" {
		t.Errorf("exit code %d:\n%s", r.Code, r.Text)
	}
}

func TestTopologyPoolNotCreated(t *testing.T) {
	r := runCase(t, "topology-pool-not-created", "wait --all --snapshot live.yaml")
	gpu := r.Pool("c1-gpu")
	if r.Code != 2 || gpu.Kind != "MachineDeployment" || gpu.State != pool.Unknown || gpu.Gate.State != pool.GateShut ||
		len(gpu.Errors) != 1 || !strings.Contains(gpu.Errors[0], "AfterControlPlaneUpgrade: waiting for add-ons") ||
		len(gpu.Blockers) != 1 || gpu.Blockers[0].Reason != pool.Hook ||
		gpu.Blockers[0].Message != "A hook holds the Cluster's topology back: AfterControlPlaneUpgrade: waiting for add-ons." {
		t.Errorf("exit code %d:\n%s", r.Code, r.Text)
	}
}

func TestClusterClassChainedUpgrade(t *testing.T) {
	for to, want := range map[string]struct {
		code int
		step string
	}{
		"v1.36.1": {0, "Set the Cluster's spec.topology.version to v1.36.1."},
		"1.35":    {0, "Set the Cluster's spec.topology.version to v1.35.2."},
		"v1.35.0": {1, "Add v1.35.0 to the versions of ClusterClass fleet/std."},
	} {
		r := runCase(t, "clusterclass-chained-upgrade", "upgrade-check --snapshot live.yaml --to "+to)
		var result survey.UpgradeCheck
		r.Decode(&result)
		if r.Code != want.code || len(result.Clusters) != 1 || slices.Index(result.Clusters[0].Steps, want.step) != 0 || strings.Contains(r.Text, "SkippedMinor") {
			t.Errorf("to %s: exit code %d:\n%s", to, r.Code, r.Text)
		}
	}
}

func TestTopologyHealthyUpgradeIsNotBlocked(t *testing.T) {
	r := runCase(t, "topology-healthy-upgrade-blocked", "status --snapshot live.yaml")
	workers := r.Pool("w")
	if workers.State != pool.Rolling || len(workers.Blockers) > 0 || !slices.Contains(workers.Notes, "it waits its turn behind KubeadmControlPlane c1-cp") {
		t.Errorf("exit code %d:\n%s", r.Code, r.Text)
	}
}
