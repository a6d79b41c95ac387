package manifest

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v2"
)

var (
	errTrailingYAML = errors.New("invalid YAML: more follows the end of the document; put a --- line between documents")
	errKeyType      = errors.New("a key is a mapping, a sequence or null")
	errValueType    = errors.New("a value has no JSON form (.inf, .nan or binary data); put it in quotes")
)

type convertedYAML struct {
	json       []byte
	hasAnchors bool
	aliasBytes int
	length     int // of a top-level sequence
}

// convertYAML converts one document as sigs.k8s.io/yaml does, with the same
// parser. That package is not called because it drops, without an error, what
// follows the first value and one of two keys such as 1 and "1".
func convertYAML(text []byte) (convertedYAML, *yamlFault) {
	if hasTooManyMarks(text) {
		return convertedYAML{}, &yamlFault{cause: errTooManyMarks}
	}
	references, fault := inspectReferences(text)
	if fault != nil {
		return convertedYAML{}, fault
	}
	dec := yaml.NewDecoder(bytes.NewReader(text))
	// Strict mode takes overriding a merged key for a duplicate.
	dec.SetStrict(!references.hasMerges)
	var value, trailing any
	if err := dec.Decode(&value); err != nil {
		return convertedYAML{}, classifyYAMLError(err)
	}
	if err := dec.Decode(&trailing); err == nil {
		return convertedYAML{}, &yamlFault{cause: errTrailingYAML}
	} else if !errors.Is(err, io.EOF) {
		return convertedYAML{}, classifyYAMLError(err)
	}
	converted, err := appendJSON(make([]byte, 0, len(text)), value, 0)
	if err != nil {
		return convertedYAML{}, &yamlFault{cause: err}
	}
	sequence, _ := value.([]any)
	return convertedYAML{json: converted, hasAnchors: references.hasAnchors, aliasBytes: references.aliasBytes, length: len(sequence)}, nil
}

func appendJSON(out []byte, value any, depth int) (_ []byte, err error) {
	// The exact limit is applied to each object; this leaves room for the Lists around it.
	if depth > MaxDepth+2*MaxListDepth {
		return nil, errTooDeep
	}
	switch value := value.(type) {
	case nil:
		return append(out, "null"...), nil
	case string:
		if out, err = jsontext.AppendQuote(out, value); err == nil {
			return out, nil
		}
	case bool:
		return strconv.AppendBool(out, value), nil
	case int:
		return strconv.AppendInt(out, int64(value), 10), nil
	case int64:
		return strconv.AppendInt(out, value, 10), nil
	case uint64:
		return strconv.AppendUint(out, value, 10), nil
	case float64:
		if !math.IsInf(value, 0) && !math.IsNaN(value) {
			return jsontext.AppendFloat(out, value, 64), nil
		}
	case []any:
		return appendSequence(out, value, depth)
	case map[any]any:
		return appendMapping(out, value, depth)
	}
	return nil, errValueType
}

func appendSequence(out []byte, sequence []any, depth int) (_ []byte, err error) {
	out = append(out, '[')
	for i, element := range sequence {
		if i > 0 {
			out = append(out, ',')
		}
		if out, err = appendJSON(out, element, depth+1); err != nil {
			return nil, err
		}
	}
	return append(out, ']'), nil
}

func appendMapping(out []byte, mapping map[any]any, depth int) (_ []byte, err error) {
	type field struct {
		name  string
		value any
	}
	fields := make([]field, 0, len(mapping))
	for key, value := range mapping {
		name, err := fieldName(key)
		if err != nil {
			return nil, err
		}
		fields = append(fields, field{name, value})
	}
	slices.SortFunc(fields, func(a, b field) int { return strings.Compare(a.name, b.name) })
	out = append(out, '{')
	for i, f := range fields {
		if i > 0 {
			if f.name == fields[i-1].name {
				return nil, errDuplicateKey
			}
			out = append(out, ',')
		}
		if out, err = jsontext.AppendQuote(out, f.name); err != nil {
			return nil, errValueType
		}
		if out, err = appendJSON(append(out, ':'), f.value, depth+1); err != nil {
			return nil, err
		}
	}
	return append(out, '}'), nil
}

func fieldName(key any) (string, error) {
	switch key := key.(type) {
	case string:
		return key, nil
	case nil:
		return "", errKeyType
	case float64:
		// kubectl names such a key by the YAML form of a 32-bit float.
		name, err := yaml.Marshal(float32(key))
		return string(bytes.TrimSpace(name)), err
	}
	name, err := appendJSON(nil, key, 0)
	return string(name), err
}
