package harness

import (
	"strings"
	"testing"
)

// Forecast is one pool in the JSON of plan.
type Forecast struct {
	PoolResult

	Replace        int `json:"replace"`
	MayReplace     int `json:"mayReplace"`
	AlreadyDrifted int `json:"alreadyDrifted"`
	Reverted       int `json:"reverted"`
	Edits          []struct {
		Action string   `json:"action"`
		Fields []string `json:"fields"`
	} `json:"edits"`
}

// Plan runs plan on the manifests, and returns the pools by name.
func Plan(t testing.TB, kubeconfig string, manifests []string, args ...string) map[string]Forecast {
	t.Helper()
	var document struct {
		Pools []Forecast `json:"pools"`
	}
	Run(t, kubeconfig, ExitYes, append([]string{"plan", "-o", "json", "-f", WriteFile(t, JoinManifests(manifests))}, args...)...).Decode(&document)
	byName := map[string]Forecast{}
	for _, pool := range document.Pools {
		byName[pool.Name] = pool
	}
	return byName
}

// JoinManifests makes one YAML stream of the documents.
func JoinManifests(manifests []string) string { return "---\n" + strings.Join(manifests, "\n---\n") }

// ExpectUnchanged checks the known defaults: without a schema, a manifest that has just been applied must be no edit.
func ExpectUnchanged(t *testing.T, snapshot string, manifests []string) {
	t.Helper()
	forecasts := Plan(t, "", manifests, "--snapshot", WriteFile(t, snapshot))
	if len(forecasts) == 0 {
		t.Error("no pool was planned")
	}
	for _, got := range forecasts {
		if got.Edits[0].Action != "Unchanged" || got.Replace+got.MayReplace+got.Reverted > 0 {
			t.Errorf("the applied manifest of %s still reads as an edit: %+v", got.Name, got)
		}
	}
}
