package diff

import (
	"fmt"
	"reflect"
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

// isSecret reports whether the values of a difference must never be shown.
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

// withoutCredentials returns a copy of a difference that shows nothing which looks like a credential.
func (d difference) withoutCredentials() difference {
	var fields []string
	d.path = slices.Clone(d.path)
	for i, s := range d.path {
		switch s.kind {
		case byField:
			fields = append(fields, s.field)
		case byMember:
			d.path[i].member = redact.MaskCredentials(fields, s.member)
		case byKeys, byPosition:
		}
	}
	mask := func(value any) any {
		for _, name := range d.entryNames {
			value = redact.MaskCredentials([]string{name}, value)
		}
		return redact.MaskCredentials(fields, value)
	}
	desired, live := mask(d.desired), mask(d.live)
	switch {
	case desired == Hidden || live == Hidden:
		// What replaces a credential is likely to be one too, whatever its shape.
		desired, live = hide(desired), hide(live)
	case d.detail == "" && reflect.DeepEqual(desired, live):
		d.detail = "the hidden values differ"
	}
	d.desired, d.live = desired, live
	return d
}

// maskedByBundle reports whether Troubleshoot has replaced a part of a declared field's live value, which may be equal.
func (d difference) maskedByBundle() bool {
	return !d.added() && strings.Contains(fmt.Sprint(d.live), "***HIDDEN***")
}
