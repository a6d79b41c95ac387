package kube

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

// maxEventBytes is far above what etcd stores for one object.
const maxEventBytes = 64 << 20

// watchEvent is an event whose object is still encoded.
type watchEvent struct {
	eventType watch.EventType
	object    []byte
	protobuf  bool
}

// eventReader returns a function that gives the next event, or io.EOF at the orderly end of the stream.
func eventReader(stream io.Reader) func() (watchEvent, error) {
	in := bufio.NewReader(stream)
	start, err := in.Peek(1)
	if err != nil {
		return func() (watchEvent, error) { return watchEvent{}, err }
	}
	if start[0] != '{' {
		return func() (watchEvent, error) { return readProtobufEvent(in) }
	}
	decoder := jsontext.NewDecoder(in)
	return func() (watchEvent, error) {
		var event struct {
			Type   watch.EventType `json:"type"`
			Object jsontext.Value  `json:"object"`
		}
		err := json.UnmarshalDecode(decoder, &event)
		return watchEvent{eventType: event.Type, object: event.Object}, err
	}
}

func readProtobufEvent(in io.Reader) (watchEvent, error) {
	var length uint32
	if err := binary.Read(in, binary.BigEndian, &length); err != nil {
		return watchEvent{}, err
	}
	if length > maxEventBytes {
		return watchEvent{}, errors.New("the reply is not a Kubernetes watch")
	}
	frame := make([]byte, length)
	if _, err := io.ReadFull(in, frame); errors.Is(err, io.EOF) {
		return watchEvent{}, io.ErrUnexpectedEOF
	} else if err != nil {
		return watchEvent{}, err
	}
	var event metav1.WatchEvent
	if err := event.Unmarshal(frame); err != nil {
		return watchEvent{}, err
	}
	object, err := unwrapProtobuf(event.Object.Raw)
	return watchEvent{watch.EventType(event.Type), object, true}, err
}

func (e watchEvent) unmarshal(into interface{ Unmarshal([]byte) error }) error {
	if e.protobuf {
		return into.Unmarshal(e.object)
	}
	return Unmarshal(e.object, into)
}

func (e watchEvent) status() error {
	var status metav1.Status
	if err := e.unmarshal(&status); err != nil {
		return err
	}
	return &apierrors.StatusError{ErrStatus: status}
}

func (e watchEvent) metadata() (*metav1.ObjectMeta, error) {
	var partial metav1.PartialObjectMetadata
	return &partial.ObjectMeta, e.unmarshal(&partial)
}

func (e watchEvent) decode(kind *codec) (Object, error) {
	if e.protobuf {
		return kind.fromProto(e.object)
	}
	return kind.fromJSON(e.object)
}
