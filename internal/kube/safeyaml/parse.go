// Package safeyaml is the one reader of YAML that comes from a user or a cluster. It measures aliases before anything
// expands them, and its errors never quote the input, which may hold Secrets.
//
// Parse a document here where possible. Where another library must parse it, pass the text through a Guard first.
package safeyaml

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"sort"
	"strings"

	"go.yaml.in/yaml/v3"
)

// The causes of an Error, besides those of the limits.
var (
	ErrSyntax       = errors.New("invalid YAML")
	ErrDuplicateKey = errors.New("duplicate key; if files were appended to each other, put a --- line between them")
	ErrKeyType      = errors.New("a key is a mapping, a sequence or null")

	errTrailing = fmt.Errorf("%w: more follows the end of the document; put a --- line between documents", ErrSyntax)
)

// Error is a fault at a line of the text, counted from 1.
type Error struct {
	Line  int
	Cause error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

func (e *Error) Unwrap() error { return e.Cause }

// Document is one parsed YAML document whose aliases are within the limits.
type Document struct {
	root    *yaml.Node
	text    []byte
	aliases aliasMeter
	// lastKeyWins is set by AllowDuplicateKeys.
	lastKeyWins bool
}

// AllowDuplicateKeys makes the last of two equal keys win, as it does for Helm. Otherwise they are an error.
func (d *Document) AllowDuplicateKeys() { d.lastKeyWins = true }

// HasAnchors reports whether the document defines an anchor.
func (d *Document) HasAnchors() bool { return len(d.aliases.anchors) > 0 }

// AliasBytes is about how much the aliases add to the document as JSON.
func (d *Document) AliasBytes() int { return d.aliases.added.bytes }

// Parse reads text that holds at most one document. An empty one is null.
func Parse(text []byte) (*Document, error) {
	root, err := parseTree(text, true)
	if err != nil {
		return nil, err
	}
	doc := &Document{root: root, text: text, aliases: aliasMeter{maxValues: MaxAliasValues}}
	if _, err := doc.aliases.measure(root); err != nil {
		return nil, err
	}
	return doc, nil
}

// ParseAll reads every document of a small file. The limits on aliases apply to all of them together.
func ParseAll(text []byte) ([]*Document, error) {
	var docs []*Document
	var added size
	err := eachDocument(text, func(text []byte) error {
		root, err := parseTree(text, true)
		if err != nil {
			return err
		}
		doc := &Document{root: root, text: text, aliases: aliasMeter{added: added, maxValues: MaxAliasValues}}
		_, err = doc.aliases.measure(root)
		docs, added = append(docs, doc), doc.aliases.added
		return err
	})
	return docs, err
}

// Kustomize and kubectl take "---#" for a separator too.
var separator = regexp.MustCompile(`(?m)^---(?:[\s#]|$)`)

// eachDocument calls read for the text between separators, and counts an Error's line from the start of all text.
func eachDocument(text []byte, read func([]byte) error) error {
	start := 0
	for _, next := range append(separator.FindAllIndex(text, -1), []int{len(text)}) {
		if err := read(text[start:next[0]]); err != nil {
			if fault, ok := errors.AsType[*Error](err); ok {
				fault.Line += bytes.Count(text[:start], []byte("\n"))
			}
			return err
		}
		start = next[0] + len("---")
	}
	return nil
}

// parseTree returns the syntax tree of the first document. If alone is set, nothing may follow that.
func parseTree(text []byte, alone bool) (*yaml.Node, error) {
	if hasTooManyMarks(text) {
		return nil, &Error{1, ErrTooManyMarks}
	}
	r := bytes.NewReader(text)
	root, err := decodeTree(r, alone)
	if err != nil {
		return nil, &Error{faultLine(text[:len(text)-r.Len()], alone, err), safeCause(err)}
	}
	return root, nil
}

func decodeTree(r io.Reader, alone bool) (*yaml.Node, error) {
	decoder := yaml.NewDecoder(r)
	var first, second yaml.Node
	switch err := decoder.Decode(&first); {
	case errors.Is(err, io.EOF):
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}, nil
	case err != nil:
		return nil, err
	case alone && !errors.Is(decoder.Decode(&second), io.EOF):
		return nil, errTrailing
	}
	return first.Content[0], nil
}

// faultLine returns the first line with which the text that the parser has read fails in the same way. The library's
// own line is missing for some faults, and for others is the start of the enclosing mapping, which may be far above.
func faultLine(read []byte, alone bool, fault error) int {
	const maxSearchBytes = 1 << 20
	if len(read) > maxSearchBytes {
		// The parser reads only a few lines ahead.
		return bytes.Count(read, []byte("\n")) + 1
	}
	failsAlike := func(text []byte) bool {
		_, err := decodeTree(bytes.NewReader(text), alone)
		return err != nil && err.Error() == fault.Error()
	}
	lines := slices.Collect(bytes.Lines(read))
	return 1 + sort.Search(len(lines)-1, func(last int) bool {
		start := slices.Concat(lines[:last+1]...)
		// Text that is cut inside brackets fails as if a comma were missing. Adding one tells the two apart.
		return failsAlike(start) && failsAlike(append(start, ','))
	})
}

var libraryPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)

// safeCause keeps the library's wording. While it only builds a tree, that is fixed text, except for an unknown anchor:
// an unquoted password that starts with * is one.
func safeCause(err error) error {
	problem := libraryPrefix.ReplaceAllString(err.Error(), "")
	switch {
	case errors.Is(err, errTrailing):
		return err
	case strings.HasPrefix(problem, "unknown anchor"):
		problem = "an alias has no anchor"
	case strings.HasPrefix(problem, "exceeded max depth"):
		return ErrTooDeep
	}
	return fmt.Errorf("%w: %s", ErrSyntax, problem)
}
