package helm

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
)

// MaxUnpackedBytes bounds one revision: its chart, values and manifest. Packed, it has to fit in 1 MiB, which real
// charts do at a ratio of about 10 and crafted data at 1,000.
const MaxUnpackedBytes = 64 << 20

var (
	errNoData     = errors.New("it has no data under the key release")
	errNotBase64  = errors.New("its data is not valid base64")
	errBrokenGzip = errors.New("its compressed data is damaged or cut off")
	errNotRelease = errors.New("its data is not a release of Helm 3 or 4")
	errMislabeled = errors.New("its data is of another release or revision than its labels say")
	errTooLarge   = fmt.Errorf("it unpacks to more than the limit of %d MiB", MaxUnpackedBytes>>20)

	gzipMagic = []byte{0x1f, 0x8b}
)

// revisionData is what we read of a stored revision.
type revisionData struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	Revision  int    `json:"version"`
	// Manifest is the YAML that the revision applied. Hooks and a chart's crds folder are not part of it.
	Manifest string `json:"manifest"`
}

func (r record) data() (*revisionData, error) {
	data, err := unpack(r.packed, r.inSecret)
	if err != nil {
		return nil, err
	}
	var release revisionData
	// Helm omits an empty manifest, so the name is what proves that this is a release.
	if json.Unmarshal(data, &release) != nil || release.Name == "" {
		return nil, errNotRelease
	}
	if release.Name != r.name || release.Revision != r.revision {
		return nil, errMislabeled
	}
	return &release, nil
}

func unpack(packed string, inSecret bool) ([]byte, error) {
	if packed == "" {
		return nil, errNoData
	}
	data, err := base64.StdEncoding.DecodeString(packed)
	if err == nil && inSecret {
		// One layer is the API's, and one is Helm's.
		data, err = base64.StdEncoding.AppendDecode(nil, data)
	}
	if err != nil {
		return nil, errNotBase64
	}
	if bytes.HasPrefix(data, gzipMagic) {
		data, err = gunzip(data, MaxUnpackedBytes+1)
		if err != nil {
			return nil, errBrokenGzip
		}
	}
	if len(data) > MaxUnpackedBytes {
		return nil, errTooLarge
	}
	return data, nil
}

func gunzip(data []byte, limit int64) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(reader, limit))
}
