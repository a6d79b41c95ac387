package e2e

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// baselineLab is a hub that runs the operator, and a cluster for it to compare.
type baselineLab struct {
	hub, remote *lab.Cluster
	operator    *operatorProcess
}

func TestBaselines(t *testing.T) {
	t.Parallel()
	l := baselineLab{hub: labtest.NewCluster(t), remote: secondCluster(t)}
	l.operator = startOperator(t, l.hub, "clusterTargets.enabled=true", "baselines.enabled=true")
	t.Run("drift made and undone across a kill", l.driftAcrossAKill)
	t.Run("a dead target beside a live one", l.deadTarget)
	t.Run("only what the reader may read", l.readerAccess)
	t.Run("Helm releases", l.helmReleases)
	t.Run("a KubeFleet placement", l.placement)
	t.Run("more drift than fits", l.moreThanFits)
	t.Run("the example, and then the feature turned off", l.exampleThenDisabled)
}

// settings makes a namespace with a ConfigMap of that name in each cluster.
func (baselineLab) settings(t *testing.T, namespace string, clusters ...*lab.Cluster) {
	t.Helper()
	for _, cluster := range clusters {
		must(t, cluster.EnsureNamespace(t.Context(), namespace))
		must(t, cluster.Apply(t.Context(), "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: "+namespace+"}, data: {mode: safe}}"))
	}
}

func (baselineLab) setMode(t *testing.T, cluster *lab.Cluster, namespace, mode string) {
	t.Helper()
	use(t, cluster, lab.Kubectl, "patch configmap settings -n "+namespace+" -p", `{"data":{"mode":"`+mode+`"}}`)
}

func (l baselineLab) driftAcrossAKill(t *testing.T) {
	const namespace = "baseline-kill"
	l.settings(t, namespace, l.hub, l.remote)
	addTarget(t, l.hub, namespace, "edge", l.remote)
	grantBaselineReader(t, l.hub, namespace, namespace, "", "configmaps")
	const spec = "{source: {resources: [{apiVersion: v1, kind: ConfigMap}]}, targets: {names: [edge]}%s}"
	b := applyBaseline(t, l.hub, namespace, "shop", fmt.Sprintf(spec, ""))
	b.await("True InSync")
	b.diff(exitYes).requireLines(t, "InSync ConfigMap/settings")

	l.setMode(t, l.remote, namespace, "fast")
	drifted := b.await("False Drifted", "edge: Drifted ConfigMap/settings .data.mode@kubectl-patch=fast")
	first := drifted.Status.Clusters[0].DriftedResources[0].FirstDriftedObservedTime
	if told := b.awaitEvents("Drifted"); !strings.Contains(told, `.data.mode is "fast", desired "safe", set by kubectl-patch`) {
		t.Errorf("the event lacks the details: %s", told)
	}
	b.diff(exitNo).requireLines(t, "Drifted ConfigMap/settings .data.mode@kubectl-patch")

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
	// A Baseline that started later has been through a whole change, so the first has had time to write.
	use(t, l.remote, lab.Kubectl, "create configmap unrelated -n "+namespace)
	witness := applyBaseline(t, l.hub, namespace, "witness", fmt.Sprintf(spec, ""))
	witness.await("False Drifted")
	applyBaseline(t, l.hub, namespace, "witness", fmt.Sprintf(spec, ", ignore: [{paths: [.data.mode]}]")).await("True InSync")
	if idle := b.get(); idle.ResourceVersion != drifted.ResourceVersion {
		t.Errorf("a restart or an unrelated change caused a write:\n%s", summarizeBaseline(idle.Status))
	}

	l.setMode(t, l.remote, namespace, "faster")
	changed := b.await("False Drifted", "=faster").Status.Clusters[0].DriftedResources[0]
	if !changed.FirstDriftedObservedTime.Equal(first) || !changed.ObservationTime.After(first.Time) {
		t.Errorf("first drifted at %s, and now %s, observed at %s", first, changed.FirstDriftedObservedTime, changed.ObservationTime)
	}
	l.setMode(t, l.remote, namespace, "safe")
	b.await("True InSync")
	b.awaitEvents("Drifted", "DriftChanged", "DriftCleared")

	applyBaseline(t, l.hub, namespace, "shop", fmt.Sprintf(spec, ", suspend: true")).await("Unknown Suspended", "edge is InSync")
	l.setMode(t, l.hub, namespace, "new")
	applyBaseline(t, l.hub, namespace, "shop", fmt.Sprintf(spec, "")).await("False Drifted", "=safe")
}

