package status

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/operator/publish"
	"driftline.dev/driftline/internal/resources/diff"
)

var epoch = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func resource(name string, state diff.State, fields ...diff.Field) diff.Resource {
	return diff.Resource{Identity: diff.Identity{APIVersion: "v1", Kind: "ConfigMap", Namespace: "shop", Name: name}, State: state, Fields: fields}
}

func found(resources ...diff.Resource) Result { return Result{Resources: resources} }

func drifted(live string) Result {
	return found(resource("a", diff.Drifted, diff.Field{Path: ".data.k", Desired: "v", Live: live, Manager: "kubectl"}))
}

func stored[T any](t *testing.T, value T) (read T) {
	t.Helper()
	if err := json.Unmarshal(encode(value), &read); err != nil {
		t.Fatal(err)
	}
	return read
}

func TestTimesAndEventsThroughTheLifeOfADrift(t *testing.T) {
	const none = -1
	steps := []struct {
		name            string
		result          Result
		first, observed int
		event           string
	}{
		{"clean", found(resource("a", diff.InSync)), none, none, ""},
		{"appears", drifted("x"), 1, 1, `Drifted: ConfigMap shop/a in edge differs in 1 field: .data.k is "x", desired "v", set by kubectl`},
		{"idle", drifted("x"), 1, 1, ""},
		{"cluster lost", Result{Err: errors.New("gone")}, 1, 1, ""},
		{"pending", Result{Pending: true}, 1, 1, ""},
		{"forbidden", found(resource("a", diff.Unknown)), 1, 1, ""},
		{"source partly read", Result{Resources: []diff.Resource{resource("b", diff.Unknown)}, Partial: true}, 1, 1, ""},
		{"back", drifted("x"), 1, 1, ""},
		{"deleted", found(resource("a", diff.Missing)), 1, 8, "DriftChanged: ConfigMap shop/a in edge is missing"},
		{"undone", found(resource("a", diff.InSync)), none, none, "DriftCleared: ConfigMap shop/a in edge no longer differs"},
		{"again", found(resource("a", diff.Missing)), 10, 10, "Drifted: ConfigMap shop/a in edge is missing"},
	}
	var previous v1alpha1.ClusterDrift
	for i, step := range steps {
		c := Cluster("edge", previous, step.result, 1, epoch.Add(time.Duration(i)*time.Hour))
		first, observed := none, none
		if len(c.DriftedResources) > 0 {
			r := c.DriftedResources[0]
			first, observed = int(r.FirstDriftedObservedTime.Sub(epoch).Hours()), int(r.ObservationTime.Sub(epoch).Hours())
			if r.State == string(diff.Unknown) && r.ObservedDrifts != nil {
				t.Errorf("%s: details outlived the access to them", step.name)
			}
		}
		var told string
		for _, event := range Events(map[string]v1alpha1.ClusterDrift{"edge": previous}, []v1alpha1.ClusterDrift{c}) {
			told += event.Reason + ": " + event.Message
		}
		if first != step.first || observed != step.observed || told != step.event {
			t.Errorf("%s: first %d, observed %d, event %q; want %d, %d, %q", step.name, first, observed, told, step.first, step.observed, step.event)
		}
		previous = stored(t, c)
	}
}

func TestReadyOnlyWhenSomethingWasComparedAndAllIsInSync(t *testing.T) {
	clean := found(resource("a", diff.InSync))
	for name, test := range map[string]struct {
		results    []Result
		incomplete publish.Verdict
		want       string
	}{
		"in sync":        {results: []Result{clean, clean}, want: "True InSync"},
		"no cluster":     {want: "Unknown NotCompared"},
		"no resource":    {results: []Result{clean, {}}, want: "Unknown NotCompared"},
		"pending":        {results: []Result{clean, {Pending: true}}, want: "Unknown Pending"},
		"lost":           {results: []Result{clean, {Err: errors.New("gone")}, {Pending: true}}, want: "Unknown NotCompared"},
		"one unreadable": {results: []Result{found(resource("a", diff.InSync), resource("b", diff.Unknown))}, want: "Unknown NotCompared"},
		"empty selector": {results: []Result{clean}, incomplete: publish.Unknown(ReasonNoTargets, "none"), want: "Unknown NoTargets"},
		"drift and lost": {results: []Result{drifted("x"), {Err: errors.New("gone")}}, want: "False Drifted"},
	} {
		var clusters []v1alpha1.ClusterDrift
		for i, result := range test.results {
			clusters = append(clusters, Cluster(fmt.Sprint(i), v1alpha1.ClusterDrift{}, result, 1, epoch))
		}
		ready := meta.FindStatusCondition(Baseline(new(v1alpha1.Baseline), clusters, test.incomplete, epoch).Conditions, v1alpha1.ConditionReady)
		if got := string(ready.Status) + " " + ready.Reason; got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestEventsOfOnePassAreBounded(t *testing.T) {
	var result Result
	for i := range 100 {
		result.Resources = append(result.Resources, resource(fmt.Sprint(i), diff.Missing))
	}
	clusters := []v1alpha1.ClusterDrift{Cluster("edge", v1alpha1.ClusterDrift{}, result, 1, epoch)}
	if events := Events(nil, clusters); len(events) != MaxEvents || !strings.Contains(events[MaxEvents-1].Message, "91 more") {
		t.Errorf("got %v", events)
	}
	if events := Events(map[string]v1alpha1.ClusterDrift{"edge": {Truncated: true}}, clusters); len(events) > 0 {
		t.Errorf("what was cut before a restart is told again: %v", events)
	}
}

// awkward has characters of every width, and some that JSON escapes.
func awkward(random *rand.Rand, longest int) string {
	alphabet := []string{"a", "é", "世", "🙂", "<", "\"", "\x01", "\u2028"}
	return strings.Repeat(alphabet[random.IntN(len(alphabet))]+alphabet[random.IntN(len(alphabet))], random.IntN(longest))
}

func TestDetailsFitAndAreCutOnACharacterBoundary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		fields, longest := make([]diff.Field, 1+random.IntN(1<<random.IntN(9))), 2<<random.IntN(12)
		for i := range fields {
			fields[i] = diff.Field{Path: ".data." + awkward(random, longest), Live: awkward(random, longest), Desired: []any{awkward(random, longest)}}
		}
		e := entry(resource("a", diff.Drifted, fields...), v1alpha1.DriftedResource{}, epoch)
		if size := len(encode(e.ObservedDrifts)); size > MaxDetails || len(e.ObservedDrifts) == 0 || int(e.DriftCount) != len(fields) {
			t.Fatalf("%d bytes, %d fields shown, %d counted of %d", size, len(e.ObservedDrifts), e.DriftCount, len(fields))
		}
		cut := len(e.ObservedDrifts) < len(fields)
		for i, d := range e.ObservedDrifts {
			whole := fields[i].Live.(string)
			if !utf8.ValidString(*d.Live) || !strings.HasPrefix(whole, strings.TrimSuffix(*d.Live, "…")) {
				t.Fatalf("%q is not a start of %q", *d.Live, whole)
			}
			cut = cut || *d.Live != whole || d.Path != fields[i].Path || *d.Desired != *show(fields[i].Desired)
		}
		if cut != e.Truncated {
			t.Fatalf("cut is %v, and the flag %v", cut, e.Truncated)
		}
	}
}

