package harness

import (
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/test/lab"
)

// The paths at which the API server lists these kinds.
const (
	ClaimsPath = "/apis/karpenter.sh/v1/nodeclaims"
	NodesPath  = "/api/v1/nodes"
	PodsPath   = "/api/v1/pods"
	PdbsPath   = "/apis/policy/v1/poddisruptionbudgets"
)

// Object names an object of any kind, for a call to a client.
func Object(apiVersion, kind, name string) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	u.SetAPIVersion(apiVersion)
	u.SetKind(kind)
	u.SetName(name)
	return u
}

// Node names a Node, for a call to a client.
func Node(name string) *corev1.Node {
	return &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}
}

// Patches that keep a deleted object from going, and that let it go.
const (
	AddFinalizer    = `{metadata: {finalizers: [example.com/hold]}}`
	StripFinalizers = `{metadata: {finalizers: null}}`
)

// Annotation returns the patch that sets an annotation. The value is YAML, so null removes it.
func Annotation(key, value string) string {
	return `{metadata: {annotations: {` + key + `: ` + value + `}}}`
}

// AddReadyNode creates a Ready Node that has no manager and no kubelet.
func AddReadyNode(t testing.TB, cluster *lab.Cluster, name, kubeletVersion string, labels map[string]string) {
	t.Helper()
	added := Node(name)
	added.Labels = labels
	added.Status.NodeInfo.KubeletVersion = kubeletVersion
	added.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
	Must(t, cluster.Client.Create(t.Context(), added))
}

// Patched applies merge patches to a spec. All are YAML, and an empty patch changes nothing.
func Patched(t testing.TB, base string, patches ...string) []byte {
	t.Helper()
	spec, err := yaml.YAMLToJSON([]byte(base))
	Must(t, err)
	for _, patch := range patches {
		if patch != "" {
			patchJSON, err := yaml.YAMLToJSONStrict([]byte(patch))
			Must(t, err)
			spec, err = jsonpatch.MergePatch(spec, patchJSON)
			Must(t, err)
		}
	}
	return spec
}
