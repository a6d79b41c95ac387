// Package e2e runs the driftline binary against the lab, with the real
// controllers as the judge. It relies only on the command line and its JSON.
package e2e

import (
	"fmt"
	"os"
	"testing"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// sharedCluster serves every test that leaves the cluster's processes alone.
// A Karpenter that holds a Lease exits when a loaded machine starves it.
var sharedCluster = labtest.Shared(lab.Workloads, lab.KarpenterWithoutLease)

func TestMain(m *testing.M) {
	var err error
	if binaryDir, err = os.MkdirTemp("", "driftline-e2e-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := labtest.Main(m)
	os.RemoveAll(binaryDir)
	os.Exit(code)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
