package manifest

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"driftline.dev/driftline/internal/kube/safeyaml"
)

const whitespace = " \t\r\n"

// decoder reads the documents of one stream.
type decoder struct {
	source string
	in     *input
	limits *limits
	visit  func(Object) error

	// queue holds the YAML documents that are read but not yet parsed.
	queue       []*yamlDocument
	queuedBytes int
}

func decode(source string, r io.Reader, opts Options, limits *limits, visit func(Object) error) error {
	text := safeyaml.AsUTF8(bufio.NewReaderSize(meteredReader{r, limits}, readSize))
	d := &decoder{source: source, in: &input{r: text, line: 1}, limits: limits, visit: visit}
	err := d.readDocuments(opts)
	// The queued documents come before the place of err, so their fault is reported first.
	return cmp.Or(d.flush(), err)
}

func (d *decoder) readDocuments(opts Options) error {
	stream := newJSONStream(d)
	for number := 1; ; number++ {
		switch err := d.skipToDocument(); {
		case errors.Is(err, io.EOF) && number == 1 && !opts.AllowEmpty:
			return fileError(d.source, errEmpty)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return d.faultAtLine(d.in.line, err)
		}
		read := d.readYAML
		if stream.isNext() {
			read = stream.readDocument
		}
		if err := read(&document{decoder: d, place: documentPlace(number)}); err != nil {
			return err
		}
	}
}

// skipToDocument skips blank lines, comments and markers, and returns io.EOF if no document follows.
// It keeps the indentation of the first line, which matters to YAML.
func (d *decoder) skipToDocument() error {
	for {
		text := d.in.peek(readSize)
		content := bytes.TrimLeft(text, " \t\r")
		switch {
		case len(text) == 0:
			return d.in.err
		case len(content) == 0:
			d.in.skip(len(text))
		case content[0] == '\n':
			d.in.skip(len(text) - len(content) + 1)
		case bytes.HasPrefix(content, byteOrderMark):
			d.in.skip(len(text) - len(content) + len(byteOrderMark))
		case isDocumentMarker(text):
			d.in.skip(len("---"))
		case content[0] == '#', bytes.HasPrefix(text, []byte("%YAML ")):
			if err := d.skipComment(); err != nil {
				return err
			}
		default:
			return nil
		}
	}
}

func (d *decoder) skipComment() error {
	line, err := d.in.peekLine()
	if err != nil {
		return err
	}
	// YAML ends a comment at these too, so objects could hide behind them.
	if bytes.ContainsAny(bytes.Trim(line, whitespace), "\r\u0085\u2028\u2029") {
		return errLineBreak
	}
	err = safeyaml.CheckText(line)
	if err == nil {
		d.in.skip(len(line))
	}
	return err
}

func isDocumentMarker(text []byte) bool {
	return startsWithWord(text, "---") || startsWithWord(text, "...")
}

func startsWithWord(text []byte, word string) bool {
	rest, found := bytes.CutPrefix(text, []byte(word))
	return found && (len(rest) == 0 || bytes.IndexByte([]byte(whitespace), rest[0]) >= 0)
}

// place is the position of a document or an item in its stream.
type place struct {
	name       string
	itemPrefix string
	listDepth  int
}

func documentPlace(number int) place {
	name := fmt.Sprintf("document %d", number)
	if number == 1 {
		// Most dumps are one List, where "item 12" says it all.
		return place{name: name}
	}
	return place{name: name, itemPrefix: name + ", "}
}

func (p place) item(number int) place {
	name := fmt.Sprintf("%sitem %d", p.itemPrefix, number)
	return place{name: name, itemPrefix: name + ", ", listDepth: p.listDepth + 1}
}
