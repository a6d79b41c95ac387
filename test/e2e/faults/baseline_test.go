//go:build faults

package faults

import (
	"context"

	"driftline.dev/driftline/test/e2e/harness"
)

const (
	faultsNamespace = "shop"

	widgetCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, properties: {size: {type: string}}}}`

	driftedWidget = `{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "gear", "namespace": "shop"}, "size": "large"}`

	baselineObjects = `
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {mode: fast}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: desired, namespace: shop}
data:
  settings: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {mode: safe}
  gear: |
    apiVersion: example.com/v1
    kind: Widget
    metadata: {name: gear}
    size: small`
)

// createBaseline has two resources that are never in sync. The Widget is there to lose its CRD.
func (s *faultScene) createBaseline() {
	harness.Must(s.t, s.cluster.EnsureNamespace(s.t.Context(), faultsNamespace))
	for _, manifests := range []string{widgetCRD, baselineObjects} {
		harness.Must(s.t, s.cluster.Apply(s.t.Context(), manifests))
	}
	s.await("the Widget", func(ctx context.Context) error { return s.cluster.Apply(ctx, driftedWidget) })
	harness.GrantBaselineReader(s.t, s.cluster, faultsNamespace, faultsNamespace, "", "configmaps")
	harness.GrantBaselineReader(s.t, s.cluster, faultsNamespace, faultsNamespace, "example.com", "widgets")
	s.baseline = harness.ApplyBaseline(s.t, s.cluster, faultsNamespace, "shop", "{source: {configMaps: [{name: desired}]}, targets: {local: true}}")
}
