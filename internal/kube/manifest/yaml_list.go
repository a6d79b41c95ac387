package manifest

import (
	"bytes"
	"cmp"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// chunksPerBatch is how many runs of items are parsed in parallel.
const chunksPerBatch = 64

type splitState int

const (
	beforeItemsKey splitState = iota
	beforeFirstItem
	inItems
	notSplitting
)

// listSplitter cuts the items of a block-style List into chunks, so that a List of any size is parsed in bounded
// memory. What it leaves is still a YAML document, with at least the last item, and is parsed in one piece.
type listSplitter struct {
	state  splitState
	indent int
	// chunks are the offsets in the document's text at which a chunk starts.
	chunks []int
	// fault is why a chunk could not be parsed alone.
	fault error
}

// splitBefore takes each line before it is added to the text, and parses the chunks when they fill a batch.
func (y *yamlDocument) splitBefore(line []byte) error {
	s := &y.list
	indent := len(line) - len(bytes.TrimLeft(line, " "))
	startsItem := startsWithWord(line[indent:], "-")
	switch {
	case s.state == notSplitting, s.state == inItems && indent > s.indent, isBlankOrComment(line):
	case s.state == beforeItemsKey:
		if startsWithWord(line, "items:") && isBlankOrComment(line[len("items:"):]) {
			s.state = beforeFirstItem
		}
	case s.state == beforeFirstItem && startsItem:
		s.state, s.indent, s.chunks = inItems, indent, []int{len(y.text)}
	case !startsItem || indent != s.indent:
		s.state = notSplitting
	case len(y.text)-s.chunks[0] >= y.limits.batchBytes:
		return y.parseChunks()
	case len(y.text)-s.chunks[len(s.chunks)-1] >= y.limits.batchBytes/chunksPerBatch:
		s.chunks = append(s.chunks, len(y.text))
	}
	return nil
}

// parseChunks passes on the items of the chunks, and takes them out of the text. It ends the splitting at a chunk that
// needs its context: one with an anchor that later items may use, or one that was cut inside a quoted string.
func (y *yamlDocument) parseChunks() error {
	if err := y.flush(); err != nil {
		return err
	}
	s, headEnd := &y.list, y.list.chunks[0]
	if y.itemBytes == 0 {
		// If "items:" was inside a quoted string, the text up to it does not parse.
		head := parse(y.text[:headEnd]).json
		if head == nil {
			s.state = notSplitting
			return nil
		}
		if err := y.beginItems(head); err != nil {
			return err
		}
	}
	var chunks [][]byte
	for i, end := range append(s.chunks[1:], len(y.text)) {
		chunks = append(chunks, y.text[s.chunks[i]:end])
	}
	done := headEnd
	for i, chunk := range parseAll(chunks) {
		var items []jsontext.Value
		if json.Unmarshal(chunk.json, &items, alreadyChecked) != nil {
			s.state = notSplitting
			if chunk.err != nil {
				s.fault = y.explainYAML(chunk.err, chunks[i], y.firstLine+bytes.Count(y.text[:headEnd], newline), false)
			}
			break
		}
		for _, item := range items {
			if err := y.addItem(item); err != nil {
				return err
			}
		}
		done += len(chunks[i])
		y.firstLine += bytes.Count(chunks[i], newline)
	}
	y.text, s.chunks = append(y.text[:headEnd], y.text[done:]...), s.chunks[:1]
	return nil
}

// tooLarge returns the fault that ended the splitting, if one did, because that is why the rest is too large.
func (y *yamlDocument) tooLarge(limit error) error { return cmp.Or(y.list.fault, limit) }

func isBlankOrComment(line []byte) bool {
	content := bytes.TrimLeft(line, whitespace)
	return len(content) == 0 || content[0] == '#'
}
