package diff

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestCredentialsAreHiddenUnlessAskedFor(t *testing.T) {
	container := func(fields string) string { return "spec: {containers: [{name: token, " + fields + "}]}" }
	for _, c := range []struct {
		kind, body       string
		hidden, onAsking bool
	}{
		{"v1 Pod", container("env: [{name: DB_PASSWORD, value: hunter2}]"), true, false},
		{"v1 Pod", container("env: [{name: DB_PASSWORD, value: a}, {name: DB_PASSWORD, value: hunter2}]"), true, false},
		{"v1 Pod", container("env: [{name: DB, value: 'postgres://u:hunter2@db'}]"), true, false},
		{"v1 Pod", container("args: [--password, hunter2]"), true, false},
		{"v1 Pod", container("env: [{name: LOG_LEVEL, value: hunter2}]"), false, false},
		{"v1 Pod", container("image: hunter2"), false, false},
		{"v1 Pod", container("env: [{name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: hunter2, key: a}}}]"), false, false},
		{configMap, "data: {API_TOKEN: hunter2}", true, false},
		{configMap, `data: {app.yaml: "db:\n  password: hunter2\n"}`, true, false},
		{configMap, "data: {mode: hunter2}", false, false},
		{thing, "spec: {settings: [{key: apiKey, value: hunter2}]}", true, false},
		{secretKind, "data: {mode: hunter2}", true, true},
		{thing, "spec: {manifest: {kind: Secret, data: {a: hunter2}}}", true, true},
	} {
		for _, other := range []string{"", strings.ReplaceAll(c.body, "hunter2", "hunter3")} {
			for showValues, wantHidden := range map[bool]bool{false: c.hidden, true: c.onAsking} {
				r := verdict(obj(c.body).decode(c.kind), obj(other).decode(c.kind), Options{ShowValues: showValues})
				if out := string(must(json.Marshal(r))); r.State != Drifted || strings.Contains(out, "hunter") == wantHidden {
					t.Errorf("%s, with ShowValues = %t: %s", c.body, showValues, out)
				}
			}
		}
	}
}

func TestAValueThatABundleMaskedIsUnknown(t *testing.T) {
	desired := obj("data: {a: a, b: b}").decode(configMap)
	for live, want := range map[string]State{"data: {a: '***HIDDEN***', b: b}": Unknown, "data: {a: '***HIDDEN***', b: c}": Drifted} {
		if r := verdict(desired, obj(live).decode(configMap), Options{}); r.State != want || len(r.Fields) > 1 {
			t.Errorf("%s: %+v", live, r)
		}
	}
}

func TestRanchersBookkeeping(t *testing.T) {
	added := func(section, key string) fixture {
		return obj("metadata: {"+section+": {"+key+": x}}", "rancher metadata "+section+" "+key)
	}
	for _, c := range []comparison{
		{"endpoints", deployment, obj(""), added("annotations", "field.cattle.io/publicEndpoints"), ""},
		{"a namespace's status", "v1 Namespace", obj(""), added("annotations", "cattle.io/status"), ""},
		{"moved to a project", "v1 Namespace", obj(""), added("annotations", "field.cattle.io/projectId"), `.metadata.annotations["field.cattle.io/projectId"]`},
		{"edited in its UI", configMap, obj(""), obj("data: {a: b}", "rancher data a"), ".data.a"},
	} {
		c.run(t, Options{})
	}
}
