package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

// templateEdit is a change to a MachineDeployment's template.spec.
type templateEdit struct {
	pool   string
	fields string
	// cause is empty where Cluster API applies the edit in place.
	cause string
}

var templateEdits = []templateEdit{
	{pool: "version", fields: `version: ` + newVersion, cause: "Version"},
	{pool: "infrastructure", fields: `infrastructureRef: {name: next}`, cause: "Class"},
	{pool: "bootstrap", fields: `bootstrap: {configRef: {name: next}}`, cause: "Class"},
	{pool: "failure-domain", fields: `failureDomain: zone-b`, cause: "Pool"},
	{pool: "drain-timeout", fields: `deletion: {nodeDrainTimeoutSeconds: 600}`},
	{pool: "label-only"},
}

// editedLabel rides along with every edit. Its arrival on a Machine shows that Cluster API has handled the edit.
const editedLabel = "edited"

func TestClusterAPIDriftWhileTheManagerIsFrozen(t *testing.T) {
	t.Parallel()
	selfHosted := labtest.NewCluster(t, capi.Management, lab.KWOK)
	cluster := createCAPICluster(t, selfHosted, selfHosted, "frozen", newVersion)
	bringUpPoolsToEdit(cluster)

	must(t, selfHosted.ClusterAPI().Freeze())
	predicted := editAndPredict(cluster)
	cluster.expectShut(deployment("version", 1))
	counted := 0
	for _, pool := range status(t, selfHosted.Kubeconfig).Pools {
		counted += pool.Nodes
	}
	if counted != len(templateEdits) {
		t.Errorf("%d nodes, each both a Machine and a Node here, were counted as %d", len(templateEdits), counted)
	}

	must(t, selfHosted.ClusterAPI().Thaw())
	expectMarkedAsPredicted(cluster, predicted)
}

func TestClusterAPIDriftWhileTheClusterIsPaused(t *testing.T) {
	t.Parallel()
	cluster := createSharedCAPICluster(t, "paused")
	bringUpPoolsToEdit(cluster)
	// A status that lags when the pause begins would never catch up.
	cluster.expectVersionsOfClusterAPI()

	cluster.patch(capi.ClusterKind, cluster.Name, `{spec: {paused: true}}`)
	for _, edit := range templateEdits {
		cluster.await(capi.MachineDeployment, edit.pool, "to be paused", func(pool capi.Object) bool { return pool.Is("Paused") })
	}
	predicted := editAndPredict(cluster)
	for _, edit := range templateEdits {
		if edit.cause != "" {
			requireBlocked(t, predicted.pool(t, edit.pool), 1, "Paused")
		}
	}
	cluster.expectAgreement(deployment("infrastructure", 1))

	cluster.patch(capi.ClusterKind, cluster.Name, `{spec: {paused: false}}`)
	expectMarkedAsPredicted(cluster, predicted)
}

// bringUpPoolsToEdit uses OnDelete, so that a marked Machine stays to be looked at.
func bringUpPoolsToEdit(c capiCluster) {
	c.t.Helper()
	must(c.t, c.CreateTemplate(c.t.Context(), capi.LabMachineTemplate, "next", `{image: next}`))
	must(c.t, c.CreateTemplate(c.t.Context(), capi.LabConfigTemplate, "next", `{format: ignition}`))
	for _, edit := range templateEdits {
		must(c.t, c.CreatePool(c.t.Context(), deployment(edit.pool, 1)))
	}
	for _, edit := range templateEdits {
		pool := deployment(edit.pool, 1)
		c.awaitMachines(pool, 1, "to be up to date", func(machine capi.Object) bool { return capi.Available(machine) && machine.Is("UpToDate") })
		c.edit(pool, onDelete)
	}
}

func editAndPredict(c capiCluster) poolsDocument {
	c.t.Helper()
	args := []string{"explain", "-o", "json"}
	for _, edit := range templateEdits {
		c.edit(deployment(edit.pool, 1), `{template: {metadata: {labels: {`+editedLabel+`: "yes"}}, spec: {`+edit.fields+`}}}`)
		args = append(args, edit.pool)
	}
	predicted := c.run(exitYes, args...).pools()

	machines, err := c.List(c.t.Context(), capi.Machine)
	must(c.t, err)
	if slices.ContainsFunc(machines, judged) {
		c.t.Fatal("Cluster API reacted before the prediction was made")
	}
	return predicted
}

func judged(machine capi.Object) bool {
	return markedOutOfDate(machine) || machine.Labels[editedLabel] != ""
}

// awaitMarked returns the names of the marked Machines. The label can arrive before the
// mark, so a second MachineSet is what tells that a mark is still to come.
func awaitMarked(c capiCluster, pool capi.Pool) []string {
	c.t.Helper()
	c.await(pool.Kind, pool.Name, "to have its edit seen", func(o capi.Object) bool { return o.Status.ObservedGeneration == o.Generation })
	c.awaitMachines(pool, 1, "to be marked or updated in place", judged)
	sets, err := c.List(c.t.Context(), capi.MachineSet, client.MatchingLabels{"cluster.x-k8s.io/deployment-name": pool.Name})
	must(c.t, err)
	return machineNames(c.awaitMachines(pool, len(sets)-1, "to be marked", markedOutOfDate))
}

func expectMarkedAsPredicted(c capiCluster, predicted poolsDocument) {
	c.t.Helper()
	for _, edit := range templateEdits {
		marked := awaitMarked(c, deployment(edit.pool, 1))
		got := predicted.pool(c.t, edit.pool)
		if !slices.Equal(got.memberNames(), marked) || got.Drifted != len(marked) {
			c.t.Errorf("Cluster API marked %v, but the prediction was %+v", marked, got)
		}
		if causes := strings.Join(slices.Sorted(maps.Keys(got.Causes)), ","); causes != edit.cause {
			c.t.Errorf("want the cause %q, got %+v", edit.cause, got)
		}
	}
}

func TestTemplateChangesAreShownButBootstrapSecretsAreNot(t *testing.T) {
	t.Parallel()
	const secret = "hunter2"
	bootstrap := func(release string) string {
		value := secret + "-" + release
		return `{files: [{path: /etc/token, content: ` + value + `}], users: [{name: ops, passwd: ` + value + `}], ` +
			`preKubeadmCommands: [login ` + value + `], commands: [login ` + value + `]}`
	}
	cluster := createSharedCAPICluster(t, "templates")
	pool := deployment("workers", 1)
	pool.Infrastructure, pool.Bootstrap = `{image: jammy, size: large}`, bootstrap("r1")
	cluster.bringUp(pool)
	cluster.edit(pool, onDelete)
	must(t, cluster.CreateTemplate(t.Context(), capi.LabMachineTemplate, "next", `{image: noble, size: large}`))
	must(t, cluster.CreateTemplate(t.Context(), capi.LabConfigTemplate, "next", bootstrap("r2")))
	cluster.edit(pool, templateSpec(`infrastructureRef: {name: next}, bootstrap: {configRef: {name: next}}`))
	cluster.awaitMachines(pool, 1, "to be marked", markedOutOfDate)

	changes := cluster.explain(pool).Changes
	if !slices.ContainsFunc(changes, func(c change) bool {
		return c.Cause == "Class" && strings.HasSuffix(c.Path, "image") && c.From == "jammy" && c.To == "noble"
	}) {
		t.Errorf("want the image going from jammy to noble, got %+v", changes)
	}
	for field, differs := range map[string]bool{"files": true, "users": true, "preKubeadmCommands": true, "size": false} {
		if slices.ContainsFunc(changes, func(c change) bool { return strings.Contains(c.Path, field) }) != differs {
			t.Errorf("want %s listed: %t, got %+v", field, differs, changes)
		}
	}
	for _, args := range [][]string{{"explain", pool.Name, "-o", "wide"}, {"explain", pool.Name, "-o", "json"}, {"snapshot"}} {
		shown := cluster.run(exitYes, args...)
		shown.expectOutput("jammy", "noble")
		shown.expectNoOutput(secret)
	}
	cluster.expectAgreement(pool)
}
