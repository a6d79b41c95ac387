package kube

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
)

// fieldTree selects fields of a protobuf message by number. A nil branch selects the whole field.
type fieldTree map[protowire.Number]fieldTree

// metaFields are those that MetaOf reads. The rest is mostly managedFields, which are large.
var metaFields = []string{
	"metadata.name", "metadata.namespace", "metadata.uid", "metadata.resourceVersion", "metadata.generation", "metadata.creationTimestamp",
	"metadata.deletionTimestamp", "metadata.labels", "metadata.annotations", "metadata.ownerReferences", "metadata.finalizers",
}

// newFieldTree finds the numbers of JSON paths in a generated type's tags. A path that it lacks is a bug, and panics.
func newFieldTree(of reflect.Type, paths []string) fieldTree {
	root := fieldTree{}
	for _, path := range paths {
		tree, owner, names := root, of, strings.Split(path, ".")
		for i, name := range names {
			var number protowire.Number
			if number, owner = protobufField(owner, name); i == len(names)-1 {
				tree[number] = nil
			} else if tree[number] == nil {
				tree[number] = fieldTree{}
			}
			tree = tree[number]
		}
	}
	return root
}

func protobufField(owner reflect.Type, name string) (protowire.Number, reflect.Type) {
	for owner.Kind() != reflect.Struct {
		owner = owner.Elem()
	}
	for field := range owner.Fields() {
		if tag := strings.Split(field.Tag.Get("protobuf"), ","); strings.Split(field.Tag.Get("json"), ",")[0] == name && len(tag) > 1 {
			if number, err := strconv.Atoi(tag[1]); err == nil {
				return protowire.Number(number), field.Type
			}
		}
	}
	panic(fmt.Sprintf("%s has no protobuf field %s", owner, name))
}

// appendPruned appends the selected fields of a message. Skipping a field costs far less than decoding it.
func (t fieldTree) appendPruned(out, message []byte) (_ []byte, err error) {
	for len(message) > 0 {
		number, wireType, length := protowire.ConsumeField(message)
		if length < 0 {
			return nil, protowire.ParseError(length)
		}
		field := message[:length]
		message = message[length:]
		switch branch, selected := t[number]; {
		case !selected:
		case branch == nil || wireType != protowire.BytesType:
			out = append(out, field...)
		default:
			_, _, tagLength := protowire.ConsumeTag(field)
			inner, _ := protowire.ConsumeBytes(field[tagLength:])
			out = append(out, field[:tagLength]...)
			start := len(out)
			if out, err = branch.appendPruned(out, inner); err != nil {
				return nil, err
			}
			var size [10]byte
			out = slices.Insert(out, start, protowire.AppendVarint(size[:0], uint64(len(out)-start))...)
		}
	}
	return out, nil
}
