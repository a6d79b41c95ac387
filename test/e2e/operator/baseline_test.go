package operator

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// baselineLab is a hub that runs the operator, and a cluster for it to compare.
type baselineLab struct {
	hub, remote *lab.Cluster
	operator    *harness.Operator
}

func TestBaselines(t *testing.T) {
	t.Parallel()
	hub, remote := labtest.NewCluster(t), harness.BareCluster(t)
	// Each has an operator of its own, which it may kill or replace.
	run := func(name string, test func(baselineLab, *testing.T)) {
		t.Run(name, func(t *testing.T) {
			test(baselineLab{hub, remote, harness.StartOperator(t, hub, "clusterTargets.enabled=true", "baselines.enabled=true")}, t)
		})
	}
	run("drift made and undone across a kill", baselineLab.driftAcrossAKill)
	run("suspended and resumed", baselineLab.suspended)
	run("a dead target beside a live one", baselineLab.deadTarget)
	run("only what the reader may read", baselineLab.readerAccess)
	run("an ignore rule with an empty part", baselineLab.emptyIgnorePart)
	run("Helm releases", baselineLab.helmReleases)
	run("a KubeFleet placement", baselineLab.placement)
	run("the example", baselineLab.example)
	run("the feature turned off", baselineLab.disabled)
	run("more drift than fits", baselineLab.moreThanFits)
}

// settings makes a namespace with a ConfigMap of that name in each cluster.
func (baselineLab) settings(t *testing.T, namespace string, clusters ...*lab.Cluster) {
	t.Helper()
	for _, cluster := range clusters {
		harness.Must(t, cluster.EnsureNamespace(t.Context(), namespace))
		harness.Must(t, cluster.Apply(t.Context(), "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: "+namespace+"}, data: {mode: safe}}"))
	}
}

func (baselineLab) setMode(t *testing.T, cluster *lab.Cluster, namespace, mode string) {
	t.Helper()
	harness.Use(t, cluster, lab.Kubectl, "patch configmap settings -n "+namespace+" -p", `{"data":{"mode":"`+mode+`"}}`)
}

// settingsSpec compares a namespace's ConfigMaps in the hub with those in the target edge. It takes further fields.
const settingsSpec = "{source: {resources: [{apiVersion: v1, kind: ConfigMap}]}, targets: {names: [edge]}%s}"

// inSyncBaseline makes a namespace with the Baseline shop, and waits until that is in sync.
func (l baselineLab) inSyncBaseline(t *testing.T, namespace string) harness.Baseline {
	t.Helper()
	l.settings(t, namespace, l.hub, l.remote)
	harness.AddTarget(t, l.hub, namespace, "edge", l.remote)
	harness.GrantBaselineReader(t, l.hub, namespace, namespace, "", "configmaps")
	b := harness.ApplyBaseline(t, l.hub, namespace, "shop", fmt.Sprintf(settingsSpec, ""))
	b.Await("True InSync")
	return b
}

