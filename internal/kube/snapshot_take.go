package kube

import (
	"bytes"
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	kjson "k8s.io/apimachinery/pkg/util/json"

	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/support/redact"
)

// Take returns a snapshot of every kind that read asks the view for, less sensitive fields.
func (c *Client) Take(ctx context.Context, read func(*View)) *Snapshot {
	return take(c.info, c.now().Truncate(time.Second), read, func(spec Spec) ([]manifest.Object, bool, error) {
		listed, err := list(ctx, c, spec, decoders[*manifest.Object]{json: func(data []byte) (*manifest.Object, error) {
			return &manifest.Object{Source: c.info.Name, Kind: spec.Kind, JSON: bytes.Clone(data)}, nil
		}})
		stored := make([]manifest.Object, len(listed.items))
		for i, item := range listed.items {
			item.APIVersion = listed.endpoint.apiVersion()
			stored[i] = *item
		}
		return stored, false, err
	})
}

// Take returns the part of the snapshot that read asks for, less sensitive fields. It makes a kubectl dump fit to share.
func (s *Snapshot) Take(read func(*View)) *Snapshot {
	return take(s.info(), s.TakenAt(), read, s.read)
}

// Unreachable returns the snapshot of a cluster that could not be read.
func Unreachable(name string, cause error) *Snapshot {
	s := emptySnapshot(Info{Name: name}, time.Time{})
	s.header.Error = cause.Error()
	return s
}

func emptySnapshot(info Info, takenAt time.Time) *Snapshot {
	h := &header{APIVersion: headerAPIVersion, Kind: headerKind, Format: snapshotFormat, TakenAt: takenAt, ServerVersion: info.ServerVersion()}
	h.Metadata.Name = info.Name
	return &Snapshot{h, map[schema.GroupKind][]manifest.Object{}}
}

func take(info Info, takenAt time.Time, read func(*View), fetch func(Spec) ([]manifest.Object, bool, error)) *Snapshot {
	s := emptySnapshot(info, takenAt)
	hide := newHider()
	var mu sync.Mutex
	view := newView(info, constant(takenAt), func(kind *codec, t *table) {
		stored, absent, err := fetch(kind.Spec)
		if err == nil {
			stored, err = redactAll(kind, stored, hide)
		}
		fill(t, kind, stored, absent, err)
		mu.Lock()
		defer mu.Unlock()
		s.record(kind.Spec, stored, absent, err)
	})
	read(view)
	view.wait()
	slices.SortFunc(s.header.Kinds, func(a, b kindRecord) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind))
	})
	return s
}

func (s *Snapshot) record(spec Spec, stored []manifest.Object, absent bool, err error) {
	if _, recorded := s.objects[spec.groupKind()]; recorded || errors.Is(err, ErrNotRecorded) {
		return
	}
	record := kindRecord{Group: spec.Group, Kind: spec.Kind, State: kindListed, Count: len(stored), Partial: spec.Redact != nil || spec.FieldSelector != ""}
	switch {
	case errors.Is(err, ErrNotInstalled):
		record.State = kindNotInstalled
	case err != nil:
		record.State, record.Error = kindFailed, err.Error()
	case absent:
		record.State = kindAbsent
	}
	s.header.Kinds = append(s.header.Kinds, record)
	s.objects[spec.groupKind()] = stored
}

// Failures lists what could not be read when the snapshot was taken.
func (s *Snapshot) Failures() []string {
	var failures []string
	if s.header.Error != "" {
		failures = append(failures, s.header.Error)
	}
	for _, record := range s.header.Kinds {
		if record.State == kindFailed {
			failures = append(failures, record.Error)
		}
	}
	return failures
}

// newHider keys its digests with a secret that is thrown away, so that a short value cannot be found by guessing.
func newHider() func(any) string {
	key := []byte(rand.Text())
	return func(value any) string {
		digest := hmac.New(sha256.New, key)
		_ = json.MarshalWrite(digest, value, json.Deterministic(true)) // The value came from JSON.
		return fmt.Sprintf("%x", digest.Sum(nil)[:8])
	}
}

// redactAll also leaves out the objects that the kind drops, such as other controllers' events.
func redactAll(kind *codec, stored []manifest.Object, hide func(any) string) ([]manifest.Object, error) {
	var kept []manifest.Object
	for _, item := range stored {
		if object, err := kind.fromJSON(item.JSON); err == nil && object == nil {
			continue
		}
		var object unstructured.Unstructured
		if err := kjson.Unmarshal(item.JSON, &object.Object); err != nil {
			return nil, fmt.Errorf("%s: malformed JSON", describe(item))
		}
		object.SetAPIVersion(item.APIVersion)
		object.SetKind(item.Kind)
		redactMetadata(&object)
		if kind.Redact != nil {
			kind.Redact(&object, hide)
		}
		var err error
		if item.JSON, err = json.Marshal(object.Object, json.Deterministic(true)); err != nil {
			return nil, fmt.Errorf("%s: %w", describe(item), err)
		}
		item.Namespace, item.Name = object.GetNamespace(), object.GetName()
		kept = append(kept, item)
	}
	return kept, nil
}

func redactMetadata(object *unstructured.Unstructured) {
	for annotation := range object.GetAnnotations() {
		if redact.HoldsManifest(annotation) {
			unstructured.RemoveNestedField(object.Object, "metadata", "annotations", annotation)
		}
	}
	// The field sets are bulky and name hidden keys. The times stay, since they date an edit.
	entries := object.GetManagedFields()
	for i := range entries {
		entries[i].FieldsType, entries[i].FieldsV1 = "", nil
	}
	object.SetManagedFields(entries)
}
