package manifest

import (
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"sigs.k8s.io/yaml"
)

func podJSON(name string) string {
	return `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"` + name + `"}}`
}

func podYAML(name string) string {
	return "apiVersion: v1\nkind: Pod\nmetadata:\n  name: " + name + "\n"
}

func asItem(object string) string {
	return "- " + strings.ReplaceAll(strings.TrimSuffix(object, "\n"), "\n", "\n  ") + "\n"
}

func listYAML(objects ...string) string {
	var items strings.Builder
	for _, object := range objects {
		items.WriteString(asItem(object))
	}
	return "apiVersion: v1\nitems:\n" + items.String() + "kind: List\nmetadata:\n  resourceVersion: \"\"\n"
}

func listJSON(objects ...string) string {
	return `{"apiVersion":"v1","items":[` + strings.Join(objects, ",") + `],"kind":"List"}`
}

func asUTF16(text string, order binary.AppendByteOrder) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = order.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

func collect(into *[]Object) func(Object) error {
	return func(object Object) error {
		*into = append(*into, object)
		return nil
	}
}

func decodeAll(text string) ([]Object, error) {
	return decodeInBatches(strings.NewReader(text), batchBytes)
}

// batchSizes split a small List after every item, into several chunks at once, and not at all.
var batchSizes = []int{1, 150, batchBytes}

func decodeInBatches(r io.Reader, size int) (objects []Object, err error) {
	limits := defaultLimits()
	limits.batchBytes = size
	err = decode("in", r, Options{}, limits, collect(&objects))
	return objects, err
}

func jsonOf(objects []Object) (texts []string) {
	for _, object := range objects {
		texts = append(texts, string(object.JSON))
	}
	return texts
}

func TestFormsReadAlike(t *testing.T) {
	const documents, items = "document 1; document 2", "item 1; item 2"
	a, b := podYAML("a"), podYAML("b")
	ja, jb := podJSON("a"), podJSON("b")
	bare := `[{"metadata":{"name":"a"}},{"metadata":{"name":"b"}}]`
	tests := []struct{ name, text, positions string }{
		{"YAML List", listYAML(a, b), items},
		{"JSON List", listJSON(ja, jb), items},
		{"indented items", "kind: List\nitems: # c\n\n  - " + ja + "\n# c\n  -\n    " + jb, items},
		{"typed list", `{"kind":"PodList","apiVersion":"v1","items":` + bare + `}`, items},
		{"typed list, type last", `{"items":` + bare + `,"kind":"PodList","apiVersion":"v1"}`, items},
		{"typed YAML list", "apiVersion: v1\nitems:\n- metadata: {name: a}\n- metadata: {name: b}\nkind: PodList\n", items},
		{"nested Lists", listYAML(listYAML(a), b), "item 1, item 1; item 2"},
		{"array", "[" + ja + "," + jb + "]", items},
		{"array of Lists", "[" + listJSON(ja, jb) + "]", "item 1, item 1; item 1, item 2"},
		{"sequence", asItem(a) + asItem(b), items},
		{"markers", "%YAML 1.1\n--- # c\n---\n" + a + "...\n# c\n---\n\n--- # c\n" + b + "---", documents},
		{"concatenated JSON", ja + jb, documents},
		{"JSON with marks", "\uFEFF" + ja + "\uFEFF" + jb, documents},
		{"YAML with marks", "\uFEFF" + a + "\uFEFF---\n\uFEFF" + b, documents},
		{"JSON, then YAML", "--- " + ja + "\n---\n" + b, documents},
		{"flow style", "{apiVersion: v1, kind: Pod, metadata: {name: a}}\n---\n" + strings.Replace(jb, `"Pod"`, "Pod", 1), documents},
		{"appended objects", a + b, documents},
		{"appended Lists", listYAML(a) + "\uFEFF" + listYAML(b), "item 1; document 2, item 1"},
		{"empty Lists", a + "---\napiVersion: v1\nitems: []\nkind: List\n---\n[]" + `{"kind":"PodList","items":null}` + jb, "document 1; document 5"},
		{"CRLF", strings.ReplaceAll("---\n"+listYAML(a, b), "\n", "\r\n"), items},
		{"UTF-16 LE", asUTF16("\uFEFF"+listYAML(a, b), binary.LittleEndian), items},
		{"UTF-16 BE", asUTF16("\uFEFF"+listJSON(ja, jb), binary.BigEndian), items},
		{"merge across items", "items:\n- &p " + ja + "\n- <<: *p\n  metadata: {name: b}\nkind: List\n", items},
		{"anchor before items", "apiVersion: &v v1\nitems:\n" + asItem(a) + asItem(strings.Replace(b, "v1", "*v", 1)) + "kind: List\n", items},
	}
	for _, test := range tests {
		for _, size := range batchSizes {
			t.Run(fmt.Sprint(test.name, "/", size), func(t *testing.T) {
				objects, err := decodeInBatches(iotest.OneByteReader(strings.NewReader(test.text)), size)
				if err != nil {
					t.Fatal(err)
				}
				if got := jsonOf(objects); !slices.Equal(got, []string{ja, jb}) {
					t.Fatalf("got %v", got)
				}
				if got := objects[0].Position + "; " + objects[1].Position; got != test.positions {
					t.Errorf("positions are %q, want %q", got, test.positions)
				}
				if o := objects[1]; o.Source != "in" || o.APIVersion != "v1" || o.Kind != "Pod" || o.Name != "b" {
					t.Errorf("got %+v", o)
				}
			})
		}
	}
}

