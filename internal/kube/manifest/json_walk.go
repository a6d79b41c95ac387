package manifest

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"
)

// jsonWalker feeds a JSON value to a document, one item at a time.
type jsonWalker struct {
	dec *jsontext.Decoder
	// explain turns an error of dec into one that is fit to show.
	explain func(error) error
	scratch []byte
}

// readConverted reads JSON that this package has made or checked.
func readConverted(doc *document, value []byte) error {
	w := jsonWalker{
		dec:     jsontext.NewDecoder(bytes.NewBuffer(value), alreadyChecked),
		explain: func(error) error { return doc.fault(errInvalidJSON) },
	}
	return w.walk(doc)
}

func (w *jsonWalker) walk(doc *document) error {
	switch w.dec.PeekKind() {
	case '{':
		return w.walkMapping(doc)
	case '[':
		if doc.place.listDepth >= MaxListDepth {
			return doc.fault(errListsTooDeep)
		}
		number := 0
		return w.eachMember(']', func() error {
			number++
			return w.walk(&document{decoder: doc.decoder, place: doc.place.item(number)})
		})
	}
	if _, err := w.dec.ReadValue(); err != nil {
		return w.explain(err)
	}
	return doc.fault(errNotObject)
}

func (w *jsonWalker) walkMapping(doc *document) error {
	mapping, itemsEnd := []byte("{"), 0
	err := w.eachMember('}', func() error {
		before := len(mapping)
		if before > 1 {
			mapping = append(mapping, ',')
		}
		name, err := w.readCompact()
		if err != nil {
			return err
		}
		mapping = append(append(mapping, name...), ':')
		if string(name) == `"items"` && w.dec.PeekKind() == '[' {
			mapping = append(mapping, "[]"...)
			itemsEnd = len(mapping) - 1
			return w.walkItems(doc, append(mapping[:before:before], '}'))
		}
		value, err := w.readCompact()
		if err != nil {
			return err
		}
		mapping = append(mapping, value...)
		if len(mapping) > MaxObjectBytes {
			return doc.fault(errObjectTooLarge)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return doc.finish(append(mapping, '}'), itemsEnd)
}

func (w *jsonWalker) walkItems(doc *document, precedingFields []byte) error {
	if err := doc.beginItems(precedingFields); err != nil {
		return err
	}
	return w.eachMember(']', func() error {
		item, err := w.readCompact()
		if err != nil {
			return err
		}
		return doc.addItem(bytes.Clone(item))
	})
}

// eachMember reads a pair of brackets, and calls read until it has consumed all between them.
func (w *jsonWalker) eachMember(closing jsontext.Kind, read func() error) error {
	if _, err := w.dec.ReadToken(); err != nil {
		return w.explain(err)
	}
	for w.dec.PeekKind() != closing {
		if err := read(); err != nil {
			return err
		}
	}
	if _, err := w.dec.ReadToken(); err != nil {
		return w.explain(err)
	}
	return nil
}

// readCompact returns the next name or value, which is valid until the next call.
func (w *jsonWalker) readCompact() ([]byte, error) {
	value, err := w.dec.ReadValue()
	if err == nil {
		w.scratch, err = jsontext.AppendFormat(w.scratch[:0], value, alreadyChecked)
	}
	if err != nil {
		return nil, w.explain(err)
	}
	return w.scratch, nil
}
