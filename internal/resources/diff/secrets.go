package diff

import "driftline.dev/driftline/internal/support/redact"

func hide(value any) any {
	if value == nil {
		return nil
	}
	return Hidden
}

// isSecret reports whether the values of a difference must not be shown.
func isSecret(id Identity, d difference) bool {
	var names []string
	for _, s := range d.path {
		if s.kind == byField {
			names = append(names, s.field)
		}
		for _, key := range s.keys {
			if name, isText := key.value.(string); isText {
				names = append(names, name)
			}
		}
	}
	return d.secret || redact.For(id.GroupVersionKind().Group, id.Kind).Hides(names, d.desired, d.live)
}
