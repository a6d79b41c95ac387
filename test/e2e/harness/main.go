// Package harness is what the end-to-end tests share: the driftline binary, the ways to run it, and fixtures in the lab.
//
// The tests are in the folders beside it, one for each feature. They rely only on the command line, its JSON and the
// operator's objects, and have the real controllers as the judge.
package harness

import (
	"fmt"
	"os"
	"testing"

	"driftline.dev/driftline/test/lab/labtest"
)

// Main runs the tests of one folder and returns the exit code. Each folder calls it from its TestMain.
func Main(m *testing.M) int {
	var err error
	binaryDir, err = os.MkdirTemp("", "driftline-e2e-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(binaryDir)
	return labtest.Main(m)
}

// Must fails the test if err is not nil.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
