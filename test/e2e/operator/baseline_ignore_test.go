package operator

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

// emptyIgnorePart sends each rule in each way, because kubectl and the API server treat nulls differently in them.
func (l baselineLab) emptyIgnorePart(t *testing.T) {
	const namespace = "baseline-empty-part"
	const manifest = `{apiVersion: driftline.dev/v1alpha1, kind: Baseline, metadata: {name: %s, namespace: %s}, spec: {
  source: {resources: [{apiVersion: v1, kind: ConfigMap}]}, targets: {local: true}, ignore: [{kind: ConfigMap, %s}]}}`
	l.settings(t, namespace, l.hub)
	for i, command := range []string{"create", "apply", "apply --server-side"} {
		for j, part := range []string{"paths: null", "name: null", `namespace: ""`} {
			name, file := fmt.Sprintf("rule-%d-%d", i, j), filepath.Join(t.TempDir(), "baseline.yaml")
			harness.Must(t, os.WriteFile(file, fmt.Appendf([]byte("---\n"), manifest, name, namespace, part), 0o600))
			harness.Use(t, l.hub, lab.Kubectl, command+" -f", file)
			baseline := harness.Baseline{T: t, Hub: l.hub, Key: client.ObjectKey{Namespace: namespace, Name: name}}
			baseline.Await("Unknown InvalidSpec", "is empty")
		}
	}
}
