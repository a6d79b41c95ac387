package snapshot

import (
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
)

// An annotation that was left out would otherwise show as one that somebody removed.
func TestAKindThatLostAnAnnotationIsNotCompared(t *testing.T) {
	read := func(v *kube.View) { v.Prefetch(kube.RawKind(kube.Spec{Kind: "Node"})) }
	for key, isCompared := range map[string]bool{"karpenter.sh/do-not-disrupt": true, "example.com/note": false} {
		s, err := tree{"a.yaml": "{apiVersion: v1, kind: Node, metadata: {name: a, annotations: {" + key + ": x}}}"}.read(t)
		if err != nil {
			t.Fatal(err)
		}
		for range 2 {
			s = s.Take(read)
			store, _ := s.Store()
			if _, err := store.Resolve(t.Context(), schema.GroupVersionKind{Version: "v1", Kind: "Node"}); (err == nil) != isCompared {
				t.Errorf("%s: %v", key, err)
			}
		}
	}
}
