//go:build platforms

package platforms

import (
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

// freezing keeps one test from thawing what another has frozen.
var freezing sync.Mutex

// whileFrozen runs the function with the processes frozen. To the other tests of their cluster they are merely slow.
func whileFrozen(t *testing.T, processes []*lab.Process, run func()) {
	t.Helper()
	freezing.Lock()
	defer freezing.Unlock()
	for _, process := range processes {
		harness.Must(t, process.Freeze())
		defer func() { harness.Must(t, process.Thaw()) }()
	}
	run()
}

// startWait starts a wait for the pool, and returns once it has judged the pool and still runs.
func startWait(t *testing.T, kubeconfig, pool string, args ...string) *harness.Invocation {
	t.Helper()
	wait := harness.Start(t, kubeconfig, append([]string{"wait", pool, "--settle", "0s"}, args...)...)
	wait.AwaitOutput(pool)
	return wait
}

// expectCurrent checks that the pool is Current, that it has evidence for that, and that the named checks passed.
func expectCurrent(t *testing.T, when string, got harness.PoolResult, passed ...string) {
	t.Helper()
	harness.ExpectState(t, when, got, harness.StateCurrent)
	for _, name := range []string{"Observed", "Template", "Class", "Image", "Version"} {
		check := got.Check(name)
		inOrder := check.Result == "Passed" || check.Result == "NotApplicable" && !slices.Contains(passed, name)
		if !inOrder || check.Detail == "" {
			t.Errorf("%s: %s has the check %s as %+v", when, got.Name, name, check)
		}
	}
}

// expectDrift checks that just these members have drifted, for just these causes, and that the named check failed.
func expectDrift(t *testing.T, when string, got harness.PoolResult, members []string, failed string, causes ...string) {
	t.Helper()
	if !slices.Equal(got.MemberNames(), members) || !slices.Equal(slices.Sorted(maps.Keys(got.Causes)), causes) {
		t.Errorf("%s: want %v drifted with the causes %v, got %+v", when, members, causes, got)
	}
	expectCheck(t, when, got, failed, "Failed")
}

func expectCheck(t *testing.T, when string, got harness.PoolResult, name, result string) {
	t.Helper()
	if got.Check(name).Result != result {
		t.Errorf("%s: want the check %s of %s to be %s, got %+v", when, name, got.Name, result, got.Checks)
	}
}

// explain returns the verdict on a pool, and checks that the exit code goes with it.
func explain(t *testing.T, kubeconfig, pool string, args ...string) harness.PoolResult {
	t.Helper()
	run := harness.Start(t, kubeconfig, append([]string{"explain", pool, "-o", "json"}, args...)...)
	select {
	case <-run.Child.Done():
	case <-time.After(lab.Patience):
		t.Fatalf("still running: %s", run)
	}
	got := run.Pools().Pool(t, pool)
	if got.State == harness.StateUnknown {
		run.RequireExit(harness.ExitUnknown)
	} else {
		run.RequireExit(harness.ExitYes)
	}
	return got
}
