package e2e

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// BenchmarkOrphanLatency times how long a Witnessed orphan outlasts its last hold, a pause.
func BenchmarkOrphanLatency(b *testing.B) {
	c := selfManaged(b)
	own := ownCluster{b, c.management}
	startOperator(b, c.management, "nodeCleanup.policy=Delete", "nodeCleanup.quiet=3s", "nodeCleanup.maxCount=100000", "nodeCleanup.maxPercent=100")
	c.awaitPin()

	var delays []float64
	for range *benchRounds {
		machine := fmt.Sprint("victim-", len(delays))
		own.pausedOrphans(c, machine)
		updates, err := c.workload.Client.Watch(b.Context(), &corev1.NodeList{}, client.MatchingFields{"metadata.name": c.nodeOf(machine)})
		must(b, err)
		delays = append(delays, timed(func() {
			c.pause(false)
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
