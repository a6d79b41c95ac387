package selectors

import (
	"encoding/json"
	"errors"
	"testing"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/resources/source/sourcetest"
)

func TestRead(t *testing.T) {
	cluster := sourcetest.New(
		sourcetest.ConfigMap("fleet", "a", "x"), sourcetest.ConfigMap("fleet", "kube-root-ca.crt", "x"),
		"{apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: b, labels: {tier: web}}}",
		"{apiVersion: v1, kind: Namespace, metadata: {name: shop}}",
	)
	cluster.Fail("Secret", errors.New("forbidden"))
	const configMaps = "apiVersion: v1, kind: ConfigMap"
	for _, test := range []struct{ selectors, want string }{
		{"{" + configMaps + "}", "ConfigMap fleet/a"},
		{"{" + configMaps + ", namespace: '*'}", "ConfigMap fleet/a; ConfigMap shop/b"},
		{"{" + configMaps + ", namespace: '*', labelSelector: {matchLabels: {tier: web}}}", "ConfigMap shop/b"},
		{"{" + configMaps + ", name: kube-root-ca.crt}", "ConfigMap fleet/kube-root-ca.crt"},
		{"{" + configMaps + "}, {" + configMaps + ", name: a}", "ConfigMap fleet/a"},
		{"{" + configMaps + "}, {" + configMaps + ", name: typo}", "ConfigMap fleet/a; Unknown ConfigMap typo (source.resources[1]: no object matches)"},
		{"{apiVersion: v1, kind: Namespace}", "Namespace shop"},
		{"{apiVersion: v1, kind: Secret}", "Unknown Secret * (source.resources[0]: forbidden)"},
		{"{apiVersion: v1, kind: Typo}", "Unknown Typo * (source.resources[0]: Typo is not installed)"},
	} {
		var spec v1alpha1.BaselineSource
		if err := json.Unmarshal(sourcetest.JSON("resources: ["+test.selectors+"]"), &spec); err != nil {
			t.Fatal(err)
		}
		set, err := FromBaseline("fleet", spec).Read(t.Context(), cluster.Named("hub"))
		if got := sourcetest.Summary(set, err); got != test.want {
			t.Fatalf("%s: got %q, want %q", test.selectors, got, test.want)
		}
		for _, item := range set.Items {
			if !item.Provenance().Reference {
				t.Errorf("%s: a live object is taken for a manifest", test.selectors)
			}
		}
	}
}
