package safeyaml

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
)

var (
	errValueType = errors.New("a value has no JSON form (.inf, .nan or binary data); put it in quotes")
	errTag       = errors.New("invalid YAML: a value does not fit its tag")
	errMerge     = errors.New("invalid YAML: a merge key needs a mapping")
)

// JSON returns the document as compact JSON with sorted keys, and with the values that kubectl would read.
// sigs.k8s.io/yaml cannot be used for this: it expands aliases unmeasured, drops one of two keys such as 1 and "1", and
// in strict mode refuses a key that overrides a merged one.
func (d *Document) JSON() ([]byte, error) { return d.convert(false) }

// JSONOfStrings is JSON with every scalar but null as the string that was written, so that 007 and no stay names.
func (d *Document) JSONOfStrings() ([]byte, error) { return d.convert(true) }

func (d *Document) convert(onlyStrings bool) ([]byte, error) {
	c := converter{out: make([]byte, 0, len(d.text)), onlyStrings: onlyStrings, lastKeyWins: d.lastKeyWins}
	if bytes.Contains(d.text, []byte("!")) {
		for line := range strings.Lines(lineBreaks.Replace(string(d.text))) {
			c.lines = append(c.lines, []rune(line))
		}
	}
	err := c.write(d.root, 0)
	return c.out, err
}

// lineBreaks turns all that the parser counts as a line break into LF.
var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

type converter struct {
	out         []byte
	onlyStrings bool
	lastKeyWins bool
	lines       [][]rune // of the text, if it may have the bare tag !
}

func (c *converter) write(node *yaml.Node, depth int) error {
	// The caller applies the exact limit to each object. This one leaves room for the Lists around it.
	if depth > MaxDepth+100 {
		return &Error{node.Line, ErrTooDeep}
	}
	switch node.Kind {
	case yaml.AliasNode:
		return c.write(node.Alias, depth)
	case yaml.MappingNode:
		return c.writeMapping(node, depth)
	case yaml.SequenceNode:
		c.out = append(c.out, '[')
		for i, element := range node.Content {
			if i > 0 {
				c.out = append(c.out, ',')
			}
			if err := c.write(element, depth+1); err != nil {
				return err
			}
		}
		c.out = append(c.out, ']')
		return nil
	default:
		return c.writeScalar(node)
	}
}

func (c *converter) writeScalar(node *yaml.Node) error {
	value, err := c.scalar(node)
	if err != nil {
		return err
	}
	switch value := value.(type) {
	case nil:
		c.out = append(c.out, "null"...)
	case string:
		c.out, err = jsontext.AppendQuote(c.out, value)
	case float64:
		if math.IsInf(value, 0) || math.IsNaN(value) {
			return &Error{node.Line, errValueType}
		}
		c.out = jsontext.AppendFloat(c.out, value, 64)
	default:
		c.out = fmt.Append(c.out, value)
	}
	if err != nil {
		return &Error{node.Line, errValueType}
	}
	return nil
}

func (c *converter) scalar(node *yaml.Node) (any, error) {
	value, err := scalarValue(node)
	if _, isString := value.(string); !isString && (c.onlyStrings && value != nil || c.hasBareTag(node)) {
		return node.Value, nil
	}
	return value, err
}

// hasBareTag reports whether node is written as in "! 12", which makes it a string. The tree does not record that.
func (c *converter) hasBareTag(node *yaml.Node) bool {
	if node.Style != 0 || node.Line < 1 || node.Line > len(c.lines) {
		return false
	}
	line := c.lines[node.Line-1]
	rest := line[min(node.Column-1, len(line)):]
	if node.Anchor != "" && len(rest) > 0 && rest[0] == '&' {
		rest = rest[min(len("& ")+len(node.Anchor), len(rest)):]
	}
	return len(rest) > 0 && rest[0] == '!' && (len(rest) == 1 || unicode.IsSpace(rest[1]))
}

var signedOctal = regexp.MustCompile(`^0_*o_*[+-]`)

