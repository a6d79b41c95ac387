// Package objecttest builds API objects for tests.
package objecttest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/internal/kube/snapshot"
)

type fields = map[string]any

// Object is an API object that is edited with YAML merge patches.
type Object fields

// Set merges in the inside of a YAML flow mapping. A null removes its key.
func (o Object) Set(format string, args ...any) Object {
	var patch fields
	if err := yaml.Unmarshal(fmt.Appendf(nil, "{"+format+"}", args...), &patch); err != nil {
		panic(err)
	}
	mergeInto(o, patch)
	return o
}

func mergeInto(target, patch fields) {
	for key, value := range patch {
		inner, isMap := value.(fields)
		existing, wasMap := target[key].(fields)
		switch {
		case value == nil:
			delete(target, key)
		case isMap && wasMap:
			mergeInto(existing, inner)
		default:
			target[key] = value
		}
	}
}

// At returns the mapping at a path, or nil.
func (o Object) At(path ...string) Object {
	for _, key := range path {
		o, _ = o[key].(fields)
	}
	return o
}

func (o Object) String() string {
	data, _ := json.Marshal(o)
	return string(data)
}

// Condition replaces a condition. extra holds its other fields.
func (o Object) Condition(conditionType, status, extra string) Object {
	o.Set("status: {}")
	all, _ := o.At("status")["conditions"].([]any)
	all = slices.DeleteFunc(all, func(c any) bool { return c.(Object)["type"] == conditionType })
	o.At("status")["conditions"] = append(all, Object{"type": conditionType, "status": status}.Set("%s", extra))
	return o
}

// ReadSnapshot reads a dump or a snapshot of one cluster.
func ReadSnapshot(t *testing.T, data []byte) *snapshot.Snapshot {
	t.Helper()
	snapshots, err := snapshot.Read([]string{"-"}, bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return snapshots[0]
}
