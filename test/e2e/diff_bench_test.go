package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

const benchDeployment = `---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: app-%[1]d
  namespace: default
  labels: {app: app-%[1]d, team: shop}
spec:
  replicas: 2
  selector:
    matchLabels: {app: app-%[1]d}
  template:
    metadata:
      labels: {app: app-%[1]d}
    spec:
      containers:
      - name: app
        image: registry.example/app:1.4
        env:
        - {name: MODE, value: live}
        ports:
        - containerPort: 8080
        readinessProbe:
          httpGet: {path: /ready, port: 8080}
        resources:
          requests: {cpu: 0.5, memory: 1024Mi}
`

// BenchmarkDiff runs kubectl and Driftline in turn on 1,000 Deployments that are in sync.
func BenchmarkDiff(b *testing.B) {
	cluster := labtest.NewCluster(b)
	var manifests strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&manifests, benchDeployment, i)
	}
	must(b, cluster.Apply(b.Context(), manifests.String()))
	file := diffRunFile(b, manifests.String())
	run(b, cluster.Kubeconfig, exitYes, "diff", "-f", file) // Builds the binary.

	var theirs, ours []time.Duration
	for b.Loop() {
		theirs = append(theirs, timed(func() { use(b, cluster, lab.Kubectl, "diff --server-side --field-manager lab -f", file) }))
		ours = append(ours, timed(func() { run(b, cluster.Kubeconfig, exitYes, "diff", "-f", file) }))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(theirs).Seconds(), "kubectl-s")
	b.ReportMetric(median(ours).Seconds(), "driftline-s")
	b.ReportMetric(float64(median(theirs))/float64(median(ours)), "times-faster")
}

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}
