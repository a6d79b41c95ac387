package kube

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

var protobufMagic = []byte("k8s\x00")

// Field numbers of runtime.Unknown, and of every generated list type.
const (
	envelopeRawField = 2
	listMetaField    = 1
	listItemsField   = 2
)

// splitProtobufList hands over items as they arrive, so that a page is never held whole.
func splitProtobufList(body *bufio.Reader, visit func([]byte) error) (meta metav1.ListMeta, err error) {
	if _, err := body.Discard(len(protobufMagic)); err != nil {
		return meta, err
	}
	in := fieldReader{in: body}
	remaining, err := in.enter(envelopeRawField)
	for err == nil && remaining > 0 {
		var number protowire.Number
		var value []byte
		if number, value, err = in.next(); err != nil {
			break
		}
		switch remaining -= int64(protowire.SizeTag(number) + protowire.SizeBytes(len(value))); {
		case remaining < 0:
			err = errNotAList
		case number == listMetaField:
			err = meta.Unmarshal(value)
		case number == listItemsField:
			err = visit(value)
		}
	}
	if errors.Is(err, io.EOF) {
		return meta, io.ErrUnexpectedEOF
	} else if err == nil {
		_, err = io.Copy(io.Discard, body) // The checksum of a compressed reply comes last.
	}
	return meta, err
}

// fieldReader reads a stream of length-delimited fields.
type fieldReader struct {
	in    *bufio.Reader
	value []byte
}

func (r *fieldReader) header() (protowire.Number, int64, error) {
	tag, err := binary.ReadUvarint(r.in)
	if err != nil {
		return 0, 0, err
	}
	length, err := binary.ReadUvarint(r.in)
	number, wireType := protowire.DecodeTag(tag)
	if err == nil && (wireType != protowire.BytesType || int64(length) < 0) {
		err = errNotAList
	}
	return number, int64(length), err
}

// enter skips to the value of a field, and returns its length.
func (r *fieldReader) enter(field protowire.Number) (int64, error) {
	for {
		number, length, err := r.header()
		if err != nil || number == field {
			return length, err
		}
		if _, err := io.CopyN(io.Discard, r.in, length); err != nil {
			return 0, err
		}
	}
}

// next returns a value that is valid until the next call.
func (r *fieldReader) next() (protowire.Number, []byte, error) {
	number, length, err := r.header()
	if err != nil {
		return 0, nil, err
	} else if length > maxEventBytes {
		return 0, nil, errNotAList
	}
	r.value = slices.Grow(r.value[:0], int(length))[:length]
	_, err = io.ReadFull(r.in, r.value)
	return number, r.value, err
}

func unwrapProtobuf(data []byte) (raw []byte, err error) {
	err = eachField(bytes.TrimPrefix(data, protobufMagic), func(number protowire.Number, value []byte) error {
		if number == envelopeRawField {
			raw = value
		}
		return nil
	})
	if err == nil && raw == nil {
		err = io.ErrUnexpectedEOF
	}
	return raw, err
}

// eachField visits the length-delimited fields of a message.
func eachField(message []byte, visit func(protowire.Number, []byte) error) error {
	for len(message) > 0 {
		number, wireType, length := protowire.ConsumeField(message)
		if length < 0 {
			return protowire.ParseError(length)
		}
		if wireType == protowire.BytesType {
			_, _, tagLength := protowire.ConsumeTag(message)
			value, _ := protowire.ConsumeBytes(message[tagLength:])
			if err := visit(number, value); err != nil {
				return err
			}
		}
		message = message[length:]
	}
	return nil
}
