package clusterapi

import (
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab/capi"
)

func TestAVendorSuffixIsANoteAndNotDrift(t *testing.T) {
	t.Parallel()
	const suffix = "-eks-cb19647"
	cluster := harness.CreateSharedCAPICluster(t, "suffix")
	pool := harness.MachineDeployment("workers", 1)
	pool.Infrastructure = `{kubeletSuffix: ` + suffix + `}`
	cluster.BringUp(pool)
	cluster.AwaitPoolMachines(pool, 1, "to be marked for their kubelet", markedForItsKubelet)

	got := cluster.Explain(pool)
	harness.ExpectState(t, "although Cluster API calls it out of date", got, harness.StateCurrent)
	if !slices.ContainsFunc(got.Notes, func(note string) bool { return strings.Contains(note, "suffix") }) {
		t.Errorf("want a note on the suffix, got %q", got.Notes)
	}
	if want := []harness.VersionCount{{Version: harness.OldVersion + suffix, Replicas: 1}}; !slices.Equal(got.Versions, want) {
		t.Errorf("want versions %v, got %v", want, got.Versions)
	}
	cluster.AwaitGate(pool)
	expectAgreement(cluster, pool)
}

func TestAnImageWithAnotherKubeletDriftsEndlessly(t *testing.T) {
	t.Parallel()
	const installed = "v1.35.7"
	cluster := harness.CreateSharedCAPICluster(t, "mismatch")
	pool := harness.MachineDeployment("workers", 1)
	pool.Infrastructure = `{kubeletVersion: ` + installed + `}`
	cluster.BringUp(pool)
	cluster.AwaitPoolMachines(pool, 1, "to be marked for their kubelet", markedForItsKubelet)

	b := harness.RequireBlocked(t, cluster.Explain(pool), 1, "EndlessDrift")
	if !strings.Contains(b.Message, installed) || !strings.Contains(b.Message, harness.OldVersion) {
		t.Errorf("want both %s and %s named, got %+v", installed, harness.OldVersion, b)
	}
	cluster.ExpectShut(pool)
	expectAgreement(cluster, pool)
}

func markedForItsKubelet(machine capi.Object) bool {
	return capi.Available(machine) && harness.MarkedOutOfDate(machine) &&
		strings.Contains(machine.Condition("UpToDate").Message, "kubeletVersion")
}
