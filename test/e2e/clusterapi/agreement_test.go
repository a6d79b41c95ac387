package clusterapi

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// expectAgreement checks what must hold in whatever state a test has brought its Cluster to.
func expectAgreement(c harness.CAPICluster, pool capi.Pool) {
	c.T.Helper()
	expectVersionsOfClusterAPI(c)
	expectSameVerdict(c, pool, "a snapshot", func() []byte { return []byte(c.Run(harness.ExitYes, "snapshot").Stdout.String()) })
	expectSameVerdict(c, pool, "a v1beta1 dump", func() []byte { return dumpV1beta1(c) })
}

// expectSameVerdict compares the verdict from a file with the live one, at a moment when that stands still.
func expectSameVerdict(c harness.CAPICluster, pool capi.Pool, source string, capture func() []byte) {
	c.T.Helper()
	path := filepath.Join(c.T.TempDir(), "objects")
	var live harness.PoolResult
	labtest.Eventually(c.T, "the pool to stand still", func(context.Context) error {
		before := c.Explain(pool)
		harness.Must(c.T, os.WriteFile(path, capture(), 0o600))
		if live = c.Explain(pool); !reflect.DeepEqual(before, live) {
			return fmt.Errorf("it went from %+v to %+v", before, live)
		}
		return nil
	})
	got := harness.Run(c.T, "", harness.ExitYes, "explain", pool.Name, "--snapshot", path, "-o", "json").Pools().Pool(c.T, pool.Name)
	got.Context = live.Context
	if !reflect.DeepEqual(got, live) {
		c.T.Errorf("from %s: %+v\nfrom the cluster: %+v", source, got, live)
	}
}

// dumpV1beta1 returns what kubectl would print, with Cluster API's kinds converted by its webhook.
func dumpV1beta1(c harness.CAPICluster) []byte {
	c.T.Helper()
	kinds := []capi.Kind{
		capi.LabCluster, capi.LabControlPlane, capi.LabMachineTemplate, capi.LabConfigTemplate, capi.LabMachine, capi.LabConfig, capi.LabMachinePool,
	}
	for _, kind := range []capi.Kind{capi.ClusterKind, capi.MachineDeployment, capi.MachineSet, capi.MachinePool, capi.Machine} {
		kind.Version = "v1beta1"
		kinds = append(kinds, kind)
	}
	dump := &unstructured.UnstructuredList{}
	dump.SetAPIVersion("v1")
	dump.SetKind("List")
	for _, kind := range kinds {
		list := kind.NewList()
		harness.Must(c.T, c.Management.Client.List(c.T.Context(), list, client.InNamespace(c.Namespace)))
		dump.Items = append(dump.Items, list.Items...)
	}
	data, err := dump.MarshalJSON()
	harness.Must(c.T, err)
	if !strings.Contains(string(data), `"v1beta2":{"conditions"`) {
		c.T.Fatalf("the objects were not converted: %.2000s", data)
	}
	return data
}

// versionLists holds a list for each part of a Cluster that has one, as text.
type versionLists map[string]string

func (lists versionLists) add(part string, counts []harness.VersionCount) {
	for _, count := range counts {
		lists[part] += fmt.Sprintf("%s×%d ", strings.TrimPrefix(count.Version, "v"), count.Replicas)
	}
}

// expectVersionsOfClusterAPI waits for agreement, because Cluster API sums its lists one level at a time.
func expectVersionsOfClusterAPI(c harness.CAPICluster) {
	c.T.Helper()
	labtest.Eventually(c.T, "versions to agree with status.versions", func(context.Context) error {
		got, want := versionsByDriftline(c), versionsByClusterAPI(c)
		if want["workers"] == "" || !reflect.DeepEqual(got, want) {
			return fmt.Errorf("got %q, while Cluster API has %q", got, want)
		}
		return nil
	})
}

func versionsByDriftline(c harness.CAPICluster) versionLists {
	c.T.Helper()
	var document harness.VersionsDocument
	c.Run(harness.ExitYes, "versions", "-o", "json").Decode(&document)
	lists := versionLists{}
	for _, cluster := range document.Clusters {
		if cluster.Namespace != c.Namespace || cluster.Name != c.Name {
			continue
		}
		lists.add("control plane", cluster.ControlPlane.Versions)
		lists.add("workers", cluster.Workers.Versions)
		for _, pool := range cluster.Pools {
			if pool.Kind != capi.LabControlPlane.Kind {
				lists.add(pool.Kind+"/"+pool.Name, pool.Versions)
			}
			if pool.Kind == capi.MachineDeployment.Kind {
				for _, set := range pool.MachineSets {
					lists.add(capi.MachineSet.Kind+"/"+set.Name, set.Versions)
				}
			}
		}
	}
	return lists
}

func versionsByClusterAPI(c harness.CAPICluster) versionLists {
	c.T.Helper()
	lists := versionLists{}
	add := func(part string, status capi.Versioned) {
		for _, count := range status.Versions {
			lists.add(part, []harness.VersionCount{harness.VersionCount(count)})
		}
	}
	cluster, err := c.Get(c.T.Context(), capi.ClusterKind, c.Name)
	harness.Must(c.T, err)
	add("control plane", cluster.Status.ControlPlane)
	add("workers", cluster.Status.Workers)
	for _, kind := range []capi.Kind{capi.MachineDeployment, capi.MachineSet, capi.MachinePool} {
		objects, err := c.List(c.T.Context(), kind)
		harness.Must(c.T, err)
		for _, object := range objects {
			add(kind.Kind+"/"+object.Name, object.Status.Versioned)
		}
	}
	return lists
}
