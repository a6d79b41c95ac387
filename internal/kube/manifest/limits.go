package manifest

import (
	"bytes"
	"fmt"
	"io"
)

// The limits lie well above real use: a snapshot of 5,000 nodes and 150,000
// pods is about 1.5 GB as indented JSON, and etcd stores 1.5 MiB per object.
const (
	// MaxTotalBytes bounds all input of one call to Read or Decode.
	MaxTotalBytes int64 = 8 << 30
	// MaxObjects bounds the objects of one call to Read or Decode.
	MaxObjects = 1_000_000
	// MaxObjectBytes bounds one object, or one List that is an item of another.
	MaxObjectBytes = 16 << 20
	// MaxYAMLDocumentBytes bounds YAML that has to be parsed in one piece.
	MaxYAMLDocumentBytes = 32 << 20
	// MaxYAMLMarks bounds the values of such YAML, of which size says little: the
	// parser needs hundreds of bytes for each, and one can be written in two.
	MaxYAMLMarks = 3_000_000
	// MaxAliasBytes bounds what aliases add to one YAML document.
	MaxAliasBytes = 16 << 20
	// MaxTotalAliasBytes bounds what they add to all input of one call to Read or Decode.
	MaxTotalAliasBytes = 64 << 20
	// MaxDepth bounds the nesting of mappings and sequences in an object.
	MaxDepth = 1000
	// MaxListDepth bounds the nesting of Lists.
	MaxListDepth = 16
)

var (
	errTotalTooLarge    = fmt.Errorf("the input is larger than the limit of %d GiB", MaxTotalBytes>>30)
	errTooManyObjects   = fmt.Errorf("the input has more objects than the limit of %d", MaxObjects)
	errObjectTooLarge   = fmt.Errorf("an object is larger than the limit of %d MiB", MaxObjectBytes>>20)
	errDocumentTooLarge = fmt.Errorf("a YAML document that cannot be read item by item is larger than the limit of %d MiB; use -o json", MaxYAMLDocumentBytes>>20)
	errAliasesTooLarge  = fmt.Errorf("YAML aliases expand too far (the limit is %d MiB, less for many small values)", MaxAliasBytes>>20)
	errTooManyMarks     = fmt.Errorf("a YAML document that cannot be read item by item has more values than the limit of about %d; use -o json", MaxYAMLMarks)
	errTotalAliases     = fmt.Errorf("YAML aliases add more to the whole input than the limit of %d MiB", MaxTotalAliasBytes>>20)
	errTooDeep          = fmt.Errorf("values are nested deeper than the limit of %d levels", MaxDepth)
	errListsTooDeep     = fmt.Errorf("nested Lists go deeper than the limit of %d levels", MaxListDepth)
)

// allowance is what is left of the limits that span files.
type allowance struct {
	bytes      int64
	objects    int
	aliasBytes int
}

func defaultLimits() *allowance {
	return &allowance{bytes: MaxTotalBytes, objects: MaxObjects, aliasBytes: MaxTotalAliasBytes}
}

// hasTooManyMarks counts the characters that can open a value, also where they are only text.
func hasTooManyMarks(text []byte) bool {
	if len(text) <= MaxYAMLMarks {
		return false
	}
	marks := 0
	for _, mark := range []byte(",:-?[{") {
		marks += bytes.Count(text, []byte{mark})
	}
	return marks > MaxYAMLMarks
}

// meteredReader fails at the limit, where io.LimitReader would feign an end of file.
type meteredReader struct {
	r         io.Reader
	remaining *allowance
}

func (m meteredReader) Read(p []byte) (int, error) {
	n, err := m.r.Read(p)
	if m.remaining.bytes -= int64(n); m.remaining.bytes < 0 {
		return 0, errTotalTooLarge
	}
	return n, err
}
