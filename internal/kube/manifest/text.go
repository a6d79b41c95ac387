package manifest

import (
	"bytes"
	"fmt"
	"io"
)

// Text returns a file that another parser will read, as UTF-8, with no byte order marks and with LF for CRLF.
func Text(r io.Reader, limit int64) ([]byte, error) {
	decoded, err := asUTF8(r)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(decoded, limit+1))
	if err != nil {
		return nil, err
	} else if int64(len(text)) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d KiB", limit>>10)
	}
	// A mark at the start of a later line is that of a file that was appended.
	text = bytes.ReplaceAll(bytes.TrimPrefix(text, byteOrderMark), append([]byte("\n"), byteOrderMark...), []byte("\n"))
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), checkText(text)
}
