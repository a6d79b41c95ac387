package snapshot

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
)

type tree map[string]string

func (files tree) with(more tree) tree {
	all := maps.Clone(files)
	maps.Copy(all, more)
	return all
}

func (files tree) read(t *testing.T) (*Snapshot, error) {
	t.Helper()
	folder, content := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		content[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(folder, content); err != nil {
		t.Fatal(err)
	}
	snapshots, err := Read([]string{folder}, nil)
	if err != nil {
		return nil, err
	}
	return snapshots[0], nil
}

func list(kind, namespace string, names ...string) string {
	items := make([]string, len(names))
	for i, name := range names {
		items[i] = fmt.Sprintf(`{"metadata": {"namespace": %q, "name": %q}}`, namespace, name)
	}
	return fmt.Sprintf(`{"apiVersion": %q, "kind": "%sList", "items": [%s]}`, "v1", kind, strings.Join(items, ","))
}

// lookUp gives "found", "missing", or the error for an object. Without a name it gives the count that a view has.
func lookUp(t *testing.T, s *Snapshot, query string) string {
	t.Helper()
	fields := strings.Fields(query)
	kind := schema.ParseGroupKind(fields[0])
	if len(fields) == 1 {
		view, _ := s.View(time.Time{})
		set, err := kube.RawKind(kube.Spec{Group: kind.Group, Kind: kind.Kind}).In(view)
		return fmt.Sprint(len(set.All()), " ", set.Absent(), " ", err)
	}
	store, _ := s.Store()
	r, err := store.Resolve(t.Context(), kind.WithVersion("v1"))
	if err != nil {
		return err.Error()
	}
	namespace, name, _ := strings.Cut(fields[1], "/")
	fetched, exists := store.Fetch(t.Context(), r, namespace, []string{name})[name]
	switch {
	case !exists:
		return "missing"
	case fetched.Err != nil:
		return fetched.Err.Error()
	}
	return "found"
}

func TestWhatATreeLeftOutIsNotMissing(t *testing.T) {
	pods := func(namespace string, names ...string) string { return list("Pod", namespace, names...) }
	crd := func(kind, scope string) string {
		return fmt.Sprintf(`{"metadata": {"name": "%ss.a.dev"}, "spec": {"group": "a.dev", "scope": %q, "names": {"kind": %q}}}`, strings.ToLower(kind), scope, kind)
	}
	const widgets = `[{"apiVersion": "a.dev/v1", "kind": "Widget", "metadata": {"namespace": "shop", "name": "w"}}]`
	const custom = "cluster-resources/custom-resources/"
	clusterInfo := tree{
		"nodes.json": list("Node", "", "n"), "shop/pods.json": pods("shop", "web"), "shop/services.json": list("Service", "shop"), "shop/web/logs.txt": "{",
	}
	bundle := tree{
		"version.yaml": "apiVersion: troubleshoot.sh/v1beta2\nkind: SupportBundle\n", bundleVersionFile: `{"string": "v1.34.1"}`,
		"cluster-resources/groups.json": `[{"name": "apps"}]`, "cluster-resources/namespaces.json": list("Namespace", "", "shop", "idle"),
		"cluster-resources/pods/shop.json": pods("shop", "web"), "cluster-resources/pods/idle.json": pods("idle"),
		"cluster-resources/services/idle.json": list("Service", "idle"), "cluster-resources/services-errors.json": `{"shop": "forbidden"}`,
		"cluster-resources/nodes.json": "", "cluster-resources/nodes-errors.json": `["forbidden"]`, "cluster-resources/pods-errors.json": "null",
		"cluster-resources/custom-resource-definitions.json": `{"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinitionList", "items": [` +
			crd("Widget", "Namespaced") + "," + crd("Gadget", "Cluster") + "," + crd("Gizmo", "Cluster") + "]}",
		custom + "widgets.a.dev/shop.json": widgets, custom + "widgets.a.dev/shop.yaml": widgets, custom + "custom-resources-errors.json": `{"gizmos.a.dev": "forbidden"}`,
	}
	for name, test := range map[string]struct {
		files tree
		want  map[string]string
		notes string
	}{
		"cluster-info": {clusterInfo, map[string]string{
			"Pod shop/web": "found", "Pod shop/db": "missing", "Service shop/web": "missing", "Node /other": "missing", "Node": "1 false <nil>",
			"Pod other/web": "left out the Pod objects of namespace other", "ConfigMap shop/a": "taken without this kind",
			"Pod": "only some namespaces: shop", "PodDisruptionBudget.policy": "taken without this kind", "Widget.a.dev": "0 true <nil>",
		}, "covers only these namespaces: shop"},
		"cluster-info of all namespaces": {
			clusterInfo.with(tree{"kube-public/pods.json": pods("kube-public"), "kube-node-lease/pods.json": pods("kube-node-lease"), "widgets.json": widgets}),
			map[string]string{"Pod": "1 false <nil>", "Service": "only some namespaces", "Widget.a.dev other/w": "missing"}, "[]",
		},
		"a bundle": {bundle, map[string]string{
			"Pod shop/web": "found", "Pod idle/web": "missing", "Pod": "1 false <nil>", "Secret shop/a": "taken without this kind",
			"Service idle/web": "missing", "Service shop/web": "services-errors.json", "Service": "services-errors.json", "Node": "not read in full",
			"Widget.a.dev shop/w": "found", "Widget.a.dev idle/w": "missing", "Gadget.a.dev /g": "missing", "Gadget.a.dev": "0 false <nil>",
			"Gizmo.a.dev /g": "custom-resources-errors.json", "Gizmo.a.dev": "custom-resources-errors.json",
		}, "version.yaml"},
		"a bundle with damaged files": {
			bundle.with(tree{"cluster-resources/pods/idle.json": `{"items": [`, custom + "widgets.a.dev/idle.json": "[{", custom + "custom-resources-errors.json": `{}`}),
			map[string]string{"Pod shop/web": "found", "Pod idle/web": "cut off", "Pod": "cut off", "Widget.a.dev idle/w": "cut off"}, "groups.json",
		},
		"a bundle that could list no CRD": {
			bundle.with(tree{"cluster-resources/custom-resource-definitions.json": "", custom + "custom-resources-errors.json": `{"crdList": "forbidden"}`}),
			map[string]string{"NodePool.karpenter.sh": "custom-resources-errors.json"}, "version.yaml",
		},
		"a plain folder": {tree{"pods.json": pods("shop", "web"), "version.json": `{"clientVersion": {}}`}, map[string]string{"Pod": "1 false <nil>"}, "version.json"},
	} {
		t.Run(name, func(t *testing.T) {
			s, err := test.files.read(t)
			if err != nil {
				t.Fatal(err)
			}
			for query, want := range test.want {
				if got := lookUp(t, s, query); !strings.Contains(got, want) {
					t.Errorf("%s: got %q, want %q", query, got, want)
				}
			}
			if got := fmt.Sprint(s.Notes()); !strings.Contains(got, test.notes) {
				t.Errorf("the notes are %s, want %q", got, test.notes)
			}
			if _, has := test.files[bundleVersionFile]; has != (s.info().ServerVersion() == "v1.34.1") {
				t.Errorf("the server's version is %q", s.info().ServerVersion())
			}
		})
	}
}

func TestAFailedCommandsFileIsNotSkipped(t *testing.T) {
	for _, content := range []string{"", "Error from server (Forbidden): no\n", "a: b\n---\n" + list("Pod", "shop", "web")} {
		if _, err := (tree{"nodes.json": list("Node", "", "n"), "pods.yaml": content}).read(t); err == nil || !strings.Contains(err.Error(), "pods.yaml") {
			t.Errorf("%q gives %v", content, err)
		}
	}
}
