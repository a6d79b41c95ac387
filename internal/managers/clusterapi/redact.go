package clusterapi

import (
	"maps"

	"github.com/go-json-experiment/json"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// hiddenAnnotation holds, in a snapshot, a digest for each field that was left out, so that changes to it still show.
const hiddenAnnotation = "driftline.dev/hidden"

func hiddenFields(annotations map[string]string) map[string]string {
	digests := map[string]string{}
	_ = json.Unmarshal([]byte(annotations[hiddenAnnotation]), &digests) // Absent outside snapshots.
	return digests
}

func redactProviderObject(object *unstructured.Unstructured, hide func(any) string) {
	annotations := object.GetAnnotations()
	digests := hiddenFields(annotations)
	fieldWalk{
		shown: func(string, any) {},
		hidden: func(path string, parent map[string]any, key string) {
			digests[path] = hide(parent[key])
			delete(parent, key)
		},
	}.walk("spec", object.Object["spec"])
	fieldWalk{
		namesOnly: true, // The messages of conditions are needed, and have several lines.
		shown:     func(string, any) {},
		hidden:    func(_ string, parent map[string]any, key string) { delete(parent, key) },
	}.walk("status", object.Object["status"])
	if len(digests) > 0 {
		encoded, _ := json.Marshal(digests, json.Deterministic(true))
		updated := map[string]string{}
		maps.Copy(updated, annotations)
		updated[hiddenAnnotation] = string(encoded)
		object.SetAnnotations(updated)
	}
}

// redactCluster removes a Cluster's topology variables, which fill the files and commands of its templates.
func redactCluster(c *unstructured.Unstructured, _ func(any) string) {
	dropFields(c.Object["spec"], "variables")
}
