package snapshot

import (
	"cmp"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/support/text"
)

// Read reads files, folders or "-" and returns a Snapshot per cluster, by name. Each `driftline snapshot`
// is a cluster of its own; all kubectl dumps and support bundles together are one.
func Read(paths []string, stdin io.Reader) ([]*Snapshot, error) {
	r := reader{sources: map[string]string{}, named: paths, listings: map[string]listing{}, seen: map[listing]bool{}, coverage: newCoverage()}
	files, err := r.expand(paths)
	if err != nil {
		return nil, err
	}
	if err := manifest.Read(files, manifest.Options{Stdin: stdin, AfterFile: r.afterFile}, r.visit); err != nil {
		return nil, err
	}
	if len(r.clusters) == 0 {
		// Most often a dump of the wrong namespace or a failed command, which must not pass for a healthy cluster.
		return nil, fmt.Errorf("%s: holds no objects", strings.Join(paths, ", "))
	}
	snapshots := make([]*Snapshot, len(r.clusters))
	for i, c := range r.clusters {
		if err := c.checkCounts(); err != nil {
			return nil, err
		}
		r.finish(c.Snapshot)
		snapshots[i] = c.Snapshot
	}
	slices.SortFunc(snapshots, func(a, b *Snapshot) int { return cmp.Compare(a.Name(), b.Name()) })
	return snapshots, nil
}

type reader struct {
	clusters []*snapshotInProgress
	current  *snapshotInProgress
	sources  map[string]string // by cluster

	// named are the paths that the user gave, and skipped the files beneath them that hold no objects.
	named, skipped []string
	// listings has each file of a cluster-info dump or a support bundle, which the next two fields describe.
	listings      map[string]listing
	coverage      *coverage
	serverVersion string
	// seen has the kinds and namespaces of the present file's objects. refused is set if one could not be added.
	seen    map[listing]bool
	refused bool
}

func (r *reader) visit(item manifest.Object) error {
	err := r.add(item)
	r.refused = err != nil
	if err == nil && r.current.header == nil {
		r.seen[listing{kind: groupVersionKind(item).GroupKind(), namespace: item.Namespace}] = true
	}
	return err
}

// finish gives a snapshot what was learnt from the folders around its objects.
func (r *reader) finish(s *Snapshot) {
	if len(r.skipped) > 0 {
		s.notes = []string{fmt.Sprintf("skipped %s with no objects of the cluster: %s", text.Count(len(r.skipped), "file"), text.Some(r.skipped))}
	}
	if s.header == nil && len(r.listings) > 0 {
		r.coverage.finish(s.objects)
		s.coverage, s.serverVersion, s.notes = r.coverage, r.serverVersion, append(s.notes, r.coverage.notes()...)
	}
}

type snapshotInProgress struct {
	*Snapshot
	source    string
	positions map[storedKey]int
}

type storedKey struct {
	schema.GroupKind
	kube.Key
}

// add starts a new cluster at each header. Any other object goes to the header before it in the same file, or else
// to the one cluster that all dumps share.
func (r *reader) add(item manifest.Object) error {
	if item.APIVersion == headerAPIVersion && item.Kind == headerKind {
		h := new(header)
		if err := kube.Unmarshal(item.JSON, h); err != nil {
			return fmt.Errorf("%s: %w", describe(item), err)
		}
		if h.Format < 1 {
			return fmt.Errorf("%s: the snapshot's header has no valid format; take it again", item.Source)
		}
		if h.Format != snapshotFormat {
			return fmt.Errorf("%s: snapshot format %d needs a newer Driftline; this one reads format %d", item.Source, h.Format, snapshotFormat)
		}
		return r.begin(h, item.Source)
	}
	if r.current == nil || r.current.header != nil && r.current.source != item.Source {
		at := slices.IndexFunc(r.clusters, func(c *snapshotInProgress) bool { return c.header == nil })
		if at >= 0 {
			r.current = r.clusters[at]
		} else if err := r.begin(nil, item.Source); err != nil {
			return err
		}
	}
	return r.current.add(item)
}

func (r *reader) begin(h *header, source string) error {
	r.current = &snapshotInProgress{&Snapshot{header: h, objects: map[schema.GroupKind][]manifest.Object{}}, source, map[storedKey]int{}}
	name := r.current.Name()
	if earlier, seen := r.sources[name]; seen {
		return fmt.Errorf("%s and %s both hold cluster %q: give one of them", earlier, source, name)
	}
	r.sources[name] = source
	r.clusters = append(r.clusters, r.current)
	return nil
}

// kindName is what the API server allows. Any other name is a typo, and would be skipped as a kind that is not needed.
var kindName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9-]*$`)

func (s *snapshotInProgress) add(item manifest.Object) error {
	kind := groupVersionKind(item).GroupKind()
	if len(s.objects[kind]) == 0 && !kindName.MatchString(kind.Kind) {
		return fmt.Errorf("%s: %s: kind is not a valid name, such as NodePool", item.Source, item.Position)
	}
	key := storedKey{kind, keyOf(item)}
	at, seen := s.positions[key]
	if !seen {
		s.positions[key] = len(s.objects[kind])
		s.objects[kind] = append(s.objects[kind], item)
		return nil
	}
	if earlier := s.objects[kind][at]; !sameJSON(earlier.JSON, item.JSON) {
		return fmt.Errorf("%s differs from its copy in %s (%s): give dumps of one cluster at one time", describe(item), earlier.Source, earlier.Position)
	}
	return nil
}

func sameJSON(a, b []byte) bool {
	var first, second any
	return kube.Unmarshal(a, &first) == nil && kube.Unmarshal(b, &second) == nil && reflect.DeepEqual(first, second)
}

func (s *snapshotInProgress) checkCounts() error {
	if s.header == nil {
		return nil
	}
	for _, record := range s.header.Kinds {
		if found := len(s.objects[record.groupKind()]); found < record.Count {
			return fmt.Errorf("%s: truncated or edited: it has %d of the %d %s objects that it recorded", s.source, found, record.Count, record.Kind)
		}
	}
	return nil
}
