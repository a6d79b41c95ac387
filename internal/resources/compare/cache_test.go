package compare

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/kube/schema"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/source"
	"driftline.dev/driftline/internal/resources/source/configmaps"
	"driftline.dev/driftline/internal/resources/source/files"
	"driftline.dev/driftline/internal/resources/source/helm"
	"driftline.dev/driftline/internal/resources/source/kubefleet"
	"driftline.dev/driftline/internal/resources/source/kustomize"
	"driftline.dev/driftline/internal/resources/source/reference"
	"driftline.dev/driftline/internal/resources/source/selectors"
	"driftline.dev/driftline/internal/resources/source/sourcetest"
)

// managed is the metadata of an object in which kubectl owns only a label, so its other fields have no owner.
const managed = "namespace: shop, managedFields: [{manager: kubectl, fieldsV1: {'f:metadata': {'f:labels': {'f:a': {}}}}}]"

// objects write an object for a value from 0 to 2. Between them, they make a verdict depend on each of its inputs.
var objects = map[string]func(value int) string{
	"settings": func(value int) string { return sourcetest.ConfigMap("shop", "settings", fmt.Sprint(value)) },
	"other":    func(value int) string { return sourcetest.ConfigMap("shop", "other", fmt.Sprint(value)) },
	// Replicas that have no owner are drift only if there is no HPA.
	"deployment": func(value int) string {
		return "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, " + managed + "}, spec: {" + []string{"", "replicas: 2", "replicas: 3"}[value] + "}}"
	},
	"hpa": func(value int) string {
		return "{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {namespace: shop, name: web}, spec: {scaleTargetRef: {kind: Deployment, name: " + []string{"web", "web", "db"}[value] + "}}}"
	},
	// The order of a Widget's tags is drift unless its CRD makes them a set.
	"widget": func(value int) string {
		return "{apiVersion: example.com/v1, kind: Widget, metadata: {namespace: shop, name: w}, spec: {tags: " + []string{"[a, b]", "[b, a]", "[b, a]"}[value] + "}}"
	},
	"crd": func(value int) string { return widgetCRD([]string{"set", "atomic", "set"}[value]) },
}

func widgetCRD(listType string) string {
	return `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.com}, spec: {group: example.com,
  scope: Namespaced, names: {kind: Widget}, versions: [{name: v1, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object,
  properties: {tags: {type: array, items: {type: string}, x-kubernetes-list-type: ` + listType + "}}}}}}}]}}"
}

// side has the value of each object that exists on the desired or the live side.
type side map[string]int

func (s side) objects() (written []string) {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		written = append(written, string(sourcetest.JSON(objects[name](s[name]))))
	}
	return written
}

func (s side) manifest() string { return "---\n" + strings.Join(s.objects(), "\n---\n") }

// sources each store the desired side as their source expects it, and return the source and the cluster to read it from.
var sources = map[string]func(t *testing.T, desired, live side) (source.Source, *sourcetest.Cluster){
	"files": func(_ *testing.T, desired, _ side) (source.Source, *sourcetest.Cluster) {
		return files.Source{Paths: []string{"-"}, Stdin: strings.NewReader(desired.manifest())}, nil
	},
	"kustomize": func(t *testing.T, desired, _ side) (source.Source, *sourcetest.Cluster) {
		dir := t.TempDir()
		for name, content := range map[string]string{"kustomization.yaml": "resources: [all.yaml]", "all.yaml": desired.manifest()} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		return kustomize.Source{Dirs: []string{dir}}, nil
	},
	"helm": func(_ *testing.T, desired, _ side) (source.Source, *sourcetest.Cluster) {
		return helm.Source{}, sourcetest.New(sourcetest.HelmRelease("shop", "web", desired.manifest()))
	},
	"configmaps": func(_ *testing.T, desired, _ side) (source.Source, *sourcetest.Cluster) {
		s := configmaps.Source{Namespace: "fleet", ConfigMaps: []v1alpha1.ConfigMapSource{{Name: "all"}}}
		return s, sourcetest.New(sourcetest.ConfigMap("fleet", "all", desired.manifest()))
	},
	"reference": func(_ *testing.T, desired, _ side) (source.Source, *sourcetest.Cluster) {
		return reference.Source{}, sourcetest.New(desired.objects()...)
	},
	"selectors": func(_ *testing.T, desired, _ side) (source.Source, *sourcetest.Cluster) {
		return selectors.Source{Namespace: "shop", Selectors: []v1alpha1.ResourceSelector{
			{APIVersion: "v1", Kind: "ConfigMap"}, {APIVersion: "apps/v1", Kind: "Deployment"},
			{APIVersion: "example.com/v1", Kind: "Widget"}, {APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition"},
		}}, sourcetest.New(desired.objects()...)
	},
	"kubefleet": func(_ *testing.T, desired, live side) (source.Source, *sourcetest.Cluster) {
		return kubefleet.Source{}, sourcetest.New(sourcetest.Placement("", "app", fmt.Sprint(desired["settings"]), fmt.Sprint(live["settings"])))
	},
}

func ignoring(t *testing.T, path string) diff.Options {
	t.Helper()
	rule, err := diff.RuleSpec{Paths: []string{path}}.Compile("test")
	if err != nil {
		t.Fatal(err)
	}
	return diff.Options{Rules: []diff.Rule{rule}}
}

// edit changes or deletes one object. It never deletes settings, so that no side is empty.
func (s side) edit(random *rand.Rand) {
	names := slices.Sorted(maps.Keys(objects))
	name := names[random.IntN(len(names))]
	s[name] = random.IntN(3)
	if random.IntN(5) == 0 && name != "settings" {
		delete(s, name)
	}
}

// newSide has the first variant of every object.
func newSide() side {
	s := side{}
	for object := range objects {
		s[object] = 0
	}
	return s
}

// store returns a cluster that has the side's objects. Now and then one of its kinds cannot be read.
func (s side) store(random *rand.Rand) kube.Store {
	cluster := sourcetest.New(s.objects()...)
	if random.IntN(20) == 0 {
		cluster.Fail("ConfigMap", errors.New("the watch is cut off"))
	}
	return cluster
}

func TestAfterAnyEditsTheRunningAnswerEqualsAFreshOne(t *testing.T) {
	shown := ignoring(t, ".data.mode")
	shown.ShowIgnored = true
	allOptions := []diff.Options{{}, {}, ignoring(t, ".data.mode"), ignoring(t, ".spec"), shown}
	for name, store := range sources {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(11, 1))
			desired, live, options := newSide(), newSide(), diff.Options{}
			running := Target{Name: "edge", Objects: fleet.Objects{Catalog: schema.NewCatalog(nil)}, Cache: new(Cache)}
			seen := map[diff.State]bool{}
			for step := range 250 {
				s, from := store(t, desired, live)
				set, err := s.Read(t.Context(), from.Named("origin"))
				if err != nil {
					t.Fatal(err)
				}
				cluster := live.store(random)
				running.Objects.Store = cluster
				fresh := Target{Name: "edge", Objects: fleet.Objects{Store: cluster, Catalog: schema.NewCatalog(nil)}}
				got, want := running.Compare(t.Context(), set, options), fresh.Compare(t.Context(), set, options)
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("step %d, desired %v, live %v:\nrunning %+v\nfresh   %+v", step, desired, live, got, want)
				}
				for _, r := range got.Resources {
					seen[r.State] = true
				}
				[]side{desired, live}[random.IntN(2)].edit(random)
				if random.IntN(10) == 0 {
					options = allOptions[random.IntN(len(allOptions))]
				}
			}
			if !seen[diff.InSync] || !seen[diff.Drifted] {
				t.Errorf("the edits led only to %v", seen)
			}
		})
	}
}

func setOf(from source.Provenance, objects ...string) *source.Set {
	set := new(source.Set)
	for _, object := range objects {
		var id diff.Identity
		if err := kube.Unmarshal(sourcetest.JSON(object), &id); err != nil {
			panic(err)
		}
		set.Add(id, sourcetest.JSON(object), from)
	}
	return set
}

func targetWith(live ...string) Target {
	return Target{Name: "edge", Namespace: "shop", Objects: fleet.Objects{Store: sourcetest.New(live...), Catalog: schema.NewCatalog(nil)}, Cache: new(Cache)}
}

func TestAnUnchangedPairIsNotComparedAgain(t *testing.T) {
	target := targetWith(objects["settings"](0))
	compare := func() *diff.Field {
		return &target.Compare(t.Context(), setOf(source.Provenance{}, objects["settings"](1)), ignoring(t, ".spec")).Resources[0].Fields[0]
	}
	first := compare()
	for range 2 {
		if compare() != first {
			t.Error("reading the same desired state again cost another comparison")
		}
	}
}

func TestTheSameBytesAsAManifestAndAsAReferenceHaveSeparateVerdicts(t *testing.T) {
	target := targetWith(objects["deployment"](2))
	for _, want := range []diff.State{diff.Drifted, diff.InSync, diff.Drifted} {
		set := setOf(source.Provenance{Reference: want == diff.InSync}, objects["deployment"](1))
		if got := target.Compare(t.Context(), set, diff.Options{}).Resources[0]; got.State != want {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
}

func TestAVerdictFollowsTheClustersSchema(t *testing.T) {
	target, set := targetWith(objects["widget"](0)), setOf(source.Provenance{}, objects["widget"](1))
	for listType, want := range map[string]diff.State{"atomic": diff.Drifted, "set": diff.InSync} {
		target.Objects.Catalog = schema.NewCatalog(nil)
		if err := target.Objects.Catalog.AddCRD(sourcetest.JSON(widgetCRD(listType))); err != nil {
			t.Fatal(err)
		}
		if got := target.Compare(t.Context(), set, diff.Options{}).Resources[0]; got.State != want {
			t.Errorf("as %s: got %+v, want %s", listType, got, want)
		}
	}
}