// scalarValue returns nil, a string, a bool or a number. Like kubectl it follows YAML 1.1, in which yes is true, and
// leaves a timestamp as it was written.
func scalarValue(node *yaml.Node) (any, error) {
	if node.Style == 0 || node.Tag == "!!bool" {
		switch node.Value {
		case "y", "Y", "yes", "Yes", "YES", "on", "On", "ON":
			return true, nil
		case "n", "N", "no", "No", "NO", "off", "Off", "OFF":
			return false, nil
		}
	}
	// The library also takes 0o+1 and 0o-1 for numbers.
	if node.Tag == "!!str" || node.Style == 0 && signedOctal.MatchString(node.Value) {
		return node.Value, nil
	}
	var value any
	if node.Decode(&value) != nil {
		return nil, &Error{node.Line, errTag}
	}
	if _, ok := value.(time.Time); ok {
		return node.Value, nil
	}
	return value, nil
}

type field struct {
	name  string
	value *yaml.Node
}

func (c *converter) writeMapping(mapping *yaml.Node, depth int) error {
	fields, err := c.appendFields(make([]field, 0, len(mapping.Content)/2), mapping)
	if err != nil {
		return err
	}
	slices.SortStableFunc(fields, func(a, b field) int { return strings.Compare(a.name, b.name) })
	c.out = append(c.out, '{')
	for i, f := range fields {
		isLast := i == len(fields)-1
		// Between merged keys and the mapping's own, the later one wins, as in kubectl.
		if !isLast && fields[i+1].name == f.name {
			continue
		}
		c.out, err = jsontext.AppendQuote(c.out, f.name)
		if err != nil {
			return &Error{f.value.Line, errValueType}
		}
		c.out = append(c.out, ':')
		if err := c.write(f.value, depth+1); err != nil {
			return err
		}
		if !isLast {
			c.out = append(c.out, ',')
		}
	}
	c.out = append(c.out, '}')
	return nil
}

// appendFields adds the fields of a mapping, merged ones included, in the order in which they override each other.
func (c *converter) appendFields(fields []field, mapping *yaml.Node) ([]field, error) {
	seen := make(map[string]bool, len(mapping.Content)/2)
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, value := pair[0], pair[1]
		name, err := c.fieldName(key)
		switch {
		case err != nil:
		case key.Tag == "!!merge" && name == "<<":
			fields, err = c.appendMerged(fields, value)
		case seen[name] && !c.lastKeyWins:
			err = &Error{key.Line, ErrDuplicateKey}
		default:
			seen[name] = true
			fields = append(fields, field{name, value})
		}
		if err != nil {
			return nil, err
		}
	}
	return fields, nil
}

// appendMerged adds the value of a merge key: a mapping, or a sequence of them in which the earlier ones win.
func (c *converter) appendMerged(fields []field, value *yaml.Node) (_ []field, err error) {
	sources := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		sources = value.Content
	}
	for _, source := range slices.Backward(sources) {
		if resolveAlias(source).Kind != yaml.MappingNode {
			return nil, &Error{source.Line, errMerge}
		}
		fields, err = c.appendFields(fields, resolveAlias(source))
		if err != nil {
			return nil, err
		}
	}
	return fields, nil
}

// kubectl names a key that is a float by the YAML form of its nearest 32-bit value.
var floatNames = strings.NewReplacer("+Inf", ".inf", "-Inf", "-.inf", "NaN", ".nan")

func (c *converter) fieldName(key *yaml.Node) (string, error) {
	if resolveAlias(key).Kind != yaml.ScalarNode {
		return "", &Error{key.Line, ErrKeyType}
	}
	value, err := c.scalar(resolveAlias(key))
	if err != nil {
		return "", err
	}
	switch value := value.(type) {
	case nil:
		return "", &Error{key.Line, ErrKeyType}
	case string:
		return value, nil
	case float64:
		return floatNames.Replace(strconv.FormatFloat(value, 'g', -1, 32)), nil
	}
	return fmt.Sprint(value), nil
}

func resolveAlias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}
