package plan_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/kube/objecttest"
	"driftline.dev/driftline/internal/nodes/plan"
	"driftline.dev/driftline/internal/support/redact"
)

// widgets stands for a node manager with one namespaced kind of pool.
func widgets(kind schema.GroupKind) (plan.Kind, bool) {
	return plan.Kind{
		Spec: kube.Spec{Group: "example.com", Kind: "Widget", Versions: []string{"v1"}, FollowsNamespace: true},
		Pool: true, Required: [][]string{{"size"}}, SetByOthers: []string{"replicas"}, Sensitive: redact.NodeClass.Name,
		ShowsValues: func(path string) bool { return strings.HasPrefix(path, "pace.") },
	}, kind.Kind == "Widget"
}

func widget(format string, args ...any) objecttest.Object {
	return objecttest.Object{}.Set("apiVersion: example.com/v1, kind: Widget, metadata: {name: web, namespace: shop}, spec: {size: small}").Set(format, args...)
}

func read(namespace string, objects ...objecttest.Object) (*plan.Input, error) {
	return plan.Read(func(visit func(manifest.Object) error) error {
		return manifest.Decode("edits", strings.NewReader(stream(objects)), manifest.Options{}, visit)
	}, namespace, widgets)
}

func stream(objects []objecttest.Object) string {
	var documents []string
	for _, object := range objects {
		documents = append(documents, object.String())
	}
	return strings.Join(documents, "\n")
}

func apply(t *testing.T, desired objecttest.Object, live ...objecttest.Object) plan.Outcome {
	t.Helper()
	input, err := read("", desired)
	if err != nil {
		t.Fatal(err)
	}
	view, err := objecttest.ReadSnapshot(t, []byte(stream(live))).View(time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	target := plan.Target{View: view, ApplyDefaults: func(schema.GroupVersionKind, plan.Object) bool { return true }}
	return target.Apply(input.Manifests[0])
}

func TestWhatAnApplyChanges(t *testing.T) {
	const (
		applied = `{manager: ci, operation: Apply, apiVersion: example.com/v1, fieldsV1: {"f:spec": {"f:size": {}, "f:zone": {}}}}`
		flux    = `{manager: kustomize-controller, operation: Apply, apiVersion: example.com/v1, fieldsV1: {"f:spec": {"f:size": {}}}}`
		edited  = `{manager: kubectl-edit, operation: Update, apiVersion: example.com/v1, fieldsV1: {"f:spec": {"f:debug": {}}}}`
	)
	for name, c := range map[string]struct {
		desired, live string
		fields        []string
		note          string
	}{
		"nothing":                       {},
		"a field":                       {desired: "spec: {size: large}", fields: []string{"size"}},
		"a named list item":             {desired: "spec: {disks: [{name: a, gb: 2}]}", live: "spec: {disks: [{name: a, gb: 1}]}", fields: []string{"disks[name=a].gb"}},
		"nothing inside a secret field": {desired: "spec: {userData: {hunter2: a}}", live: "spec: {userData: {b: c}}", fields: []string{"userData"}},
		"an omitted field, with no record of who set it": {live: "spec: {zone: a, replicas: 3}", fields: []string{"zone"}},
		"an omitted field that an apply set":             {live: "metadata: {managedFields: [" + applied + "]}, spec: {zone: a, hash: b}", fields: []string{"zone"}},
		"an omitted field that kubectl set": {
			live: "metadata: {managedFields: [" + applied + ", " + edited + "]}, spec: {debug: true}", note: "the manifest omits spec.debug",
		},
		"the same under Flux": {live: "metadata: {managedFields: [" + flux + ", " + edited + "]}, spec: {debug: true}", fields: []string{"debug"}},
	} {
		t.Run(name, func(t *testing.T) {
			o := apply(t, widget("%s", c.desired), widget("%s", c.live))
			if o.Edit == nil || o.Edit.New || !slices.Equal(o.Edit.Fields, c.fields) {
				t.Fatalf("got %+v with the edit %+v, want the fields %q", o, o.Edit, c.fields)
			}
			if notes := strings.Join(o.Notes, " "); !strings.HasPrefix(notes, c.note) || (notes == "") != (c.note == "") {
				t.Errorf("the notes are %q, want %q", notes, c.note)
			}
		})
	}
}

func TestValuesAreShownOnlyWhereTheKindAllowsIt(t *testing.T) {
	o := apply(t, widget("spec: {size: large, pace: {budgets: [{nodes: '0'}], most: 3}}"), widget("spec: {pace: {budgets: [{nodes: 10%%}], wait: 5m}}"))
	want := []kube.FieldValues{
		{Path: "pace.budgets", From: `[{"nodes":"10%"}]`, To: `[{"nodes":"0"}]`},
		{Path: "pace.most", From: "(none)", To: "3"},
		{Path: "pace.wait", From: "5m", To: "(none)"},
	}
	if !slices.Equal(o.Edit.Values, want) || !slices.Contains(o.Edit.Fields, "size") {
		t.Errorf("got the values %q of the fields %q", o.Edit.Values, o.Edit.Fields)
	}
}

func TestFindingTheLiveObject(t *testing.T) {
	anywhere, other := widget("metadata: {namespace: null}"), widget("metadata: {namespace: other}")
	if o := apply(t, anywhere, widget("")); o.Edit == nil || o.Edit.New || o.Edit.Namespace != "shop" {
		t.Errorf("a manifest with no namespace did not find the only object of its name: %+v", o)
	}
	if o := apply(t, anywhere, widget(""), other); o.Edit != nil || o.Err == nil {
		t.Errorf("a manifest that fits two objects was not refused: %+v", o)
	}
	if o := apply(t, widget(""), other); o.Edit == nil || !o.Edit.New {
		t.Errorf("an object of another namespace was taken for it: %+v", o)
	}
	if o := apply(t, widget(""), widget("kind: Gadget")); o.Edit != nil || o.Elsewhere == nil {
		t.Errorf("a dump without the kind proved that the object is new: %+v", o)
	}
}

func TestBadInput(t *testing.T) {
	for want, objects := range map[string][]objecttest.Object{
		"has no size: give the whole manifest": {widget("spec: {size: null}")},
		"is of example.com/v2":                 {widget("apiVersion: example.com/v2")},
		"give it once":                         {widget(""), widget("")},
		"is not in the namespace shop":         {widget("metadata: {namespace: other}")},
		"only Gadget":                          {widget("kind: Gadget")},
	} {
		if _, err := read("shop", objects...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
