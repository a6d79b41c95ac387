package manifest

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"driftline.dev/driftline/internal/kube/safeyaml"
)

const (
	minReadSize = 1 << 10
	readSize    = 64 << 10
)

var (
	newline = []byte("\n")
	// byteOrderMark is met after the start of the input where files were appended.
	byteOrderMark = []byte("\uFEFF")
)

// input is a buffered reader that counts lines and, unlike bufio.Reader, can
// take back any amount, so that JSON and YAML documents can share one stream.
type input struct {
	r      io.Reader
	buffer []byte
	next   int   // index in buffer of the first unread byte
	line   int   // line of that byte, from 1
	err    error // why r ended
}

// peek returns the unread bytes in the buffer: at least n, unless the input ends first.
// They are valid until the next call of any method.
func (in *input) peek(n int) []byte {
	for len(in.buffer)-in.next < n && in.err == nil {
		if cap(in.buffer)-len(in.buffer) < minReadSize {
			// Start small: most manifests are.
			room := min(2*cap(in.buffer)+4*minReadSize, n+readSize)
			in.buffer = slices.Grow(slices.Delete(in.buffer, 0, in.next), room)
			in.next = 0
		}
		var read int
		read, in.err = in.r.Read(in.buffer[len(in.buffer):cap(in.buffer)])
		in.buffer = in.buffer[:len(in.buffer)+read]
	}
	return in.buffer[in.next:]
}

// peekLine returns the next line with its line break, or io.EOF.
func (in *input) peekLine() ([]byte, error) {
	for searched := 0; searched <= MaxYAMLDocumentBytes; {
		text := in.peek(searched + 1)
		if end := bytes.IndexByte(text[searched:], '\n'); end >= 0 {
			return text[:searched+end+1], nil
		}
		if len(text) == searched {
			if searched > 0 && errors.Is(in.err, io.EOF) {
				return text, nil
			}
			return nil, in.err
		}
		if bytes.IndexByte(text[searched:], 0) >= 0 {
			return nil, safeyaml.CheckText(text)
		}
		searched = len(text)
	}
	return nil, errDocumentTooLarge
}

// peekYAMLLine is peekLine without byte order marks, and returns an empty line at the end of the input.
func (in *input) peekYAMLLine() ([]byte, error) {
	line, err := in.peekLine()
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	for bytes.HasPrefix(line, byteOrderMark) {
		in.skip(len(byteOrderMark))
		line = line[len(byteOrderMark):]
	}
	return line, err
}

func (in *input) skip(n int) {
	in.line += bytes.Count(in.buffer[in.next:in.next+n], newline)
	in.next += n
}

// unread puts text back in front of the unread bytes.
func (in *input) unread(text []byte) {
	in.line -= bytes.Count(text, newline)
	if len(text) > in.next {
		in.buffer, in.next = slices.Concat(text, in.buffer[in.next:]), 0
		return
	}
	in.next -= len(text)
	copy(in.buffer[in.next:], text)
}

func (in *input) Read(p []byte) (int, error) {
	text := in.peek(1)
	if len(text) == 0 {
		return 0, in.err
	}
	n := copy(p, text[:min(len(text), readSize)])
	in.skip(n)
	return n, nil
}
