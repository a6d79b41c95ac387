package safeyaml

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The faults of input that is not text.
var (
	ErrBinary      = errors.New("this is binary data, or UTF-16 without a byte order mark; save it as UTF-8")
	ErrInvalidUTF8 = errors.New("the text is not valid UTF-8")

	errGzip = errors.New("this is gzip data; decompress it first")
)

// AsUTF8 decodes r as its byte order mark says, and leaves it as it is if it has none.
func AsUTF8(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// ReadText returns a whole file as UTF-8, with no byte order marks and with LF for CRLF.
func ReadText(r io.Reader, limit int64) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(AsUTF8(r), limit+1))
	if err != nil {
		return nil, err
	}
	if int64(len(text)) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d KiB", limit>>10)
	}
	// A mark at the start of a later line belongs to a file that was appended.
	text = bytes.ReplaceAll(text, []byte("\n\uFEFF"), []byte("\n"))
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), CheckText(text)
}

// CheckText returns why text is not UTF-8 text, or nil.
func CheckText(text []byte) error {
	switch {
	case bytes.HasPrefix(text, []byte("\x1f\x8b")):
		return errGzip
	case bytes.IndexByte(text, 0) >= 0:
		return ErrBinary
	case !utf8.Valid(text):
		return ErrInvalidUTF8
	}
	return nil
}
