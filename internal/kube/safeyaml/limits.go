package safeyaml

import (
	"bytes"
	"errors"
	"fmt"

	"go.yaml.in/yaml/v3"
)

const (
	// MaxMarks bounds the values of a document. Its size says little about memory: the parser needs hundreds of bytes
	// for a value, and one can be written in two.
	MaxMarks = 3_000_000
	// MaxAliasBytes bounds the bytes that aliases add.
	MaxAliasBytes = 16 << 20
	// MaxAliasValues bounds the values that aliases add. It is about where kubectl's parser stops.
	MaxAliasValues = 400_000
	// MaxGuardedAliasValues is the same for a Guard. It is lower because kustomize needs about 2 KiB for a value.
	MaxGuardedAliasValues = 100_000
	// MaxDepth bounds the nesting of mappings and sequences in an object.
	MaxDepth = 1000
)

// The causes of an Error for text that is past a limit.
var (
	ErrTooManyMarks    = fmt.Errorf("a YAML document that cannot be read item by item has more values than the limit of about %d; use -o json", MaxMarks)
	ErrAliasesTooLarge = errors.New("YAML aliases expand too far")
	ErrTooDeep         = fmt.Errorf("values are nested deeper than the limit of %d levels", MaxDepth)

	errAliasCycle = errors.New("invalid YAML: an anchor contains an alias to itself")
)

// hasTooManyMarks counts the characters that can open a value, also where they are only text.
func hasTooManyMarks(text []byte) bool {
	if len(text) <= MaxMarks {
		return false
	}
	marks := 0
	for _, mark := range []byte(",:-?[{") {
		marks += bytes.Count(text, []byte{mark})
	}
	return marks > MaxMarks
}

type size struct{ bytes, values int }

func (s size) plus(other size) size { return size{s.bytes + other.bytes, s.values + other.values} }

// aliasMeter adds up what aliases would expand to, without expanding them.
type aliasMeter struct {
	anchors   map[*yaml.Node]size
	added     size
	maxValues int
}

// measure returns about the size of node as JSON.
func (m *aliasMeter) measure(node *yaml.Node) (size, error) {
	if node.Kind == yaml.AliasNode {
		expanded, complete := m.anchors[node.Alias]
		if !complete {
			return size{}, &Error{node.Line, errAliasCycle}
		}
		m.added = m.added.plus(expanded)
		if m.added.bytes > MaxAliasBytes || m.added.values > m.maxValues {
			return size{}, &Error{node.Line, fmt.Errorf("%w (the limit is %d MiB or %d values)", ErrAliasesTooLarge, MaxAliasBytes>>20, m.maxValues)}
		}
		return expanded, nil
	}
	total := size{len(node.Value) + len(`"",`), 1}
	for _, child := range node.Content {
		childSize, err := m.measure(child)
		if err != nil {
			return size{}, err
		}
		total = total.plus(childSize)
	}
	if node.Anchor != "" {
		if m.anchors == nil {
			m.anchors = map[*yaml.Node]size{}
		}
		m.anchors[node] = total
	}
	return total, nil
}
