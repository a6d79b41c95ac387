package clusterapi

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"k8s.io/apimachinery/pkg/util/sets"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/redact"
)

// fieldWalk visits the leaves of a value. A sensitive field is one leaf, whatever it holds.
type fieldWalk struct {
	namesOnly bool
	shown     func(path string, value any)
	hidden    func(path string, parent map[string]any, key string)
}

func (w fieldWalk) walk(path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			switch {
			case isEmpty(inner):
			case redact.ClusterAPI.Field(value, key), !w.namesOnly && redact.Text(inner):
				w.hidden(path+"."+key, value, key)
			default:
				w.walk(path+"."+key, inner)
			}
		}
	case []any:
		w.walkList(path, value)
	default:
		w.shown(path, value)
	}
}

func (w fieldWalk) walkList(path string, items []any) {
	names := make([]string, len(items))
	for i, item := range items {
		object, _ := item.(map[string]any)
		names[i], _ = object["name"].(string)
	}
	keyed := !slices.Contains(names, "") && sets.New(names...).Len() == len(names)
	for i, item := range items {
		if keyed {
			w.walk(fmt.Sprintf("%s[name=%s]", path, names[i]), item)
		} else {
			w.walk(fmt.Sprintf("%s[%d]", path, i), item)
		}
	}
}

func isEmpty(value any) bool {
	object, isObject := value.(map[string]any)
	list, isList := value.([]any)
	return value == nil || isObject && len(object) == 0 || isList && len(list) == 0
}

// field is the value of a leaf, or the digest of a hidden one.
type field struct {
	value  string
	hidden bool
}

// fieldsOf flattens the part of an object that is at root. The paths are relative to root.
func fieldsOf(object *kube.Meta, root string, part jsontext.Value) map[string]field {
	fields := map[string]field{}
	var value any
	if json.Unmarshal(part, &value) != nil {
		return fields // It was valid when it was read, so it is absent.
	}
	fieldWalk{
		shown: func(path string, value any) {
			text, isText := value.(string)
			if !isText {
				encoded, _ := json.Marshal(value) // It came from JSON.
				text = string(encoded)
			}
			fields[path] = field{value: text}
		},
		hidden: func(path string, parent map[string]any, key string) {
			encoded, _ := json.Marshal(parent[key], json.Deterministic(true))
			fields[path] = field{fmt.Sprintf("%x", sha256.Sum256(encoded)), true}
		},
	}.walk("", value)
	for path, digest := range hiddenFields(object.Annotations) {
		if relative, under := strings.CutPrefix(path, root); under {
			fields[relative] = field{digest, true}
		}
	}
	return fields
}

// fieldChanges lists the fields that differ. The path of each is put after prefix.
func fieldChanges(prefix string, from, to map[string]field) []pool.Change {
	var changes []pool.Change
	for _, path := range sets.List(sets.KeySet(from).Union(sets.KeySet(to))) {
		old, had := from[path]
		current, has := to[path]
		switch {
		case had == has && old == current:
		case old.hidden || current.hidden:
			changes = append(changes, pool.Change{Cause: pool.CauseClass, Path: prefix + path, Detail: "differs (values hidden)"})
		default:
			changes = append(changes, pool.Change{Cause: pool.CauseClass, Path: prefix + path, From: pool.Value(old.value, had), To: pool.Value(current.value, has)})
		}
	}
	return changes
}
