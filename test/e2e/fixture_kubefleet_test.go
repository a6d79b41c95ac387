package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/test/lab"
)

const kubeFleetSample = "../../internal/cli/testdata/samples/kubefleet-placements.yaml"

// loadKubeFleetSample makes a cluster look like the hub that the sample was recorded from.
func loadKubeFleetSample(t *testing.T, hub *lab.Cluster) {
	t.Helper()
	must(t, hub.Apply(t.Context(), `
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
	recorded, err := os.ReadFile(kubeFleetSample)
	must(t, err)
	// The server assigns resource versions.
	lines := slices.DeleteFunc(strings.Split(string(recorded), "\n"), func(line string) bool { return strings.HasPrefix(line, "    resourceVersion:") })
	use(t, hub, lab.Kubectl, "create --validate=false -f", diffRunFile(t, strings.ReplaceAll(strings.Join(lines, "\n"), "kubernetes-fleet.io/v1beta1", "kubernetes-fleet.io/v1")))
}
