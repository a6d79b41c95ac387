package karpenter

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestSnapshotGivesTheSameVerdictsAndNoSecrets(t *testing.T) {
	t.Parallel()
	const envSecret, appliedSecret = "secret-in-env", "secret-in-last-applied"
	held := harness.CreateSharedPool(t, "snapshot-held")
	steady := harness.CreateSharedPool(t, "snapshot-steady", `{replicas: 2}`)
	kubeconfig := held.Cluster.Kubeconfig
	held.AwaitClaims(1, "Initialized")
	steady.AwaitClaims(2, "Initialized")
	held.Deploy(harness.DoNotDisrupt("true"), func(pod *corev1.PodTemplateSpec) {
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, corev1.LastAppliedConfigAnnotation, appliedSecret)
		env := []corev1.EnvVar{{Name: "PASSWORD", Value: envSecret}}
		pod.Spec.Containers[0].Env = env
		pod.Spec.InitContainers = []corev1.Container{{Name: "init", Image: "init", Env: env}}
	})
	podName := held.AwaitPod().Name
	harness.Must(t, held.Cluster.Patch(t.Context(), held.Object(),
		`{metadata: {annotations: {`+corev1.LastAppliedConfigAnnotation+`: `+appliedSecret+`}}}`))
	held.Edit(harness.NextRelease)
	held.AwaitClaims(1, "Drifted")

	explain := func(t *testing.T) []harness.PoolResult {
		t.Helper()
		return []harness.PoolResult{harness.Explain(t, kubeconfig, held.Name), harness.Explain(t, kubeconfig, steady.Name)}
	}

	for format, args := range map[string][]string{"yaml": {"snapshot"}, "json": {"snapshot", "-o", "json"}} {
		t.Run(format, func(t *testing.T) {
			// Karpenter goes on writing to new nodes, so the snapshot is taken between two live verdicts that agree.
			var snapshot string
			var live []harness.PoolResult
			labtest.Eventually(t, "the pools to stand still", func(context.Context) error {
				before := explain(t)
				snapshot = harness.Run(t, kubeconfig, harness.ExitYes, args...).Stdout.String()
				live = explain(t)
				if !reflect.DeepEqual(before, live) {
					return fmt.Errorf("they went from %+v to %+v", before, live)
				}
				return nil
			})
			harness.ExpectState(t, "live", live[0], harness.StateBlocked)
			harness.ExpectState(t, "live", live[1], harness.StateCurrent)

			if isJSON := json.Valid([]byte(snapshot)); isJSON != (format == "json") {
				t.Errorf("want %s, got %.100s", format, snapshot)
			}
			if !strings.Contains(snapshot, podName) {
				t.Errorf("the snapshot lacks pod %s", podName)
			}
			for _, secret := range []string{envSecret, appliedSecret, corev1.LastAppliedConfigAnnotation} {
				if strings.Contains(snapshot, secret) {
					t.Errorf("the snapshot holds %s", secret)
				}
			}

			path := filepath.Join(t.TempDir(), "snapshot."+format)
			harness.Must(t, os.WriteFile(path, []byte(snapshot), 0o600))
			for _, want := range live {
				got := harness.Run(t, "", harness.ExitYes, "explain", want.Name, "--snapshot", path, "-o", "json").Pools().Pool(t, want.Name)
				if !reflect.DeepEqual(got, want) {
					t.Errorf("from the snapshot: %+v\nfrom the cluster:  %+v", got, want)
				}
			}
		})
	}
}
