package manifest

import (
	"bytes"
	"errors"

	yamlv3 "go.yaml.in/yaml/v3"
)

var errAliasCycle = errors.New("invalid YAML: an anchor contains an alias to itself")

// references is what a document does with anchors, aliases and merge keys.
type references struct {
	hasAnchors, hasMerges bool
	anchorSizes           map[*yamlv3.Node]int
	aliasBytes            int
}

// inspectReferences measures aliases before anything expands them, and finds the
// duplicate keys that lenient decoding would miss. It needs yaml/v3 because
// kubectl's yaml/v2 does not expose its syntax tree.
func inspectReferences(text []byte) (references, *yamlFault) {
	if !mayHaveAnchor(text) && !bytes.Contains(text, []byte("<<")) {
		return references{}, nil
	}
	var root yamlv3.Node
	if err := yamlv3.Unmarshal(text, &root); err != nil {
		return references{}, classifyYAMLError(err)
	}
	found := references{anchorSizes: map[*yamlv3.Node]int{}}
	_, fault := found.measure(&root)
	return found, fault
}

// mayHaveAnchor spares most text a second parse: it rules out "a && b", "2>&1" and URLs.
func mayHaveAnchor(text []byte) bool {
	for i := 0; ; i++ {
		offset := bytes.IndexByte(text[i:], '&')
		if i += offset; offset < 0 || i+1 == len(text) {
			return false
		}
		if isAnchorCharacter(text[i+1]) && (i == 0 || !isAnchorCharacter(text[i-1]) && text[i-1] != '>') {
			return true
		}
	}
}

func isAnchorCharacter(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '_' || c == '-'
}

// measure returns roughly the size of node as JSON.
func (r *references) measure(node *yamlv3.Node) (int, *yamlFault) {
	if node.Kind == yamlv3.AliasNode {
		size, complete := r.anchorSizes[node.Alias]
		if !complete {
			return 0, &yamlFault{line: node.Line, cause: errAliasCycle}
		}
		if r.aliasBytes += size; r.aliasBytes > MaxAliasBytes {
			return 0, &yamlFault{line: node.Line, cause: errAliasesTooLarge}
		}
		return size, nil
	}
	if node.Kind == yamlv3.MappingNode {
		if fault := r.inspectKeys(node); fault != nil {
			return 0, fault
		}
	}
	size := len(node.Value) + len(`"",`)
	for _, child := range node.Content {
		childSize, fault := r.measure(child)
		if fault != nil {
			return 0, fault
		}
		size += childSize
	}
	if node.Anchor != "" {
		r.hasAnchors = true
		r.anchorSizes[node] = size
	}
	return size, nil
}

func (r *references) inspectKeys(mapping *yamlv3.Node) *yamlFault {
	seen := make(map[string]bool, len(mapping.Content)/2)
	for i := 0; i < len(mapping.Content); i += 2 {
		key, line := mapping.Content[i], mapping.Content[i].Line
		if key.Kind == yamlv3.AliasNode {
			key = key.Alias
		}
		switch {
		case key.Kind != yamlv3.ScalarNode:
			return &yamlFault{line: line, cause: errKeyType}
		case key.Tag == "!!merge":
			r.hasMerges = true
		case seen[key.Value]:
			return &yamlFault{line: line, cause: errDuplicateKey}
		default:
			seen[key.Value] = true
		}
	}
	return nil
}
