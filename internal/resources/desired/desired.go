// Package desired gathers the desired state for a comparison: from manifests, Helm releases or a reference cluster.
package desired

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/resources/diff"
)

// Set is a desired state.
type Set struct {
	Items []Item
	// Reference is set when the objects are live ones of another cluster.
	Reference bool
	// Failures are Unknown resources: what could not be read, and so cannot be compared.
	Failures []diff.Resource
	Notes    []string
}

// Item is one desired object.
type Item struct {
	*diff.Object
	// Origin says where it came from.
	Origin string
	// DefaultNamespace outranks the command's, if it is set.
	DefaultNamespace string
	// CRD is the JSON of a CustomResourceDefinition, which describes other items.
	CRD []byte
	// Digest is the same whenever the same bytes are read again.
	Digest [sha256.Size]byte
}

// FromManifests makes a desired state of objects from files.
func FromManifests(objects []manifest.Object) *Set {
	s := new(Set)
	for _, object := range objects {
		s.addManifest(object, "")
	}
	return s
}

func (s *Set) addManifest(object manifest.Object, namespace string) {
	id := diff.Identity{APIVersion: object.APIVersion, Kind: object.Kind, Namespace: object.Namespace, Name: object.Name}
	s.add(id, object.JSON, Item{Origin: fmt.Sprintf("%s (%s)", object.Source, object.Position), DefaultNamespace: namespace})
}

var crdKind = k8sschema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}

func (s *Set) add(id diff.Identity, data []byte, item Item) {
	var err error
	if item.Object, err = diff.Decode(id.GroupVersionKind(), data); err != nil {
		s.fail(id, fmt.Errorf("%s: %w", item.Origin, err))
		return
	}
	if id.GroupVersionKind().GroupKind() == crdKind {
		item.CRD = data
	}
	item.Digest = sha256.Sum256(data)
	s.Items = append(s.Items, item)
}

func (s *Set) fail(id diff.Identity, err error) {
	s.Failures = append(s.Failures, diff.Unreadable(id, err))
}

// Select keeps the items that have the labels. It fails if that leaves nothing to compare.
func (s *Set) Select(selector labels.Selector) error {
	s.Items = slices.DeleteFunc(s.Items, func(item Item) bool { return !selector.Matches(item.Labels()) })
	if len(s.Items)+len(s.Failures) == 0 && !selector.Empty() {
		return fmt.Errorf("no desired object has the labels %s", selector)
	}
	return nil
}
