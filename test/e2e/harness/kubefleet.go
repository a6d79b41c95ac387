package harness

import (
	"os"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/test/lab"
)

// KubeFleetSample is a dump of a KubeFleet hub. The path is relative to a folder of tests.
const KubeFleetSample = "../../../internal/cli/testdata/samples/kubefleet-placements.yaml"

// LoadKubeFleetSample makes a cluster look like the hub that the sample was recorded from.
func LoadKubeFleetSample(t *testing.T, hub *lab.Cluster) {
	t.Helper()
	Must(t, hub.Apply(t.Context(), `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: clusterresourceplacements.placement.kubernetes-fleet.io}
spec:
  group: placement.kubernetes-fleet.io
  scope: Cluster
  names: {kind: ClusterResourcePlacement, plural: clusterresourceplacements}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
`))
	recorded, err := os.ReadFile(KubeFleetSample)
	Must(t, err)
	// The server assigns resource versions.
	lines := slices.DeleteFunc(strings.Split(string(recorded), "\n"), func(line string) bool { return strings.HasPrefix(line, "    resourceVersion:") })
	Use(t, hub, lab.Kubectl, "create --validate=false -f", WriteFile(t, strings.ReplaceAll(strings.Join(lines, "\n"), "kubernetes-fleet.io/v1beta1", "kubernetes-fleet.io/v1")))
}
