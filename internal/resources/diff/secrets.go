package diff

import (
	"fmt"
	"slices"
	"strings"

	"driftline.dev/driftline/internal/support/redact"
)

func hide(value any) any {
	if value == nil {
		return nil
	}
	return Hidden
}

// isSecret reports whether the values of a difference must not be shown.
func isSecret(id Identity, d difference) bool {
	if d.secret || slices.ContainsFunc(d.path, func(s step) bool { return redact.HoldsManifest(s.field) }) {
		return true
	}
	group := id.GroupVersionKind().Group
	switch {
	case d.path.startsWith("metadata", "labels"):
		return false
	case id.is("", "Secret"):
		// A misspelt stringData is secret too.
		harmless := d.path.startsWith("metadata") && !strings.Contains(fmt.Sprint(d.desired, d.live), "{") && !looksSecret(d)
		return !harmless && !d.path.startsWith("type") && !d.path.startsWith("immutable")
	case strings.HasSuffix(id.Kind, "NodeClass"), strings.HasSuffix(group, "cluster.x-k8s.io"):
		return looksSecret(d) || d.path.startsWith("spec", "metadata") || slices.ContainsFunc(d.path, func(s step) bool { return s.field == "variables" })
	}
	// Some kinds wrap whole objects.
	return holdsSecretObject(d.desired) || holdsSecretObject(d.live)
}

func looksSecret(d difference) bool {
	return redact.Within(d.desired) || redact.Within(d.live) || slices.ContainsFunc(d.path, func(s step) bool {
		return redact.Name(s.field) || slices.ContainsFunc(s.keys, func(k itemKey) bool {
			name, _ := k.value.(string)
			return redact.Name(name)
		})
	})
}

func holdsSecretObject(value any) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, holdsSecretObject)
	case map[string]any:
		for _, inner := range value {
			if holdsSecretObject(inner) {
				return true
			}
		}
		return value["kind"] == "Secret" && (value["data"] != nil || value["stringData"] != nil)
	}
	return false
}
