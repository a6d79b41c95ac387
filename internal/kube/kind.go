// Package kube gives verdict code one way to read objects, whether they come from a list, a watch or a
// snapshot. A Kind says what to read and how to trim it; a View holds what has been read.
package kube

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Spec says which objects of the API a Kind reads.
type Spec struct {
	Group, Kind string
	// Resource is the plural name. If it is empty, it and the version are found by discovery.
	Resource string
	// Versions are the API versions that we can read, best first. Empty accepts any.
	Versions []string
	// FieldSelector only saves traffic. Files hold unselected objects too, so the trim function must also filter.
	FieldSelector string
	// FollowsNamespace limits the list to the namespace that the user chose, if any.
	FollowsNamespace bool
	// Fields, if set, are the JSON paths that the trim function of a built-in kind reads, besides what MetaOf does.
	Fields []string
	// Redact removes what must not reach a snapshot. hide gives a stand-in that is equal only for equal values.
	Redact func(object *unstructured.Unstructured, hide func(value any) string)

	// onlyNamespace and onlyLabels narrow the watches of a WatchStore.
	onlyNamespace, onlyLabels string
}

func (s Spec) groupKind() schema.GroupKind { return schema.GroupKind{Group: s.Group, Kind: s.Kind} }

// displayName is the name that RBAC rules and kubectl use, where it is known.
func (s Spec) displayName() string {
	if s.Resource == "" {
		return s.groupKind().String()
	}
	return schema.GroupResource{Group: s.Group, Resource: s.Resource}.String()
}

// AnyKind is a Kind of any object type.
type AnyKind interface{ codec() *codec }

// codec decodes one kind. A decoder returns nil for an object that is of no interest.
type codec struct {
	Spec
	goType    reflect.Type
	fromJSON  func([]byte) (Object, error)
	fromProto func([]byte) (Object, error)
}

// kindID lets a Kind that is made at run time, such as a NodeClass's, find the table of an equal one.
type kindID struct {
	schema.GroupKind
	selector string
	goType   reflect.Type
}

func (c *codec) id() kindID { return kindID{c.groupKind(), c.FieldSelector, c.goType} }

// observed returns a codec that shows each object that it decodes from JSON to lookout, which may be nil.
func (c *codec) observed(lookout func(Object)) *codec {
	if lookout == nil {
		return c
	}
	observed := *c
	observed.fromJSON = func(data []byte) (Object, error) {
		object, err := c.fromJSON(data)
		if object != nil {
			lookout(object)
		}
		return object, err
	}
	return &observed
}

// Kind reads one API kind as objects of type T.
type Kind[T Object] struct{ c *codec }

func (k Kind[T]) codec() *codec { return k.c }

// FromProtobuf decodes one object of a built-in kind. It returns nil for one that is of no interest.
func (k Kind[T]) FromProtobuf(data []byte) (Object, error) { return k.c.fromProto(data) }

// Custom declares a kind whose JSON decodes straight into S. finish, if not nil, runs once on each object.
func Custom[S any, T interface {
	*S
	Object
}](spec Spec, finish func(T)) Kind[T] {
	return Kind[T]{&codec{Spec: spec, goType: reflect.TypeFor[T](), fromJSON: func(data []byte) (Object, error) {
		object := T(new(S))
		if err := Unmarshal(data, object); err != nil {
			return nil, err
		}
		delete(object.Metadata().Annotations, corev1.LastAppliedConfigAnnotation)
		if finish != nil {
			finish(object)
		}
		return object, nil
	}}}
}

var scratchBuffers = sync.Pool{New: func() any { return new([]byte) }}

// Builtin declares a kind that the API server offers as protobuf. trim returns false to drop an object.
// It must keep no pointer into its argument, which is used again.
func Builtin[W any, PW interface {
	*W
	Unmarshal([]byte) error
}, T Object](spec Spec, trim func(PW) (T, bool)) Kind[T] {
	// The wire types are large, and there may be 150,000 pods.
	wires := sync.Pool{New: func() any { return new(W) }}
	decoder := func(unmarshal func(PW, []byte) error) func([]byte) (Object, error) {
		return func(data []byte) (Object, error) {
			wire := PW(wires.Get().(*W))
			defer func() {
				*wire = *new(W)
				wires.Put((*W)(wire))
			}()
			if err := unmarshal(wire, data); err != nil {
				return nil, err
			}
			if object, keep := trim(wire); keep {
				return object, nil
			}
			return nil, nil
		}
	}
	unmarshalProto := PW.Unmarshal
	if spec.Fields != nil {
		fields := newFieldTree(reflect.TypeFor[W](), slices.Concat(metaFields, spec.Fields))
		unmarshalProto = func(wire PW, data []byte) error {
			scratch := scratchBuffers.Get().(*[]byte)
			defer scratchBuffers.Put(scratch)
			pruned, err := fields.appendPruned((*scratch)[:0], data)
			if *scratch = pruned; err != nil {
				return err
			}
			return wire.Unmarshal(pruned)
		}
	}
	return Kind[T]{&codec{
		Spec: spec, goType: reflect.TypeFor[T](),
		fromJSON:  decoder(func(wire PW, data []byte) error { return Unmarshal(data, wire) }),
		fromProto: decoder(unmarshalProto),
	}}
}

// Unmarshal decodes JSON. Its error names the field at fault and never quotes a value, which may be secret.
func Unmarshal(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if err == nil {
		return nil
	}
	if mismatch, ok := errors.AsType[*json.SemanticError](err); ok {
		return fmt.Errorf("field %s has the wrong type or format", strings.ReplaceAll(string(mismatch.JSONPointer), "/", "."))
	}
	return errors.New("malformed JSON")
}
