package manifest

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"driftline.dev/driftline/internal/kube/safeyaml"
)

// sniffSize is how much of a document must be valid JSON for it to be read as JSON.
const sniffSize = 256 << 10

// jsonStream reads JSON documents straight from the input.
type jsonStream struct {
	*decoder
	walker  jsonWalker
	sniffer jsontext.Decoder
}

func newJSONStream(d *decoder) *jsonStream {
	s := &jsonStream{decoder: d}
	s.walker = jsonWalker{dec: new(jsontext.Decoder), explain: s.explain}
	return s
}

// isNext reports whether the next document is JSON. Flow-style YAML starts with a bracket too.
func (s *jsonStream) isNext() bool {
	if !startsWithBracket(s.in.peek(1)) {
		return false
	}
	start := s.in.peek(sniffSize)
	s.sniffer.Reset(bytes.NewBuffer(start[:min(len(start), sniffSize)]), alreadyChecked, jsontext.AllowInvalidUTF8(true))
	_, err := s.sniffer.ReadValue()
	return err == nil || errors.Is(err, io.ErrUnexpectedEOF)
}

func startsWithBracket(text []byte) bool {
	text = bytes.TrimLeft(text, whitespace)
	return len(text) > 0 && (text[0] == '{' || text[0] == '[')
}

func (s *jsonStream) readDocument(doc *document) error {
	if err := s.flush(); err != nil {
		return err
	}
	s.walker.dec.Reset(s)
	if err := s.walker.walk(doc); err != nil {
		return err
	}
	s.in.unread(s.walker.dec.UnreadBuffer())
	return nil
}

// Read feeds the JSON decoder, which would buffer a value of any size.
func (s *jsonStream) Read(p []byte) (int, error) {
	if len(s.walker.dec.UnreadBuffer()) > MaxObjectBytes {
		return 0, errObjectTooLarge
	}
	return s.in.Read(p)
}

// explain replaces the library's error, which quotes the input, by its line and a fixed cause.
func (s *jsonStream) explain(err error) error {
	unread := s.walker.dec.UnreadBuffer()
	cause := errInvalidJSON
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	if isSyntax {
		offset := syntax.ByteOffset - s.walker.dec.InputOffset()
		unread = unread[min(max(offset, 0), int64(len(unread))):]
	}
	switch {
	case errors.Is(err, errObjectTooLarge):
		cause = errObjectTooLarge
	case !isSyntax && s.in.err != nil && !errors.Is(s.in.err, io.EOF):
		cause = s.in.err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return s.faultAtLine(s.in.line, errJSONCutOff)
	case errors.Is(err, jsontext.ErrDuplicateName):
		cause = safeyaml.ErrDuplicateKey
	case isSyntax && strings.Count(string(syntax.JSONPointer), "/") > safeyaml.MaxDepth:
		cause = safeyaml.ErrTooDeep
	case isSyntax && startsWithInvalidUTF8(unread):
		cause = safeyaml.ErrInvalidUTF8
	}
	return s.faultAtLine(s.in.line-bytes.Count(unread, newline), cause)
}

func startsWithInvalidUTF8(text []byte) bool {
	char, size := utf8.DecodeRune(text)
	return char == utf8.RuneError && size == 1
}
