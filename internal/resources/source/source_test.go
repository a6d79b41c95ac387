package source_test

import (
	"errors"
	"testing"

	"k8s.io/apimachinery/pkg/labels"

	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/source"
	"driftline.dev/driftline/internal/resources/source/sourcetest"
)

func setOf(objects ...string) *source.Set {
	set := new(source.Set)
	for _, object := range objects {
		set.Add(diff.Identity{APIVersion: "v1", Kind: "Secret", Name: "given"}, sourcetest.JSON(object), source.Provenance{Location: "a.yaml"})
	}
	return set
}

func TestAMalformedObjectIsUnknownAndNotQuoted(t *testing.T) {
	set := setOf("{metadata: hunter2}")
	if got := sourcetest.Summary(set, nil); got != "Unknown Secret given (a.yaml: its metadata is malformed)" || !set.Partial() || set.Empty() {
		t.Errorf("got %q, partial %v, empty %v", got, set.Partial(), set.Empty())
	}
}

func TestSelect(t *testing.T) {
	for tier, want := range map[string]string{"web": "Secret a", "db": "error: no desired object has the labels tier=db"} {
		set := setOf("{metadata: {name: a, labels: {tier: web}}}", "{metadata: {name: b}}")
		selected := source.Refine(source.Fixed(set), func(s *source.Set) error { return s.Select(labels.SelectorFromSet(labels.Set{"tier": tier})) })
		if got := sourcetest.Summary(selected.Read(t.Context(), source.Cluster{})); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestJoinLosesNothing(t *testing.T) {
	second := setOf("{metadata: {name: b}}", "{metadata: 1}")
	second.Gaps, second.Notes = []source.Gap{{Cluster: "hub", Err: errors.New("down")}}, []string{"a note"}
	joined := source.Join(source.Fixed(setOf("{metadata: {name: a}}")), source.Fixed(second))
	const want = "Secret a; Secret b; Unknown Secret given (a.yaml: its metadata is malformed); gap in hub (down); a note"
	if got := sourcetest.Summary(joined.Read(t.Context(), source.Cluster{})); got != want {
		t.Errorf("got %q", got)
	}
}
