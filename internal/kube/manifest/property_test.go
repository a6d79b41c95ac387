package manifest

import (
	"encoding/binary"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"
)

func TestMain(m *testing.M) {
	// A default only: -rapid.seed on the command line is parsed later.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// awkwardText is made of pieces that mean something to the splitter or to YAML.
var awkwardText = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"\n", "\n", " ", "- ", "---", "...", "items:", "kind: List", "apiVersion: v1", "# ", "&a", "*a", "<<x", "{{ x }}",
	`"`, "'", `\`, "yes", "010", "é😀", "\uFEFF", "\t", "\r", "error: x", strings.Repeat("word ", 20),
}), 0, 6), func(pieces []string) string { return strings.Join(pieces, "") })

func drawObjects(t *rapid.T) (objects []string) {
	for i := range rapid.IntRange(1, 4).Draw(t, "count") {
		object, err := json.Marshal(map[string]any{
			"apiVersion": "v1", "kind": "ConfigMap",
			"metadata": map[string]any{"name": fmt.Sprint("c", i), "generation": rapid.Int32().Draw(t, "generation")},
			"data":     rapid.MapOfN(awkwardText, rapid.SliceOfN(awkwardText, 0, 2), 0, 2).Draw(t, "data"),
			"zone":     awkwardText.Draw(t, "last value"),
		}, json.Deterministic(true))
		if err != nil {
			t.Fatal(err)
		}
		objects = append(objects, string(object))
	}
	return objects
}

func kubectlYAML(t rapid.TB, object string) string {
	text, err := yaml.JSONToYAML([]byte(strings.ReplaceAll(object, "\uFEFF", `\uFEFF`)))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func kubectlJSON(t rapid.TB, object string) string {
	text, err := jsontext.AppendFormat(nil, object, jsontext.WithIndent("    "), jsontext.EscapeForHTML(true))
	if err != nil {
		t.Fatal(err)
	}
	return string(text) + "\n"
}

func kubectlList(objects []string) string {
	return strings.TrimSuffix(listJSON(objects...), "}") + `,"metadata":{"resourceVersion":""}}`
}

func TestAllFormsReadAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want, size := drawObjects(t), rapid.SampledFrom(batchSizes).Draw(t, "batch size")
		var documents, lists []string
		for _, object := range want {
			documents = append(documents, kubectlYAML(t, object))
			lists = append(lists, kubectlYAML(t, kubectlList([]string{object})))
		}
		for _, text := range []string{
			kubectlYAML(t, kubectlList(want)),
			kubectlJSON(t, kubectlList(want)),
			kubectlYAML(t, kubectlList([]string{kubectlList(want)})),
			kubectlJSON(t, "["+strings.Join(want, ",")+"]"),
			strings.Join(want, "\uFEFF"),
			strings.Join(documents, "--- # next\n"),
			strings.Join(lists, ""),
		} {
			windows := "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")
			for _, encoded := range []string{text, windows, asUTF16(windows, binary.LittleEndian), asUTF16("\uFEFF"+text, binary.BigEndian)} {
				got, err := decodeInBatches(strings.NewReader(encoded), size)
				if err != nil || !slices.Equal(jsonOf(got), want) {
					t.Fatalf("%q\ngives %v, %v\nwant %v", encoded, jsonOf(got), err, want)
				}
			}
		}
	})
}

func TestTruncationIsRefusedOrLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want, size := drawObjects(t), rapid.SampledFrom(batchSizes).Draw(t, "batch size")
		format := rapid.SampledFrom([]func(rapid.TB, string) string{kubectlYAML, kubectlJSON}).Draw(t, "format")
		text := format(t, kubectlList(want))
		for end := range len(text) {
			got, err := decodeInBatches(strings.NewReader(text[:end]), size)
			if err == nil && !slices.Equal(jsonOf(got), want) {
				t.Fatalf("%q\ngives %v", text[:end], jsonOf(got))
			}
		}
	})
}

func FuzzDecode(f *testing.F) {
	pod := podYAML("a") + "data: {k: " + secret + "}\n"
	for _, seed := range []string{
		pod + "---\n" + pod, listYAML(pod, pod, pod), listJSON(podJSON("a"), listJSON(podJSON("b"))),
		"items:\n- &p " + podJSON("a") + "\n- <<: *p\nkind: List\n", asUTF16("\uFEFF"+pod, binary.LittleEndian),
		`{"kind":"PodList","apiVersion":"v1","items":[{"metadata":{"name":"` + secret + `"}}]}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		objects, err := decodeAll(text)
		if err != nil && (!strings.HasPrefix(err.Error(), "in: ") || strings.Contains(err.Error(), secret)) {
			t.Fatalf("bad message: %v", err)
		}
		split, splitErr := decodeInBatches(strings.NewReader(text), 1)
		if (err == nil) != (splitErr == nil) || err == nil && !slices.Equal(jsonOf(split), jsonOf(objects)) {
			t.Fatalf("whole it gives %v, %v; split it gives %v, %v", jsonOf(objects), err, jsonOf(split), splitErr)
		}
		for _, o := range objects {
			again, err := decodeAll(string(o.JSON))
			if err != nil || len(again) != 1 || string(again[0].JSON) != string(o.JSON) || again[0].Name != o.Name || again[0].Kind != o.Kind {
				t.Fatalf("%s reads back as %v, %v", o.JSON, jsonOf(again), err)
			}
		}
	})
}
