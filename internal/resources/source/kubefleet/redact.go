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
	policy := redact.For(id.Group, id.Kind)
	if id.isOpaque() {
		policy = redact.Secret
	}
	return policy.HidesPrinted(stepsOf(pointer), value)
}

// isCredentialAt reports whether either value at a JSON pointer looks like a credential, in a kind of any policy.
func isCredentialAt(pointer, inHub, inMember string) bool {
	path := stepsOf(pointer)
	return redact.CredentialPrinted(path, inHub) || redact.CredentialPrinted(path, inMember)
}

func quotesCredential(message string) bool { return redact.CredentialPrinted(nil, message) }

func stepsOf(pointer string) []string {
	path := strings.Split(strings.TrimPrefix(pointer, "/"), "/")
	for i, name := range path {
		path[i] = pointerUnescaper.Replace(name)
	}
	return path
}

// isPrivate reports whether the messages of a placement's conditions could quote a secret.
func (p *placement) isPrivate() bool {
	return len(p.Status.Selected) == 0 || slices.ContainsFunc(p.Status.Selected, resourceID.mayHoldSecrets)
}

// redactPlacement keeps out of a snapshot what Resources keeps out of a report.
func redactPlacement(object *unstructured.Unstructured, _ func(any) string) {
	status, _ := object.Object["status"].(map[string]any)
	selected := mapsAt(status, "selectedResources")
	private := len(selected) == 0 || slices.ContainsFunc(selected, func(r map[string]any) bool { return idOf(r).mayHoldSecrets() })
	dropMessages(mapsAt(status, "conditions"), private)
	for _, member := range mapsAt(status, "placementStatuses") {
		dropMessages(mapsAt(member, "conditions"), private)
		for _, failed := range mapsAt(member, "failedPlacements") {
			condition, _ := failed["condition"].(map[string]any)
			dropMessages([]map[string]any{condition}, idOf(failed).mayHoldSecrets())
		}
		for _, found := range mapsAt(member, "driftedPlacements", "diffedPlacements") {
			hideValues(found)
		}
	}
}

func dropMessages(conditions []map[string]any, private bool) {
	for _, condition := range conditions {
		if message, _ := condition["message"].(string); private || quotesCredential(message) {
			delete(condition, "message")
		}
	}
}

func hideValues(found map[string]any) {
	for _, d := range mapsAt(found, "observedDrifts", "observedDiffs") {
		pointer, _ := d["path"].(string)
		inHub, _ := d["valueInHub"].(string)
		inMember, _ := d["valueInMember"].(string)
		isCredential := isCredentialAt(pointer, inHub, inMember)
		for side, value := range map[string]string{"valueInHub": inHub, "valueInMember": inMember} {
			if value != "" && value != wholeObject && value != omitted && (isCredential || idOf(found).isSecretAt(pointer, value)) {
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