func (l baselineLab) driftAcrossAKill(t *testing.T) {
	const namespace = "baseline-kill"
	b := l.inSyncBaseline(t, namespace)
	b.Diff(harness.ExitYes).RequireLines(t, "InSync ConfigMap/settings")

	l.setMode(t, l.remote, namespace, "fast")
	drifted := b.Await("False Drifted", "edge: Drifted ConfigMap/settings .data.mode@kubectl-patch=fast")
	first := drifted.Status.Clusters[0].DriftedResources[0].FirstDriftedObservedTime
	if told := b.AwaitEvents("Drifted"); !strings.Contains(told, `.data.mode is "fast", desired "safe", set by kubectl-patch`) {
		t.Errorf("the event lacks the details: %s", told)
	}
	b.Diff(harness.ExitNo).RequireLines(t, "Drifted ConfigMap/settings .data.mode@kubectl-patch")

	writes := watchKind(t, l.hub, "driftline.dev/v1alpha1", "Baseline", client.InNamespace(namespace), client.MatchingFields{"metadata.name": "shop"})
	l.operator.Kill()
	labtest.Eventually(t, "a time that can be told from the first", func(context.Context) error {
		if time.Since(first.Time) < time.Second {
			return errors.New("it is the same second")
		}
		return nil
	})
	l.operator.Start()
	labtest.Eventually(t, "the Baseline's metrics", func(context.Context) error {
		if !strings.Contains(l.operator.Metrics(), `driftline_baseline_resources{baseline="shop",cluster="edge",namespace="baseline-kill",state="Drifted"} 1`) {
			return errors.New("there are none")
		}
		return nil
	})
	// Another Baseline goes through a whole change, so that the unrelated change and the next real one are far apart.
	harness.Use(t, l.remote, lab.Kubectl, "create configmap unrelated -n "+namespace)
	witness := harness.ApplyBaseline(t, l.hub, namespace, "witness", fmt.Sprintf(settingsSpec, ""))
	witness.Await("False Drifted")
	harness.ApplyBaseline(t, l.hub, namespace, "witness", fmt.Sprintf(settingsSpec, ", ignore: [{paths: [.data.mode]}]")).Await("True InSync")
	if idle := b.Get(); idle.ResourceVersion != drifted.ResourceVersion {
		t.Errorf("a restart or an unrelated change caused a write:\n%s", harness.SummarizeBaseline(idle.Status))
	}

	l.setMode(t, l.remote, namespace, "faster")
	// The watch has every write in order, so a needless one shows however late it came.
	versions := recordUntil(t, writes, func(event watch.Event) bool { return strings.Contains(fmt.Sprint(event.Object), "faster") })
	if len(versions) != 2 || versions[0].GetResourceVersion() != drifted.ResourceVersion {
		t.Errorf("want the version %s and then only the write for the next drift, got %v", drifted.ResourceVersion, versions)
	}
	changed := b.Await("False Drifted", "=faster").Status.Clusters[0].DriftedResources[0]
	if !changed.FirstDriftedObservedTime.Equal(first) || !changed.ObservationTime.After(first.Time) {
		t.Errorf("first drifted at %s, and now %s, observed at %s", first, changed.FirstDriftedObservedTime, changed.ObservationTime)
	}
	l.setMode(t, l.remote, namespace, "safe")
	b.Await("True InSync")
	b.AwaitEvents("Drifted", "DriftChanged", "DriftCleared")
}

func (l baselineLab) suspended(t *testing.T) {
	const namespace = "baseline-suspended"
	l.inSyncBaseline(t, namespace)
	harness.ApplyBaseline(t, l.hub, namespace, "shop", fmt.Sprintf(settingsSpec, ", suspend: true")).Await("Unknown Suspended", "edge is InSync")
	l.setMode(t, l.hub, namespace, "new")
	harness.ApplyBaseline(t, l.hub, namespace, "shop", fmt.Sprintf(settingsSpec, "")).Await("False Drifted", "=safe")
}

func (l baselineLab) deadTarget(t *testing.T) {
	const namespace = "baseline-dead"
	l.settings(t, namespace, l.remote)
	link, err := l.remote.NewLink()
	harness.Must(t, err)
	defer link.Close()
	harness.Must(t, l.hub.EnsureNamespace(t.Context(), namespace))
	harness.GrantBaselineReader(t, l.hub, namespace, namespace, "", "configmaps")
	b := harness.ApplyBaseline(t, l.hub, namespace, "shop", "{source: {configMaps: [{name: manifests}]}, targets: {selector: {}}}")
	b.Await("Unknown NoTargets")
	harness.AddTarget(t, l.hub, namespace, "live", l.remote)
	harness.Must(t, l.hub.AddTarget(t.Context(), namespace, "flaky", link.Kubeconfig))
	b.Await("Unknown NotCompared", "ConfigMap manifests: it does not exist")
	harness.Use(t, l.hub, lab.Kubectl, "create configmap manifests -n "+namespace+" --from-literal", "a.yaml={apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: safe}}")
	b.Await("True InSync", "in 2 clusters")

	l.setMode(t, l.remote, namespace, "fast")
	first := b.Await("False Drifted", "flaky is Drifted", "live is Drifted").Status.Clusters[0].DriftedResources[0].FirstDriftedObservedTime
	link.Cut()
	lost := b.Await("False Drifted", "flaky is NotCompared", "flaky: Unknown ConfigMap/settings\n").Status.Clusters[0].DriftedResources[0]
	if !lost.FirstDriftedObservedTime.Equal(first) {
		t.Errorf("first drifted at %s, and now %s", first, lost.FirstDriftedObservedTime)
	}
	l.setMode(t, l.remote, namespace, "safe")
	b.Await("Unknown NotCompared", "live is InSync")
	// New credentials end the outage, while the old route stays cut.
	harness.AddTarget(t, l.hub, namespace, "flaky", l.remote)
	b.Await("True InSync", "in 2 clusters")
}

