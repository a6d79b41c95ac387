package drain

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/kube/objecttest"
	"driftline.dev/driftline/internal/nodes/pool"
)

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

func TestEviction(t *testing.T) {
	ready, unready := builtin.Pod{Ready: "True"}, builtin.Pod{Ready: "False"}
	for _, c := range []struct {
		name, spec                 string
		healthy, desired, expected int
		pod                        builtin.Pod
		clears                     pool.Clears
		says                       string
	}{
		{"room to spare", "minAvailable: 1", 2, 1, 2, ready, "", ""},
		{"only pod", "minAvailable: 1", 1, 1, 1, ready, pool.Never, "only pod is healthy"},
		{"minimum equals replicas", "minAvailable: 3", 3, 3, 3, ready, pool.Never, "lower minAvailable"},
		{"none unavailable", "maxUnavailable: 0", 2, 3, 3, ready, pool.Never, "raise maxUnavailable"},
		{"all available", "minAvailable: 100%", 3, 3, 3, ready, pool.Never, "any number of replicas"},
		{"another pod is down", "maxUnavailable: 1", 2, 2, 3, ready, pool.Maybe, "2 of its 3 pods"},
		{"not counted", "minAvailable: 1", 0, 0, 0, ready, pool.Maybe, "has not counted"},
		{"unready, with enough healthy", "minAvailable: 2", 2, 2, 3, unready, "", ""},
		{"unready, with too few", "minAvailable: 2", 1, 2, 3, unready, pool.Never, "is itself unhealthy (1 of its 3 pods are healthy).Set unhealthyPodEvictionPolicy: AlwaysAllow"},
		{"starting", "minAvailable: 2", 1, 2, 3, builtin.Pod{Ready: "False", Started: noon.Add(-time.Minute)}, pool.Maybe, "is still starting"},
		{"a percentage that rounds up", "minAvailable: 90%", 3, 3, 3, ready, pool.Never, "Edit it: lower minAvailable."},
		{"minimum above replicas", "minAvailable: 4", 2, 4, 2, ready, pool.Never, "Add 3 replicas"},
		{"unready and AlwaysAllow", "minAvailable: 2, unhealthyPodEvictionPolicy: AlwaysAllow", 1, 2, 3, builtin.Pod{}, "", ""},
		{"pending", "minAvailable: 2", 1, 2, 3, builtin.Pod{Pending: true}, "", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			view, err := objecttest.ReadSnapshot(t, fmt.Appendf(nil, `apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db}
spec: {selector: {}, %s}
status: {disruptionsAllowed: %d, currentHealthy: %d, desiredHealthy: %d, expectedPods: %d}`, c.spec, max(0, c.healthy-c.desired), c.healthy, c.desired, c.expected)).View(time.Time{})
			if err != nil {
				t.Fatal(err)
			}
			w := NewWorkloads(new(pool.Pool), view, noon)
			w.Load(true)
			var got pool.Blocker
			if blockers := w.EvictionBlockers([]*builtin.Pod{&c.pod}); len(blockers) > 0 {
				got = blockers[0]
			}
			if got.Clears != c.clears || !strings.Contains(got.Message+got.Fix, c.says) {
				t.Errorf("got %+v, want %q and %q", got, c.clears, c.says)
			}
		})
	}
}
