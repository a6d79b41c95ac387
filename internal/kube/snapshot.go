package kube

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube/manifest"
)

const (
	headerAPIVersion = "driftline.dev/v1alpha1"
	headerKind       = "Snapshot"
	// snapshotFormat rises only with a change that older releases would misread.
	snapshotFormat = 1
)

// header is the first item of a snapshot. It lets a reader tell an empty kind from one that failed or was cut off.
type header struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name string `json:"name"`
	} `json:"metadata"`
	Format        int       `json:"format"`
	TakenAt       time.Time `json:"takenAt,omitzero"`
	ServerVersion string    `json:"serverVersion,omitempty"`
	// Error is set when the cluster could not be read at all.
	Error string       `json:"error,omitempty"`
	Kinds []kindRecord `json:"kinds"`
}

type kindRecord struct {
	Group string    `json:"group"`
	Kind  string    `json:"kind"`
	State kindState `json:"state"`
	Count int       `json:"count"`
	// Partial is set when objects or fields of the kind were left out.
	Partial bool   `json:"partial,omitzero"`
	Error   string `json:"error,omitempty"`
}

type kindState string

const (
	kindListed       kindState = "Listed"
	kindNotInstalled kindState = "NotInstalled"
	kindFailed       kindState = "Failed"
	// kindAbsent is for a snapshot made from a kubectl dump that had none of the kind.
	kindAbsent kindState = "Absent"
)

func (r kindRecord) groupKind() schema.GroupKind {
	return schema.GroupKind{Group: r.Group, Kind: r.Kind}
}

// Snapshot is one cluster's objects, held as JSON and decoded kind by kind on demand.
type Snapshot struct {
	// header is nil for a kubectl dump.
	header  *header
	objects map[schema.GroupKind][]manifest.Object
}

// dumpName names the cluster of a kubectl dump, which records no name.
const dumpName = "snapshot"

// Name is the name of the cluster.
func (s *Snapshot) Name() string {
	if s.header == nil {
		return dumpName
	}
	return s.header.Metadata.Name
}

// TakenAt is when the snapshot was taken. It is zero for a kubectl dump.
func (s *Snapshot) TakenAt() time.Time {
	if s.header == nil {
		return time.Time{}
	}
	return s.header.TakenAt
}

// View returns the snapshot's objects, or the error that kept the cluster from being read.
// assumedTime stands in for the time of a snapshot that records none, and may be zero.
func (s *Snapshot) View(assumedTime time.Time) (*View, error) {
	if s.header != nil && s.header.Error != "" {
		return nil, errors.New(s.header.Error)
	}
	readAt := s.TakenAt()
	if readAt.IsZero() {
		readAt = assumedTime
	}
	return newView(s.info(), constant(readAt), func(kind *codec, t *table) {
		stored, absent, err := s.read(kind.Spec)
		fill(t, kind, stored, absent, err)
	}), nil
}

func (s *Snapshot) info() Info {
	info := Info{Name: s.Name(), Dump: s.header == nil}
	if s.header != nil {
		info.serverVersion = new(atomic.Value)
		info.serverVersion.Store(s.header.ServerVersion)
	}
	return info
}

func (s *Snapshot) read(spec Spec) (stored []manifest.Object, absent bool, err error) {
	if err := s.checkLetterCase(spec); err != nil {
		return nil, false, err
	}
	stored = s.objects[spec.groupKind()]
	if s.header == nil {
		return stored, len(stored) == 0, nil
	}
	at := slices.IndexFunc(s.header.Kinds, func(r kindRecord) bool { return r.groupKind() == spec.groupKind() })
	if at < 0 {
		return nil, false, fmt.Errorf("%s: %w", spec.displayName(), ErrNotRecorded)
	}
	switch record := s.header.Kinds[at]; record.State {
	case kindListed, kindAbsent:
		return stored, record.State == kindAbsent, nil
	case kindNotInstalled:
		return nil, false, readError("list", endpoint{Spec: spec}, ErrNotInstalled)
	default:
		return nil, false, errors.New(record.Error)
	}
}

// checkLetterCase keeps an object of kind nodepool from being passed over when NodePools are read.
func (s *Snapshot) checkLetterCase(spec Spec) error {
	for kind, stored := range s.objects {
		if kind != spec.groupKind() && strings.EqualFold(kind.Kind, spec.Kind) && strings.EqualFold(kind.Group, spec.Group) {
			return fmt.Errorf("%s: its kind differs from %s in letter case", describe(stored[0]), spec.groupKind())
		}
	}
	return nil
}

// ErrNotRecorded means that a snapshot was taken without listing a kind.
var ErrNotRecorded = errors.New("the snapshot was taken without this kind")

func fill(t *table, kind *codec, stored []manifest.Object, absent bool, err error) {
	var objects []Object
	if err == nil {
		objects, err = decodeStored(kind, stored)
	}
	t.absent = absent
	t.replace(objects, err)
}

func groupVersionKind(item manifest.Object) schema.GroupVersionKind {
	return schema.FromAPIVersionAndKind(item.APIVersion, item.Kind)
}

func describe(item manifest.Object) string {
	return fmt.Sprintf("%s: %s %s", item.Source, item.Kind, Key{item.Namespace, item.Name})
}
