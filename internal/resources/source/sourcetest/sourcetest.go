// Package sourcetest has an in-memory cluster, for testing sources and comparisons without an API server.
package sourcetest

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/snapshot"
	"driftline.dev/driftline/internal/resources/source"
)

// Cluster is a kube.Store that tests edit. Its zero value is ready, and it is safe for concurrent use.
type Cluster struct {
	mu      sync.Mutex
	objects map[string]object
	errs    map[string]error
}

type object struct {
	metav1.PartialObjectMetadata
	json []byte
}

func resource(apiVersion, kind string, namespaced bool, names ...string) kube.Resource {
	return kube.Resource{GroupVersionKind: schema.FromAPIVersionAndKind(apiVersion, kind), Namespaced: namespaced, Names: names}
}

// served are the kinds of every Cluster. A Widget has no built-in schema.
var served = []kube.Resource{
	resource("v1", "ConfigMap", true, "configmaps", "cm"),
	resource("v1", "Secret", true, "secrets"),
	resource("v1", "Pod", true, "pods"),
	resource("v1", "Namespace", false, "namespaces"),
	resource("apps/v1", "Deployment", true, "deployments", "deploy"),
	resource("autoscaling/v2", "HorizontalPodAutoscaler", true, "horizontalpodautoscalers"),
	resource("apiextensions.k8s.io/v1", "CustomResourceDefinition", false, "customresourcedefinitions"),
	resource("example.com/v1", "Widget", true, "widgets"),
}

// New returns a cluster that holds the objects, each written as YAML.
func New(objects ...string) *Cluster {
	c := new(Cluster)
	c.Put(objects...)
	return c
}

// JSON converts an object that is written as YAML.
func JSON(written string) []byte {
	data, err := yaml.YAMLToJSON([]byte(written))
	if err != nil {
		panic(err)
	}
	return data
}

// Put adds or replaces objects, each written as YAML.
func (c *Cluster) Put(objects ...string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.objects == nil {
		c.objects = map[string]object{}
	}
	for _, written := range objects {
		o := object{json: JSON(written)}
		if err := json.Unmarshal(o.json, &o.PartialObjectMetadata); err != nil {
			panic(err)
		}
		c.objects[o.Kind+"/"+o.Namespace+"/"+o.Name] = o
	}
}

// Fail makes each read of a kind fail with err, or with nil succeed again. The kind "" is discovery of all kinds.
func (c *Cluster) Fail(kind string, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.errs == nil {
		c.errs = map[string]error{}
	}
	c.errs[kind] = err
}

// Named presents the cluster to a source.
func (c *Cluster) Named(name string) source.Cluster {
	return source.Cluster{Name: name, Store: c, View: c.View}
}

// View returns the objects as they are now, read as a dump.
func (c *Cluster) View() (*kube.View, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var dump []byte
	for _, o := range c.objects {
		dump = append(append(dump, o.json...), '\n')
	}
	snapshots, err := snapshot.Read([]string{"-"}, bytes.NewReader(dump))
	if err != nil {
		return nil, err
	}
	return snapshots[0].View(time.Time{})
}

// Resolve implements kube.Store.
func (c *Cluster) Resolve(_ context.Context, kind schema.GroupVersionKind) (kube.Resource, error) {
	for _, r := range served {
		if r.GroupVersionKind == kind {
			return r, nil
		}
	}
	return kube.Resource{}, fmt.Errorf("%s is %w", kind.Kind, kube.ErrNotInstalled)
}

// Resources implements kube.Store.
func (c *Cluster) Resources(context.Context) ([]kube.Resource, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(served), c.errs[""]
}

// Fetch implements kube.Store.
func (c *Cluster) Fetch(_ context.Context, r kube.Resource, namespace string, names []string) map[string]kube.Fetched {
	c.mu.Lock()
	defer c.mu.Unlock()
	found := map[string]kube.Fetched{}
	for _, name := range names {
		if err := c.errs[r.Kind]; err != nil {
			found[name] = kube.Fetched{Err: err}
		} else if o, ok := c.objects[r.Kind+"/"+namespace+"/"+name]; ok {
			found[name] = kube.Fetched{JSON: o.json}
		}
	}
	return found
}

// List implements kube.Store.
func (c *Cluster) List(_ context.Context, r kube.Resource, namespace, selector string) ([][]byte, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.errs[r.Kind]; err != nil {
		return nil, err
	}
	parsed, err := labels.Parse(selector)
	if err != nil {
		return nil, err
	}
	var listed [][]byte
	for _, key := range slices.Sorted(maps.Keys(c.objects)) {
		o := c.objects[key]
		if o.Kind == r.Kind && (namespace == "" || !r.Namespaced || o.Namespace == namespace) && parsed.Matches(labels.Set(o.Labels)) {
			listed = append(listed, o.json)
		}
	}
	return listed, nil
}

// Summary writes what a source yielded, or its error, as one line for a test to compare.
func Summary(set *source.Set, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	var parts []string
	for _, item := range set.Items {
		o := item.Object()
		namespace := o.Namespace
		if namespace == "" {
			namespace = item.Provenance().DefaultNamespace
		}
		parts = append(parts, o.Kind+" "+kube.Key{Namespace: namespace, Name: o.Name}.String())
	}
	for _, r := range set.Verdicts {
		parts = append(parts, fmt.Sprintf("%s %s %s (%s)", r.State, r.Kind, r.Name, r.Message))
	}
	for _, gap := range set.Gaps {
		parts = append(parts, fmt.Sprintf("gap in %s (%v)", gap.Cluster, gap.Err))
	}
	return strings.Join(append(parts, set.Notes...), "; ")
}

// ConfigMap returns a ConfigMap whose only key is mode.
func ConfigMap(namespace, name, mode string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: %q, name: %q}, data: {mode: %q}}", namespace, name, mode)
}

// HelmRelease returns the Secret of a release whose first revision is deployed.
func HelmRelease(namespace, name, manifest string) string {
	encode := base64.StdEncoding.EncodeToString
	release := JSON(fmt.Sprintf("{name: %q, version: 1, manifest: %q}", name, manifest))
	return fmt.Sprintf(`{apiVersion: v1, kind: Secret, data: {release: %q}, metadata: {namespace: %q, name: sh.helm.release.v1.%s.v1,
  labels: {owner: helm, name: %[3]q, version: "1", status: deployed}}}`, encode([]byte(encode(release))), namespace, name)
}

// Placement returns a KubeFleet placement of the ConfigMap shop/settings in the member cluster west, with its mode in
// the hub and in the member. With a namespace it is a ResourcePlacement.
func Placement(namespace, name, desired, live string) string {
	const settings = "version: v1, kind: ConfigMap, namespace: shop, name: settings"
	kind, diffed := "ClusterResourcePlacement", ""
	if namespace != "" {
		kind = "ResourcePlacement"
	}
	if desired != live {
		diffed = fmt.Sprintf("{%s, observedDiffs: [{path: /data/mode, valueInHub: %q, valueInMember: %q}]}", settings, desired, live)
	}
	return fmt.Sprintf(`{apiVersion: placement.kubernetes-fleet.io/v1beta1, kind: %s, metadata: {namespace: %q, name: %q},
  spec: {strategy: {applyStrategy: {type: ReportDiff}}}, status: {selectedResources: [{%s}],
  placementStatuses: [{clusterName: west, conditions: [{type: DiffReported, status: "True"}], diffedPlacements: [%s]}]}}`, kind, namespace, name, settings, diffed)
}
