package manifest

import (
	"bytes"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"driftline.dev/driftline/internal/kube/safeyaml"
)

// batchBytes of YAML are parsed at once: enough to keep every core busy.
const batchBytes = 1 << 20

// yamlDocument is the text of one document, less the items that were already parsed.
type yamlDocument struct {
	*document
	text []byte
	// firstLine is the line of the input at which text would start if it had no gap.
	firstLine int
	keys      topLevelKeys
	list      listSplitter
}

// readYAML queues the next document for parsing, and parses the queue when it is full.
func (d *decoder) readYAML(doc *document) error {
	y := &yamlDocument{document: doc, firstLine: d.in.line}
	for {
		line, err := d.in.peekYAMLLine()
		if err == nil && (len(line) == 0 || isDocumentMarker(line) || y.keys.startsAppendedDump(line)) {
			break
		}
		if err == nil {
			err = y.keys.observe(line)
		}
		if err != nil {
			return d.faultAtLine(d.in.line, err)
		}
		if err := y.splitBefore(line); err != nil {
			return err
		}
		if len(y.text)+len(line) > MaxYAMLDocumentBytes {
			return y.tooLarge(d.faultAtLine(d.in.line, errDocumentTooLarge))
		}
		y.text = append(y.text, line...)
		d.in.skip(len(line))
	}
	d.queue = append(d.queue, y)
	d.queuedBytes += len(y.text)
	if d.queuedBytes < d.limits.batchBytes {
		return nil
	}
	return d.flush()
}

// flush parses the queued documents in parallel, and visits their objects in order.
func (d *decoder) flush() error {
	queue := d.queue
	d.queue, d.queuedBytes = nil, 0
	texts := make([][]byte, len(queue))
	for i, y := range queue {
		texts[i] = y.text
	}
	for i, result := range parseAll(texts) {
		if err := queue[i].visitParsed(result); err != nil {
			return err
		}
	}
	return nil
}

func (y *yamlDocument) visitParsed(p parsed) error {
	if p.anchored != nil {
		y.limits.aliasBytes -= p.anchored.AliasBytes()
		if y.limits.aliasBytes < 0 {
			return y.fault(errTotalAliases)
		}
		p.json, p.err = p.anchored.JSON()
	}
	switch {
	case errors.Is(p.err, safeyaml.ErrTooManyMarks):
		return y.tooLarge(y.fault(safeyaml.ErrTooManyMarks))
	case p.err != nil:
		return y.explainYAML(p.err, y.text, y.firstLine, y.keys.hasItems && !y.keys.hasKind)
	}
	return readConverted(y.document, p.json)
}

// parsed has one of its fields set.
type parsed struct {
	json []byte
	// anchored is YAML that may have anchors. It is expanded later, one document at a time, so that the total limit holds.
	anchored *safeyaml.Document
	err      error
}

func parse(text []byte) parsed {
	doc, err := safeyaml.Parse(text)
	switch {
	case err != nil:
		return parsed{err: err}
	case doc.HasAnchors():
		return parsed{anchored: doc}
	}
	converted, err := doc.JSON()
	if err != nil {
		return parsed{err: err}
	}
	return parsed{json: converted}
}

func parseAll(texts [][]byte) []parsed {
	results := make([]parsed, len(texts))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(texts)) {
		workers.Go(func() {
			for n := taken.Add(1); n <= int64(len(texts)); n = taken.Add(1) {
				results[n-1] = parse(texts[n-1])
			}
		})
	}
	workers.Wait()
	return results
}

// topLevelKeys follows the unindented keys of a document.
type topLevelKeys struct {
	first, last       string
	unsorted          bool
	hasItems, hasKind bool
}

// observe takes each line of the document, and refuses one that is not YAML text.
func (k *topLevelKeys) observe(line []byte) error {
	if err := safeyaml.CheckText(line); err != nil {
		return err
	}
	if line[0] == ' ' || line[0] == '-' || isBlankOrComment(line) {
		return nil
	}
	name, _, _ := bytes.Cut(line, []byte(":"))
	key := string(name)
	if k.first == "" {
		k.first = key
	}
	k.unsorted = k.unsorted || key < k.last
	k.last = key
	k.hasItems = k.hasItems || key == "items"
	k.hasKind = k.hasKind || key == "kind"
	return recogniseKubectlText(line)
}

// startsAppendedDump reports whether line starts a dump that was appended with >>. kubectl sorts keys, so each dump
// starts with apiVersion. If the keys are in another order, the dump could have started earlier, so the repeated key
// is refused instead.
func (k *topLevelKeys) startsAppendedDump(line []byte) bool {
	return k.first == "apiVersion" && k.last != "apiVersion" && !k.unsorted && startsWithWord(line, "apiVersion:")
}
