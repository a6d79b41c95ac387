package plan

import (
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
)

// changedFields lists the paths at which two values differ. It gives no values, which may be secret.
func changedFields(path string, from, to any, sensitive func(string) bool) (paths []string) {
	if reflect.DeepEqual(from, to) {
		return nil
	}
	old, oldOpens := entries(from)
	current, currentOpens := entries(to)
	if oldOpens && currentOpens {
		for _, step := range sets.List(sets.KeySet(old).Union(sets.KeySet(current))) {
			if field, isField := strings.CutPrefix(step, "."); !isField || !sensitive(field) {
				paths = append(paths, changedFields(path+step, old[step], current[step], sensitive)...)
			} else if !reflect.DeepEqual(old[step], current[step]) {
				paths = append(paths, strings.TrimPrefix(path+step, "."))
			}
		}
	}
	// With nothing inside to name, the difference is in the order, or between empty and absent.
	if len(paths) == 0 && path != "" {
		return []string{strings.TrimPrefix(path, ".")}
	}
	return paths
}

// entries opens a map, or a list whose items have distinct names, by the step that leads to each entry.
func entries(value any) (steps Object, opens bool) {
	steps = Object{}
	switch value := value.(type) {
	case nil:
	case Object:
		for key, inner := range value {
			steps["."+key] = inner
		}
	case []any:
		for _, item := range value {
			object, _ := item.(Object)
			name, named := object["name"].(string)
			if !named {
				return nil, false
			}
			steps["[name="+name+"]"] = item
		}
		return steps, len(steps) == len(value)
	default:
		return nil, false
	}
	return steps, true
}
