package source

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/resources/diff"
)

// Set is what one reading of a source yields.
type Set struct {
	// Items are the objects to compare with live ones.
	Items []Item
	// Verdicts are reported as they are: Unknown for a resource that the source could not read, or whatever another
	// system has found. One that names no cluster is about each target.
	Verdicts []diff.Resource
	Gaps     []Gap
	Notes    []string
	// ValidFor, unless it is 0, is how long the set holds if no object changes, as when a heartbeat is due.
	ValidFor time.Duration
}

// ExpiresIn shortens ValidFor to d. A d of 0 sets no limit.
func (s *Set) ExpiresIn(d time.Duration) {
	if s.ValidFor == 0 || d > 0 && d < s.ValidFor {
		s.ValidFor = d
	}
}

// Gap says that a source could read only a part of a cluster, so the resources that it yields may not be all.
type Gap struct {
	// Cluster is the one that the source was read from, which need not be the one that is compared.
	Cluster string
	Err     error
}

// Add adds an object as an item, or an Unknown verdict on id if the object cannot be decoded.
func (s *Set) Add(id diff.Identity, data []byte, from Provenance) {
	item, err := NewItem(id.GroupVersionKind(), data, from)
	if err != nil {
		s.AddUnknown(id, fmt.Errorf("%s: %w", from.Location, err))
		return
	}
	s.Items = append(s.Items, item)
}

// AddManifests adds each of the objects. defaultNamespace may be empty.
func (s *Set) AddManifests(defaultNamespace string, objects ...manifest.Object) {
	for _, o := range objects {
		id := diff.Identity{APIVersion: o.APIVersion, Kind: o.Kind, Namespace: o.Namespace, Name: o.Name}
		s.Add(id, o.JSON, Provenance{Location: fmt.Sprintf("%s (%s)", o.Source, o.Position), DefaultNamespace: defaultNamespace})
	}
}

// AddUnknown records that a part of the desired state could not be read.
func (s *Set) AddUnknown(id diff.Identity, err error) {
	s.Verdicts = append(s.Verdicts, diff.Unreadable(id, err))
}

// Empty reports whether the set would give no row at all, which must not pass for being in sync.
func (s *Set) Empty() bool { return len(s.Items)+len(s.Verdicts)+len(s.Gaps) == 0 }

// Partial reports whether a part of the source could not be read.
func (s *Set) Partial() bool {
	return len(s.Gaps) > 0 || slices.ContainsFunc(s.Verdicts, func(r diff.Resource) bool { return r.State == diff.Unknown })
}

// Select keeps the items that match the selector. It fails if that leaves the set empty.
func (s *Set) Select(selector labels.Selector) error {
	if selector.Empty() {
		return nil
	}
	s.Items = slices.DeleteFunc(s.Items, func(item Item) bool { return !selector.Matches(item.object.Labels()) })
	if s.Empty() {
		return fmt.Errorf("no desired object has the labels %s", selector)
	}
	return nil
}
