package manifest

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"
)

// text reads a scalar of any style. Its content is valid until the next is read.
func (c *blockConverter) text(parent int) (content []byte, isPlain, ok bool) {
	c.scalar = c.scalar[:0]
	switch first := c.line[0]; {
	case first == '|':
		ok = c.literal(parent)
	case isQuote(first):
		ok = c.quoted(parent)
	default:
		content, ok = c.plain(parent)
		return content, true, ok
	}
	return c.scalar, false, ok
}

func (c *blockConverter) plain(parent int) ([]byte, bool) {
	first := c.line
	if !startsPlain(first) || !staysPlain(first) {
		return nil, false
	}
	if c.nextLine(); c.column <= parent {
		return first, true
	}
	for c.scalar = append(c.scalar, first...); c.column > parent; c.nextLine() {
		if !staysPlain(c.line) {
			return nil, false
		}
		c.fold()
		c.scalar = append(c.scalar, c.line...)
	}
	return c.scalar, true
}

// fold writes what the break before the line stands for in a plain or quoted scalar.
func (c *blockConverter) fold() {
	if c.emptyLines == 0 {
		c.scalar = append(c.scalar, ' ')
	}
	c.repeat('\n', c.emptyLines)
}

func (c *blockConverter) repeat(char byte, count int) {
	for range count {
		c.scalar = append(c.scalar, char)
	}
}

// literal reads a | block. kubectl states its indentation, always 2, if it starts with a space or a break.
func (c *blockConverter) literal(parent int) bool {
	chomping, isIndentStated := bytes.CutPrefix(c.line[1:], []byte("2"))
	c.nextLine()
	indent := c.column
	if isIndentStated {
		indent = parent + 2
	}
	if c.column <= parent || c.column < indent {
		return false
	}
	for ; c.column >= indent; c.nextLine() {
		c.repeat('\n', c.emptyLines)
		c.repeat(' ', c.column-indent)
		c.scalar = append(append(c.scalar, c.line...), '\n')
	}
	switch string(chomping) {
	case "":
	case "-":
		c.scalar = c.scalar[:len(c.scalar)-1]
	case "+":
		c.repeat('\n', c.emptyLines)
	default:
		return false
	}
	return true
}

func (c *blockConverter) quoted(parent int) bool {
	quote := c.line[0]
	for c.advance(1); ; c.fold() {
		line := c.line
		c.nextLine()
		if end := closingQuote(line, quote); end >= 0 {
			return end == len(line)-1 && c.unquote(line[:end], quote)
		}
		if c.column <= parent || !c.unquote(line, quote) {
			return false
		}
	}
}

func isQuote(char byte) bool { return char == '"' || char == '\'' }

// closingQuote takes text from inside quotes, and returns -1 if they stay open.
func closingQuote(text []byte, quote byte) int {
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\\' && quote == '"':
			i++
		case text[i] != quote:
		case quote == '\'' && i+1 < len(text) && text[i+1] == quote:
			i++
		default:
			return i
		}
	}
	return -1
}

// unquote writes text, which has no closing quote, with its escapes resolved.
func (c *blockConverter) unquote(text []byte, quote byte) bool {
	escape := byte('\\')
	if quote == '\'' {
		escape = quote
	}
	for {
		at := bytes.IndexByte(text, escape)
		if at < 0 {
			c.scalar = append(c.scalar, text...)
			return true
		}
		char, size := unescape(text[at+1:])
		if size == 0 {
			return false
		}
		c.scalar = utf8.AppendRune(append(c.scalar, text[:at]...), char)
		text = text[at+1+size:]
	}
}

// unescape takes what follows an escape character. The size is zero if it is not sure.
func unescape(text []byte) (char rune, size int) {
	const names, meanings = `"'\ 0abtnvfre`, "\"'\\ \x00\a\b\t\n\v\f\r\x1b"
	if len(text) == 0 {
		return 0, 0
	}
	if at := strings.IndexByte(names, text[0]); at >= 0 {
		return rune(meanings[at]), 1
	}
	switch text[0] {
	case 'x':
		return hexEscape(text, 2)
	case 'u':
		return hexEscape(text, 4)
	case 'U':
		return hexEscape(text, 8)
	}
	return 0, 0
}

func hexEscape(text []byte, digits int) (char rune, size int) {
	if len(text) <= digits {
		return 0, 0
	}
	code, err := strconv.ParseUint(string(text[1:1+digits]), 16, 31)
	if err != nil || !utf8.ValidRune(rune(code)) {
		return 0, 0
	}
	return rune(code), 1 + digits
}
