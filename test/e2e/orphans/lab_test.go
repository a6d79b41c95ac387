package orphans

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// orphanLab is one operator, whose Clusters all have their Nodes in one workload cluster.
type orphanLab struct {
	management, workload *lab.Cluster
	operator             *harness.Operator
}

// populate gives a new Cluster its two Machines, and takes it out of the lab when the test ends.
func (l orphanLab) populate(t *testing.T, cluster harness.CAPICluster) *harness.OrphanCluster {
	t.Helper()
	c := &harness.OrphanCluster{CAPICluster: cluster, NodeCluster: l.workload, Report: "cluster-" + cluster.Name}
	t.Cleanup(c.Leave)
	c.AddMachines(harness.Keeper, harness.Victim)
	return c
}

// leaky makes a Cluster whose Nodes Cluster API leaves behind.
func (l orphanLab) leaky(t *testing.T, name string) *harness.OrphanCluster {
	t.Helper()
	return l.populate(t, harness.CreateLeakyCAPICluster(t, l.management, l.workload, name))
}

// managed makes a Cluster whose Nodes Cluster API deletes.
func (l orphanLab) managed(t *testing.T, name string) *harness.OrphanCluster {
	t.Helper()
	return l.managedThrough(t, name, l.workload.Kubeconfig)
}

// managedThrough is managed, for a Cluster API that reaches the Nodes through that kubeconfig.
func (l orphanLab) managedThrough(t *testing.T, name, kubeconfig string) *harness.OrphanCluster {
	t.Helper()
	route := &lab.Cluster{Kubeconfig: kubeconfig, Config: l.workload.Config}
	return l.populate(t, harness.CreateCAPICluster(t, l.management, route, name, harness.NewVersion))
}

func newOrphanLab(t *testing.T) orphanLab {
	t.Helper()
	l := orphanLab{management: labtest.NewCluster(t, capi.Management), workload: labtest.NewCluster(t, lab.NodeLifecycle)}
	l.operator = harness.StartOperator(t, l.management, "clusterTargets.enabled=true", "nodeCleanup.clusterAPISecrets=true",
		"nodeCleanup.quiet=3s", "nodeCleanup.grace=4s", "nodeCleanup.maxCount=100", "nodeCleanup.maxPercent=100")
	return l
}

// awaitSeries waits for a series that has all the parts and the value 1.
func (l orphanLab) awaitSeries(t *testing.T, parts ...string) {
	t.Helper()
	awaitLine(t, l.operator.Metrics, append(parts, "} 1\n")...)
}

func awaitLine(t *testing.T, text func() string, parts ...string) {
	t.Helper()
	labtest.Eventually(t, "a line with "+strings.Join(parts, " and "), func(context.Context) error {
		for line := range strings.Lines(text()) {
			if !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(line, part) }) {
				return nil
			}
		}
		return errors.New("there is none")
	})
}

func (l orphanLab) link(t *testing.T) *lab.Link {
	t.Helper()
	link, err := l.workload.NewLink()
	harness.Must(t, err)
	t.Cleanup(link.Close)
	return link
}

func sideBySide(t *testing.T, tests map[string]func(*testing.T)) {
	t.Helper()
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}
