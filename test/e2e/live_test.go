package e2e

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"syscall"
	"testing"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestStatusWatchPrintsEachChange(t *testing.T) {
	t.Parallel()
	cluster := sharedCluster(t)
	link, err := cluster.NewLink()
	must(t, err)
	t.Cleanup(link.Close)
	p := createSharedPool(t, "watched", zeroBudget)
	p.awaitClaims(1, "Initialized")

	watch := start(t, link.Kubeconfig, "status", "--watch", p.name)
	watch.awaitOutput(p.name + ": Current, 1/1 up to date")
	link.Cut()
	watch.awaitOutput(": Unknown: cannot")
	link.Restore()
	p.edit(nextRelease)
	watch.awaitOutput(p.name + ": Blocked, 0/1 up to date")
	watch.expectOutput("held by DisruptionBudget")
	watch.expectNoOutput("\x1b", "gone")
	must(t, watch.child.Signal(syscall.SIGINT))
	watch.requireExit(exitYes)

	run(t, cluster.Kubeconfig, exitUnknown, "status", "--watch", "no-such-pool").expectOutput("no pool is named")
}

func TestOperatorServesThePage(t *testing.T) {
	t.Parallel()
	hub := labtest.NewCluster(t)
	port, err := lab.FreePort()
	must(t, err)
	address := fmt.Sprint("127.0.0.1:", port)
	startOperator(t, hub, "ui.enabled=true", "ui.listen="+address, "clusterTargets.enabled=true", "baselines.enabled=true")
	awaitPage := func(path string, want bool, texts ...string) {
		t.Helper()
		labtest.Eventually(t, fmt.Sprintf("/%s to have %q: %t", path, texts, want), func(ctx context.Context) error {
			page, err := httpGet(ctx, "http://"+address+"/"+path)
			for _, text := range texts {
				if err == nil && strings.Contains(page, text) != want {
					return fmt.Errorf("it is:\n%s", page)
				}
			}
			return err
		})
	}

	member := capi.NewNode("dead-node", "v1.33.4")
	member.Labels = map[string]string{"agentpool": "blue"}
	must(t, hub.Client.Create(t.Context(), member))
	awaitPage("", true, ">blue</a>", "v1.33.4")
	awaitPage("pool?source=local&cluster=local&kind=NodeGroup&name=blue", true, "dead-node")
	awaitPage("orphans", true, "dead-node", "NoEvidence")

	addTarget(t, hub, "team", "twin", hub)
	must(t, hub.Apply(t.Context(), `
apiVersion: v1
kind: ConfigMap
metadata: {name: desired, namespace: team}
data: {all.yaml: "{apiVersion: v1, kind: ConfigMap, metadata: {name: lost}}"}`))
	grantBaselineReader(t, hub, "team", "team", "", "configmaps")
	applyBaseline(t, hub, "team", "shop", "{source: {configMaps: [{name: desired}]}, targets: {names: [twin]}}")
	awaitPage("", true, "read from team/twin")
	awaitPage("resources", true, "Baseline team/shop", "team/lost", "Missing")

	use(t, hub, lab.Kubectl, "delete -n team baseline/shop clustertarget/twin")
	awaitPage("", false, "twin")
	awaitPage("resources", false, "team/shop")
}

func httpGet(ctx context.Context, url string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, http.NoBody)
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}
