package manifest

import (
	"fmt"
	"io"
)

// The limits lie well above real use: a snapshot of 5,000 nodes and 150,000
// pods is about 1.5 GB as indented JSON, and etcd stores 1.5 MiB per object.
// The limits of one YAML document are in package safeyaml.
const (
	// MaxTotalBytes bounds all input of one call to Read or Decode.
	MaxTotalBytes int64 = 8 << 30
	// MaxObjects bounds the objects of one call to Read or Decode.
	MaxObjects = 1_000_000
	// MaxObjectBytes bounds one object, or one List that is an item of another.
	MaxObjectBytes = 16 << 20
	// MaxYAMLDocumentBytes bounds YAML that has to be parsed in one piece.
	MaxYAMLDocumentBytes = 32 << 20
	// MaxTotalAliasBytes bounds what YAML aliases add to all input of one call to Read or Decode.
	MaxTotalAliasBytes = 64 << 20
	// MaxListDepth bounds the nesting of Lists.
	MaxListDepth = 16
)

var (
	errTotalTooLarge    = fmt.Errorf("the input is larger than the limit of %d GiB", MaxTotalBytes>>30)
	errTooManyObjects   = fmt.Errorf("the input has more objects than the limit of %d", MaxObjects)
	errObjectTooLarge   = fmt.Errorf("an object is larger than the limit of %d MiB", MaxObjectBytes>>20)
	errDocumentTooLarge = fmt.Errorf("a YAML document that cannot be read item by item is larger than the limit of %d MiB; use -o json", MaxYAMLDocumentBytes>>20)
	errTotalAliases     = fmt.Errorf("YAML aliases add more to the whole input than the limit of %d MiB", MaxTotalAliasBytes>>20)
	errListsTooDeep     = fmt.Errorf("nested Lists go deeper than the limit of %d levels", MaxListDepth)
)

// limits is what is left of the limits that span files.
type limits struct {
	bytes      int64
	objects    int
	aliasBytes int
	// batchBytes is constant. Tests lower it, to split small Lists.
	batchBytes int
}

func defaultLimits() *limits {
	return &limits{bytes: MaxTotalBytes, objects: MaxObjects, aliasBytes: MaxTotalAliasBytes, batchBytes: batchBytes}
}

// meteredReader fails at the limit, where io.LimitReader would report a normal end of file.
type meteredReader struct {
	r         io.Reader
	remaining *limits
}

func (m meteredReader) Read(p []byte) (int, error) {
	n, err := m.r.Read(p)
	m.remaining.bytes -= int64(n)
	if m.remaining.bytes < 0 {
		return 0, errTotalTooLarge
	}
	return n, err
}
