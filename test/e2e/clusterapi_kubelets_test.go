package e2e

import (
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/test/lab/capi"
)

func TestAVendorSuffixIsANoteAndNotDrift(t *testing.T) {
	t.Parallel()
	const suffix = "-eks-cb19647"
	cluster := createSharedCAPICluster(t, "suffix")
	pool := deployment("workers", 1)
	pool.Infrastructure = `{kubeletSuffix: ` + suffix + `}`
	must(t, cluster.CreatePool(t.Context(), pool))
	cluster.awaitMachines(pool, 1, "to be marked for their kubelet", markedForItsKubelet)

	got := cluster.explain(pool)
	expectState(t, "although Cluster API calls it out of date", got, stateCurrent)
	if !slices.ContainsFunc(got.Notes, func(note string) bool { return strings.Contains(note, "suffix") }) {
		t.Errorf("want a note on the suffix, got %q", got.Notes)
	}
	if want := []versionCount{{Version: oldVersion + suffix, Replicas: 1}}; !slices.Equal(got.Versions, want) {
		t.Errorf("want versions %v, got %v", want, got.Versions)
	}
	cluster.awaitGate(pool)
	cluster.expectAgreement(pool)
}

func TestAnImageWithAnotherKubeletDriftsEndlessly(t *testing.T) {
	t.Parallel()
	const installed = "v1.35.7"
	cluster := createSharedCAPICluster(t, "mismatch")
	pool := deployment("workers", 1)
	pool.Infrastructure = `{kubeletVersion: ` + installed + `}`
	must(t, cluster.CreatePool(t.Context(), pool))
	cluster.awaitMachines(pool, 1, "to be marked for their kubelet", markedForItsKubelet)

	b := requireBlocked(t, cluster.explain(pool), 1, "EndlessDrift")
	if !strings.Contains(b.Message, installed) || !strings.Contains(b.Message, oldVersion) {
		t.Errorf("want both %s and %s named, got %+v", installed, oldVersion, b)
	}
	cluster.expectShut(pool)
	cluster.expectAgreement(pool)
}

func markedForItsKubelet(machine capi.Object) bool {
	return capi.Available(machine) && markedOutOfDate(machine) &&
		strings.Contains(machine.Condition("UpToDate").Message, "kubeletVersion")
}
