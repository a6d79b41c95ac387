package schema

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Node is the schema of one place in an object. The zero Node knows nothing, and every method works on it.
type Node struct {
	shape *shape
	// goType is set within a built-in kind.
	goType reflect.Type
	// name is set for a field that the schema declares, and not for an entry of a map or list.
	name string
	// owner is the Go struct that has the field.
	owner   reflect.Type
	pointer bool
	// undeclared is set for a field that the schema does not have, and so the server does not store.
	undeclared bool
}

// Field returns the schema of a field of an object, or of an entry of a map.
func (n Node) Field(name string) (child Node) {
	if s := n.shape.resolved(); s != nil {
		child.shape = s.Properties[name]
		if child.shape != nil {
			child.name = name
		} else {
			child.shape = s.Entries.shape
			child.undeclared = child.shape == nil && len(s.Properties) > 0 && !s.Open
		}
	}
	switch {
	case n.goType == nil:
	case n.goType.Kind() == reflect.Map:
		child.goType = indirect(n.goType.Elem())
	case n.goType.Kind() == reflect.Struct:
		if field, known := fieldsOf(n.goType)[name]; known {
			child.goType, child.pointer, child.owner, child.name = field.goType, field.pointer, n.goType, name
		}
	}
	return child
}

// Item returns the schema of the items of a list.
func (n Node) Item() (item Node) {
	if s := n.shape.resolved(); s != nil {
		item.shape = s.Items
	}
	if n.goType != nil && n.goType.Kind() == reflect.Slice {
		item.goType = indirect(n.goType.Elem())
	}
	return item
}

// Undeclared reports whether the schema is known, and has no such field.
func (n Node) Undeclared() bool { return n.undeclared }

// ListKeys returns the fields that identify the items of a list, if any do.
func (n Node) ListKeys() []string {
	switch s := n.shape; {
	case s == nil:
		return nil
	case len(s.ListKeys) == 0 && s.ListType == "" && s.MergeKey != "":
		return []string{s.MergeKey} // Older servers mark only some lists with their type.
	default:
		return s.ListKeys
	}
}

// IsSet reports whether a list is of distinct values in no order.
func (n Node) IsSet() bool {
	return n.shape != nil && n.shape.ListType == "set" && len(n.shape.ListKeys) == 0
}

// AtomicMap reports whether an object is owned as a whole.
func (n Node) AtomicMap() bool {
	return n.shape != nil && cmp.Or(n.shape.MapType, n.shape.resolved().MapType) == "atomic"
}

// Unordered reports whether the server may reorder a list that has no keys.
func (n Node) Unordered() bool {
	return slices.Contains([]string{"autoscaling.HorizontalPodAutoscalerSpec.metrics", "core.Endpoints.subsets", "core.EndpointSubset.addresses", "core.EndpointSubset.ports"}, n.builtinName())
}

// builtinName returns a name such as "core.Container.image" for a field of a built-in type.
func (n Node) builtinName() string {
	if n.owner == nil {
		return ""
	}
	return typeName(n.owner) + "." + n.name
}

// IsQuantity reports whether a value is a resource quantity. In a CRD, only the field's pattern shows that.
func (n Node) IsQuantity() bool {
	return n.goType == reflect.TypeFor[resource.Quantity]() ||
		n.shape != nil && (strings.HasSuffix(n.shape.Ref, ".resource.Quantity") || n.shape.IntOrString && strings.Contains(n.shape.Pattern, "[KMGTPE]i"))
}

var durationWords = []string{"duration", "timeout", "interval", "period", "after", "before", "ttl", "delay"}

// IsDuration reports whether a string may be a Go duration. CRDs rarely declare that, so it goes by the field's name.
func (n Node) IsDuration() bool {
	if n.goType != nil {
		return n.goType == reflect.TypeFor[metav1.Duration]()
	}
	name := strings.ToLower(n.name)
	return n.shape != nil && n.shape.Format == "duration" || slices.ContainsFunc(durationWords, func(word string) bool { return strings.HasSuffix(name, word) })
}

// IsBytes reports whether a string is base64.
func (n Node) IsBytes() bool { return n.goType == reflect.TypeFor[[]byte]() }

// ZeroIsAbsent reports whether the server cannot tell false, 0 or "" from no value.
func (n Node) ZeroIsAbsent() bool { return n.owner != nil && !n.pointer }

// EmptyHasMeaning reports whether {} differs from no value, as in a selector that then matches everything.
func (n Node) EmptyHasMeaning() bool {
	if n.goType != nil {
		return n.pointer && n.goType.Kind() == reflect.Struct && (n.goType == reflect.TypeFor[metav1.LabelSelector]() ||
			n.goType == reflect.TypeFor[apiextensionsv1.JSON]() || n.goType.NumField() == 0 || typeName(n.owner) == "core.Volume")
	}
	s := n.shape.resolved()
	if s == nil || n.name == "" || s.Entries.shape != nil || s.Open && len(s.Properties) == 0 {
		return false
	}
	// A custom resource keeps {}, and it often switches a feature on. These few come and go as webhooks and
	// controllers write an object back through its Go type.
	return !slices.Contains([]string{"metadata", "spec", "status", "resources"}, n.name)
}

// Default returns the value that the server fills in when parent, the object that holds the field, omits it.
func (n Node) Default(parent map[string]any) any {
	if value, known := builtinDefaults[n.builtinName()]; known {
		if depends, isFunc := value.(func(object) any); isFunc {
			return depends(parent)
		}
		return value
	}
	if n.shape == nil {
		return nil
	}
	return n.shape.Default.value
}

// Mirrored reports whether the field and an older one default to each other. They always agree in a stored object,
// so matching the default does not show that the field was left unset.
func (n Node) Mirrored() bool {
	return n.owner != nil && (n.name == "serviceAccountName" || n.name == "dataSourceRef")
}

// Assigned reports whether the server or a controller picks the field's value when it is left empty.
func (n Node) Assigned() bool { return slices.Contains(assignedFields, n.builtinName()) }

// ApplyDefaults fills in the defaults that a CRD declares, as the server does.
func (n Node) ApplyDefaults(object map[string]any) { n.shape.applyDefaults(object) }

func (s *shape) applyDefaults(value any) {
	s = s.resolved()
	if s == nil {
		return
	}
	switch value := value.(type) {
	case map[string]any:
		for name, property := range s.Properties {
			if value[name] == nil && property != nil && property.Default.value != nil && name != "status" {
				value[name] = runtime.DeepCopyJSONValue(property.Default.value)
			}
		}
		for name, inner := range value {
			cmp.Or(s.Properties[name], s.Entries.shape).applyDefaults(inner)
		}
	case []any:
		for _, item := range value {
			s.Items.applyDefaults(item)
		}
	}
}