func (l baselineLab) readerAccess(t *testing.T) {
	const owner, stranger = "baseline-owner", "baseline-stranger"
	l.settings(t, owner, l.hub, l.remote)
	l.settings(t, stranger, l.hub)
	harness.AddTarget(t, l.hub, owner, "edge", l.remote)
	harness.GrantBaselineReader(t, l.hub, owner, owner, "", "configmaps")
	const source = "{source: {resources: [{apiVersion: v1, kind: ConfigMap, namespace: " + owner + "}]}, "
	harness.ApplyBaseline(t, l.hub, owner, "own", source+"targets: {local: true, names: [edge]}}").Await("True InSync")

	harness.ApplyBaseline(t, l.hub, stranger, "source", source+"targets: {local: true}}").Await("Unknown NotCompared", "missing permission to list configmaps in namespace "+owner)
	harness.ApplyBaseline(t, l.hub, stranger, "target", source+"targets: {names: [edge]}}").Await("Unknown NotCompared", "there is no ClusterTarget edge")
	// The operator itself may list Secrets.
	harness.ApplyBaseline(t, l.hub, owner, "secrets", "{source: {helm: {}}, targets: {local: true}}").Await("Unknown NotCompared", "missing permission to list secrets")
	harness.ApplyBaseline(t, l.hub, owner, "misspelt", "{source: {resources: [{apiVersion: v1, kind: ConfigMap, name: setings}]}, targets: {local: true}}").
		Await("Unknown NotCompared", "no object matches")
	invalid := harness.ApplyBaseline(t, l.hub, owner, "invalid", source+`targets: {local: true}, ignore: [{paths: [".a["]}]}`).Await("Unknown InvalidSpec")
	if !meta.IsStatusConditionTrue(invalid.Status.Conditions, v1alpha1.ConditionStalled) {
		t.Error("an invalid Baseline is not Stalled")
	}
}

func (l baselineLab) helmReleases(t *testing.T) {
	const namespace = "baseline-helm"
	harness.Use(t, l.remote, lab.Helm, "install web ../testdata/chart --create-namespace --set tag=1 -n "+namespace)
	harness.AddTarget(t, l.hub, namespace, "edge", l.remote)
	b := harness.ApplyBaseline(t, l.hub, namespace, "releases", "{source: {helm: {namespace: "+namespace+"}}, targets: {names: [edge]}}")
	b.Await("True InSync", "3 resources")
	harness.Use(t, l.remote, lab.Kubectl, "patch secret web -n "+namespace+" -p", `{"stringData":{"password":"live-hunter2"}}`)
	b.Await("False Drifted", "Secret/web .data.password@kubectl-patch=(hidden)")
	published := b.AwaitEvents("Drifted") + l.operator.Log() + harness.Use(t, l.hub, lab.Kubectl, "get baselines -o json -n "+namespace)
	// The last two are the passwords in base64.
	for _, secret := range []string{"hunter2", "Y2hhcnQt", "bGl2ZS1o"} {
		if strings.Contains(published, secret) {
			t.Errorf("%q was published", secret)
		}
	}
	b.Diff(harness.ExitNo).RequireLines(t, "InSync Deployment/web", "Drifted Secret/web .data.password@kubectl-patch", "InSync Service/web")
}

