package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestSnapshotGivesTheSameVerdictsAndNoSecrets(t *testing.T) {
	t.Parallel()
	const envSecret, appliedSecret = "secret-in-env", "secret-in-last-applied"
	held := createSharedPool(t, "snapshot-held")
	steady := createSharedPool(t, "snapshot-steady", `{replicas: 2}`)
	kubeconfig := held.cluster.Kubeconfig
	held.awaitClaims(1, "Initialized")
	steady.awaitClaims(2, "Initialized")
	held.deploy(doNotDisrupt("true"), func(pod *corev1.PodTemplateSpec) {
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, corev1.LastAppliedConfigAnnotation, appliedSecret)
		env := []corev1.EnvVar{{Name: "PASSWORD", Value: envSecret}}
		pod.Spec.Containers[0].Env = env
		pod.Spec.InitContainers = []corev1.Container{{Name: "init", Image: "init", Env: env}}
	})
	podName := held.awaitPod().Name
	must(t, held.cluster.Patch(t.Context(), held.object(),
		`{metadata: {annotations: {`+corev1.LastAppliedConfigAnnotation+`: `+appliedSecret+`}}}`))
	held.edit(nextRelease)
	held.awaitClaims(1, "Drifted")

	live := []poolResult{explain(t, kubeconfig, held.name), explain(t, kubeconfig, steady.name)}
	expectState(t, "live", live[0], stateBlocked)
	expectState(t, "live", live[1], stateCurrent)

	for format, args := range map[string][]string{"yaml": {"snapshot"}, "json": {"snapshot", "-o", "json"}} {
		t.Run(format, func(t *testing.T) {
			snapshot := run(t, kubeconfig, exitYes, args...).stdout.String()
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
			must(t, os.WriteFile(path, []byte(snapshot), 0o600))
			for _, want := range live {
				got := run(t, "", exitYes, "explain", want.Name, "--snapshot", path, "-o", "json").pools().pool(t, want.Name)
				if !reflect.DeepEqual(got, want) {
					t.Errorf("from the snapshot: %+v\nfrom the cluster:  %+v", got, want)
				}
			}
		})
	}
}
