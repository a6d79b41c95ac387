package diff

import "testing"

func TestPatterns(t *testing.T) {
	port := path{{field: "spec"}, {field: "ports"}, {kind: byKeys, keys: []itemKey{{"port", 53}, {"protocol", "UDP"}}}, {field: "name"}}
	label := path{{field: "labels"}, {field: "example.com/a"}}
	for _, c := range []struct {
		at           path
		hits, misses []string
	}{
		{port,
			[]string{"spec", "$.spec.ports", ".spec.*", ".spec.ports[*].name", ".spec.ports[port=53]", `.spec.ports[protocol="U*",port=53]`},
			[]string{".spe", ".ports", ".spec.ports[0]", ".spec.ports[port=5]", ".spec.ports[port=53,protocol=TCP]", ".spec.ports.name", ".spec.ports[*].name.a"}},
		{label,
			[]string{`.labels["example.com/a"]`, ".labels.example.com/a", ".labels.example.com/*"},
			[]string{".labels.example", `.labels["example.com/*"]`, ".labels[*]"}},
	} {
		for want, all := range map[bool][]string{true: c.hits, false: c.misses} {
			for _, written := range all {
				if must(parsePattern(written)).matches(c.at) != want {
					t.Errorf("%s matches %s: want %t", written, c.at, want)
				}
			}
		}
	}
	for _, written := range []string{"", "$", ".", "/spec", ".a..b", ".a[", ".a[]", `.a["b]`, ".a[b=c", ".a[?(@.b=='c')]", ".a[0]b"} {
		if _, err := parsePattern(written); err == nil {
			t.Errorf("%q was accepted", written)
		}
	}
}

// Any text parses or is refused, and a path as it is printed selects itself.
func FuzzParsePattern(f *testing.F) {
	for _, seed := range []string{"", ".a[b=c].d", `["a.b"][=1]`, "a[*]", "a\n\"b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		at := path{{field: "a"}, {field: text}, {kind: byKeys, keys: []itemKey{{"name", text}}}, {kind: byMember, member: text}, {kind: byPosition, member: 1}}
		if p, err := parsePattern(text); err == nil {
			p.matches(at)
		}
		if p, err := parsePattern(at.String()); err != nil || !p.matches(at) {
			t.Errorf("%s does not select itself: %v", at, err)
		}
	})
}
