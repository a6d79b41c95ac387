package compare

import (
	"fmt"
	"os"
	"testing"

	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/resources/desired"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestMain(m *testing.M) { os.Exit(labtest.Main(m)) }

func TestAVerdictStandsUntilTheDesiredBytesChange(t *testing.T) {
	t.Parallel()
	const settings = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "default", "name": "settings"}, "data": {"mode": %q}}`
	c := labtest.NewCluster(t)
	if err := c.Apply(t.Context(), fmt.Sprintf(settings, "live")); err != nil {
		t.Fatal(err)
	}
	client, err := apiclient.Connect(t.Context(), "lab", c.Config)
	if err != nil {
		t.Fatal(err)
	}
	watched, cache := fleet.WatchObjects(t.Context(), client, func() {}), new(verdicts)
	compare := func(mode string, want diff.State) (found diff.Resource) {
		t.Helper()
		set := desired.FromManifests([]manifest.Object{{APIVersion: "v1", Kind: "ConfigMap", Namespace: "default", Name: "settings", JSON: fmt.Appendf(nil, settings, mode)}})
		watched.Read(t.Context(), func(o fleet.Objects) {
			found = (&comparer{Objects: o, verdicts: cache}).run(t.Context(), set, "", diff.Options{}).Resources[0]
		})
		if found.State != want {
			t.Fatalf("with the mode %s it is %+v, want %s", mode, found, want)
		}
		return found
	}
	compare("live", diff.InSync)
	if first, second := compare("debug", diff.Drifted), compare("debug", diff.Drifted); &first.Fields[0] != &second.Fields[0] {
		t.Error("reading the same desired state again cost another comparison")
	}
	compare("live", diff.InSync)
}
