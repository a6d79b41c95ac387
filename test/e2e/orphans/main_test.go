// Package orphans tests the search for orphaned Nodes, and their deletion.
package orphans

import (
	"os"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }
