//go:build promtool

// Package monitoring tests the alerts and the dashboard with promtool.
package monitoring

import (
	"os"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }
