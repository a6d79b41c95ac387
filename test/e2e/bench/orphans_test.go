package bench

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
)

// BenchmarkOrphanLatency times how long a Witnessed orphan outlasts its last hold, a pause.
func BenchmarkOrphanLatency(b *testing.B) {
	c := harness.SelfManaged(b)
	own := harness.OwnCluster{T: b, Cluster: c.Management}
	harness.StartOperator(b, c.Management, "nodeCleanup.policy=Delete", "nodeCleanup.quiet=3s", "nodeCleanup.maxCount=100000", "nodeCleanup.maxPercent=100")
	c.AwaitPin()

	var delays []float64
	for range *benchRounds {
		machine := fmt.Sprint("victim-", len(delays))
		own.PausedOrphans(c, machine)
		updates, err := c.NodeCluster.Client.Watch(b.Context(), &corev1.NodeList{}, client.MatchingFields{"metadata.name": c.NodeOf(machine)})
		harness.Must(b, err)
		delays = append(delays, timed(func() {
			c.Pause(false)
			for update := range updates.ResultChan() {
				if update.Type == watch.Deleted {
					return
				}
			}
			b.Fatal("the watch ended")
		}))
		updates.Stop()
	}
	heading("Deleting a witnessed orphan. The median is %.2f s", percentile(delays, 50))
	atMost("the longest from its last hold clearing", slices.Max(delays), "s", 5)
}
