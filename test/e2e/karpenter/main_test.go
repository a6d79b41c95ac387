// Package karpenter tests status, explain, wait, plan and snapshot against Karpenter.
package karpenter

import (
	"os"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }
