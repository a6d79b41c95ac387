package source

import (
	"crypto/sha256"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/resources/diff"
)

// Item is one desired object. Only NewItem can fill one in, so its key always matches its content.
type Item struct {
	object     *diff.Object
	provenance Provenance
	key        Key
	crd        []byte
}

// Provenance says where a desired object came from.
type Provenance struct {
	// Location names the place for a person, such as a file and a line.
	Location string
	// DefaultNamespace is for an object that names none. If it is empty, the comparison's own default applies.
	DefaultNamespace string
	// Reference is set for a live object of another cluster. Unlike a manifest, it holds values that nobody declared.
	Reference bool
}

// Key is equal for two items only if comparing either with the same live object gives the same verdict.
type Key struct {
	kind      schema.GroupVersionKind
	content   [sha256.Size]byte
	reference bool
}

// CRDKind is the kind of a CustomResourceDefinition.
var CRDKind = schema.GroupVersionKind{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"}

// NewItem decodes an object from JSON. The kind is given separately, since the items of a list may not carry it.
func NewItem(kind schema.GroupVersionKind, data []byte, from Provenance) (Item, error) {
	object, err := diff.Decode(kind, data)
	if err != nil {
		return Item{}, err
	}
	item := Item{object: object, provenance: from, key: Key{kind, sha256.Sum256(data), from.Reference}}
	if kind.GroupKind() == CRDKind.GroupKind() {
		item.crd = data
	}
	return item, nil
}

// Object returns the decoded object, which must not be changed.
func (i Item) Object() *diff.Object { return i.object }

// Provenance returns where the item came from.
func (i Item) Provenance() Provenance { return i.provenance }

// Key returns the item's part of the key under which a verdict on it is cached.
func (i Item) Key() Key { return i.key }

// CRD returns the item's JSON if it is a CustomResourceDefinition, which may describe other items, and otherwise nil.
func (i Item) CRD() []byte { return i.crd }
