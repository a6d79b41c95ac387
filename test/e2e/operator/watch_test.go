package operator

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

// watchKind gives the present objects, and then every change. It buffers them, since the API server ends a watch that goes unread.
func watchKind(t *testing.T, cluster *lab.Cluster, apiVersion, kind string, options ...client.ListOption) <-chan watch.Event {
	t.Helper()
	watcher, err := cluster.Client.Watch(t.Context(), &unstructured.UnstructuredList{Object: harness.Object(apiVersion, kind+"List", "").Object}, options...)
	harness.Must(t, err)
	t.Cleanup(watcher.Stop)
	events := make(chan watch.Event, 10000)
	go func() {
		defer close(events)
		for event := range watcher.ResultChan() {
			events <- event
		}
	}()
	return events
}

// recordUntil returns the objects of the events, up to and including the last.
func recordUntil(t *testing.T, events <-chan watch.Event, last func(watch.Event) bool) []*unstructured.Unstructured {
	t.Helper()
	var versions []*unstructured.Unstructured
	for deadline := time.After(lab.Patience); ; {
		select {
		case <-deadline:
			t.Fatalf("still waiting after %d versions, ending in %v", len(versions), versions[max(len(versions)-1, 0):])
		case event := <-events:
			version, isObject := event.Object.(*unstructured.Unstructured)
			if !isObject {
				t.Fatalf("the watch ended: %+v", event)
			}
			if versions = append(versions, version); last(event) {
				return versions
			}
		}
	}
}
