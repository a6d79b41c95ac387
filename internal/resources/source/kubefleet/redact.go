package kubefleet

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/support/redact"
)

func (id resourceID) isSecret() bool { return id.Group == "" && id.Kind == "Secret" }

func (id resourceID) isNodeClass() bool { return strings.HasSuffix(id.Kind, "NodeClass") }

func (id resourceID) isClusterAPI() bool { return strings.HasSuffix(id.Group, "cluster.x-k8s.io") }

// mayHoldSecrets is also true of an envelope, and of a manifest that KubeFleet could not decode.
func (id resourceID) mayHoldSecrets() bool {
	return id.isSecret() || id.isNodeClass() || id.isClusterAPI() || id.Group == group || id.Kind == ""
}

// isSecretAt goes further than KubeFleet, which masks only a Secret's data: a value may be a whole subtree, and an
// annotation may hold a copy of the object.
func (id resourceID) isSecretAt(pointer, value string) bool {
	annotation, isAnnotation := strings.CutPrefix(pointer, "/metadata/annotations/")
	switch {
	case isAnnotation && redact.HoldsManifest(pointerUnescaper.Replace(annotation)):
		return true
	case strings.Contains(pointer, "/stringData"), strings.Contains(value, "kind:Secret"):
		// Some kinds wrap whole objects, which KubeFleet prints as Go maps.
		return true
	case !id.mayHoldSecrets(), strings.HasPrefix(pointer, "/metadata/labels"):
		return false
	case id.isSecret():
		return pointer != "/type" && pointer != "/immutable"
	case id.isNodeClass():
		return !strings.HasPrefix(pointer, "/spec/") || pointer == "/spec/metadata" ||
			slices.ContainsFunc(strings.Split(pointer, "/"), redact.Name)
	}
	return pointer != "/spec/version" && pointer != "/spec/replicas"
}

// redactPlacement keeps out of a snapshot what Resources keeps out of a report.
func redactPlacement(object *unstructured.Unstructured, _ func(any) string) {
	status, _ := object.Object["status"].(map[string]any)
	selected := mapsAt(status, "selectedResources")
	private := len(selected) == 0 || slices.ContainsFunc(selected, func(r map[string]any) bool { return idOf(r).mayHoldSecrets() })
	if private {
		dropMessages(status)
	}
	for _, member := range mapsAt(status, "placementStatuses") {
		if private {
			dropMessages(member)
		}
		for _, failed := range mapsAt(member, "failedPlacements") {
			if idOf(failed).mayHoldSecrets() {
				unstructured.RemoveNestedField(failed, "condition", "message")
			}
		}
		for _, found := range mapsAt(member, "driftedPlacements", "diffedPlacements") {
			hideValues(found)
		}
	}
}

func dropMessages(status map[string]any) {
	for _, condition := range mapsAt(status, "conditions") {
		delete(condition, "message")
	}
}

func hideValues(found map[string]any) {
	for _, d := range mapsAt(found, "observedDrifts", "observedDiffs") {
		pointer, _ := d["path"].(string)
		for _, side := range []string{"valueInHub", "valueInMember"} {
			value, _ := d[side].(string)
			if value != "" && value != wholeObject && value != omitted && idOf(found).isSecretAt(pointer, value) {
				d[side] = diff.Hidden
			}
		}
	}
}

func idOf(resource map[string]any) resourceID {
	var id resourceID
	id.Group, _ = resource["group"].(string)
	id.Kind, _ = resource["kind"].(string)
	return id
}

func mapsAt(parent map[string]any, lists ...string) []map[string]any {
	var found []map[string]any
	for _, name := range lists {
		items, _ := parent[name].([]any)
		for _, item := range items {
			if fields, ok := item.(map[string]any); ok {
				found = append(found, fields)
			}
		}
	}
	return found
}
