package karpenter

import (
	"flag"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"driftline.dev/driftline/internal/nodes/pool"
)

// meets tests the label k. An empty value stands for an absent label.
func meets(entries []requirement, value string) bool {
	labels := map[string]string{}
	if value != "" {
		labels["k"] = value
	}
	return merge(entries)[0].metBy(labels)
}

func TestRequirements(t *testing.T) {
	for _, c := range []struct {
		entries, passes, fails string
		absent                 bool
	}{
		{"In a b", "a b", "c", false},
		{"NotIn a", "b", "a", true},
		{"Exists", "a", "", false},
		{"DoesNotExist", "", "a", true},
		{"Gt 5", "6", "5 x 6.5", false},
		{"Gte 5", "5", "4 x", false},
		{"Lt 5", "4", "5 x", false},
		{"Lte 5", "5", "6 x", false},
		{"Exists, NotIn x", "a", "x", true},
		{"Gt 5, NotIn 7", "6", "5 7", true},
		{"Gt 5, NotIn 3", "6", "3", false},
		{"In a b, In b c", "b", "a c", false},
		{"In a, In b", "", "a b", true},
		{"In a, NotIn a", "", "a b", true},
		{"In 3, Gt 5", "", "3 6", true},
		{"Gt 5, Lt 6", "", "5 6", true},
		{"Gte 5, Lte 5", "5", "4 6", false},
		{"NotIn", "a", "", false},
		{"Gt 9223372036854775807", "", "1", true},
	} {
		t.Run(c.entries, func(t *testing.T) {
			var entries []requirement
			for entry := range strings.SplitSeq(c.entries, ",") {
				words := strings.Fields(entry)
				entries = append(entries, requirement{"k", words[0], words[1:]})
			}
			for value := range strings.FieldsSeq(c.passes) {
				equal(t, value, meets(entries, value), true)
			}
			for value := range strings.FieldsSeq(c.fails) {
				equal(t, value, meets(entries, value), false)
			}
			equal(t, "absent", meets(entries, ""), c.absent)
		})
	}
}

func admits(r requirement, value string) bool {
	switch r.Operator {
	case "In", "NotIn":
		return slices.Contains(r.Values, value) == (r.Operator == "In")
	case "Exists", "DoesNotExist":
		return r.Operator == "Exists"
	}
	n, err := strconv.Atoi(value)
	limit, _ := strconv.Atoi(r.Values[0])
	return err == nil && map[string]bool{"Gt": n > limit, "Gte": n >= limit, "Lt": n < limit, "Lte": n <= limit}[r.Operator]
}

// The model tries every value against every entry, where the code merges the entries first.
func TestRequirementsAgainstAModel(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		equal(t, "seed", flag.Set("rapid.seed", "1"), nil)
	}
	written := []string{"1", "2", "3", "4", "x"}
	universe := append([]string{"0", "5", "other"}, written...)
	entry := rapid.Custom(func(t *rapid.T) requirement {
		r := requirement{Key: "k", Operator: rapid.SampledFrom(strings.Fields("In NotIn Exists DoesNotExist Gt Gte Lt Lte")).Draw(t, "operator")}
		if strings.HasSuffix(r.Operator, "In") {
			r.Values = rapid.SliceOfN(rapid.SampledFrom(written), 0, 3).Draw(t, "values")
		} else if !strings.Contains(r.Operator, "Exist") {
			r.Values = []string{rapid.SampledFrom(written[:4]).Draw(t, "bound")}
		}
		return r
	})
	rapid.Check(t, func(t *rapid.T) {
		entries := rapid.SliceOfN(entry, 1, 4).Draw(t, "entries")
		listed := slices.ContainsFunc(entries, func(r requirement) bool { return r.Operator == "In" || r.Operator == "DoesNotExist" })
		var anyAdmitted, anyExcluded bool
		for _, value := range universe {
			admitted := !slices.ContainsFunc(entries, func(r requirement) bool { return !admits(r, value) })
			inRange := !slices.ContainsFunc(entries, func(r requirement) bool { return r.Operator != "NotIn" && !admits(r, value) })
			if meets(entries, value) != admitted {
				t.Fatalf("%s: want %v", value, admitted)
			}
			anyAdmitted, anyExcluded = anyAdmitted || admitted, anyExcluded || inRange && !admitted
		}
		if want := !anyAdmitted || !listed && anyExcluded; meets(entries, "") != want {
			t.Fatalf("absent: want %v", want)
		}
	})
}

func TestRequirementsOnClaims(t *testing.T) {
	each(t, newWorld, one, map[string]func(*world){
		"alias in the pool": func(w *world) {
			w.edit("spec: {requirements: [{key: beta.kubernetes.io/arch, operator: In, values: [amd64]}]}").judge().is(pool.Current)
		},
		"alias on the claim": func(w *world) {
			w.claims["a"].set("metadata: {labels: {topology.gke.io/zone: z1}}")
			w.edit("spec: {requirements: [{key: topology.kubernetes.io/zone, operator: NotIn, values: [z1]}]}").judge().is(pool.Rolling)
		},
		"only the claim's labels count, and only once launched": func(w *world) {
			w.nodes["a"].set("metadata: {labels: {k: v}}")
			w.edit("spec: {requirements: [{key: k, operator: Exists}]}").judge().changed("Pool template.spec.requirements[key=k]: (none) → Exists")
			w.claims["a"].condition("Launched", "Unknown", "")
			w.judge().changed()
		},
	})
}
