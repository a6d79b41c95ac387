package manifest

import (
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

const secret = "hunter2"

func TestFaultsNameThePlaceAndCause(t *testing.T) {
	pod, object := podYAML(secret), podJSON(secret)
	list := listYAML(pod, pod)
	beforeKind, _, _ := strings.Cut(list, "kind: List")
	long := `{"items":[` + strings.Repeat(object+",\n", 5000)
	tests := []struct{ name, text, want string }{
		{"empty", "", "in: the input is empty"},
		{"only comments", "# c\n---\n...\n", "in: the input is empty"},
		{"Markdown", "```yaml\n" + pod + "```\n", "in: line 1: this is a Markdown code block"},
		{"CR alone", strings.ReplaceAll(pod+"---\n"+pod, "\n", "\r"), "in: line 1: unsupported line break"},
		{"cut JSON", "{\n\"a\": \"" + secret, "in: line 2: the JSON is cut off"},
		{"bad JSON", "{\n\"a\": 1\n\"" + secret + "\": 2}", "in: line 3: invalid JSON"},
		{"bad JSON far in", long + secret + "\n]}", "in: line 5001: invalid JSON"},
		{"cut before kind", beforeKind, "in: document 1: the list is cut off"},
		{"cut in List", list[:strings.Index(list, "List")+2], "in: document 1: the list is cut off"},
		{"cut in a key", list[:strings.LastIndex(list, "metadata:\n    ")+3], "the list is cut off"},
		{"cut, then appended", beforeKind + list, "the list is cut off"},
		{"no items", "apiVersion: v1\nkind: List\n", "has no items field"},
		{"items of the wrong type", "kind: List\nitems: " + secret, "items is not a sequence"},
		{"no apiVersion", pod + "---\nkind: Pod\n", "in: document 2: there is no apiVersion"},
		{"no kind", listYAML(pod, "apiVersion: v1\nmetadata: {name: a}"), "in: item 2: there is no kind"},
		{"no name", "apiVersion: v1\nkind: Pod\n", "there is no metadata.name"},
		{"numeric name", podYAML("12"), "metadata.name is not a string"},
		{"null item", listJSON(object, "null"), "in: item 2: not a Kubernetes object"},
		{"plain text", secret, "not a Kubernetes object"},
		{"table", "NAME   STATUS\n" + secret + "   Ready\n", "in: line 1: this is kubectl's table output; use -o yaml"},
		{"describe", "Name:         " + secret + "\nRoles:        none\n", "kubectl describe output"},
		{"message", "No resources found in " + secret + " namespace.\n", "error message or warning"},
		{"message after a List", list + `Error from server (NotFound): pods "` + secret + `" not found`, "in: line 14: this is an error message"},
		{"Status", `{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"` + secret + `"}`, "Status object of Failure"},
		{"one page", `{"kind":"PodList","apiVersion":"v1","metadata":{"continue":"` + secret + `"},"items":[]}`, "metadata.continue is set"},
		{"duplicate JSON key", `{"a":{"` + secret + "\":1,\n\"" + secret + `":2}}`, "in: line 2: duplicate key"},
		{"duplicate items", `{"kind":"List","items":[],"items":[]}`, "duplicate key"},
		{"duplicate in an item", listYAML(pod, pod+"kind: Pod", pod), "in: line 11: duplicate key"},
		{"duplicate in the last item", listYAML(pod, pod+"kind: Pod"), "in: line 11: duplicate key"},
		{"duplicate beside a merge", pod + "a: {<<: {x: 1}, b: 1, b: 2}", "in: line 5: duplicate key"},
		{"keys that become equal", pod + `a: {1: x, "1": y}`, "duplicate key"},
		{"appended at an unclear seam", pod + "data: {}\n" + pod, "put a --- line"},
		{"appended flow style", "{a: b}\n{c: d}\n", "in: line 2: invalid JSON or invalid YAML: more follows"},
		{"indentation", "# c\n---\n" + listYAML(pod, pod+" x: 1", pod), "in: line 13: invalid YAML"},
		{"unknown anchor", pod + "a: *" + secret, "in: line 5: invalid YAML: an alias has no anchor"},
		{"alias cycle", pod + "a: &" + secret + " [*" + secret + "]", "alias to itself"},
		{"wrong tag", pod + "a: !!int " + secret, "does not fit its tag"},
		{"infinity", pod + "a: .inf", "no JSON form"},
		{"gzip", "\x1f\x8b\x08\x00", "in: line 1: this is gzip data"},
		{"binary", "k8s\x00\n\x09", "binary data"},
		{"Latin-1 YAML", pod + "a: caf\xe9\n", "in: line 5: the text is not valid UTF-8"},
		{"Latin-1 JSON", "{\"a\":\"caf\xe9\"}", "in: line 1: the text is not valid UTF-8"},
		{"cut UTF-16", asUTF16("\uFEFF"+pod, binary.LittleEndian) + "x", "in: line 5: invalid YAML"},
		{"UTF-16 LE with no mark", asUTF16(pod, binary.LittleEndian), "in: line 1: this is binary data, or UTF-16 without a byte order mark"},
		{"UTF-16 BE with no mark", asUTF16(object, binary.BigEndian), "UTF-16 without a byte order mark"},
		{"the first of two faults", "kind: Pod\n---\nNAME   STATUS\n", "in: document 1: there is no apiVersion"},
		{"far below its mapping's start", pod + "spec:\n  a:\n    b: 1\n    c: 1\n    d: {}\n   e: " + secret + "\n  f: 1\n", "in: line 10: invalid YAML"},
		{"objects behind a lone CR", "# c\r" + object + "\n", "unsupported line break"},
		{"template value", podYAML("{{ .Values." + secret + " }}"), "unrendered Helm template"},
		{"template prefix", podYAML("{{ .Release.Name }}-web"), "in: line 4: this looks like an unrendered Helm template"},
		{"template condition", "{{- if .Values.on }}\n" + pod + "{{- end }}\n", "unrendered Helm template"},
		{"template include", pod + "  labels:\n    {{- include \"x\" . | nindent 4 }}\n", "unrendered Helm template"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for _, size := range batchSizes {
				_, err := decodeInBatches(strings.NewReader(test.text), size)
				if err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), secret) {
					t.Errorf("in batches of %d: got %v, want %q and no value", size, err, test.want)
				}
			}
		})
	}
}

func TestReadFailureIsNotAnEndOfFile(t *testing.T) {
	broken := errors.New("broken pipe")
	for _, text := range []string{"", "#", podYAML("a"), podJSON("a"), `{"items":[`} {
		r := io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken))
		if err := Decode("in", r, Options{AllowEmpty: true}, collect(new([]Object))); !errors.Is(err, broken) {
			t.Errorf("after %q: %v", text, err)
		}
	}
}

func TestVisitErrorStopsReading(t *testing.T) {
	stop, calls := errors.New("stop"), 0
	err := Decode("in", strings.NewReader(listYAML(podYAML("a"), podYAML("b"))), Options{}, func(Object) error {
		calls++
		return stop
	})
	if !errors.Is(err, stop) || err.Error() != "stop" || calls != 1 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}
