package diff

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/value"
)

// step is one part of a path: a field, an item by its keys, a member of a set, or a position.
type step struct {
	kind  stepKind
	field string
	keys  []itemKey
	// member is the value for byMember, and the index for byPosition.
	member any
}

type stepKind int

const (
	byField stepKind = iota
	byKeys
	byMember
	byPosition
)

type itemKey struct {
	name  string
	value any
}

type path []step

var (
	plainField = regexp.MustCompile(`^[\w$-]+$`)
	plainValue = regexp.MustCompile(`^[^\s",=\[\]]+$`)
)

func quoteValue(v any) string {
	if s := fmt.Sprint(v); !plainValue.MatchString(s) {
		return strconv.Quote(s)
	}
	return fmt.Sprint(v)
}

func (s step) String() string {
	switch s.kind {
	case byKeys:
		parts := make([]string, len(s.keys))
		for i, key := range s.keys {
			parts[i] = key.name + "=" + quoteValue(key.value)
		}
		return "[" + strings.Join(parts, ",") + "]"
	case byMember:
		return "[=" + quoteValue(s.member) + "]"
	case byPosition:
		return fmt.Sprintf("[%d]", s.member)
	default:
		if plainField.MatchString(s.field) {
			return "." + s.field
		}
		return "[" + strconv.Quote(s.field) + "]"
	}
}

func (p path) String() string {
	var out strings.Builder
	for _, s := range p {
		out.WriteString(s.String())
	}
	return out.String()
}

// startsWith reports whether the path begins with those fields.
func (p path) startsWith(fields ...string) bool {
	for i, field := range fields {
		if i >= len(p) || p[i].field != field {
			return false
		}
	}
	return true
}

// element spells the step as managedFields does. A position has no such spelling.
func (s step) element() fieldpath.PathElement {
	switch s.kind {
	case byKeys:
		keys := make(value.FieldList, len(s.keys))
		for i, key := range s.keys {
			keys[i] = value.Field{Name: key.name, Value: value.NewValueInterface(key.value)}
		}
		keys.Sort()
		return fieldpath.PathElement{Key: &keys}
	case byMember:
		return fieldpath.PathElement{Value: new(value.NewValueInterface(s.member))}
	default:
		return fieldpath.PathElement{FieldName: &s.field}
	}
}
