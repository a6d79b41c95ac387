package harness

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// Baseline is a Baseline in a hub.
type Baseline struct {
	T   testing.TB
	Hub *lab.Cluster
	Key client.ObjectKey
}

// ApplyBaseline creates or updates a Baseline, with its spec written as YAML.
func ApplyBaseline(t testing.TB, hub *lab.Cluster, namespace, name, spec string) Baseline {
	t.Helper()
	Must(t, hub.Apply(t.Context(), fmt.Sprintf("apiVersion: driftline.dev/v1alpha1\nkind: Baseline\nmetadata: {name: %s, namespace: %s}\nspec: %s", name, namespace, spec)))
	return Baseline{t, hub, client.ObjectKey{Namespace: namespace, Name: name}}
}

// GrantBaselineReader lets the Baselines of one namespace read a resource in another, or with "" in all.
func GrantBaselineReader(t testing.TB, hub *lab.Cluster, reader, in, group, resource string) {
	t.Helper()
	kind := "Role"
	if in == "" {
		kind = "ClusterRole"
	}
	Must(t, hub.Apply(t.Context(), fmt.Sprintf(`
apiVersion: rbac.authorization.k8s.io/v1
kind: %[1]s
metadata: {name: %[2]s-%[5]s, namespace: %[3]q}
rules: [{apiGroups: [%[4]q], resources: [%[5]s], verbs: [list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: %[1]sBinding
metadata: {name: %[2]s-%[5]s, namespace: %[3]q}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: %[1]s, name: %[2]s-%[5]s}
subjects: [{kind: ServiceAccount, name: driftline-reader, namespace: %[2]s}]
`, kind, reader, in, group, resource)))
}

// Get reads the Baseline.
func (b Baseline) Get() (object v1alpha1.Baseline) {
	b.T.Helper()
	stored := new(unstructured.Unstructured)
	stored.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind("Baseline"))
	Must(b.T, b.Hub.Client.Get(b.T.Context(), b.Key, stored))
	Must(b.T, runtime.DefaultUnstructuredConverter.FromUnstructured(stored.Object, &object))
	return object
}

// Await waits for the present generation to have Ready as "STATUS REASON", and each of the texts in its summary.
func (b Baseline) Await(ready string, texts ...string) (object v1alpha1.Baseline) {
	b.T.Helper()
	labtest.Eventually(b.T, fmt.Sprintf("Baseline %s to be %s with %q", b.Key, ready, texts), func(context.Context) error {
		object = b.Get()
		summary := SummarizeBaseline(object.Status)
		if object.Status.ObservedGeneration != object.Generation || !strings.HasPrefix(summary, ready+":") ||
			slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(summary, text) }) {
			return fmt.Errorf("%.2000s", summary)
		}
		return nil
	})
	return object
}

// SummarizeBaseline writes a status as lines: Ready, then each cluster with its drifted resources.
func SummarizeBaseline(status v1alpha1.BaselineStatus) string {
	var out strings.Builder
	if ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady); ready != nil {
		fmt.Fprintf(&out, "%s %s: %s\n", ready.Status, ready.Reason, ready.Message)
	}
	for _, c := range status.Clusters {
		fmt.Fprintf(&out, "%s is %s\n", c.Name, c.Conditions[0].Reason)
		for _, r := range c.DriftedResources {
			fmt.Fprintf(&out, "%s: %s %s/%s", c.Name, r.State, r.Kind, r.Name)
			for _, d := range r.ObservedDrifts {
				if fmt.Fprintf(&out, " %s@%s", d.Path, d.Manager); d.Live != nil {
					fmt.Fprintf(&out, "=%s", *d.Live)
				}
			}
			out.WriteString("\n")
		}
	}
	return out.String()
}

// AwaitEvents requires exactly these reasons, in any order, and returns the messages.
func (b Baseline) AwaitEvents(reasons ...string) (messages string) {
	b.T.Helper()
	slices.Sort(reasons)
	labtest.Eventually(b.T, fmt.Sprintf("the events %q", reasons), func(ctx context.Context) error {
		var list corev1.EventList
		Must(b.T, b.Hub.Client.List(ctx, &list, client.InNamespace(b.Key.Namespace), client.MatchingFields{"involvedObject.name": b.Key.Name, "involvedObject.kind": "Baseline"}))
		var got []string
		messages = ""
		for _, event := range list.Items {
			got, messages = append(got, event.Reason), messages+event.Message+"\n"
		}
		if slices.Sort(got); !slices.Equal(got, reasons) {
			return fmt.Errorf("got %q:\n%s", got, messages)
		}
		return nil
	})
	return messages
}

// Diff runs diff --baseline and requires the exit code.
func (b Baseline) Diff(code int) DiffResult {
	b.T.Helper()
	return Diff(b.T, b.Hub.Kubeconfig, code, "--baseline", b.Key.Name, "-n", b.Key.Namespace)
}
