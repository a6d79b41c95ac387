package harness

import (
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// The tests of one folder share these clusters, each of which starts on first use.
// A test must keep to objects of its own there, and leave the processes alone.
var (
	// BareCluster is an API server and nothing else.
	BareCluster = labtest.Shared()
	// KarpenterCluster runs pods and Karpenter, without the Lease that it would lose when a loaded machine starves it.
	KarpenterCluster = labtest.Shared(lab.Workloads, lab.KarpenterWithoutLease)
	// ManagementCluster runs Cluster API and the lab's provider.
	ManagementCluster = labtest.Shared(capi.Management)
	// WorkloadCluster holds the Nodes of many Clusters, and runs no pods.
	WorkloadCluster = labtest.Shared(lab.KWOK)
)
