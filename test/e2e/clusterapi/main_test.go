// Package clusterapi tests the commands and the operator against Cluster API.
package clusterapi

import (
	"os"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }
