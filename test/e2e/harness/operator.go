package harness

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"driftline.dev/driftline/test/lab"
)

// Operator is a replica of the operator, with the arguments and the rights that the chart gives it.
type Operator struct {
	T       testing.TB
	Cluster *lab.Cluster
	Shard   lab.Workload
	Replica *lab.OperatorReplica
}

// StartOperator installs the chart with the values, each as for helm --set, and runs the operator until the test ends.
func StartOperator(t testing.TB, cluster *lab.Cluster, helmSet ...string) *Operator {
	t.Helper()
	return StartShards(t, cluster, helmSet...)[0]
}

// StartShards is StartOperator for values that have shards.
func StartShards(t testing.TB, cluster *lab.Cluster, helmSet ...string) []*Operator {
	t.Helper()
	shards, err := cluster.InstallOperator(t.Context(), helmSet...)
	Must(t, err)
	// An earlier test's operator, which was killed, may have left its Lease.
	Must(t, cluster.FreeOperatorLease(t.Context()))
	var processes []*Operator
	for _, shard := range shards {
		processes = append(processes, Operator{T: t, Cluster: cluster, Shard: shard}.AddReplica())
	}
	return processes
}

// AddReplica starts another process of the same shard.
func (o Operator) AddReplica(flags ...string) *Operator {
	o.T.Helper()
	binary, err := BuildBinary()
	Must(o.T, err)
	o.Replica, err = o.Cluster.RunOperator(o.T.Context(), binary, o.Shard, flags...)
	Must(o.T, err)
	o.T.Cleanup(o.Replica.Kill)
	return &o
}

// Kill is kill -9, after which its Lease is free at once.
func (o Operator) Kill() {
	o.T.Helper()
	o.Replica.Kill()
	Must(o.T, o.Cluster.FreeOperatorLease(o.T.Context()))
}

// Start starts it again, and waits until it is ready.
func (o Operator) Start() {
	o.T.Helper()
	Must(o.T, o.Replica.Start(o.T.Context()))
}

// Stop sends SIGTERM and returns the exit code.
func (o Operator) Stop() int {
	o.T.Helper()
	code, err := o.Replica.Stop(o.T.Context())
	Must(o.T, err)
	return code
}

// Metrics returns one scrape.
func (o Operator) Metrics() string {
	o.T.Helper()
	metrics, err := HTTPGet(o.T.Context(), o.Replica.MetricsURL)
	Must(o.T, err)
	return metrics
}

// Log returns the output of all its runs.
func (o Operator) Log() string {
	o.T.Helper()
	log, err := os.ReadFile(o.Replica.LogPath())
	Must(o.T, err)
	return string(log)
}

// AddTarget gives the hub a ClusterTarget for the remote cluster, and a Secret of the same name.
func AddTarget(t testing.TB, hub *lab.Cluster, namespace, name string, remote *lab.Cluster) {
	t.Helper()
	Must(t, hub.AddTarget(t.Context(), namespace, name, remote.Kubeconfig))
}

// Gauges returns the value of each series, from one scrape.
func (o Operator) Gauges(ctx context.Context, series ...string) ([]float64, error) {
	metrics, err := HTTPGet(ctx, o.Replica.MetricsURL)
	if err != nil {
		return nil, err
	}
	values := make([]float64, len(series))
	for i, name := range series {
		_, rest, _ := strings.Cut(metrics, "\n"+name+" ")
		value, _, _ := strings.Cut(rest, "\n")
		if values[i], err = strconv.ParseFloat(value, 64); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return values, nil
}
