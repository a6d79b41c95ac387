//go:build faults

package faults

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"path"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/test/e2e/harness"
)

// watchStates shows check every state of an object, which must stay, over a direct connection.
func watchStates[T any](s *faultScene, o *unstructured.Unstructured, check func(context.Context, *T)) {
	list := new(unstructured.UnstructuredList)
	list.SetGroupVersionKind(o.GroupVersionKind())
	// Each watch begins with the present state, and is back long before Driftline is after a restart.
	s.repeat(50*time.Millisecond, func(ctx context.Context) {
		events, err := s.cluster.Client.Watch(ctx, list, client.InNamespace(o.GetNamespace()), client.MatchingFields{"metadata.name": o.GetName()})
		if err != nil {
			return
		}
		defer events.Stop()
		for event := range events.ResultChan() {
			state, ok := event.Object.(*unstructured.Unstructured)
			if !ok || event.Type == watch.Error {
				return
			}
			typed := new(T)
			if err := runtime.DefaultUnstructuredConverter.FromUnstructured(state.Object, typed); err != nil {
				s.t.Error(err)
			} else if event.Type == watch.Deleted {
				s.t.Errorf("%s %s was deleted", o.GetKind(), o.GetName())
			} else {
				check(ctx, typed)
			}
		}
	})
}

func (r *heldRollout) report() *unstructured.Unstructured {
	return harness.DriftlineObject("PoolReport", harness.ReportsNamespace, "nodepool-"+r.Name)
}

// expectOver fails the test if what was seen came before the last old claim had gone.
func (r *heldRollout) expectOver(ctx context.Context, seen string) {
	if claim := r.oldClaimLeft(ctx); claim != "" {
		r.T.Errorf("pool %s: %s while the old claim %s exists", r.Name, seen, claim)
	}
}

func (s *faultScene) watchGates(r *heldRollout) {
	watchStates(s, r.Object(), func(ctx context.Context, pool *harness.Conditioned) {
		if pool.Generation >= r.generation && pool.Says("RolledOut=True") == nil {
			r.expectOver(ctx, "the NodePool is RolledOut")
		}
	})
	watchStates(s, r.report(), func(ctx context.Context, report *v1alpha1.PoolReport) {
		if report.Status.PoolGeneration >= r.generation && meta.IsStatusConditionTrue(report.Status.Conditions, "RolledOut") {
			r.expectOver(ctx, "the PoolReport is RolledOut")
		}
	})
}

func (s *faultScene) watchExit(r *heldRollout) {
	s.t.Cleanup(func() { s.expectNoRace(r.wait.Output()) })
	s.background.Go(func() {
		select {
		case <-s.t.Context().Done():
		case <-r.wait.Child.Done():
			output := r.wait.Output()
			r.expectOver(s.t.Context(), fmt.Sprintf("wait exits %d after\n%s", r.wait.Child.ExitCode(), output[max(0, len(output)-1000):]))
		}
	})
}

func (s *faultScene) watchDriftedSince(r *heldRollout) {
	watchStates(s, r.report(), func(ctx context.Context, report *v1alpha1.PoolReport) {
		if since := report.Status.DriftedSince; !since.Equal(r.driftedSince) {
			r.expectOver(ctx, fmt.Sprintf("driftedSince goes from %v to %v", r.driftedSince, since))
		}
	})
}

func (s *faultScene) watchFirstDrifted() {
	times := func(b *v1alpha1.Baseline) map[string]string {
		found := map[string]string{}
		for _, c := range b.Status.Clusters {
			for _, r := range c.DriftedResources {
				if r.FirstDriftedObservedTime != nil {
					found[r.Name] = r.FirstDriftedObservedTime.String()
				}
			}
		}
		return found
	}
	first := times(new(s.baseline.Await("False Drifted", "Drifted ConfigMap/settings", "Drifted Widget/gear")))
	if len(first) != 2 {
		s.t.Fatalf("the first-drifted times are %v, want one for each of the two", first)
	}
	watchStates(s, harness.DriftlineObject("Baseline", s.baseline.Key.Namespace, s.baseline.Key.Name), func(_ context.Context, b *v1alpha1.Baseline) {
		if now := times(b); !maps.Equal(now, first) || meta.IsStatusConditionTrue(b.Status.Conditions, "Ready") {
			s.t.Errorf("the Baseline's first-drifted times were %v, and are %v in\n%s", first, now, harness.SummarizeBaseline(b.Status))
		}
	})
}

// watchNodes also looks at the operator's requests, since only they tell its deletes from Karpenter's.
func (s *faultScene) watchNodes() {
	for _, name := range s.baits {
		watchStates(s, harness.Object("v1", "Node", name), func(_ context.Context, n *corev1.Node) {
			if n.DeletionTimestamp != nil {
				s.t.Errorf("Node %s is being deleted", name)
			}
		})
	}
	s.operatorRoute().Intercept(func(r *http.Request) bool {
		return r.Method == http.MethodDelete && path.Dir(r.URL.Path) == harness.NodesPath && !strings.HasPrefix(path.Base(r.URL.Path), orphanPrefix)
	}, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		s.t.Errorf("the operator deletes %s, which is no orphan", r.URL.Path)
		next.ServeHTTP(w, r)
	})
}
