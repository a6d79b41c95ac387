package compat

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// The Nodes of the Machines dead and living in scene.yaml.
const deadOrphan, livingOrphan = "fleet-dead", "fleet-living"

// scene is a cluster with one of each kind of trouble, because some metrics and fields are absent while all is well.
type scene struct {
	*lab.Cluster

	t *testing.T
	// The operator's addresses.
	metrics, probes, page string
}

func startScene(t *testing.T) *scene {
	t.Helper()
	s := &scene{t: t, Cluster: labtest.NewCluster(t, capi.Management, lab.NodeLifecycle, lab.KarpenterWithoutLease)}
	ctx := t.Context()
	version, err := s.Version()
	must(t, err)
	fleet := capi.Cluster{Namespace: "fleet", Name: "self", Management: s.Cluster, Workload: s.Cluster}
	must(t, fleet.Create(ctx, version.String()))
	// Cluster API then leaves the Nodes of deleted Machines behind.
	must(t, fleet.Patch(ctx, capi.LabControlPlane, fleet.Name, `{spec: {unmanaged: true}}`))
	must(t, fleet.CreatePool(ctx, capi.Pool{Kind: capi.MachineDeployment, Name: "general", Replicas: 1, Version: version.Plus(-1)}))
	s.startOperator()
	must(t, s.Apply(ctx, strings.ReplaceAll(string(read(t, testdata, "scene.yaml")), "$VERSION", version.String())))
	must(t, s.AddTarget(ctx, "shop", "west", s.Kubeconfig))

	_, err = fleet.AwaitMachines(ctx, "general", 1, "to be available", capi.Available)
	must(t, err)
	s.driftNodePool(version.String())
	s.orphan(fleet, "dead")
	s.orphan(fleet, "living")
	must(t, s.Patch(ctx, object("v1", "Node", "", deadOrphan), `{metadata: {annotations: {kwok.x-k8s.io/node: null}}}`))

	s.await(ours("PoolReport", lab.OperatorNamespace, "nodepool-web"), `"state":"Blocked"`)
	s.await(ours("PoolReport", lab.OperatorNamespace, "nodepool-idle"), `"state":"Current"`)
	s.await(ours("Baseline", "shop", "shop"), `"observedDrifts"`)
	s.await(ours("ClusterTarget", "shop", "west"), `"serverVersion"`)
	s.await(ours("ClusterReport", lab.OperatorNamespace, "local"), `"deletedNodes"`, `"orphanCount":1`, `"skew"`)
	return s
}

// startOperator does not use lab.Operator, which keeps the addresses of the probes to itself.
func (s *scene) startOperator() {
	shards, err := s.InstallOperator(s.t.Context(), "baselines.enabled=true", "clusterTargets.enabled=true",
		"nodeCleanup.policy=Delete", "nodeCleanup.quiet=3s", "nodeCleanup.interval=1h")
	must(s.t, err)
	args := append([]string{}, shards[0].Args...)
	args = append(args, "--kubeconfig="+shards[0].Kubeconfig, "--leader-elect=false")
	for flag, url := range map[string]*string{"metrics-bind-address": &s.metrics, "health-probe-bind-address": &s.probes, "ui-listen": &s.page} {
		port, err := lab.FreePort()
		must(s.t, err)
		*url = fmt.Sprintf("http://127.0.0.1:%d", port)
		args = append(args, fmt.Sprintf("--%s=127.0.0.1:%d", flag, port))
	}
	must(s.t, s.Run(s.t.Context(), lab.Command{Name: "operator", Path: binary(s.t), Args: args, Ready: func(ctx context.Context) error {
		probe, err := get(ctx, s.probes+"/readyz")
		if err == nil && probe.status != http.StatusOK {
			return fmt.Errorf("/readyz answers %d", probe.status)
		}
		return err
	}}))
}

// driftNodePool edits the pool web, whose budget of 0 then blocks it.
func (s *scene) driftNodePool(version string) {
	ctx := s.t.Context()
	var nodes corev1.NodeList
	labtest.Eventually(s.t, "the Node of web", func(ctx context.Context) error {
		err := s.Client.List(ctx, &nodes, client.MatchingLabels{"karpenter.sh/nodepool": "web", "karpenter.sh/initialized": "true"})
		if err == nil && len(nodes.Items) != 1 {
			return fmt.Errorf("there are %d", len(nodes.Items))
		}
		return err
	})
	// The skew is known only if every kubelet has a version that can be ordered, and KWOK's cannot.
	kubelet := fmt.Appendf(nil, `{"status": {"nodeInfo": {"kubeletVersion": %q}}}`, version)
	must(s.t, s.Client.Status().Patch(ctx, &nodes.Items[0], client.RawPatch(types.MergePatchType, kubelet)))
	must(s.t, s.Patch(ctx, object("karpenter.sh/v1", "NodePool", "", "web"), `{spec: {template: {metadata: {labels: {release: r2}}}}}`))
}