func TestAChangeBeyondTheCutIsNoticed(t *testing.T) {
	long := strings.Repeat("x", 2*MaxDetails)
	before := entry(drifted(long + "1").Resources[0], v1alpha1.DriftedResource{}, epoch)
	if after := entry(drifted(long + "2").Resources[0], before, epoch.Add(time.Hour)); after.ObservationTime.Equal(before.ObservationTime) {
		t.Error("the observation time stayed")
	}
}

func TestTheObjectFitsAtAnySize(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, shape := range [][3]int{{1, 1, 10}, {3, 20, 50}, {1, 150, 4000}, {40, 10, 1000}, {1, 5000, 5}, {200, 30, 5}, {700, 1, 5}, {3000, 2, 5}} {
		for _, annotation := range []int{0, 250 << 10} {
			object := &v1alpha1.Baseline{ObjectMeta: metav1.ObjectMeta{Name: "shop", Namespace: "fleet", Annotations: map[string]string{"a": strings.Repeat("x", annotation)}}}
			clusters := make([]v1alpha1.ClusterDrift, shape[0])
			for i := range clusters {
				result := Result{Notes: []string{awkward(random, 20)}}
				for j := range shape[1] {
					result.Resources = append(result.Resources, resource(fmt.Sprint(j), diff.Drifted, diff.Field{Path: ".data.k", Live: awkward(random, shape[2])}))
				}
				clusters[i] = Cluster(fmt.Sprint(i, strings.Repeat("c", random.IntN(240))), v1alpha1.ClusterDrift{}, result, 1, epoch)
			}
			object.Status = Baseline(object, clusters, publish.Verdict{}, epoch)
			checkCuts(t, object, shape[0], shape[1])
			if again := Baseline(stored(t, object), clusters, publish.Verdict{}, epoch.Add(time.Hour)); !equality.Semantic.DeepEqual(again, stored(t, object).Status) {
				t.Errorf("%v: the same results give another status", shape)
			}
		}
	}
}

func checkCuts(t *testing.T, object *v1alpha1.Baseline, clusters, each int) {
	t.Helper()
	status := object.Status
	var entries []v1alpha1.DriftedResource
	for _, c := range status.Clusters {
		if entries = append(entries, c.DriftedResources...); c.Truncated != (len(c.DriftedResources) < each) || int(c.Drifted) != each {
			t.Fatalf("%d x %d: a cluster counts %d, lists %d, and has the flag %v", clusters, each, c.Drifted, len(c.DriftedResources), c.Truncated)
		}
	}
	detailed := slices.ContainsFunc(entries, func(r v1alpha1.DriftedResource) bool { return len(r.ObservedDrifts) > 0 })
	cut := len(entries) < clusters*each || slices.ContainsFunc(entries, func(r v1alpha1.DriftedResource) bool { return r.Truncated })
	hinted := strings.HasSuffix(meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady).Message, "driftline diff --baseline shop -n fleet")
	switch size := len(encode(object)) + clusterOverhead*len(status.Clusters); {
	case size >= MaxObject:
		t.Errorf("%d x %d: %d bytes", clusters, each, size)
	case int(status.Drifted) != clusters*each || int(status.ClusterCount) != clusters:
		t.Errorf("%d x %d: counts %d in %d clusters", clusters, each, status.Drifted, status.ClusterCount)
	case len(entries) < clusters*each && detailed, len(status.Clusters) < clusters && len(entries) > 0:
		t.Errorf("%d x %d: cut in the wrong order", clusters, each)
	case cut != status.Truncated || cut != hinted:
		t.Errorf("%d x %d: cut %v, flag %v, command %v", clusters, each, cut, status.Truncated, hinted)
	}
}
