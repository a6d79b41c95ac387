package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// BenchmarkOperatorLatency adds Nodes to a group, and times how long each takes to show in its PoolReport.
func BenchmarkOperatorLatency(b *testing.B) {
	cluster := labtest.NewCluster(b)
	startOperator(b, cluster)
	watcher, err := client.NewWithWatch(cluster.Config, client.Options{})
	must(b, err)
	reports := &unstructured.UnstructuredList{}
	reports.SetGroupVersionKind(ourObject("PoolReportList", "", "").GroupVersionKind())
	updates, err := watcher.Watch(b.Context(), reports)
	must(b, err)
	defer updates.Stop()
	awaitConditions[conditioned](b, cluster, ourObject("ClusterReport", reportsNamespace, "local"), "Ready=True")

	var delays []time.Duration
	for random := rand.New(rand.NewPCG(1, 1)); b.Loop(); {
		// Changes must fall at all phases of the operator's passes.
		time.Sleep(time.Duration(random.IntN(300)) * time.Millisecond)
		member := capi.NewNode(fmt.Sprint("node-", len(delays)), "v1.34.3")
		member.Labels = map[string]string{"agentpool": "bench"}
		delays = append(delays, timed(func() {
			must(b, cluster.Client.Create(b.Context(), member))
			for update := range updates.ResultChan() {
				if nodes, _, _ := unstructured.NestedInt64(update.Object.(*unstructured.Unstructured).Object, "status", "nodes"); nodes > int64(len(delays)) {
					return
				}
			}
			b.Fatal("the watch ended")
		}))
	}
	slices.Sort(delays)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(delays).Seconds(), "p50-s")
	b.ReportMetric(delays[len(delays)*99/100].Seconds(), "p99-s")
}
