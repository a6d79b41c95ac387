package protobuf

import (
	"bufio"
	"bytes"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

func protobufPage(t testing.TB) []byte {
	t.Helper()
	list, err := (&corev1.NodeList{ListMeta: metav1.ListMeta{Continue: "next"}, Items: make([]corev1.Node, 3)}).Marshal()
	if err != nil {
		t.Fatal(err)
	}
	envelope, err := (&runtime.Unknown{TypeMeta: runtime.TypeMeta{APIVersion: "v1", Kind: "NodeList"}, Raw: list}).Marshal()
	if err != nil {
		t.Fatal(err)
	}
	return slices.Concat([]byte(magic), envelope)
}

func splitPage(page []byte) (next string, items int, err error) {
	meta, err := SplitList(bufio.NewReader(bytes.NewReader(page)), func([]byte) error {
		items++
		return nil
	})
	return meta.Continue, items, err
}

func TestAProtobufPageIsWholeOrAnError(t *testing.T) {
	page := protobufPage(t)
	for length := range len(page) + 1 {
		next, items, err := splitPage(page[:length])
		if whole := next == "next" && items == 3; err == nil && !whole || err != nil && length == len(page) {
			t.Errorf("%d of %d bytes gave %d items, %q and %v", length, len(page), items, next, err)
		}
	}
}

func FuzzProtobufPage(f *testing.F) {
	f.Add(protobufPage(f))
	f.Fuzz(func(t *testing.T, page []byte) {
		if _, items, _ := splitPage(page); items > len(page)/2 {
			t.Errorf("%d items in %d bytes", items, len(page))
		}
	})
}
