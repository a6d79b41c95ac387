// Package diff tests the diff command against real API servers, kubectl and Helm.
package diff

import (
	"os"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }
