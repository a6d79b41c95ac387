package lab_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"driftline.dev/driftline/test/lab"
)

func TestKubebuilderAssetsTakePrecedence(t *testing.T) {
	assets := t.TempDir()
	want := filepath.Join(assets, "kubectl")
	must(t, os.WriteFile(want, nil, 0o600))
	t.Setenv("KUBEBUILDER_ASSETS", assets)

	if got, err := lab.Kubectl.Path(t.Context()); got != want {
		t.Errorf("Path() = %q, %v; want %q", got, err, want)
	}
}

func TestMistypedKubebuilderAssetsIsAnError(t *testing.T) {
	assets := filepath.Join(t.TempDir(), "missing")
	t.Setenv("KUBEBUILDER_ASSETS", assets)

	if got, err := lab.Kubectl.Path(t.Context()); err == nil || !strings.Contains(err.Error(), assets) {
		t.Errorf("Path() = %q, %v; want an error that names the folder", got, err)
	}
}
