package manifest

import (
	"bytes"
	"slices"
)

// document turns one mapping into objects: itself, or its items if it is a list.
//
// kubectl writes kind after items, and a custom resource may have a field named
// items too. So items are held until the mapping ends or outgrows any single
// object, which proves it a list; from then on they are passed on as they come.
type document struct {
	*decoder
	place place

	list      header // as much of it as has been read
	held      [][]byte
	itemBytes int
	visited   int
	// awaitingType is set when an item needs the list's type and that comes later.
	awaitingType bool
}

func (doc *document) fault(cause error) error { return doc.faultAt(doc.place.name, cause) }

// beginItems takes the fields that precede items, as an object.
func (doc *document) beginItems(fields []byte) (err error) {
	if doc.itemBytes > 0 {
		return nil // the first items of a YAML List were added before the rest was parsed
	}
	doc.list, err = parseHeader(fields)
	if err != nil {
		return doc.fault(err)
	}
	return nil
}

// addItem holds or visits an item, which must be valid, compact JSON that the caller does not reuse.
func (doc *document) addItem(item []byte) error {
	doc.held = append(doc.held, item)
	doc.itemBytes += len(item)
	switch {
	case len(doc.held) > MaxObjects:
		return doc.fault(errTooManyObjects)
	case doc.itemBytes <= MaxObjectBytes || doc.awaitingType:
		return nil
	case doc.list.Kind.value != "" && !doc.list.hasListKind():
		return doc.fault(errObjectTooLarge)
	}
	return doc.visitHeld(doc.list.hasType())
}

// finish visits the object, or the items that are still held. It takes the whole mapping.
// If its items were added one by one, it has an empty array in their place, which closes at index itemsEnd.
func (doc *document) finish(mapping []byte, itemsEnd int) error {
	h, err := parseHeader(mapping)
	if err != nil {
		return doc.fault(err)
	}
	if !doc.isList(h) {
		if doc.visited > 0 {
			return doc.fault(errObjectTooLarge)
		}
		object := slices.Concat(mapping[:itemsEnd], bytes.Join(doc.held, []byte(",")), mapping[itemsEnd:])
		return doc.visitObject(doc.place, h, object)
	}
	if err := doc.checkList(h); err != nil {
		return doc.fault(err)
	}
	doc.list = h
	return doc.visitHeld(true)
}

func (doc *document) isList(h header) bool {
	switch {
	case h.Metadata.Name == "":
		return h.hasListKind() || h.Items != 0
	case !h.hasListKind() || h.Items == 0:
		return false
	case h.Kind.value == "List" || doc.visited > 0:
		return true
	case len(doc.held) == 0:
		return false
	}
	// A named AllowList, say, is a custom resource unless its items are objects.
	first, err := parseHeader(doc.held[0])
	return err == nil && first.Metadata.Name != ""
}

func (doc *document) checkList(h header) error {
	switch {
	case !h.hasListKind():
		return errListCutOff
	case h.Items == 0:
		return errNoItems
	case h.Items != '[' && h.Items != 'n':
		return errItemsType
	case h.Metadata.Continue != "":
		return errPartialList
	case doc.place.listDepth >= MaxListDepth:
		return errListsTooDeep
	}
	return nil
}

func (doc *document) visitHeld(typeIsFinal bool) error {
	for len(doc.held) > 0 {
		item, at := doc.held[0], doc.place.item(doc.visited+1)
		h, err := parseHeader(item)
		if err != nil {
			return doc.faultAt(at.name, err)
		}
		if !h.hasType() && !typeIsFinal {
			doc.awaitingType = true
			return nil
		}
		doc.held[0], doc.held = nil, doc.held[1:]
		doc.visited++
		item = h.inheritType(doc.list, item)
		if h.Items != 0 || h.hasListKind() {
			err = readConverted(&document{decoder: doc.decoder, place: at}, item)
		} else {
			err = doc.visitObject(at, h, item)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) visitObject(at place, h header, object []byte) error {
	if err := h.checkObject(object); err != nil {
		return d.faultAt(at.name, err)
	}
	d.limits.objects--
	if d.limits.objects < 0 {
		return d.faultAt(at.name, errTooManyObjects)
	}
	return d.visit(Object{
		Source:     d.source,
		Position:   at.name,
		APIVersion: h.APIVersion.value,
		Kind:       h.Kind.value,
		Namespace:  h.Metadata.Namespace,
		Name:       h.Metadata.Name,
		JSON:       object,
	})
}
