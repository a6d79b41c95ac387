package reference

import (
	"errors"
	"testing"

	"driftline.dev/driftline/internal/resources/source/sourcetest"
)

func TestRead(t *testing.T) {
	const inShop = "ConfigMap shop/a; Deployment shop/web"
	for name, test := range map[string]struct {
		source  Source
		failing []string
		want    string
	}{
		"all that is declared":  {want: "ConfigMap shop/a; Namespace shop; Deployment shop/web"},
		"one namespace":         {source: Source{Namespace: "shop"}, want: inShop},
		"kinds as for kubectl":  {source: Source{Kinds: []string{"cm", "Deployment.apps"}}, want: inShop},
		"a runtime kind":        {source: Source{Kinds: []string{"pods"}}, want: "Pod shop/p"},
		"labels":                {source: Source{Labels: "tier=web"}, want: "Deployment shop/web"},
		"no match":              {source: Source{Labels: "tier=db"}, want: "error: staging has no object that matches"},
		"a misspelt kind":       {source: Source{Kinds: []string{"cm", "deploy.batch"}}, want: `error: staging: it has no kind "deploy.batch"`},
		"a kind is unreadable":  {source: Source{Namespace: "shop"}, failing: []string{"Secret"}, want: inShop + "; Unknown Secret * (in staging: down)"},
		"discovery is partial":  {source: Source{Namespace: "shop"}, failing: []string{""}, want: inShop + "; gap in staging (not all its kinds could be discovered: down)"},
		"but has what is named": {source: Source{Kinds: []string{"cm"}}, failing: []string{""}, want: "ConfigMap shop/a"},
	} {
		cluster := sourcetest.New(
			sourcetest.ConfigMap("shop", "a", "x"), sourcetest.ConfigMap("shop", "kube-root-ca.crt", "x"),
			"{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, labels: {tier: web}}}",
			"{apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: p}}",
			"{apiVersion: v1, kind: Namespace, metadata: {name: shop}}",
		)
		for _, kind := range test.failing {
			cluster.Fail(kind, errors.New("down"))
		}
		if got := sourcetest.Summary(test.source.Read(t.Context(), cluster.Named("staging"))); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
