package e2e

import (
	"os"
	"testing"

	"driftline.dev/driftline/test/lab"
)

// operatorProcess is a replica of the operator, with the arguments and the rights that the chart gives it.
type operatorProcess struct {
	t       testing.TB
	cluster *lab.Cluster
	shard   lab.Workload
	replica *lab.OperatorReplica
}

// startOperator installs the chart with the values, each as for helm --set, and runs the operator until the test ends.
func startOperator(t testing.TB, cluster *lab.Cluster, helmSet ...string) *operatorProcess {
	t.Helper()
	return startShards(t, cluster, helmSet...)[0]
}

// startShards is startOperator for values that have shards.
func startShards(t testing.TB, cluster *lab.Cluster, helmSet ...string) []*operatorProcess {
	t.Helper()
	shards, err := cluster.InstallOperator(t.Context(), helmSet...)
	must(t, err)
	var processes []*operatorProcess
	for _, shard := range shards {
		processes = append(processes, operatorProcess{t: t, cluster: cluster, shard: shard}.AddReplica())
	}
	return processes
}

// AddReplica starts another process of the same shard.
func (o operatorProcess) AddReplica(flags ...string) *operatorProcess {
	o.t.Helper()
	binary, err := buildBinary()
	must(o.t, err)
	o.replica, err = o.cluster.RunOperator(o.t.Context(), binary, o.shard, flags...)
	must(o.t, err)
	o.t.Cleanup(o.replica.Kill)
	return &o
}

// Kill is kill -9, after which its Lease is free at once.
func (o operatorProcess) Kill() {
	o.t.Helper()
	o.replica.Kill()
	must(o.t, o.cluster.FreeOperatorLease(o.t.Context()))
}

// Start starts it again, and waits until it is ready.
func (o operatorProcess) Start() {
	o.t.Helper()
	must(o.t, o.replica.Start(o.t.Context()))
}

// Stop sends SIGTERM and returns the exit code.
func (o operatorProcess) Stop() int {
	o.t.Helper()
	code, err := o.replica.Stop(o.t.Context())
	must(o.t, err)
	return code
}

func (o operatorProcess) Metrics() string {
	o.t.Helper()
	metrics, err := httpGet(o.t.Context(), o.replica.MetricsURL)
	must(o.t, err)
	return metrics
}

// Log returns the output of all its runs.
func (o operatorProcess) Log() string {
	o.t.Helper()
	log, err := os.ReadFile(o.replica.LogPath())
	must(o.t, err)
	return string(log)
}

// addTarget gives the hub a ClusterTarget for the remote cluster, and a Secret of the same name.
func addTarget(t testing.TB, hub *lab.Cluster, namespace, name string, remote *lab.Cluster) {
	t.Helper()
	must(t, hub.AddTarget(t.Context(), namespace, name, remote.Kubeconfig))
}
