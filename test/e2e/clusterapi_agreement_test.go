package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// expectAgreement checks what must hold in whatever state a test has brought its Cluster to.
func (c capiCluster) expectAgreement(pool capi.Pool) {
	c.t.Helper()
	c.expectVersionsOfClusterAPI()
	c.expectSameVerdict(pool, "a snapshot", func() []byte { return []byte(c.run(exitYes, "snapshot").stdout.String()) })
	c.expectSameVerdict(pool, "a v1beta1 dump", c.dumpV1beta1)
}

// expectSameVerdict compares the verdict from a file with the live one, at a moment when that stands still.
func (c capiCluster) expectSameVerdict(pool capi.Pool, source string, capture func() []byte) {
	c.t.Helper()
	path := filepath.Join(c.t.TempDir(), "objects")
	var live poolResult
	labtest.Eventually(c.t, "the pool to stand still", func(context.Context) error {
		before := c.explain(pool)
		must(c.t, os.WriteFile(path, capture(), 0o600))
		if live = c.explain(pool); !reflect.DeepEqual(before, live) {
			return fmt.Errorf("it went from %+v to %+v", before, live)
		}
		return nil
	})
	got := run(c.t, "", exitYes, "explain", pool.Name, "--snapshot", path, "-o", "json").pools().pool(c.t, pool.Name)
	got.Context = live.Context
	if !reflect.DeepEqual(got, live) {
		c.t.Errorf("from %s: %+v\nfrom the cluster: %+v", source, got, live)
	}
}

// dumpV1beta1 returns what kubectl would print, with Cluster API's kinds converted by its webhook.
func (c capiCluster) dumpV1beta1() []byte {
	c.t.Helper()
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
		must(c.t, c.Management.Client.List(c.t.Context(), list, client.InNamespace(c.Namespace)))
		dump.Items = append(dump.Items, list.Items...)
	}
	data, err := dump.MarshalJSON()
	must(c.t, err)
	if !strings.Contains(string(data), `"v1beta2":{"conditions"`) {
		c.t.Fatalf("the objects were not converted: %.2000s", data)
	}
	return data
}

// versionLists holds a list for each part of a Cluster that has one, as text.
type versionLists map[string]string

func (lists versionLists) add(part string, counts []versionCount) {
	for _, count := range counts {
		lists[part] += fmt.Sprintf("%s×%d ", strings.TrimPrefix(count.Version, "v"), count.Replicas)
	}
}

// expectVersionsOfClusterAPI waits for agreement, because Cluster API sums its lists one level at a time.
func (c capiCluster) expectVersionsOfClusterAPI() {
	c.t.Helper()
	labtest.Eventually(c.t, "versions to agree with status.versions", func(context.Context) error {
		got, want := c.versionsByDriftline(), c.versionsByClusterAPI()
		if want["workers"] == "" || !reflect.DeepEqual(got, want) {
			return fmt.Errorf("got %q, while Cluster API has %q", got, want)
		}
		return nil
	})
}

func (c capiCluster) versionsByDriftline() versionLists {
	c.t.Helper()
	var document versionsDocument
	c.run(exitYes, "versions", "-o", "json").decode(&document)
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

func (c capiCluster) versionsByClusterAPI() versionLists {
	c.t.Helper()
	lists := versionLists{}
	add := func(part string, status capi.Versioned) {
		for _, count := range status.Versions {
			lists.add(part, []versionCount{versionCount(count)})
		}
	}
	cluster, err := c.Get(c.t.Context(), capi.ClusterKind, c.Name)
	must(c.t, err)
	add("control plane", cluster.Status.ControlPlane)
	add("workers", cluster.Status.Workers)
	for _, kind := range []capi.Kind{capi.MachineDeployment, capi.MachineSet, capi.MachinePool} {
		objects, err := c.List(c.t.Context(), kind)
		must(c.t, err)
		for _, object := range objects {
			add(kind.Kind+"/"+object.Name, object.Status.Versioned)
		}
	}
	return lists
}