func (l baselineLab) deadTarget(t *testing.T) {
	const namespace = "baseline-dead"
	l.settings(t, namespace, l.remote)
	link, err := l.remote.NewLink()
	must(t, err)
	defer link.Close()
	must(t, l.hub.EnsureNamespace(t.Context(), namespace))
	grantBaselineReader(t, l.hub, namespace, namespace, "", "configmaps")
	b := applyBaseline(t, l.hub, namespace, "shop", "{source: {configMaps: [{name: manifests}]}, targets: {selector: {}}}")
	b.await("Unknown NoTargets")
	addTarget(t, l.hub, namespace, "live", l.remote)
	must(t, l.hub.AddTarget(t.Context(), namespace, "flaky", link.Kubeconfig))
	b.await("Unknown NotCompared", "ConfigMap manifests: it does not exist")
	use(t, l.hub, lab.Kubectl, "create configmap manifests -n "+namespace+" --from-literal", "a.yaml={apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: safe}}")
	b.await("True InSync", "in 2 clusters")

	l.setMode(t, l.remote, namespace, "fast")
	first := b.await("False Drifted", "flaky is Drifted", "live is Drifted").Status.Clusters[0].DriftedResources[0].FirstDriftedObservedTime
	link.Cut()
	lost := b.await("False Drifted", "flaky is NotCompared", "flaky: Unknown ConfigMap/settings\n").Status.Clusters[0].DriftedResources[0]
	if !lost.FirstDriftedObservedTime.Equal(first) {
		t.Errorf("first drifted at %s, and now %s", first, lost.FirstDriftedObservedTime)
	}
	l.setMode(t, l.remote, namespace, "safe")
	b.await("Unknown NotCompared", "live is InSync")
	// New credentials end the outage, while the old route stays cut.
	addTarget(t, l.hub, namespace, "flaky", l.remote)
	b.await("True InSync", "in 2 clusters")
}

func (l baselineLab) readerAccess(t *testing.T) {
	const owner, stranger = "baseline-owner", "baseline-stranger"
	l.settings(t, owner, l.hub, l.remote)
	l.settings(t, stranger, l.hub)
	addTarget(t, l.hub, owner, "edge", l.remote)
	grantBaselineReader(t, l.hub, owner, owner, "", "configmaps")
	const source = "{source: {resources: [{apiVersion: v1, kind: ConfigMap, namespace: " + owner + "}]}, "
	applyBaseline(t, l.hub, owner, "own", source+"targets: {local: true, names: [edge]}}").await("True InSync")

	applyBaseline(t, l.hub, stranger, "source", source+"targets: {local: true}}").await("Unknown NotCompared", "missing permission to list configmaps in namespace "+owner)
	applyBaseline(t, l.hub, stranger, "target", source+"targets: {names: [edge]}}").await("Unknown NotCompared", "there is no ClusterTarget edge")
	// The operator itself may list Secrets.
	applyBaseline(t, l.hub, owner, "secrets", "{source: {helm: {}}, targets: {local: true}}").await("Unknown NotCompared", "missing permission to list secrets")
	applyBaseline(t, l.hub, owner, "misspelt", "{source: {resources: [{apiVersion: v1, kind: ConfigMap, name: setings}]}, targets: {local: true}}").
		await("Unknown NotCompared", "no object matches")
	invalid := applyBaseline(t, l.hub, owner, "invalid", source+`targets: {local: true}, ignore: [{paths: [".a["]}]}`).await("Unknown InvalidSpec")
	if !meta.IsStatusConditionTrue(invalid.Status.Conditions, v1alpha1.ConditionStalled) {
		t.Error("an invalid Baseline is not Stalled")
	}
}

