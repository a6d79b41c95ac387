// Package nodegroups tests clusters whose Nodes have no manager.
package nodegroups

import (
	"os"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }
