package kube

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Edit is an object as the API server would hold it once a manifest had been applied.
type Edit struct {
	schema.GroupKind
	Key
	JSON []byte
	// New is set when the object does not exist yet.
	New bool
	// Fields are the paths under spec that the manifest changes.
	Fields []string
	// Redacted is set when it was compared with a snapshot, which lacks sensitive fields.
	Redacted bool
}

// Changed reports whether there is an edit, and it gives the object another spec.
func (e *Edit) Changed() bool { return e != nil && (e.New || len(e.Fields) > 0) }

// Overlay returns the view as it would be just after the edits, before any controller has reacted. It shares what v
// has read, and leaves v as it is.
func (v *View) Overlay(edits []*Edit) *View {
	overlay := newView(v.Info, v.readAt, func(kind *codec, t *table) {
		base := v.table(kind)
		base.mu.Lock()
		objects, err := slices.Collect(maps.Values(base.objects)), base.err
		t.absent = base.absent
		base.mu.Unlock()
		for _, edit := range edits {
			if edit.GroupKind != kind.groupKind() || err != nil {
				continue
			}
			if object, decodeErr := kind.fromJSON(edit.JSON); decodeErr != nil {
				err = fmt.Errorf("the edited %s %s: %w", edit.Kind, edit.Key, decodeErr)
			} else if object != nil {
				objects = append(objects, object) // Of two with one key, the table keeps the later.
			}
		}
		t.replace(objects, err)
	})
	overlay.edits = edits
	return overlay
}

// Edit returns the edit that an overlay has for an object, or nil.
func (v *View) Edit(group, kind string, key Key) *Edit {
	for _, edit := range v.edits {
		if edit.Group == group && edit.Kind == kind && edit.Key == key {
			return edit
		}
	}
	return nil
}

// Whole is an object that has not been trimmed. Its JSON may hold secrets.
type Whole struct {
	Meta `json:"metadata"`
	JSON []byte `json:"-"`
}

// ReadWhole reads a kind afresh and keeps all of each object.
func (v *View) ReadWhole(spec Spec) (Set[*Whole], error) {
	t := new(table)
	v.load(&codec{Spec: spec, fromJSON: func(data []byte) (Object, error) {
		object := &Whole{JSON: bytes.Clone(data)}
		return object, Unmarshal(data, object)
	}}, t)
	if err := t.failure(); err != nil {
		return Set[*Whole]{}, err
	}
	return Set[*Whole]{table: t}, nil
}
