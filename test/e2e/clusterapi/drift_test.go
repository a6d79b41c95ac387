package clusterapi

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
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
	{pool: "version", fields: `version: ` + harness.NewVersion, cause: "Version"},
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
	cluster := harness.CreateCAPICluster(t, selfHosted, selfHosted, "frozen", harness.NewVersion)
	bringUpPoolsToEdit(cluster)

	harness.Must(t, selfHosted.ClusterAPI().Freeze())
	predicted := editAndPredict(cluster)
	cluster.ExpectShut(harness.MachineDeployment("version", 1))
	counted := 0
	for _, pool := range harness.Status(t, selfHosted.Kubeconfig).Pools {
		counted += pool.Nodes
	}
	if counted != len(templateEdits) {
		t.Errorf("%d nodes, each both a Machine and a Node here, were counted as %d", len(templateEdits), counted)
	}

	harness.Must(t, selfHosted.ClusterAPI().Thaw())
	expectMarkedAsPredicted(cluster, predicted)
}

func TestClusterAPIDriftWhileTheClusterIsPaused(t *testing.T) {
	t.Parallel()
	cluster := harness.CreateSharedCAPICluster(t, "paused")
	bringUpPoolsToEdit(cluster)
	// A status that lags when the pause begins would never catch up.
	expectVersionsOfClusterAPI(cluster)

	cluster.PatchObject(capi.ClusterKind, cluster.Name, `{spec: {paused: true}}`)
	for _, edit := range templateEdits {
		cluster.AwaitObject(capi.MachineDeployment, edit.pool, "to be paused", func(pool capi.Object) bool { return pool.Is("Paused") })
	}
	predicted := editAndPredict(cluster)
	for _, edit := range templateEdits {
		if edit.cause != "" {
			harness.RequireBlocked(t, predicted.Pool(t, edit.pool), 1, "Paused")
		}
	}
	expectAgreement(cluster, harness.MachineDeployment("infrastructure", 1))

	cluster.PatchObject(capi.ClusterKind, cluster.Name, `{spec: {paused: false}}`)
	expectMarkedAsPredicted(cluster, predicted)
}

// bringUpPoolsToEdit uses OnDelete, so that a marked Machine stays to be looked at.
func bringUpPoolsToEdit(c harness.CAPICluster) {
	c.T.Helper()
	harness.Must(c.T, c.CreateTemplate(c.T.Context(), capi.LabMachineTemplate, "next", `{image: next}`))
	harness.Must(c.T, c.CreateTemplate(c.T.Context(), capi.LabConfigTemplate, "next", `{format: ignition}`))
	for _, edit := range templateEdits {
		harness.Must(c.T, c.CreatePool(c.T.Context(), harness.MachineDeployment(edit.pool, 1)))
	}
	for _, edit := range templateEdits {
		pool := harness.MachineDeployment(edit.pool, 1)
		c.AwaitPoolMachines(pool, 1, "to be up to date", func(machine capi.Object) bool { return capi.Available(machine) && machine.Is("UpToDate") })
		c.AwaitUp(pool)
		c.Edit(pool, harness.OnDelete)
	}
}

func editAndPredict(c harness.CAPICluster) harness.PoolsDocument {
	c.T.Helper()
	args := []string{"explain", "-o", "json"}
	for _, edit := range templateEdits {
		c.Edit(harness.MachineDeployment(edit.pool, 1), `{template: {metadata: {labels: {`+editedLabel+`: "yes"}}, spec: {`+edit.fields+`}}}`)
		args = append(args, edit.pool)
	}
	predicted := c.Run(harness.ExitYes, args...).Pools()

	machines, err := c.List(c.T.Context(), capi.Machine)
	harness.Must(c.T, err)
	if slices.ContainsFunc(machines, judged) {
		c.T.Fatal("Cluster API reacted before the prediction was made")
	}
	return predicted
}

func judged(machine capi.Object) bool {
	return harness.MarkedOutOfDate(machine) || machine.Labels[editedLabel] != ""
}

// awaitMarked returns the names of the marked Machines. The label can arrive before the
// mark, so a second MachineSet is what tells that a mark is still to come.
func awaitMarked(c harness.CAPICluster, pool capi.Pool) []string {
	c.T.Helper()
	c.AwaitObserved(pool)
	c.AwaitPoolMachines(pool, 1, "to be marked or updated in place", judged)
	sets, err := c.List(c.T.Context(), capi.MachineSet, client.MatchingLabels{"cluster.x-k8s.io/deployment-name": pool.Name})
	harness.Must(c.T, err)
	return harness.MachineNames(c.AwaitPoolMachines(pool, len(sets)-1, "to be marked", harness.MarkedOutOfDate))
}

func expectMarkedAsPredicted(c harness.CAPICluster, predicted harness.PoolsDocument) {
	c.T.Helper()
	for _, edit := range templateEdits {
		marked := awaitMarked(c, harness.MachineDeployment(edit.pool, 1))
		got := predicted.Pool(c.T, edit.pool)
		if !slices.Equal(got.MemberNames(), marked) || got.Drifted != len(marked) {
			c.T.Errorf("Cluster API marked %v, but the prediction was %+v", marked, got)
		}
		if causes := strings.Join(slices.Sorted(maps.Keys(got.Causes)), ","); causes != edit.cause {
			c.T.Errorf("want the cause %q, got %+v", edit.cause, got)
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
	cluster := harness.CreateSharedCAPICluster(t, "templates")
	pool := harness.MachineDeployment("workers", 1)
	pool.Infrastructure, pool.Bootstrap = `{image: jammy, size: large}`, bootstrap("r1")
	cluster.BringUp(pool)
	cluster.Edit(pool, harness.OnDelete)
	harness.Must(t, cluster.CreateTemplate(t.Context(), capi.LabMachineTemplate, "next", `{image: noble, size: large}`))
	harness.Must(t, cluster.CreateTemplate(t.Context(), capi.LabConfigTemplate, "next", bootstrap("r2")))
	cluster.Edit(pool, harness.TemplateSpec(`infrastructureRef: {name: next}, bootstrap: {configRef: {name: next}}`))
	cluster.AwaitPoolMachines(pool, 1, "to be marked", harness.MarkedOutOfDate)

	changes := cluster.Explain(pool).Changes
	if !slices.ContainsFunc(changes, func(c harness.Change) bool {
		return c.Cause == "Class" && strings.HasSuffix(c.Path, "image") && c.From == "jammy" && c.To == "noble"
	}) {
		t.Errorf("want the image going from jammy to noble, got %+v", changes)
	}
	for field, differs := range map[string]bool{"files": true, "users": true, "preKubeadmCommands": true, "size": false} {
		if slices.ContainsFunc(changes, func(c harness.Change) bool { return strings.Contains(c.Path, field) }) != differs {
			t.Errorf("want %s listed: %t, got %+v", field, differs, changes)
		}
	}
	for _, args := range [][]string{{"explain", pool.Name, "-o", "wide"}, {"explain", pool.Name, "-o", "json"}, {"snapshot"}} {
		shown := cluster.Run(harness.ExitYes, args...)
		shown.ExpectOutput("jammy", "noble")
		shown.ExpectNoOutput(secret)
	}
	expectAgreement(cluster, pool)
}
