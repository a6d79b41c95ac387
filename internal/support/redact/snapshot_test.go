package redact_test

import (
	"encoding/json"
	"testing"

	"driftline.dev/driftline/internal/support/redact"
)

func TestWhatASnapshotKeeps(t *testing.T) {
	annotations := func(extra ...string) func(map[string]any) bool {
		return func(fields map[string]any) bool { return redact.Annotations(fields, extra) }
	}
	for _, test := range []struct {
		redact      func(map[string]any) bool
		given, want string
		changed     bool
	}{
		{annotations(), `{"a.dev/class-hash":"1","cluster.x-k8s.io/paused":"","driftline.dev/hidden":"{}"}`, "", false},
		{annotations(), `{"machine.cluster.x-k8s.io/exclude-node-draining":"","unsafe.topology.cluster.x-k8s.io/disable-update-version-check":""}`, "", false},
		{annotations(), `{"kapp.k14s.io/original":"x"}`, `{}`, false},
		{annotations(), `{"k3s.io/node-args":"x","k0s.controlplane.cluster.x-k8s.io/k0s-config":"x"}`, `{}`, true},
		{annotations(), `{"cluster.x-k8s.io/new":"{\"a\":1}"}`, `{"cluster.x-k8s.io/new":"(hidden)"}`, true},
		{annotations("a.dev/*"), `{"a.dev/x":"{}","a.dev/token":"x","b.dev/x":"x"}`, `{"a.dev/token":"(hidden)","a.dev/x":"{}"}`, true},
		{
			func(spec map[string]any) bool { return redact.TemplateAnnotations(spec) },
			`{"pools":[{"annotations":{"team":"a","token":"x"}}]}`, `{"pools":[{"annotations":{"team":"a","token":"(hidden)"}}]}`, true,
		},
		{
			func(spec map[string]any) bool { redact.ClassSpec(spec); return true },
			`{"amiSelectorTerms":[{"alias":"a@latest"}],"maxPods":5,"novel":{"a":["x"]},"tags":{"a":"b","db":"db://u:p@h"},"userData":"x"}`,
			`{"amiSelectorTerms":[{"alias":"a@latest"}],"maxPods":5,"tags":{"a":"b"}}`, true,
		},
		{
			func(status map[string]any) bool { redact.Status(status); return true },
			`{"endpoints":["db://u:p@h"],"message":"no secret: x"}`, `{"endpoints":["(hidden)"],"message":"no secret: x"}`, true,
		},
	} {
		fields := decode(t, test.given).(map[string]any)
		changed := test.redact(fields)
		if test.want == "" {
			test.want = test.given
		}
		if got, _ := json.Marshal(fields); string(got) != test.want || changed != test.changed {
			t.Errorf("%s: got %s, changed = %t", test.given, got, changed)
		}
	}
}
