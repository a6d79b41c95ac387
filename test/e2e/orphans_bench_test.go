package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// BenchmarkOrphanLatency times how long a Witnessed orphan outlasts its last hold, a pause. The target is 5 seconds.
// Each round waits for a Node to die, so give it a count, as in -benchtime=5x.
func BenchmarkOrphanLatency(b *testing.B) {
	c := selfManaged(b)
	own := ownCluster{b, c.management}
	startOperator(b, c.management, "nodeCleanup.policy=Delete", "nodeCleanup.quiet=3s", "nodeCleanup.maxCount=100000", "nodeCleanup.maxPercent=100")
	c.awaitPin()

	var delays []time.Duration
	for b.Loop() {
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
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(delays).Seconds(), "p50-s")
	b.ReportMetric(slices.Max(delays).Seconds(), "max-s")
}
