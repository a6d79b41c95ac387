package kube

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"driftline.dev/driftline/internal/kube/manifest"
)

// decodeRun is how many objects one goroutine takes.
const decodeRun = 256

// decodeStored uses every core, as one kind, the pods, is most of a snapshot.
// The order of the objects, and which fault is reported, do not depend on that.
func decodeStored(kind *codec, stored []manifest.Object) ([]Object, error) {
	objects, faults := make([]Object, len(stored)), make([]error, len(stored)/decodeRun+1)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for first := 0; first < len(stored); first += decodeRun {
		group.Go(func() error {
			faults[first/decodeRun] = decodeInto(objects[first:], kind, stored[first:min(first+decodeRun, len(stored))])
			return nil
		})
	}
	_ = group.Wait() // no task returns an error
	if err := cmp.Or(faults...); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(objects, func(object Object) bool { return object == nil }), nil
}

func decodeInto(objects []Object, kind *codec, stored []manifest.Object) (err error) {
	for i, item := range stored {
		if found := groupVersionKind(item).Version; !kind.reads(found) {
			return fmt.Errorf("%s: %w", describe(item), kind.unsupported(found))
		}
		if objects[i], err = kind.fromJSON(item.JSON); err != nil {
			return fmt.Errorf("%s: %w", describe(item), err)
		}
	}
	return nil
}
