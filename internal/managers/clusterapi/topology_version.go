package clusterapi

import (
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
)

// versionRules returns the rules by which the Cluster's webhook judges a new version. It returns nil for a Cluster that
// has no topology.
func (w *world) versionRules(c *managedCluster) *pool.VersionRules {
	if !c.hasTopology() {
		return nil
	}
	rules := &pool.VersionRules{Field: "the Cluster's spec.topology.version", Source: kindClass + " " + c.classKey().String()}
	if c.checksUpgrades() {
		rules.Declared = c.Spec.Topology.Version
	}
	if c.upgradeBegun() {
		rules.Unfinished = "the AfterClusterUpgrade hook of the last upgrade is still pending"
	}
	if c.classKey().Name == "" {
		return rules
	}
	class, err := w.class(c)
	if err != nil {
		rules.SourceUnread = true // The Cluster's pools report the error.
		return rules
	}
	rules.Listed = class.Spec.KubernetesVersions
	rules.Chained = len(rules.Listed) > 0 || class.Spec.Upgrade.External.PlanExtension != ""
	return rules
}

// plansVersion reports whether a plan changes the version of the Cluster.
func (a *assessment) plansVersion() bool {
	return a.planned.cluster != nil && slices.Contains(a.planned.cluster.Fields, "topology.version")
}

// checkPlannedVersion records an error if the webhook would refuse the Cluster of a plan, since the forecast is then void.
func (a *assessment) checkPlannedVersion() {
	if !a.planned.cluster.Changed() {
		return
	}
	// The webhook takes the class and its own annotation from the new Cluster, and the version from the old.
	rules, before := a.versionRules(a.cluster), readWorld(a.view.Unedited())
	if old := before.clusters.Get(a.ClusterID.Namespace, a.ClusterID.Name); old.hasTopology() && a.cluster.checksUpgrades() {
		rules.Declared = old.Spec.Topology.Version
		for _, p := range before.ownedPools(a.ClusterID) {
			if rules.Unfinished == "" && (p.upgrading || version.Canonical(p.version) != version.Canonical(rules.Declared)) {
				rules.Unfinished = fmt.Sprintf("%s %s has not finished its upgrade to %s", p.kind, p.name, rules.Declared)
			}
		}
	}
	if why := rules.Refusal(a.cluster.Spec.Topology.Version); why != "" {
		a.AddError(fmt.Errorf("the API server would refuse the version of Cluster %s: %s", a.ClusterID.Name, why))
	}
}