func (l baselineLab) helmReleases(t *testing.T) {
	const namespace = "baseline-helm"
	use(t, l.remote, lab.Helm, "install web testdata/chart --create-namespace --set tag=1 -n "+namespace)
	addTarget(t, l.hub, namespace, "edge", l.remote)
	b := applyBaseline(t, l.hub, namespace, "releases", "{source: {helm: {namespace: "+namespace+"}}, targets: {names: [edge]}}")
	b.await("True InSync", "3 resources")
	use(t, l.remote, lab.Kubectl, "patch secret web -n "+namespace+" -p", `{"stringData":{"password":"live-hunter2"}}`)
	b.await("False Drifted", "Secret/web .data.password@kubectl-patch=(hidden)")
	published := b.awaitEvents("Drifted") + l.operator.Log() + use(t, l.hub, lab.Kubectl, "get baselines -o json -n "+namespace)
	// The last two are the passwords in base64.
	for _, secret := range []string{"hunter2", "Y2hhcnQt", "bGl2ZS1o"} {
		if strings.Contains(published, secret) {
			t.Errorf("%q was published", secret)
		}
	}
	b.diff(exitNo).requireLines(t, "InSync Deployment/web", "Drifted Secret/web .data.password@kubectl-patch", "InSync Service/web")
}

func (l baselineLab) placement(t *testing.T) {
	const namespace = "baseline-fleet"
	must(t, l.hub.EnsureNamespace(t.Context(), namespace))
	grantBaselineReader(t, l.hub, namespace, "", "placement.kubernetes-fleet.io", "clusterresourceplacements")
	b := applyBaseline(t, l.hub, namespace, "calm", "{source: {kubeFleet: {placement: calm}}}")
	b.await("Unknown NotCompared", "not installed")
	loadKubeFleetSample(t, l.hub)
	b.await("True InSync", "west is InSync")
	b.diff(exitYes).requireLines(t, "InSync Namespace/calm", "InSync ConfigMap/settings")
	use(t, l.hub, lab.Kubectl, "delete clusterresourceplacement calm --wait=false")
	b.await("Unknown NotCompared", "west is NotCompared")
}

// moreThanFits measures the object as the server stores it, with the managedFields that each cluster adds.
func (l baselineLab) moreThanFits(t *testing.T) {
	const namespace, resources = "baseline-large", 3000
	addTarget(t, l.hub, namespace, "edge", l.remote)
	grantBaselineReader(t, l.hub, namespace, namespace, "", "configmaps")
	use(t, l.hub, lab.Kubectl, "create configmap manifests -n "+namespace+" --from-file", diffRunFile(t, configMaps(namespace, resources-1)))
	names := []string{"edge"}
	for i := range 199 {
		names = append(names, fmt.Sprint(strings.Repeat("absent", 20), i))
	}
	b := applyBaseline(t, l.hub, namespace, "large", "{source: {configMaps: [{name: manifests}]}, targets: {names: ["+strings.Join(names, ", ")+"]}}")
	status := b.await("False Drifted", "driftline diff --baseline large -n "+namespace).Status
	stored := use(t, l.hub, lab.Kubectl, "get --raw /apis/driftline.dev/v1alpha1/namespaces/"+namespace+"/baselines/large")
	if len(stored) >= 512<<10 || !status.Truncated || status.Missing != resources || status.ClusterCount != 200 {
		t.Errorf("%d bytes, truncated %v, %d missing, %d clusters", len(stored), status.Truncated, status.Missing, status.ClusterCount)
	}
	if shown := len(b.diff(exitUnknown).Resources); shown != resources+199 {
		t.Errorf("diff shows %d resources", shown)
	}
}

// exampleThenDisabled comes last, since it replaces the operator.
func (l baselineLab) exampleThenDisabled(t *testing.T) {
	l.settings(t, "shop", l.hub)
	use(t, l.hub, lab.Kubectl, "create deployment web --image registry.example/web:1 -n shop")
	addTarget(t, l.hub, "fleet", "itself", l.hub)
	must(t, l.hub.ApplyFiles(t.Context(), "../../examples/operator/baseline.yaml"))
	b := labBaseline{t, l.hub, client.ObjectKey{Namespace: "fleet", Name: "shop"}}
	b.await("Unknown NoTargets")
	use(t, l.hub, lab.Kubectl, "label clustertarget itself env=prod -n fleet")
	b.await("True InSync", "2 resources")

	if code := l.operator.Stop(); code != 0 {
		t.Errorf("exit %d", code)
	}
	startOperator(t, l.hub)
	if off := b.await("Unknown Disabled", "--baselines"); !meta.IsStatusConditionTrue(off.Status.Conditions, v1alpha1.ConditionStalled) {
		t.Error("it is not Stalled")
	}
}
