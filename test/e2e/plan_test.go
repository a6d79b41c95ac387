package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

type forecast struct {
	poolResult

	Replace        int `json:"replace"`
	MayReplace     int `json:"mayReplace"`
	AlreadyDrifted int `json:"alreadyDrifted"`
	Reverted       int `json:"reverted"`
	Edits          []struct {
		Action string   `json:"action"`
		Fields []string `json:"fields"`
	} `json:"edits"`
}

func writeFile(t testing.TB, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input.yaml")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func plan(t testing.TB, kubeconfig string, manifests []string, args ...string) map[string]forecast {
	t.Helper()
	var document struct {
		Pools []forecast `json:"pools"`
	}
	run(t, kubeconfig, exitYes, append([]string{"plan", "-o", "json", "-f", writeFile(t, joinManifests(manifests))}, args...)...).decode(&document)
	byName := map[string]forecast{}
	for _, pool := range document.Pools {
		byName[pool.Name] = pool
	}
	return byName
}

func joinManifests(manifests []string) string { return "---\n" + strings.Join(manifests, "\n---\n") }

// patched applies merge patches to a spec. All are YAML, and an empty patch changes nothing.
func patched(t testing.TB, base string, patches ...string) []byte {
	t.Helper()
	spec, err := yaml.YAMLToJSON([]byte(base))
	must(t, err)
	for _, patch := range patches {
		if patch != "" {
			patchJSON, err := yaml.YAMLToJSONStrict([]byte(patch))
			must(t, err)
			spec, err = jsonpatch.MergePatch(spec, patchJSON)
			must(t, err)
		}
	}
	return spec
}

func (p nodePool) manifest(patches ...string) string {
	p.t.Helper()
	return fmt.Sprintf("apiVersion: karpenter.sh/v1\nkind: NodePool\nmetadata: {name: %s}\nspec: %s", p.name, patched(p.t, baseSpec, patches...))
}

// expectUnchanged checks the known defaults: without a schema, a manifest that has just been applied must be no edit.
func expectUnchanged(t *testing.T, snapshot string, manifests []string) {
	t.Helper()
	forecasts := plan(t, "", manifests, "--snapshot", writeFile(t, snapshot))
	if len(forecasts) == 0 {
		t.Error("no pool was planned")
	}
	for _, got := range forecasts {
		if got.Edits[0].Action != "Unchanged" || got.Replace+got.MayReplace+got.Reverted > 0 {
			t.Errorf("the applied manifest of %s still reads as an edit: %+v", got.Name, got)
		}
	}
}

func TestPlanEqualsWhatKarpenterMarks(t *testing.T) {
	t.Parallel()
	cluster := sharedCluster(t)
	cases := slices.DeleteFunc(driftCases(), func(c driftCase) bool {
		return !slices.Contains([]string{
			"label-changed", "label-removed", "annotation-removed", "taint-added", "taints-reordered", "expiry-never", "expiry-respelled",
			"grace-added", "budget-changed", "in-moved", "in-widened",
		}, c.name)
	})
	cases = append(cases,
		driftCase{"expiry-omitted", templateSpec(`expireAfter: 100h`), templateSpec(`expireAfter: null`), "expireAfter"},
		driftCase{"default-omitted", templateSpec(`expireAfter: 720h`), templateSpec(`expireAfter: null`), ""},
		driftCase{"disruption-omitted", "", `{disruption: null}`, ""},
	)
	pools, manifests := make([]nodePool, len(cases)), make([]string, len(cases))
	for i, c := range cases {
		pools[i] = createSharedPool(t, "plan-"+c.name, zeroBudget, c.before)
		manifests[i] = pools[i].manifest(zeroBudget, c.before, c.edit)
	}
	reverted, canary := createSharedPool(t, "plan-reverted", zeroBudget), createSharedPool(t, "plan-canary", zeroBudget)
	for _, pool := range append(pools, reverted, canary) {
		pool.awaitClaims(1, "Initialized")
	}
	must(t, cluster.Apply(t.Context(), reverted.manifest(zeroBudget, nextRelease)))
	reverted.awaitClaims(1, "Drifted")
	manifests = append(manifests, reverted.manifest(zeroBudget))

	live := plan(t, cluster.Kubeconfig, manifests)
	offline := plan(t, "", manifests, "--snapshot", writeFile(t, run(t, cluster.Kubeconfig, exitYes, "snapshot").stdout.String()))
	must(t, cluster.Apply(t.Context(), joinManifests(manifests)))

	reverted.awaitClaims(0, "Drifted")
	for i, c := range cases {
		if pools[i].awaitCondition("NodeClassReady", metav1.ConditionTrue); c.changed != "" {
			pools[i].awaitClaims(1, "Drifted")
		}
	}
	// Once Karpenter marks a later edit, it has looked at the claims that it left alone.
	canary.edit(nextRelease)
	canary.awaitClaims(1, "Drifted")

	for source, forecasts := range map[string]map[string]forecast{"live": live, "snapshot": offline} {
		for i, c := range cases {
			t.Run(source+"/"+c.name, func(t *testing.T) {
				got, marked := forecasts[pools[i].name], pools[i].claims().with("Drifted").names()
				checkPrediction(t, c, got.poolResult, marked)
				if got.Replace != len(marked) || got.MayReplace+got.AlreadyDrifted+got.Reverted > 0 {
					t.Errorf("Karpenter marked %v, but the plan was %+v", marked, got)
				}
			})
		}
		if got := forecasts[reverted.name]; got.Reverted != 1 || got.Drifted != 0 || got.State != stateCurrent {
			t.Errorf("%s: Karpenter took its mark off, but the plan was %+v", source, got)
		}
	}
	expectUnchanged(t, run(t, cluster.Kubeconfig, exitYes, "snapshot").stdout.String(), manifests)
}
