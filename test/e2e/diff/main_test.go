// Package diff tests the diff command against real API servers, kubectl and Helm.
package diff

import (
	"os"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// clusterWithControllers adds to the objects that a test applies, as a real cluster does.
var clusterWithControllers = labtest.Shared(lab.Workloads)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }
