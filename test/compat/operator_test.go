package compat

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/test/lab/labtest"
)

var (
	metricType   = regexp.MustCompile(`(?m)^# TYPE (driftline_\w+) (\w+)$`)
	metricSeries = regexp.MustCompile(`(?m)^(driftline_\w+)\{(.*)\} `)
	metricLabel  = regexp.MustCompile(`(\w+)="(?:[^"\\]|\\.)*"`)
)

// TestOperator holds what only a live cluster shows. Under -record it also saves what the operator stored.
func TestOperator(t *testing.T) {
	t.Parallel()
	s := startScene(t)
	var present facts
	// The metrics come from a cache, which may lag behind the reports.
	labtest.Eventually(t, "the operator to show all that it did in each release", func(ctx context.Context) error {
		present = facts{}
		s.addConditions(present)
		err := errors.Join(
			addRoutes(ctx, present, "metrics", s.metrics, "/metrics"),
			addRoutes(ctx, present, "probes", s.probes, "/healthz", "/readyz"),
			addRoutes(ctx, present, "page", s.page, "/", "/orphans", "/resources"),
			addMetrics(ctx, present, s.metrics+"/metrics"),
		)
		return errors.Join(err, compare(t, "operator.txt", present, earlierReleases(t)...))
	})
	if *record != "" {
		save(t, "operator.txt", present.text())
		s.saveStoredData()
	}

	t.Run("the API server accepts stored objects", func(t *testing.T) {
		// Only the API server evaluates the CRDs' CEL rules.
		for _, release := range earlierReleases(t) {
			for _, object := range readList(t, release, objectsFile) {
				object.SetName("stored-" + object.GetName())
				object.SetResourceVersion("")
				must(t, s.Client.Create(t.Context(), &object, client.DryRunAll, client.FieldValidation("Strict")))
			}
		}
	})
	t.Run("commands that need a cluster", func(t *testing.T) { hold(t, "live.txt", s.liveCommands(t)) })
}

func addMetrics(ctx context.Context, present facts, url string) error {
	page, err := get(ctx, url)
	for _, match := range metricType.FindAllStringSubmatch(page.body, -1) {
		present.add("metric "+match[1], "%s", match[2])
	}
	for _, series := range metricSeries.FindAllStringSubmatch(page.body, -1) {
		for _, label := range metricLabel.FindAllStringSubmatch(series[2], -1) {
			present.add("metric "+series[1], "label %s", label[1])
		}
	}
	return err
}

// addConditions adds the conditions that the operator has written, and our annotations.
func (s *scene) addConditions(present facts) {
	nodePool := s.list("karpenter.sh/v1", "NodePool")
	for _, object := range append(s.ourObjects(), nodePool...) {
		var typed struct {
			Status v1alpha1.CommonStatus `json:"status"`
		}
		must(s.t, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &typed))
		for _, condition := range typed.Status.Conditions {
			// Reconciling and Stalled come and go. The other conditions of a NodePool are Karpenter's.
			passing := condition.Type == v1alpha1.ConditionReconciling || condition.Type == v1alpha1.ConditionStalled
			ours := object.GetKind() != "NodePool" || strings.Contains(object.GetAnnotations()["driftline.dev/conditions"], condition.Type)
			if ours && !passing {
				present.add(object.GetKind(), "condition %s", condition.Type)
			}
		}
		for key := range object.GetAnnotations() {
			if strings.HasPrefix(key, "driftline.dev/") {
				present.add(object.GetKind(), "annotation %s", key)
			}
		}
	}
}

// liveCommands gives the exit codes and JSON fields that no snapshot can.
func (s *scene) liveCommands(t *testing.T) facts {
	t.Helper()
	present, fields := facts{}, facts{}
	must(t, s.Apply(t.Context(), "{apiVersion: v1, kind: Node, metadata: {name: stray}}"))
	for _, line := range []string{
		"wait idle --settle 1h --timeout 20s -o json",
		"orphans stray --delete --yes --lease-quiet 1s --max-percent 100 -o json",
		"orphans " + livingOrphan + " --delete --dry-run -o json",
		"diff --baseline shop -n shop -o json",
	} {
		args := strings.Fields(line)
		got := run(t, append(args, "--kubeconfig", s.Kubeconfig)...)
		present.add(line, "exits %d", got.code)
		if err := addJSON(fields, args[0], got.stdout); err != nil {
			t.Errorf("driftline %s: %v\n%s", line, err, got.stderr)
		}
	}
	for fact := range fields {
		if strings.Contains(fact, ".gate.") || strings.HasPrefix(fact, "orphans .orphans") {
			present[fact] = true
		}
	}
	return present
}
