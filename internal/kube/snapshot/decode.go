package snapshot

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/manifest"
)

// batchSize is how many objects one goroutine takes.
const batchSize = 256

// decodeStored decodes one kind on every core, because pods alone are most of a snapshot.
// It keeps the order of the objects, and reports the first error.
func decodeStored(kind *kube.Codec, stored []manifest.Object) ([]kube.Object, error) {
	objects, faults := make([]kube.Object, len(stored)), make([]error, len(stored)/batchSize+1)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for first := 0; first < len(stored); first += batchSize {
		group.Go(func() error {
			faults[first/batchSize] = decodeInto(objects[first:], kind, stored[first:min(first+batchSize, len(stored))])
			return nil
		})
	}
	_ = group.Wait() // no task returns an error
	if err := cmp.Or(faults...); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(objects, func(object kube.Object) bool { return object == nil }), nil
}

func decodeInto(objects []kube.Object, kind *kube.Codec, stored []manifest.Object) (err error) {
	for i, item := range stored {
		if err := kind.CheckVersion(groupVersionKind(item).Version); err != nil {
			return fmt.Errorf("%s: %w", describe(item), err)
		}
		objects[i], err = kind.FromJSON(item.JSON)
		if err != nil {
			return fmt.Errorf("%s: %w", describe(item), err)
		}
	}
	return nil
}
