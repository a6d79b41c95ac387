package manifest

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"
)

// convertsAsLibrary reports whether the shortcut took the item, and fails if the library then disagrees.
func convertsAsLibrary(t rapid.TB, item string) bool {
	t.Helper()
	got, ok := new(blockConverter).convertItem([]byte(item))
	if !ok {
		return false
	}
	if want := convertAnyItem([]byte(item)); !bytes.Equal(got, want) {
		t.Fatalf("%q\ngives %s\nwant  %s", item, got, want)
	}
	return true
}

var blockItems = []string{
	"- a: 1\n  b: -20\n  c: true\n  d: null\n  e: {}\n  f: []\n",
	"  - a:\n    - b: c\n      d:\n        e: f\n    - - g\n      - h\n    i:\n      - j\n",
	"- .: {}\n  f:x: {}\n  k:{\"type\":\"Ready\"}:\n    .: {}\n",
	"- ? long\n    key\n  : a: {}\n    b: {}\n  ? 'more'\n  : - x\n",
	"- a: one\n    - two\n\n    three\n  b: 'it''s\n\n    # so'\n",
	"- \"1\": \"a\\tb\\\"\n    \\ c \\u00e9\\x41\\U0001F600\"\n  'y': ''\n",
	"- a: |\n    one\n\n      # two\n\n  b: |-\n    é\n  c: |2+\n\n     x\n\n",
	"- - 10.0.0.1\n  - 500m\n  - 0b3c5e12-1e34\n  - 2026-01-02\n  - --flag\n  - ::1\n  - a#b\n  - 1_x_y\n",
}

var otherItems = []string{
	"- &a b\n", "- *a\n", "- !!str 1\n", "- <<: {}\n", "- a: 1\n  a: 2\n", "- b: 1\n  a: 2\n", "- 1: a\n", "- a : b\n",
	"- yes\n", "- ~\n", "- 010\n", "- 0x1F\n", "- 0b-1\n", "- 1_0\n", "- 1e3\n", "- .5\n", "- -0\n", "- +1\n", "- -.inf\n",
	"- 99999999999999999999\n", "- a # b\n", "- a\n  # b\n", "- a\tb\n", "- a \n", "- a\rb\n", "- a\u0085b\n", "- a\u2028b\n",
	"- \xff\n", "- a", "- a\n- b\n", "- a: b: c\n", "- a: b\n   c: d\n", "- a:\n    b: c\n   d: e\n", "- a: - b\n", "- [a]\n",
	"- >\n  a\n", "- |\n", "- 'a\n", "- 'a' b\n", "- \"a\\\n  b\"\n", "- \"\\ud800\"\n", "- \"\\/\"\n", "- ? a\n", "-  a: b\n",
	"- " + strings.Repeat("k", 1100) + ": v\n", strings.Repeat("- ", 200) + "a\n",
}

func TestBlockTakesOnlyWhatItIsSureOf(t *testing.T) {
	for _, item := range blockItems {
		if !convertsAsLibrary(t, item) || !convertsAsLibrary(t, strings.ReplaceAll(item, "\n", "\r\n")) {
			t.Errorf("gave up on %q", item)
		}
	}
	for _, item := range otherItems {
		if convertsAsLibrary(t, item) {
			t.Errorf("took %q", item)
		}
	}
}

func TestBlockReadsShortScalarsAsLibrary(t *testing.T) {
	var extend func(text string)
	extend = func(text string) {
		convertsAsLibrary(t, "- "+text+"\n")
		if len(text) < 4 {
			for _, char := range `01_+-.exob: #'"\` {
				extend(text + string(char))
			}
		}
	}
	extend("")
}

func TestBlockDoesNotAllocate(t *testing.T) {
	var block blockConverter
	for _, item := range blockItems {
		text := []byte(item)
		if count := testing.AllocsPerRun(10, func() { block.convertItem(text) }); count > 0 {
			t.Errorf("%v allocations for %q", count, item)
		}
	}
}

var yamlPiece = rapid.SampledFrom([]string{
	"\n", "\n  ", " ", "  ", "- ", "? ", ": ", ":", "#", "'", `"`, `\`, "|", "{}", "[", "&", "*", "!", "-", "+", ".", "_", "~",
	"0", "1", "2", "e", "x", "a", "B", "no", "null", "é", "😀", "\t", "\r", "2026-01-02", strings.Repeat("some words ", 12) + "end",
})

func drawValue(t *rapid.T, depth int) any {
	text := rapid.Map(rapid.SliceOfN(yamlPiece, 0, 4), func(pieces []string) string { return strings.Join(pieces, "") })
	inner := rapid.Custom(func(t *rapid.T) any { return drawValue(t, depth-1) })
	choices := []*rapid.Generator[any]{text.AsAny(), rapid.SampledFrom([]any{nil, true, 0, -7, 0.5, int64(1) << 62}), text.AsAny()}
	if depth > 0 {
		choices = append([]*rapid.Generator[any]{rapid.MapOfN(text, inner, 0, 3).AsAny(), rapid.SliceOfN(inner, 0, 3).AsAny()}, choices...)
	}
	return rapid.OneOf(choices...).Draw(t, "value")
}

func TestBlockEqualsLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			value, err := json.Marshal([]any{drawValue(t, 3)})
			if err != nil {
				t.Fatal(err)
			}
			item := kubectlYAML(t, string(value))
			convertsAsLibrary(t, item)
			convertsAsLibrary(t, strings.ReplaceAll(item, "\n", "\r\n"))
			for range 10 {
				from := rapid.IntRange(0, len(item)).Draw(t, "edit")
				to := min(from+rapid.IntRange(0, 2).Draw(t, "removed"), len(item))
				convertsAsLibrary(t, item[:from]+yamlPiece.Draw(t, "inserted")+item[to:])
			}
		}
	})
}

func FuzzBlockEqualsLibrary(f *testing.F) {
	for _, items := range [][]string{blockItems, otherItems} {
		for _, item := range items {
			f.Add(item)
		}
	}
	f.Fuzz(func(t *testing.T, item string) { convertsAsLibrary(t, item) })
}

func TestBlockTakesRealSamples(t *testing.T) {
	taken, all := 0, 0
	for _, folder := range []string{"../../../examples", "../../cli/testdata/samples"} {
		must(t, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".yaml" {
				return err
			}
			for _, item := range itemsOf(t, path) {
				if all++; convertsAsLibrary(t, item) {
					taken++
				}
			}
			return nil
		}))
	}
	t.Logf("took %d of %d items", taken, all)
	if all < 100 || taken < all*98/100 {
		t.Fail()
	}
}

// itemsOf returns the text of each item of the Lists in a file.
func itemsOf(t *testing.T, path string) (items []string) {
	text, err := os.ReadFile(path)
	must(t, err)
	for _, list := range strings.Split(string(text), "\nitems:\n- ")[1:] {
		list, _, _ = strings.Cut(list, "\nkind: ")
		for item := range strings.SplitSeq(list, "\n- ") {
			items = append(items, "- "+item+"\n")
		}
	}
	return items
}
