package kubefleet

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/support/redact"
)

// mayHoldSecrets reports whether KubeFleet's messages about a resource could quote a secret.
func (id resourceID) mayHoldSecrets() bool {
	return id.isOpaque() || redact.For(id.Group, id.Kind) != redact.Ordinary
}

// isOpaque is true of an envelope, and of a manifest that KubeFleet could not decode. Either may hold anything.
func (id resourceID) isOpaque() bool { return id.Group == group || id.Kind == "" }

// isSecretAt reports whether a value that KubeFleet found at a JSON pointer must be hidden. KubeFleet itself masks only
// a Secret's data, although a value may be a whole subtree, and an annotation may hold a copy of the object.
func (id resourceID) isSecretAt(pointer, value string) bool {
	path := strings.Split(strings.TrimPrefix(pointer, "/"), "/")
	for i, name := range path {
		path[i] = pointerUnescaper.Replace(name)
	}
	policy := redact.For(id.Group, id.Kind)
	if id.isOpaque() {
		policy = redact.Secret
	}
	return policy.HidesPrinted(path, value)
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
