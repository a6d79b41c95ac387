package kustomize

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"unicode/utf16"
)

var errInvalidUTF16 = errors.New("the text is not valid UTF-16; it may be cut off or binary")

// cleanText gives UTF-8 with LF line ends and no byte order marks. With any other form, kustomize may miss the
// line between two documents and drop the second.
func cleanText(content []byte) ([]byte, error) {
	if order := utf16Order(content); order != nil {
		units := make([]uint16, len(content)/2)
		for i := range units {
			units[i] = order.Uint16(content[2*i:])
		}
		chars := utf16.Decode(units)
		if len(content)%2 != 0 || !slices.Equal(utf16.Encode(chars), units) {
			return nil, errInvalidUTF16
		}
		content = []byte(string(chars))
	}
	content = bytes.TrimPrefix(content, []byte("\uFEFF"))
	content = bytes.ReplaceAll(content, []byte("\n\uFEFF"), []byte("\n")) // of files that were appended
	return bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")), nil
}

// utf16Order is nil for other encodings. YAML starts with an ASCII character, so a zero byte gives UTF-16 away.
func utf16Order(content []byte) binary.ByteOrder {
	switch {
	case len(content) < 2:
		return nil
	case content[0] == 0xff && content[1] == 0xfe, content[0] != 0 && content[1] == 0:
		return binary.LittleEndian
	case content[0] == 0xfe && content[1] == 0xff, content[0] == 0 && content[1] != 0:
		return binary.BigEndian
	}
	return nil
}