// orphan deletes a Machine, and holds it at its hook until the operator has recorded that.
func (s *scene) orphan(fleet capi.Cluster, machine string) {
	ctx := s.t.Context()
	must(s.t, fleet.Await(ctx, capi.Machine, machine, "to be available", capi.Available))
	must(s.t, fleet.Await(ctx, capi.LabControlPlane, fleet.Name, "to be unmanaged", func(o capi.Object) bool { return o.Status.ObservedGeneration == o.Generation }))
	must(s.t, s.Client.Delete(ctx, capi.Machine.Named(fleet.Namespace, machine)))
	labtest.Eventually(s.t, "a ledger to record "+machine, func(context.Context) error {
		if ledgers := s.ledgers(); !slices.ContainsFunc(ledgers, func(ledger unstructured.Unstructured) bool {
			return ledger.GetAnnotations()["driftline.dev/cluster"] == "local" && strings.Contains(fmt.Sprint(ledger.Object["data"]), `"name":"`+machine+`"`)
		}) {
			return fmt.Errorf("they are %v", ledgers)
		}
		return nil
	})
	must(s.t, fleet.Patch(ctx, capi.Machine, machine, `{metadata: {annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/hold: null}}}`))
}

func object(apiVersion, kind, namespace, name string) *unstructured.Unstructured {
	o := new(unstructured.Unstructured)
	o.SetAPIVersion(apiVersion)
	o.SetKind(kind)
	o.SetNamespace(namespace)
	o.SetName(name)
	return o
}

func ours(kind, namespace, name string) *unstructured.Unstructured {
	return object(v1alpha1.GroupVersion.String(), kind, namespace, name)
}

// await waits until the object's status, as JSON, has all the texts.
func (s *scene) await(o *unstructured.Unstructured, texts ...string) {
	s.t.Helper()
	labtest.Eventually(s.t, fmt.Sprintf("%s %s to have %s", o.GetKind(), o.GetName(), texts), func(ctx context.Context) error {
		if err := s.Client.Get(ctx, client.ObjectKeyFromObject(o), o); err != nil {
			return err
		}
		status, err := json.Marshal(o.Object["status"])
		if slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(string(status), text) }) {
			return fmt.Errorf("it has %s", status)
		}
		return err
	})
}

func (s *scene) list(apiVersion, kind string, options ...client.ListOption) []unstructured.Unstructured {
	s.t.Helper()
	var list unstructured.UnstructuredList
	list.SetAPIVersion(apiVersion)
	list.SetKind(kind + "List")
	must(s.t, s.Client.List(s.t.Context(), &list, options...))
	return list.Items
}

func (s *scene) ourObjects() (objects []unstructured.Unstructured) {
	for _, crd := range readCRDs(s.t) {
		objects = append(objects, s.list(v1alpha1.GroupVersion.String(), crd.Spec.Names.Kind)...)
	}
	return objects
}

func (s *scene) ledgers() []unstructured.Unstructured {
	return s.list("v1", "ConfigMap", client.InNamespace(lab.OperatorNamespace), client.HasLabels{"driftline.dev/ledger"})
}

// saveStoredData saves what the release wrote, and what it reads in that.
func (s *scene) saveStoredData() {
	for file, objects := range map[string][]unstructured.Unstructured{objectsFile: s.ourObjects(), ledgersFile: s.ledgers()} {
		for i := range objects {
			objects[i].SetManagedFields(nil) // As kubectl get does.
		}
		content, err := yaml.Marshal(newList(objects))
		must(s.t, err)
		save(s.t, file, content)
	}
	for _, format := range snapshotFormats {
		save(s.t, snapshotFile(format), output(s.t, "snapshot", "--kubeconfig", s.Kubeconfig, "-o", format))
	}
	save(s.t, "stored.txt", readStoredData(s.t, filepath.Join(testdata, *record)).text())
}
