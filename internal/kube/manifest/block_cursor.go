package manifest

import (
	"bytes"
	"unicode/utf8"
)

// endOfText is the column after the last line. It is left of every collection, and so closes them all.
const endOfText = -1

// blockCursor walks the lines of an item, and passes over empty ones.
type blockCursor struct {
	line       []byte // what is unread of the line, without its break
	column     int    // where that starts
	emptyLines int    // just before the line
	rest       []byte
}

// start goes to the first line, if the text is fit for the cursor.
func (c *blockCursor) start(text []byte) bool {
	if !bytes.HasSuffix(text, newline) || !isOrdinaryText(text) {
		return false
	}
	c.rest = text
	c.nextLine()
	return true
}

func (c *blockCursor) nextLine() {
	for c.emptyLines = 0; len(c.rest) > 0; c.emptyLines++ {
		end := bytes.IndexByte(c.rest, '\n')
		line := c.rest[:end]
		c.rest = c.rest[end+1:]
		if end > 0 && line[end-1] == '\r' {
			line = line[:end-1]
		}
		if len(line) > 0 {
			c.column = indentation(line)
			c.line = line[c.column:]
			return
		}
	}
	c.line, c.column = nil, endOfText
}

// at reports whether an indicator and its space, such as "- ", come next.
func (c *blockCursor) at(indicator string) bool {
	return len(c.line) > 2 && c.line[0] == indicator[0] && c.line[1] == ' '
}

func (c *blockCursor) take(indicator string) bool {
	found := c.at(indicator)
	if found {
		c.advance(len(indicator))
	}
	return found
}

func (c *blockCursor) advance(n int) {
	c.line, c.column = c.line[n:], c.column+n
}

// isOrdinaryText rules out what has rules of its own in YAML: tabs, spaces at the end of
// a line, breaks other than LF and CRLF, byte order marks and unprintable characters.
// The text ends with a line break.
func isOrdinaryText(text []byte) bool {
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case char-' ' <= '~'-' ':
		case char == '\n', char == '\r' && text[i+1] == '\n':
			if i > 0 && text[i-1] == ' ' {
				return false
			}
		default:
			r, size := utf8.DecodeRune(text[i:])
			if size == 1 || !isOrdinaryRune(r) {
				return false
			}
			i += size - 1
		}
	}
	return true
}

func isOrdinaryRune(r rune) bool {
	switch r {
	case '\u2028', '\u2029', '\uFEFF', '\uFFFE', '\uFFFF':
		return false
	}
	return r >= '\u00A0'
}
