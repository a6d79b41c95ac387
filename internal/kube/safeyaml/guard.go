package safeyaml

import (
	"bytes"
	"encoding/json"
	"errors"

	"go.yaml.in/yaml/v3"
)

// maxEmbedding is how many levels of YAML inside strings are checked. Kustomize parses two: a patch, inside an inline
// transformer, inside a kustomization.
const maxEmbedding = 3

// Guard applies the limits to YAML that another library will parse, and to YAML inside its strings, such as an inline
// patch. The limits on aliases span all text that one Guard checks. The zero value is ready to use.
type Guard struct{ added size }

// Check returns an Error if text is past a limit, or is invalid in a way that could hide aliases. It leaves other
// faults to the library.
func (g *Guard) Check(text []byte) error { return g.check(text, true, 0) }

// CheckData is Check for text that need not be YAML.
func (g *Guard) CheckData(text []byte) error { return g.check(text, false, 0) }

func (g *Guard) check(text []byte, mustParse bool, level int) error {
	return eachDocument(text, func(text []byte) error {
		root, err := parseTree(text, false)
		// The parser refuses some valid JSON, such as an escaped surrogate pair.
		if errors.Is(err, ErrSyntax) && (!mustParse || !mayHaveAliases(text) || json.Valid(text)) {
			return nil
		}
		if err != nil {
			return err
		}
		meter := aliasMeter{added: g.added, maxValues: MaxGuardedAliasValues}
		if _, err := meter.measure(root); err != nil {
			return err
		}
		g.added = meter.added
		return g.checkStrings(root, level+1)
	})
}

func (g *Guard) checkStrings(node *yaml.Node, level int) error {
	if level > maxEmbedding {
		return nil
	}
	for _, child := range node.Content {
		if err := g.checkStrings(child, level); err != nil {
			return err
		}
	}
	if node.Kind != yaml.ScalarNode {
		return nil
	}
	value, _ := scalarValue(node) // a value that does not fit its tag is no string
	// An escape may spell an alias one level down.
	if text, ok := value.(string); ok && (mayHaveAliases([]byte(text)) || bytes.Contains([]byte(text), []byte(`\`))) {
		if fault, ok := errors.AsType[*Error](g.check([]byte(text), false, level)); ok {
			return &Error{node.Line, fault.Cause}
		}
	}
	return nil
}

func mayHaveAliases(text []byte) bool {
	return bytes.Contains(text, []byte("&")) && bytes.Contains(text, []byte("*"))
}
