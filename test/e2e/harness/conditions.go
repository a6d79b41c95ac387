package harness

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// ReportsNamespace has the reports on the operator's own cluster.
const ReportsNamespace = "driftline-system"

// Conditioned is any object, with the status that all of ours and NodePools share.
type Conditioned struct {
	metav1.ObjectMeta `json:"metadata"`
	Status            v1alpha1.CommonStatus `json:"status"`
}

// Says checks conditions of the current generation, each written "Type=Status", "Type=Status/Reason", or "Type=" for absent.
func (c Conditioned) Says(wanted ...string) error {
	for _, want := range wanted {
		conditionType, _, _ := strings.Cut(want, "=")
		got := conditionType + "="
		if found := meta.FindStatusCondition(c.Status.Conditions, conditionType); found != nil {
			got += fmt.Sprintf("%s/%s", found.Status, found.Reason)
			if found.ObservedGeneration != c.Generation {
				got = "stale " + got
			}
		}
		if got != want && !strings.HasPrefix(got, want+"/") {
			return fmt.Errorf("want %s, got %s in %+v", want, got, c.Status.Conditions)
		}
	}
	return nil
}

// DriftlineObject names an object of one of Driftline's kinds.
func DriftlineObject(kind, namespace, name string) *unstructured.Unstructured {
	o := Object(v1alpha1.GroupVersion.String(), kind, name)
	o.SetNamespace(namespace)
	return o
}

// AwaitConditions waits until the object has the conditions, and returns it as a T.
func AwaitConditions[T any](t testing.TB, cluster *lab.Cluster, o *unstructured.Unstructured, wanted ...string) (typed T) {
	t.Helper()
	labtest.Eventually(t, fmt.Sprintf("%s %s to have %s", o.GetKind(), o.GetName(), wanted), func(ctx context.Context) error {
		var c Conditioned
		if err := cluster.Client.Get(ctx, client.ObjectKeyFromObject(o), o); err != nil {
			return err
		} else if err := runtime.DefaultUnstructuredConverter.FromUnstructured(o.Object, &c); err != nil {
			return err
		}
		return c.Says(wanted...)
	})
	Must(t, runtime.DefaultUnstructuredConverter.FromUnstructured(o.Object, &typed))
	return typed
}

// AwaitGone waits until the object does not exist.
func AwaitGone(t testing.TB, cluster *lab.Cluster, o *unstructured.Unstructured) {
	t.Helper()
	labtest.Eventually(t, o.GetName()+" to go", func(ctx context.Context) error {
		if err := cluster.Client.Get(ctx, client.ObjectKeyFromObject(o), o); err != nil {
			return client.IgnoreNotFound(err)
		}
		return fmt.Errorf("it is at version %s", o.GetResourceVersion())
	})
}

// AwaitMetric waits until a scrape of the operator has the text.
func AwaitMetric(t testing.TB, operator *Operator, line string) {
	t.Helper()
	labtest.Eventually(t, "the metric "+line, func(context.Context) error {
		if !strings.Contains(operator.Metrics(), line) {
			return errors.New("it is not exported")
		}
		return nil
	})
}
