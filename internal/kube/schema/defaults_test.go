package schema_test

import (
	"encoding/json"
	"os"
	"path"
	"reflect"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/internal/kube/schema"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestMain(m *testing.M) { os.Exit(labtest.Main(m)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A create makes its manager the owner of every default, so one that the table lacks shows as drift.
func TestDefaultsAreThoseOfTheServer(t *testing.T) {
	cluster := labtest.NewCluster(t)
	server := must(discovery.NewDiscoveryClientForConfig(cluster.Config)).RESTClient()
	online := schema.NewCatalog(func(gv k8sschema.GroupVersion) ([]byte, error) {
		prefix := "apis"
		if gv.Group == "" {
			prefix = "api"
		}
		return server.Get().AbsPath(path.Join("/openapi/v3", prefix, gv.String())).DoRaw(t.Context())
	})
	seen := witness{t, map[string]bool{}}
	for document := range strings.SplitSeq(string(must(os.ReadFile("testdata/declared.yaml"))), "\n---\n") {
		manifest := must(yaml.YAMLToJSON([]byte(document)))
		var declared unstructured.Unstructured
		if err := declared.UnmarshalJSON(manifest); err != nil {
			t.Fatal(err)
		}
		kind, stored := declared.GroupVersionKind(), declared.DeepCopy()
		name := kind.Kind + "/" + declared.GetName()
		stored.SetNamespace("default")
		if err := cluster.Client.Create(t.Context(), stored, client.DryRunAll, client.FieldOwner("helm"), client.FieldValidation("Strict")); err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		desired, live := must(diff.Decode(kind, manifest)), must(diff.Decode(kind, must(json.Marshal(stored))))
		if !live.Tracked() {
			t.Errorf("%s has no managedFields", name)
		}
		for source, catalog := range map[string]*schema.Catalog{"OpenAPI": online, "built-in types": schema.NewCatalog(nil)} {
			for _, f := range diff.Compare(desired, live, must(catalog.For(kind)), diff.Options{}).Fields {
				t.Errorf("%s, by %s: %s is %v, declared as %v", name, source, f.Path, f.Live, f.Desired)
			}
		}
		seen.walk(must(online.For(kind)), declared.Object, stored.Object)
	}
	for name := range schema.BuiltinDefaults {
		if !seen.confirmed[name] {
			t.Errorf("the server never filled in %s as the table has it", name)
		}
	}
}

// witness checks each entry of the table against what the server filled in.
type witness struct {
	*testing.T
	confirmed map[string]bool
}

func (w witness) walk(node schema.Node, declared, stored any) {
	switch stored := stored.(type) {
	case []any:
		items, _ := declared.([]any)
		for i := range min(len(items), len(stored)) {
			w.walk(node.Item(), items[i], stored[i])
		}
	case map[string]any:
		fields, _ := declared.(map[string]any)
		for name, value := range stored {
			field := node.Field(name)
			if key := field.BuiltinName(); fields[name] == nil && schema.BuiltinDefaults[key] != nil {
				if want := field.Default(fields); reflect.DeepEqual(want, value) {
					w.confirmed[key] = true
				} else {
					w.Errorf("%s: the server gave %#v, and the table %#v", key, value, want)
				}
			}
			w.walk(field, fields[name], value)
		}
	}
}