func (l baselineLab) placement(t *testing.T) {
	const namespace = "baseline-fleet"
	harness.Must(t, l.hub.EnsureNamespace(t.Context(), namespace))
	harness.GrantBaselineReader(t, l.hub, namespace, "", "placement.kubernetes-fleet.io", "clusterresourceplacements")
	b := harness.ApplyBaseline(t, l.hub, namespace, "calm", "{source: {kubeFleet: {placement: calm}}}")
	b.Await("Unknown NotCompared", "not installed")
	harness.LoadKubeFleetSample(t, l.hub)
	b.Await("True InSync", "west is InSync")
	b.Diff(harness.ExitYes).RequireLines(t, "InSync Namespace/calm", "InSync ConfigMap/settings")
	harness.Use(t, l.hub, lab.Kubectl, "delete clusterresourceplacement calm --wait=false")
	b.Await("Unknown NotCompared", "west is NotCompared")
}

// moreThanFits measures the object as the server stores it, with the managedFields that each cluster adds.
func (l baselineLab) moreThanFits(t *testing.T) {
	const namespace, resources = "baseline-large", 3000
	harness.AddTarget(t, l.hub, namespace, "edge", l.remote)
	harness.GrantBaselineReader(t, l.hub, namespace, namespace, "", "configmaps")
	harness.Use(t, l.hub, lab.Kubectl, "create configmap manifests -n "+namespace+" --from-file", harness.WriteFile(t, harness.ConfigMaps(namespace, resources-1)))
	names := []string{"edge"}
	for i := range 199 {
		names = append(names, fmt.Sprint(strings.Repeat("absent", 20), i))
	}
	b := harness.ApplyBaseline(t, l.hub, namespace, "large", "{source: {configMaps: [{name: manifests}]}, targets: {names: ["+strings.Join(names, ", ")+"]}}")
	status := b.Await("False Drifted", "driftline diff --baseline large -n "+namespace).Status
	stored := harness.Use(t, l.hub, lab.Kubectl, "get --raw /apis/driftline.dev/v1alpha1/namespaces/"+namespace+"/baselines/large")
	if len(stored) >= 512<<10 || !status.Truncated || status.Missing != resources || status.ClusterCount != 200 {
		t.Errorf("%d bytes, truncated %v, %d missing, %d clusters", len(stored), status.Truncated, status.Missing, status.ClusterCount)
	}
	if shown := len(b.Diff(harness.ExitUnknown).Resources); shown != resources+199 {
		t.Errorf("diff shows %d resources", shown)
	}
}

func (l baselineLab) example(t *testing.T) {
	l.settings(t, "shop", l.hub)
	harness.Use(t, l.hub, lab.Kubectl, "create deployment web --image registry.example/web:1 -n shop")
	harness.AddTarget(t, l.hub, "fleet", "itself", l.hub)
	harness.Must(t, l.hub.ApplyFiles(t.Context(), "../../../examples/operator/baseline.yaml"))
	b := harness.Baseline{T: t, Hub: l.hub, Key: client.ObjectKey{Namespace: "fleet", Name: "shop"}}
	b.Await("Unknown NoTargets")
	harness.Use(t, l.hub, lab.Kubectl, "label clustertarget itself env=prod -n fleet")
	b.Await("True InSync", "2 resources")
}

func (l baselineLab) disabled(t *testing.T) {
	b := l.inSyncBaseline(t, "baseline-disabled")
	if code := l.operator.Stop(); code != 0 {
		t.Errorf("exit %d", code)
	}
	harness.StartOperator(t, l.hub)
	if off := b.Await("Unknown Disabled", "--baselines"); !meta.IsStatusConditionTrue(off.Status.Conditions, v1alpha1.ConditionStalled) {
		t.Error("it is not Stalled")
	}
}
