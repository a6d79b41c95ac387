package manifest

import (
	"bytes"
	"errors"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// batchBytes of items are converted at once: enough to keep every core busy.
const batchBytes = 1 << 20

// yamlDocument reads one YAML document from the input.
type yamlDocument struct {
	doc   *document
	lines *yamlLines
	// itemFault is why splitting stopped, if an item did not convert alone.
	itemFault error
}

// readYAMLDocument takes leading items out of a block-style list and converts
// each by itself. What remains, which is the whole document if it has another
// layout, is still a YAML document and is parsed in one piece.
func readYAMLDocument(doc *document) error {
	y := &yamlDocument{doc: doc, lines: &yamlLines{decoder: doc.decoder}}
	firstLine := doc.in.line
	text, err := y.lines.appendUntil(nil, isItemsKey)
	if err != nil {
		return err
	}
	if text, err = y.splitItems(text); err != nil {
		return err
	}
	if doc.itemBytes > 0 {
		// What precedes the gap has been parsed, so any fault lies after it.
		firstLine = doc.in.line - bytes.Count(text, newline)
	}
	text, err = y.lines.appendUntil(text, func([]byte) bool { return false })
	if errors.Is(err, errDocumentTooLarge) && y.itemFault != nil {
		return y.itemFault
	}
	if err != nil {
		return err
	}
	converted, fault := convertYAML(text)
	if fault != nil {
		cause := fault.explain(text, y.lines.hasItems && !y.lines.hasKind)
		if fault.line == 0 {
			return doc.fault(cause)
		}
		return doc.faultAtLine(firstLine+fault.line-1, cause)
	}
	if doc.remaining.aliasBytes -= converted.aliasBytes; doc.remaining.aliasBytes < 0 {
		return doc.fault(errTotalAliases)
	}
	return readConverted(doc, converted.json)
}

// splitItems passes on the items that can be converted alone. It takes the
// text before the items key and returns it extended up to the first item.
func (y *yamlDocument) splitItems(head []byte) ([]byte, error) {
	doc, lines := y.doc, y.lines
	line, err := lines.peek()
	if line == nil {
		return head, err
	}
	head, err = lines.appendUntil(lines.appendLine(head, line), func(line []byte) bool { return !isBlankOrComment(line) })
	if err != nil {
		return nil, err
	}
	// The key could be inside a quoted string, and then head does not parse.
	fields, fault := convertYAML(head)
	if fault != nil || fields.hasAnchors {
		return head, nil
	}
	if err := doc.beginItems(fields.json); err != nil {
		return nil, err
	}
	if line, err = lines.peek(); line == nil {
		return head, err
	}
	for indent := indentation(line); ; {
		batch, err := readBatch(lines, indent)
		if err != nil || len(batch) == 0 {
			return head, err
		}
		for i, item := range convertItems(batch) {
			if item == nil {
				doc.in.unread(slices.Concat(batch[i:]...))
				return head, y.examineItem(batch[i])
			}
			if err := doc.addItem(item); err != nil {
				return nil, err
			}
		}
	}
}

// examineItem looks at the next unread item, which did not convert. It returns a
// fault that no context can mend, and remembers one that the context may.
func (y *yamlDocument) examineItem(item []byte) error {
	_, fault := convertYAML(item)
	if fault == nil {
		return nil
	}
	y.itemFault = y.doc.faultAtLine(y.doc.in.line+max(fault.line-1, 0), fault.explain(item, false))
	if errors.Is(fault.cause, errInvalidYAML) {
		return nil
	}
	return y.itemFault
}

// readBatch returns the text of the next items. It leaves the last item of the
// list unread, so that the parser judges what follows it in context.
func readBatch(lines *yamlLines, indent int) ([][]byte, error) {
	var batch [][]byte
	for size := 0; size < batchBytes; {
		line, err := lines.peek()
		if line == nil || !startsItem(line, indent) {
			return batch, err
		}
		item, err := lines.appendItem(nil, line, indent)
		if err != nil {
			return nil, err
		}
		if line, err = lines.peek(); line == nil || !startsItem(line, indent) {
			lines.in.unread(item)
			return batch, err
		}
		batch = append(batch, item)
		size += len(item)
	}
	return batch, nil
}

// convertItems returns each item as JSON, or nil where it needs its context:
// it has an anchor that later items may use, or it does not parse alone.
func convertItems(batch [][]byte) [][]byte {
	items := make([][]byte, len(batch))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	// One goroutine takes a run of items, as the parser's deep stack is costly to grow.
	const run = 16
	for first := 0; first < len(batch); first += run {
		group.Go(func() error {
			var block blockConverter
			for i := first; i < min(first+run, len(batch)); i++ {
				if item, ok := block.convertItem(batch[i]); ok {
					items[i] = bytes.Clone(item)
				} else if items[i] = convertAnyItem(batch[i]); items[i] == nil {
					break
				}
			}
			return nil
		})
	}
	_ = group.Wait() // no task returns an error
	return items
}

func convertAnyItem(text []byte) []byte {
	sequence, fault := convertYAML(text)
	if fault != nil || sequence.hasAnchors || sequence.length != 1 {
		return nil
	}
	return sequence.json[1 : len(sequence.json)-1]
}
