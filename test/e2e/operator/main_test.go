// Package operator tests the operator, its chart and the health checks for GitOps tools.
package operator

import (
	"os"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }
