package snapshot

import (
	"fmt"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/manifest"
)

func TestDecodeStoredKeepsOrderAndFirstFault(t *testing.T) {
	kind := kube.Custom[kube.Whole](kube.Spec{Kind: "Thing"}, nil).Codec()
	stored := make([]manifest.Object, 3*batchSize+1)
	for i := range stored {
		stored[i] = manifest.Object{APIVersion: "v1", Kind: "Thing", Name: fmt.Sprint(i), JSON: fmt.Appendf(nil, `{"metadata":{"name":"%d"}}`, i)}
	}
	objects, err := decodeStored(kind, stored)
	if err != nil || len(objects) != len(stored) {
		t.Fatalf("%d objects, %v", len(objects), err)
	}
	for i, object := range objects {
		if name := object.Metadata().Name; name != stored[i].Name {
			t.Fatalf("object %d is %s", i, name)
		}
	}
	for _, at := range []int{3 * batchSize, batchSize, batchSize - 1} {
		stored[at].JSON = []byte(`{"metadata":1}`)
		if _, err := decodeStored(kind, stored); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("Thing %d:", at)) {
			t.Errorf("a fault in %d gives %v", at, err)
		}
	}
}
