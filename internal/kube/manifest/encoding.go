package manifest

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

var (
	byteOrderMark = []byte("\uFEFF")
	gzipMagic     = []byte{0x1f, 0x8b}
)

// asUTF8 recognises r's encoding by its first bytes. Byte order marks stay in.
func asUTF8(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	start, err := buffered.Peek(2)
	switch {
	case errors.Is(err, io.EOF):
		return bytes.NewReader(start), nil
	case err != nil:
		return nil, err
	case bytes.Equal(start, gzipMagic):
		return nil, errGzip
	// YAML and JSON start with an ASCII character, so a zero byte gives UTF-16 away.
	case start[0] == 0xff && start[1] == 0xfe, start[0] != 0 && start[1] == 0:
		return transform.NewReader(buffered, strictUTF16{order: binary.LittleEndian}), nil
	case start[0] == 0xfe && start[1] == 0xff, start[0] == 0 && start[1] != 0:
		return transform.NewReader(buffered, strictUTF16{order: binary.BigEndian}), nil
	}
	return buffered, nil
}

// strictUTF16 refuses broken text, which x/text's decoder would silently turn into U+FFFD.
type strictUTF16 struct {
	transform.NopResetter
	order binary.ByteOrder
}

func (s strictUTF16) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for len(src)-read >= 2 {
		char, width := rune(s.order.Uint16(src[read:])), 2
		if utf16.IsSurrogate(char) {
			if width = 4; len(src)-read < width {
				break
			}
			if char = utf16.DecodeRune(char, rune(s.order.Uint16(src[read+2:]))); char == utf8.RuneError {
				return written, read, errInvalidUTF16
			}
		}
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		written += utf8.EncodeRune(dst[written:], char)
		read += width
	}
	switch {
	case read == len(src):
		return written, read, nil
	case atEOF:
		return written, read, errInvalidUTF16
	}
	return written, read, transform.ErrShortSrc
}

func checkText(text []byte) error {
	if bytes.IndexByte(text, 0) >= 0 {
		return errBinary
	}
	if !utf8.Valid(text) {
		return errInvalidUTF8
	}
	return nil
}
