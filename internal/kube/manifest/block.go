package manifest

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"
)

const (
	// maxBlockDepth leaves deeper values, and so the limit on nesting, to convertYAML.
	maxBlockDepth = 100
	// maxBlockKeyBytes stays below the 1,024 characters within which YAML wants a key's colon.
	maxBlockKeyBytes = 1000
)

// blockConverter turns a List item in the block style that kubectl writes into
// JSON, many times faster than the YAML library. It is only a shortcut: it gives
// exactly what convertYAML would, or gives up, and never calls input invalid.
//
// A method that returns false has given up. The others leave the cursor on the
// first line after what they read.
type blockConverter struct {
	blockCursor
	json []byte
	// scalar holds the latest string that is not a slice of the input.
	scalar []byte
	// keys holds all such keys, as each is compared with the next of its mapping.
	keys []byte
}

// convertItem takes a sequence of one item and returns the item, which is valid until the next call.
func (c *blockConverter) convertItem(text []byte) ([]byte, bool) {
	if !c.start(text) || !c.take("- ") {
		return nil, false
	}
	c.json, c.keys = c.json[:0], c.keys[:0]
	if !c.node(c.column-len("- "), 0) || c.column != endOfText {
		return nil, false
	}
	return c.json, true
}

// node reads any value. parent is the column of the collection that holds it.
func (c *blockConverter) node(parent, depth int) bool {
	if c.at("- ") || c.at("? ") || keyEnd(c.line) >= 0 {
		return c.collection(depth)
	}
	return c.leaf(parent)
}

func (c *blockConverter) collection(depth int) bool {
	switch {
	case depth > maxBlockDepth:
		return false
	case c.at("- "):
		return c.sequence(depth)
	}
	return c.mapping(depth)
}

func (c *blockConverter) sequence(depth int) bool {
	column, separator := c.column, byte('[')
	for c.column == column && c.take("- ") {
		c.json, separator = append(c.json, separator), ','
		if !c.node(column, depth+1) {
			return false
		}
	}
	c.json = append(c.json, ']')
	return c.column <= column
}

func (c *blockConverter) mapping(depth int) bool {
	var previous []byte
	column, separator := c.column, byte('{')
	for c.column == column {
		isLong := c.take("? ")
		key, ok := c.key(column, isLong)
		// Ascending keys need no sorting, and cannot repeat.
		if !ok || string(key) == "<<" || separator == ',' && bytes.Compare(previous, key) >= 0 {
			return false
		}
		c.json, separator, previous = append(c.json, separator), ',', key
		if !c.writeString(key) {
			return false
		}
		c.json = append(c.json, ':')
		if !c.value(column, depth+1, isLong) {
			return false
		}
	}
	c.json = append(c.json, '}')
	return c.column < column
}

// key reads a key that is a string, and stops at its colon.
func (c *blockConverter) key(column int, isLong bool) ([]byte, bool) {
	if isLong {
		key, isPlain, ok := c.text(column)
		return c.keep(key), ok && c.column == column && (!isPlain || isPlainString(key))
	}
	end := keyEnd(c.line)
	if end <= 0 || end > maxBlockKeyBytes {
		return nil, false
	}
	key := c.line[:end]
	c.advance(end)
	if isQuote(key[0]) {
		c.scalar = c.scalar[:0]
		ok := c.unquote(key[1:end-1], key[0])
		return c.keep(c.scalar), ok
	}
	return key, startsPlain(key) && key[end-1] != ' ' && !hasComment(key) && isPlainString(key)
}

func (c *blockConverter) keep(key []byte) []byte {
	c.keys = append(c.keys, key...)
	return c.keys[len(c.keys)-len(key):]
}

// value reads from the colon of a key in the given column.
func (c *blockConverter) value(column, depth int, afterLongKey bool) bool {
	switch {
	case afterLongKey:
		return c.take(": ") && c.node(column, depth)
	case c.take(": "):
		return c.leaf(column)
	}
	c.nextLine()
	// A key with no value is null, but kubectl spells that out.
	return (c.column > column || c.column == column && c.at("- ")) && c.collection(depth)
}

// leaf reads a scalar or an empty collection.
func (c *blockConverter) leaf(parent int) bool {
	if string(c.line) == "{}" || string(c.line) == "[]" {
		c.json = append(c.json, c.line...)
		c.nextLine()
		return true
	}
	text, isPlain, ok := c.text(parent)
	switch {
	case !ok:
		return false
	case !isPlain || isPlainString(text):
		return c.writeString(text)
	}
	c.json = append(c.json, text...)
	return isJSONLiteral(text)
}

func (c *blockConverter) writeString(text []byte) bool {
	var err error
	c.json, err = jsontext.AppendQuote(c.json, text)
	return err == nil
}
