package redact_test

import (
	"encoding/json"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/support/redact"
)

func decode(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestFor(t *testing.T) {
	for kind, want := range map[[2]string]redact.Policy{
		{"", "Secret"}: redact.Secret, {"example.com", "Secret"}: redact.Ordinary, {"apps", "Deployment"}: redact.Ordinary,
		{"karpenter.k8s.aws", "EC2NodeClass"}: redact.NodeClass, {"eks.amazonaws.com", "NodeClass"}: redact.NodeClass,
		{"cluster.x-k8s.io", "Cluster"}: redact.ClusterAPI, {"bootstrap.cluster.x-k8s.io", "KubeadmConfig"}: redact.ClusterAPI,
	} {
		if got := redact.For(kind[0], kind[1]); got != want {
			t.Errorf("%v has policy %d, want %d", kind, got, want)
		}
	}
}

func TestNodeClassNames(t *testing.T) {
	for want, fields := range map[bool]string{
		true:  "userData customData cloudInit ignition bootstrapMode script password secret credential proxy metadata joinToken apiKey adminPass",
		false: "role metadataOptions httpTokens amiSelectorTerms kmsKeyID key",
	} {
		for field := range strings.FieldsSeq(fields) {
			if redact.NodeClass.Name(field) != want {
				t.Errorf("%s: want secret = %v", field, want)
			}
		}
	}
}

func TestHides(t *testing.T) {
	for _, c := range []struct {
		policy      redact.Policy
		path, value string
		want        bool
	}{
		{redact.Ordinary, "spec replicas", `3`, false},
		{redact.Ordinary, "spec items", `[{"kind": "Secret", "data": {"a": "b"}}]`, true},
		{redact.Ordinary, "spec items", `[{"kind": "Secret", "name": "a reference"}]`, false},
		{redact.Ordinary, "metadata annotations kapp.k14s.io/original", `"x"`, true},
		{redact.Secret, "data a", `"x"`, true},
		{redact.Secret, "stringdata a", `"x"`, true},
		{redact.Secret, "", `{}`, true},
		{redact.Secret, "type", `"Opaque"`, false},
		{redact.Secret, "metadata labels token", `"x"`, false},
		{redact.Secret, "metadata annotations owner", `"shop"`, false},
		{redact.Secret, "metadata annotations copy", `"{\"a\": 1}"`, true},
		{redact.NodeClass, "metadata annotations owner", `"shop"`, false},
		{redact.ClusterAPI, "spec topology variables region", `"eu"`, true},
		{redact.ClusterAPI, "spec template spec", `{"files": [{"path": "/a"}]}`, true},
		{redact.ClusterAPI, "spec template spec instanceType", `"m5.large"`, false},
	} {
		if got := c.policy.Hides(strings.Fields(c.path), decode(t, c.value)); got != c.want {
			t.Errorf("policy %d at %q, with %s: hidden = %v, want %v", c.policy, c.path, c.value, got, c.want)
		}
	}
}

// A field that one output hides must be hidden by the others.
func TestEveryOutputAgreesOnANodeClass(t *testing.T) {
	for _, c := range []struct {
		field, value, printed string
		want                  bool
	}{
		{"userData", `"hunter2"`, "hunter2", true},
		{"bootstrapOptions", `"hunter2"`, "hunter2", true},
		{"metadata", `{"startup": "hunter2"}`, "map[startup:hunter2]", true},
		{"disks", `[{"preInstallScript": "hunter2"}]`, "[map[preInstallScript:hunter2]]", true},
		{"mirror", `"https://me:hunter2@example.com"`, "https://me:hunter2@example.com", true},
		{"args", `["--password=hunter2"]`, "[--password=hunter2]", true},
		{"role", `"hunter2"`, "hunter2", false},
		{"metadataOptions", `{"httpTokens": "hunter2"}`, "map[httpTokens:hunter2]", false},
	} {
		path := []string{"spec", c.field}
		spec := map[string]any{c.field: decode(t, c.value)}
		inDiff, inPrinted := redact.NodeClass.Hides(path, spec[c.field]), redact.NodeClass.HidesPrinted(path, c.printed)
		redact.NodeClass.Drop(spec)
		kept, _ := json.Marshal(spec)
		if inSnapshot := !strings.Contains(string(kept), "hunter2"); inDiff != c.want || inPrinted != c.want || inSnapshot != c.want {
			t.Errorf("%s: hidden in a diff %v, when printed %v, in a snapshot %v; want %v", c.field, inDiff, inPrinted, inSnapshot, c.want)
		}
	}
}

func TestDropKnowsNamedValues(t *testing.T) {
	spec := decode(t, `{"settings": [{"name": "API_TOKEN", "value": "hunter2"}, {"name": "zone", "value": "a"}]}`)
	redact.NodeClass.Drop(spec)
	if got, _ := json.Marshal(spec); string(got) != `{"settings":[{"name":"API_TOKEN"},{"name":"zone","value":"a"}]}` {
		t.Errorf("got %s", got)
	}
}
