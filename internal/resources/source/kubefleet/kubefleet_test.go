package kubefleet

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"driftline.dev/driftline/internal/kube/objecttest"
	"driftline.dev/driftline/internal/resources/compare"
	"driftline.dev/driftline/internal/resources/diff"
)

func read(t *testing.T, dump string, names ...string) ([]diff.Resource, error) {
	t.Helper()
	view, err := objecttest.ReadSnapshot(t, []byte(dump)).View(time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	set, err := Source{Placements: names}.readVerdicts(view)
	if err != nil {
		return nil, err
	}
	resources := compare.Cluster{Name: view.Name, Resources: set.Verdicts, Gaps: set.Gaps}.Rows()
	for _, r := range resources {
		if r.Fields == nil || r.State == diff.Unknown && r.Message == "" {
			t.Errorf("incomplete row %+v", r)
		}
	}
	return resources, nil
}

func TestSample(t *testing.T) {
	sample, err := os.ReadFile("../../../cli/testdata/samples/kubefleet-placements.yaml")
	if err != nil {
		t.Fatal(err)
	}
	resources, err := read(t, string(sample))
	var got strings.Builder
	for _, r := range resources {
		fmt.Fprintf(&got, "\n%s %s %s %s %s", r.Cluster, r.Placement, r.Kind, r.Name, r.State)
		if !r.Observed.IsZero() {
			fmt.Fprintf(&got, " %d %s %s", r.Generation, r.FirstDrifted.Format("04:05"), r.Observed.Format("04:05"))
		}
		for _, f := range r.Fields {
			fmt.Fprintf(&got, " %s %v %v", f.Path, f.Desired, f.Live)
		}
	}
	const want = `
west audit Namespace audit Missing 0 53:54 54:09
west calm Namespace calm InSync
west plain Namespace plain Unknown
west shop Namespace shop InSync
west audit ConfigMap settings Missing 0 53:54 54:09
west calm ConfigMap settings InSync
west plain ConfigMap settings Unknown
west shop ConfigMap settings Drifted 0 54:10 54:10 .data.mode live debug
west shop Deployment web Drifted 2 54:10 54:10 .spec.template.spec.containers[0].image registry.example/web:1.4 registry.example/web:1.5`
	if err != nil || got.String() != want {
		t.Errorf("got %s, %v", &got, err)
	}
}

const (
	login      = "version: v1, kind: Secret, namespace: shop, name: login"
	reportDiff = "spec: {strategy: {applyStrategy: {type: ReportDiff}}}"
)

func condition(name, status string) string {
	return fmt.Sprintf("conditions: [{type: %s, status: '%s', observedGeneration: 2, reason: Because, message: hunter2}]", name, status)
}

func drifted(details string) string {
	return "driftedPlacements: [{" + login + ", observedDrifts: [" + details + "]}]"
}

func failed(id, conditionType string) string {
	return fmt.Sprintf("failedPlacements: [{%s, condition: {type: %s, status: 'False', reason: Refused, message: hunter2}}]", id, conditionType)
}

// shop places one Secret in west. member and edit are laid over a status that is in sync.
func shop(member, edit string) objecttest.Object {
	west := objecttest.Object{}.Set("clusterName: west, observedResourceIndex: '1', %s", condition("Applied", "True")).Set("%s", member)
	return objecttest.Object{}.Set(`apiVersion: %s/v1beta1, kind: ResourcePlacement, metadata: {namespace: shop, name: app, generation: 2},
		spec: {strategy: {applyStrategy: {whenToApply: IfNotDrifted}}},
		status: {observedResourceIndex: '1', selectedResources: [{%s}], placementStatuses: [%s]}`, group, login, west).Set("%s", edit)
}

func TestVerdicts(t *testing.T) {
	var hundred strings.Builder
	for i := range listLimit {
		fmt.Fprintf(&hundred, "{version: v1, kind: Service, namespace: shop, name: s%d},", i)
	}
	notApplied := condition("Applied", "False") + ", "
	for name, test := range map[string]struct{ member, edit, want string }{
		"in sync":            {"", "", "InSync"},
		"reported clean":     {condition("DiffReported", "True"), reportDiff, "InSync"},
		"report failed":      {condition("DiffReported", "False"), reportDiff, "Unknown KubeFleet's comparison failed"},
		"not yet reported":   {"", reportDiff, "Unknown KubeFleet has not compared"},
		"default strategy":   {"", "spec: null", "Unknown the placement overwrites"},
		"full comparison":    {"", "spec: {strategy: {applyStrategy: {whenToApply: Always, comparisonOption: FullComparison}}}", "InSync"},
		"older generation":   {drifted(""), "metadata: {generation: 3}", "Unknown the status is of generation 2"},
		"older index":        {"observedResourceIndex: '0'", "", "Unknown the rollout is not finished"},
		"override failed":    {condition("Overridden", "False"), "", "Unknown the rollout has not reached"},
		"being deleted":      {"", "metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}", "Unknown the placement is being deleted"},
		"no cluster":         {"clusterName: ''", "", "Unknown the placement's status names no member"},
		"nothing selected":   {"", "status: {selectedResources: null}", "Unknown the placement's status lists no"},
		"unexplained":        {notApplied, "", "Unknown KubeFleet's comparison failed"},
		"apply failed":       {notApplied + failed(login, "Applied"), "", "Unknown KubeFleet could not apply or compare it: Refused"},
		"only not available": {failed(login, "Available"), "", "InSync"},
		"list cut":           {"driftedPlacements: [" + hundred.String() + "]", "", "Unknown KubeFleet lists at most 100"},
		"details cut":        {drifted(strings.Repeat("{path: /type, valueInHub: a},", 100)), "", "Drifted KubeFleet lists at most 100 fields"},
		"secret data":        {drifted("{path: /data/a, valueInMember: hunter2}"), "", "Drifted .data.a <nil> (hidden)"},
		"secret annotations": {drifted("{path: /metadata/annotations, valueInHub: hunter2}"), "", "Drifted .metadata.annotations (hidden) <nil>"},
		"trimmed":            {drifted("{path: /data/a and 2 more path(s), valueInHub: (omitted), valueInMember: (omitted)}"), "", "Drifted .data.a <nil> <nil> and 2 more"},
		"trimmed missing":    {drifted("{path: /, valueInHub: (omitted), valueInMember: (omitted)}"), "", "Missing"},
		"in an envelope": {
			"driftedPlacements: [{" + login + ", envelope: {type: ResourceEnvelope, namespace: shop, name: e}}]",
			"status: {selectedResources: [{group: " + group + ", version: v1, kind: ResourceEnvelope, namespace: shop, name: e}]}",
			"Drifted a resource in this envelope",
		},
	} {
		t.Run(name, func(t *testing.T) {
			object := shop(test.member, test.edit)
			resources, err := read(t, object.String())
			if err != nil {
				t.Fatal(err)
			}
			got := fmt.Sprint(resources[0].State, " ", resources[0].Message)
			for _, f := range resources[0].Fields {
				got += fmt.Sprintf("%s %v %v %s", f.Path, f.Desired, f.Live, f.Detail)
			}
			if !strings.HasPrefix(got, test.want) || strings.Contains(fmt.Sprint(resources), "hunter2") {
				t.Errorf("got %q, want %q", got, test.want)
			}
			redactPlacement(&unstructured.Unstructured{Object: object}, nil)
			again, _ := read(t, object.String())
			if strings.Contains(object.String(), "hunter2") || fmt.Sprint(again) != fmt.Sprint(resources) {
				t.Errorf("a snapshot leaks or changes the verdict: %s", object)
			}
		})
	}
}

func TestChoosingPlacements(t *testing.T) {
	app := shop("", "").String()
	hub := func(clusterScoped, namespaced string) string {
		return fmt.Sprintf(`{apiVersion: driftline.dev/v1alpha1, kind: Snapshot, metadata: {name: hub}, format: 1, kinds: [
  {group: %[1]s, kind: ClusterResourcePlacement, state: %[2]s, error: forbidden}, {group: %[1]s, kind: ResourcePlacement, state: %[3]s}]}
---
`, group, clusterScoped, namespaced)
	}
	for _, test := range []struct{ dump, names, want string }{
		{app, "app", "Secret InSync;"},
		{app, "shop/app", "Secret InSync;"},
		{app, "app other/app", `no placement is named "other/app"; the hub has shop/app`},
		{hub("Listed", "Listed"), "", "found no ClusterResourcePlacement"},
		{hub("NotInstalled", "NotInstalled"), "", "KubeFleet's placements are not installed"},
		{hub("Failed", "Listed") + app, "", "Cluster Unknown;Secret InSync;"},
		{hub("Failed", "Listed") + app, "other", "Cluster Unknown;"},
		{hub("Failed", "Listed") + app, "shop/app", "Secret InSync;"},
	} {
		resources, err := read(t, test.dump, strings.Fields(test.names)...)
		var got strings.Builder
		for _, r := range resources {
			fmt.Fprintf(&got, "%s %s;", r.Kind, r.State)
		}
		if err != nil {
			got.WriteString(err.Error())
		}
		if !strings.HasPrefix(got.String(), test.want) {
			t.Errorf("%q: got %q, want %q", test.names, &got, test.want)
		}
	}
}

func TestDottedPath(t *testing.T) {
	for pointer, want := range map[string]string{
		"/spec/ports/0/port":        ".spec.ports[0].port",
		"/data/8080":                ".data.8080",
		"/metadata/labels/a.b~1c~0": `.metadata.labels["a.b/c~"]`,
		"/spec/args/-":              "/spec/args/-",
		"/":                         "/",
	} {
		if got := dottedPath(pointer); got != want {
			t.Errorf("dottedPath(%q) = %q, want %q", pointer, got, want)
		}
	}
}

func TestSecretsInOtherKinds(t *testing.T) {
	for _, test := range []struct {
		group, kind, pointer, value string
		hidden                      bool
	}{
		{"karpenter.k8s.aws", "EC2NodeClass", "/spec/userData", "a", true},
		{"karpenter.k8s.aws", "EC2NodeClass", "/spec/role", "a", false},
		{"bootstrap.cluster.x-k8s.io", "KubeadmConfigTemplate", "/spec/template", "a", true},
		{"apps", "Deployment", "/metadata/annotations/kapp.k14s.io~1original", "a", true},
		{"a.example", "Wrapper", "/spec/object", "map[data:map[a:b] kind:Secret]", true},
		{"", "ConfigMap", "/data/a", "a", false},
	} {
		if got := (resourceID{Group: test.group, Kind: test.kind}).isSecretAt(test.pointer, test.value); got != test.hidden {
			t.Errorf("%s %s: hidden = %t", test.kind, test.pointer, got)
		}
	}
}