func TestObjectsThatResembleLists(t *testing.T) {
	for _, object := range []string{
		`{"apiVersion":"x/v1","kind":"AllowList","metadata":{"name":"a"}}`,
		`{"apiVersion":"x/v1","items":["p","q"],"kind":"AllowList","metadata":{"name":"a"}}`,
		`{"apiVersion":"x/v1","items":[` + podJSON("p") + "," + podJSON("q") + `],"kind":"Bundle","metadata":{"name":"a"}}`,
	} {
		block, err := yaml.JSONToYAML([]byte(object))
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{object, listJSON(object), string(block), listYAML(string(block))} {
			if objects, err := decodeAll(text); err != nil || !slices.Equal(jsonOf(objects), []string{object}) {
				t.Errorf("%s\ngives %v, %v", text, jsonOf(objects), err)
			}
		}
	}
}

func TestValuesMeanWhatTheyMeanToKubectl(t *testing.T) {
	for _, value := range []string{
		"yes", "off", "~", "0644", "0x1F", "1_000", "1e3", "1.0", "1e21", "18446744073709551615", "1:30",
		"2026-01-02", "2026-01-02T03:04:05Z", "!!str 1", "!!binary aGk=", `"{{ .Values.x }}"`, "a {{ b }}",
		"{1: a, yes: b, 1.5: c, .inf: d}", "{<<: [{a: 1}, {a: 2, b: 2}], b: 3}", "|+\n  ---\n  # kept\n", `"😀\t"`,
	} {
		object := podYAML("a") + "value: " + value + "\n"
		want, err := yaml.YAMLToJSON([]byte(object))
		if err != nil {
			t.Fatal(err)
		}
		objects, err := decodeAll(object + "---\n" + listYAML(object, object))
		if err != nil || !slices.Equal(jsonOf(objects), slices.Repeat([]string{string(want)}, 3)) {
			t.Errorf("%s gives %v, %v; want %s", value, jsonOf(objects), err, want)
		}
	}
}

func TestItemMarkerInsideQuotes(t *testing.T) {
	text := "items:\n" + asItem(podYAML("a")) + asItem(podYAML("b")) + "  note: \"x\n- y\"\n" + asItem(podYAML("c")) + "kind: List\n"
	for _, size := range batchSizes {
		objects, err := decodeInBatches(strings.NewReader(text), size)
		if err != nil || len(objects) != 3 || !strings.Contains(string(objects[1].JSON), `"x - y"`) {
			t.Errorf("got %v, %v", jsonOf(objects), err)
		}
	}
}

func TestLargeListsStreamInOrder(t *testing.T) {
	const count = 400
	padding := strings.Repeat("x", 64<<10)
	var typed, bare []string
	for i := range count {
		fields := fmt.Sprintf(`"metadata": {"name": "p%d"}, "pad": "%s"}`, i, padding)
		typed, bare = append(typed, `{"apiVersion": "v1", "kind": "Pod", `+fields), append(bare, "{"+fields)
	}
	for name, test := range map[string]struct {
		text    string
		streams bool
	}{
		"JSON":      {listJSON(typed...), true},
		"YAML":      {listYAML(typed...), true},
		"documents": {"---\n" + strings.ReplaceAll(strings.Join(typed, "\n---\n"), `"v1"`, "v1"), true},
		"type last": {strings.Replace(listJSON(bare...), `"List"`, `"PodList"`, 1), false},
	} {
		r, seen := strings.NewReader(test.text), 0
		err := Decode("in", r, Options{}, func(o Object) error {
			if o.Name != fmt.Sprint("p", seen) || o.Kind != "Pod" || seen == 0 && test.streams && r.Len() == 0 {
				return fmt.Errorf("object %d is %s %s, with %d bytes unread", seen, o.Kind, o.Name, r.Len())
			}
			seen++
			return nil
		})
		if err != nil || seen != count {
			t.Errorf("%s: %d objects, %v", name, seen, err)
		}
	}
}
