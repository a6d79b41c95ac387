package manifest

import (
	"bytes"
	"errors"
	"io"
)

// yamlLines yields the lines of one YAML document.
type yamlLines struct {
	*decoder
	firstKey, lastKey string
	unsorted          bool
	hasItems, hasKind bool
	checkedLine       int  // lines that were put back are not examined twice
	faultAhead        bool // spares searching again for each line before it
}

// peek returns the next line without consuming it, or nil at the end of the document.
func (y *yamlLines) peek() ([]byte, error) {
	line, err := y.in.peekLine()
	for err == nil && bytes.HasPrefix(line, byteOrderMark) {
		y.in.skip(len(byteOrderMark))
		line, err = y.in.peekLine()
	}
	switch {
	case errors.Is(err, io.EOF):
		return nil, nil
	case err != nil:
		return nil, y.faultAtLine(y.in.line, err)
	case y.in.line <= y.checkedLine:
		return line, nil
	case isDocumentMarker(line), y.startsAppendedDump(line):
		return nil, nil
	}
	y.checkedLine = y.in.line
	if err := y.examine(line); err != nil {
		return nil, y.faultAtLine(y.in.line, err)
	}
	return line, nil
}

// startsAppendedDump finds the seam that >> leaves. kubectl sorts keys, so each
// dump starts with apiVersion. In any other order the seam could lie earlier,
// and the repeated key is refused instead.
func (y *yamlLines) startsAppendedDump(line []byte) bool {
	return y.firstKey == "apiVersion" && y.lastKey != "apiVersion" && !y.unsorted && startsWithWord(line, "apiVersion:")
}

func (y *yamlLines) examine(line []byte) error {
	if err := checkText(line); err != nil {
		return err
	}
	if line[0] == ' ' || line[0] == '-' || isBlankOrComment(line) {
		return nil
	}
	if err := recogniseKubectlText(line); err != nil {
		return err
	}
	name, _, _ := bytes.Cut(line, []byte(":"))
	key := string(name)
	if y.firstKey == "" {
		y.firstKey = key
	}
	y.unsorted = y.unsorted || key < y.lastKey
	y.lastKey = key
	y.hasItems = y.hasItems || key == "items"
	y.hasKind = y.hasKind || key == "kind"
	return nil
}

// appendUntil consumes lines into text, up to the first that stop accepts or the end of the document.
func (y *yamlLines) appendUntil(text []byte, stop func(line []byte) bool) ([]byte, error) {
	for {
		line, err := y.peek()
		if line == nil || stop(line) {
			return text, err
		}
		if len(text)+len(line) > MaxYAMLDocumentBytes {
			return nil, y.faultAtLine(y.in.line, errDocumentTooLarge)
		}
		text = append(text, line...)
		y.in.skip(len(line))
	}
}

// appendLine consumes a line that peek has returned.
func (y *yamlLines) appendLine(text, line []byte) []byte {
	text = append(text, line...)
	y.in.skip(len(line))
	return text
}

// appendIndented consumes the buffered lines that are indented by more than indent. They cannot end
// a document or be its keys, so they are checked all at once. A fault is left for peek to place.
func (y *yamlLines) appendIndented(text []byte, indent int) []byte {
	buffered, size := y.in.peek(0), 0
	for !y.faultAhead && indentation(buffered[size:min(size+indent+1, len(buffered))]) > indent {
		end := bytes.IndexByte(buffered[size:], '\n')
		if end < 0 {
			break
		}
		size += end + 1
	}
	if checkText(buffered[:size]) != nil {
		y.faultAhead = true
		return text
	}
	return y.appendLine(text, buffered[:size])
}

// appendItem consumes the item that starts with line, which peek has returned.
func (y *yamlLines) appendItem(text, line []byte, indent int) (_ []byte, err error) {
	for {
		text = y.appendIndented(y.appendLine(text, line), indent)
		if len(text) > MaxYAMLDocumentBytes {
			return nil, y.faultAtLine(y.in.line, errDocumentTooLarge)
		}
		if line, err = y.peek(); line == nil || indentation(line) <= indent && !isBlankOrComment(line) {
			return text, err
		}
	}
}

func indentation(line []byte) int {
	for i, char := range line {
		if char != ' ' {
			return i
		}
	}
	return len(line)
}

func isBlankOrComment(line []byte) bool {
	for _, char := range line {
		if char != ' ' && char != '\t' && char != '\r' && char != '\n' {
			return char == '#'
		}
	}
	return true
}

func isItemsKey(line []byte) bool {
	return startsWithWord(line, "items:") && isBlankOrComment(line[len("items:"):])
}

func startsItem(line []byte, indent int) bool {
	return indentation(line) == indent && startsWithWord(line[indent:], "-")
}
