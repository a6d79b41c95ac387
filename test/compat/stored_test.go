package compat

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
	"k8s.io/kube-openapi/pkg/validation/validate"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/nodes/cleanup"
)

const objectsFile, ledgersFile = "stored/objects.yaml", "stored/ledgers.yaml"

var snapshotFormats = []string{"yaml", "json"}

func snapshotFile(format string) string { return "stored/snapshot." + format }

func newList(items []unstructured.Unstructured) *unstructured.UnstructuredList {
	return &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": "v1", "kind": "List"}, Items: items}
}

func readList(t *testing.T, path ...string) []unstructured.Unstructured {
	t.Helper()
	return decodeList(t, read(t, path...))
}

func decodeList(t *testing.T, content []byte) []unstructured.Unstructured {
	t.Helper()
	var list unstructured.UnstructuredList
	must(t, yaml.Unmarshal(content, &list))
	if len(list.Items) == 0 {
		t.Fatal("the List is empty")
	}
	return list.Items
}

func TestStoredSnapshotsAndLedgers(t *testing.T) {
	t.Parallel()
	for _, release := range earlierReleases(t) {
		if err := compare(t, "stored.txt", readStoredData(t, release), release); err != nil {
			t.Error(err)
		}
	}
}

// readStoredData says what the binary finds in a release's snapshots and ledgers.
func readStoredData(t *testing.T, release string) facts {
	t.Helper()
	present := facts{}
	for _, format := range snapshotFormats {
		file := snapshotFile(format)
		snapshot := "--snapshot=" + filepath.Join(release, file)
		for _, o := range decodeList(t, output(t, "snapshot", snapshot, "-o", "json")) {
			present.add(file, "has %s %s", o.GetKind(), filepath.Join(o.GetNamespace(), o.GetName()))
		}
		addPools(t, present, file, snapshot)
		addOrphans(t, present, file, snapshot)
	}

	// A snapshot holds no ConfigMaps, so the ledgers go into a dump with all its objects but the header.
	objects := readList(t, release, snapshotFile("json"))
	dump, err := json.Marshal(newList(slices.Concat(objects[1:], readList(t, release, ledgersFile))))
	must(t, err)
	path := filepath.Join(t.TempDir(), "dump.json")
	must(t, os.WriteFile(path, dump, 0o600))
	addOrphans(t, present, ledgersFile, "--snapshot="+path, fmt.Sprint("--now=", objects[0].Object["takenAt"]))
	return present
}

func addPools(t *testing.T, present facts, file, snapshot string) {
	t.Helper()
	var status struct {
		Pools []struct {
			Kind, Name, State string
			Nodes, Drifted    int
			Versions          []struct{ Version string }
			Changes           []struct{ Path, From, To string }
			Blockers          []struct{ Reason string }
		}
	}
	must(t, json.Unmarshal(output(t, "status", snapshot, "-o", "json"), &status))
	for _, pool := range status.Pools {
		subject := fmt.Sprintf("%s %s %s", file, pool.Kind, pool.Name)
		present.add(subject, "%s, %d of %d drifted", pool.State, pool.Drifted, pool.Nodes)
		for _, version := range pool.Versions {
			present.add(subject, "runs %s", version.Version)
		}
		for _, change := range pool.Changes {
			present.add(subject, "%s went from %s to %s", change.Path, change.From, change.To)
		}
		for _, blocker := range pool.Blockers {
			present.add(subject, "blocked by %s", blocker.Reason)
		}
	}
}

func addOrphans(t *testing.T, present facts, file string, flags ...string) {
	t.Helper()
	var listing struct {
		Orphans []struct{ Node, Evidence, Owner string }
	}
	must(t, json.Unmarshal(output(t, append([]string{"orphans", "-o", "json"}, flags...)...), &listing))
	for _, orphan := range listing.Orphans {
		present.add(file+" Node "+orphan.Node, "%s orphan of %s", orphan.Evidence, orphan.Owner)
	}
}

func TestStoredLedgersDecodeWhole(t *testing.T) {
	t.Parallel()
	for _, release := range earlierReleases(t) {
		for _, object := range readList(t, release, ledgersFile) {
			var stored corev1.ConfigMap
			must(t, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &stored))
			ledger, err := cleanup.DecodeLedger(&stored)
			must(t, err)
			expectNoLoss(t, stored.Name, json.RawMessage(stored.Data["ledger.json"]), ledger)
		}
	}
}

func TestStoredObjectsDecodeWhole(t *testing.T) {
	t.Parallel()
	scheme, schemas := runtime.NewScheme(), readStructuralSchemas(t)
	must(t, v1alpha1.AddToScheme(scheme))
	for _, release := range earlierReleases(t) {
		for _, object := range readList(t, release, objectsFile) {
			name := fmt.Sprintf("%s %s of release %s", object.GetKind(), object.GetName(), filepath.Base(release))
			typed, err := scheme.New(object.GroupVersionKind())
			must(t, err)
			if err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(object.Object, typed, true); err != nil {
				t.Errorf("%s: %v", name, err)
			}
			expectNoLoss(t, name, object.Object, typed.DeepCopyObject())

			schema := schemas[object.GetAPIVersion()+" "+object.GetKind()]
			if schema == nil {
				t.Fatalf("%s has no CRD", name)
			}
			if err := validate.NewSchemaValidator(schema.ToKubeOpenAPI(), nil, "", strfmt.Default).Validate(object.Object).AsError(); err != nil {
				t.Errorf("%s: %v", name, err)
			}
			if pruned := pruning.PruneWithOptions(object.Object, schema, true, structural.UnknownFieldPathOptions{TrackUnknownFieldPaths: true}); len(pruned) > 0 {
				t.Errorf("%s: the API server would drop %s", name, pruned)
			}
		}
	}
}

// readStructuralSchemas returns the CRDs' schemas as the API server uses them, by "APIVERSION KIND".
func readStructuralSchemas(t *testing.T) map[string]*structural.Structural {
	t.Helper()
	schemas := map[string]*structural.Structural{}
	for _, crd := range readCRDs(t) {
		for _, version := range crd.Spec.Versions {
			var internal apiextensions.JSONSchemaProps
			must(t, apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(version.Schema.OpenAPIV3Schema, &internal, nil))
			schema, err := structural.NewStructural(&internal)
			must(t, err)
			schemas[crd.Spec.Group+"/"+version.Name+" "+crd.Spec.Names.Kind] = schema
		}
	}
	return schemas
}

// expectNoLoss requires the decoded value to encode all that was stored. It may have further fields.
func expectNoLoss(t *testing.T, name string, stored, decoded any) {
	t.Helper()
	var trees [2]any
	for i, value := range []any{stored, decoded} {
		encoded, err := json.Marshal(value)
		must(t, err)
		must(t, json.Unmarshal(encoded, &trees[i]))
	}
	if paths := lost("", trees[0], trees[1]); len(paths) > 0 {
		t.Errorf("%s: decoding loses or changes %s", name, paths)
	}
}

func lost(path string, before, after any) (paths []string) {
	switch before := before.(type) {
	case map[string]any:
		fields, _ := after.(map[string]any)
		for key, value := range before {
			paths = append(paths, lost(path+"."+key, value, fields[key])...)
		}
	case []any:
		items, _ := after.([]any)
		if len(items) != len(before) {
			return []string{path}
		}
		for i := range before {
			paths = append(paths, lost(fmt.Sprintf("%s[%d]", path, i), before[i], items[i])...)
		}
	default:
		if before != after {
			return []string{path}
		}
	}
	return paths
}
