//go:build platforms

// Package platforms tests what needs more than the KWOK provider and the lab's Cluster API provider: image and class
// drift under Karpenter, KubeadmControlPlane, and ClusterClass.
//
// Each test freezes the controllers, makes an edit and records Driftline's verdict. Then it thaws them, and compares
// the verdict with what they do. Every wait has no settling time, so that a gate that opens for a moment fails the test.
package platforms

import (
	"os"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }
