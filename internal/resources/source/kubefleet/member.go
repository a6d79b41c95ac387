package kubefleet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/support/text"
)

// listLimit is where KubeFleet cuts each list of resources and of details, leaving no mark.
const listLimit = 100

const (
	conditionApplied      = "Applied"
	conditionDiffReported = "DiffReported"
)

// rolloutConditions come before a comparison, in this order.
var rolloutConditions = []string{"Scheduled", "RolloutStarted", "Overridden", "WorkSynchronized"}

// resourcesIn returns a verdict on each selected resource, and on any other that the status names, which came in an envelope.
func (r *reader) resourcesIn(p *placement, m memberStatus) []diff.Resource {
	outdated := cmp.Or(p.whyFrozen(), r.whySilent(m.Cluster), r.whyBehindExternal(p, m), p.whyOutdated(m))
	whyUnknown := cmp.Or(outdated, p.whyUnlistedMayDiffer(m))
	rows := map[resourceKey]diff.Resource{}
	for _, id := range p.Status.Selected {
		row := unknown(m.Cluster, id.identity(), whyUnknown)
		if whyUnknown == "" {
			row.State = diff.InSync
		}
		rows[id.key()] = row
	}
	if outdated == "" {
		r.addReported(rows, m)
	}
	all := slices.Collect(maps.Values(rows))
	if len(p.Status.Selected) == 0 {
		all = append(all, unknown(m.Cluster, p.identity(), cmp.Or(whyUnknown, "the placement's status lists no selected resources")))
	}
	return all
}

func (r *reader) addReported(rows map[resourceKey]diff.Resource, m memberStatus) {
	var reported []resourceID
	for _, f := range m.Failed {
		// A resource that is applied but not available has been compared.
		if f.Condition.Type != "Available" {
			why := "KubeFleet could not apply or compare it: " + describe(f.Condition, f.mayHoldSecrets())
			rows[f.key()] = unknown(m.Cluster, f.identity(), why)
			reported = append(reported, f.resourceID)
		}
	}
	// Drift under IfNotDrifted is listed as a failure too, so findings come last.
	for _, f := range slices.Concat(m.Diffed, m.Drifted) {
		rows[f.key()] = f.resource(m.Cluster, r.showValues)
		reported = append(reported, f.resourceID)
	}
	for _, id := range reported {
		if envelope, selected := rows[id.envelopeKey()]; selected && envelope.State == diff.InSync {
			envelope.State, envelope.Message = diff.Drifted, "a resource in this envelope differs, and is listed by itself"
			if rows[id.key()].State == diff.Unknown {
				envelope.State, envelope.Message = diff.Unknown, "a resource in this envelope was not compared, and is listed by itself"
			}
			rows[id.envelopeKey()] = envelope
		}
	}
}

// whyOutdated says why the status is not about what the hub holds now, or nothing if it is.
func (p *placement) whyOutdated(m memberStatus) string {
	for _, name := range append(slices.Clone(rolloutConditions), p.comparisonCondition()) {
		if c := m.Conditions.Get(name); c.Present() && c.ObservedGeneration < p.Generation {
			return fmt.Sprintf("the status is of generation %d of the placement, which is now at %d", c.ObservedGeneration, p.Generation)
		}
	}
	if c := p.scheduled(); c.Present() && c.ObservedGeneration < p.Generation {
		return fmt.Sprintf("the hub has not observed generation %d of the placement", p.Generation)
	}
	// Older hubs have no index for each cluster.
	if m.ResourceIndex != "" && m.ResourceIndex != p.Status.ResourceIndex {
		return fmt.Sprintf("the rollout is not finished: this cluster has resource index %s, and the placement has %s",
			m.ResourceIndex, cmp.Or(p.Status.ResourceIndex, "none in common"))
	}
	return ""
}

func (p *placement) comparisonCondition() string {
	if p.Spec.Strategy.Apply.onlyReports() {
		return conditionDiffReported
	}
	return conditionApplied
}

// whyUnlistedMayDiffer says why a resource that the status does not mention may still differ, or nothing.
func (p *placement) whyUnlistedMayDiffer(m memberStatus) string {
	if p.Deleting() {
		return "the placement is being deleted, and its status is no longer kept up"
	}
	if !p.Spec.Strategy.Apply.reportsDrift() {
		return "the placement overwrites drift and never reports it; " +
			"in spec.strategy.applyStrategy, set whenToApply: IfNotDrifted or type: ReportDiff"
	}
	private := p.isPrivate()
	for _, name := range rolloutConditions {
		if c := m.Conditions.Get(name); c.Present() && !c.True() {
			return fmt.Sprintf("the rollout has not reached this cluster: %s is %s (%s)", name, c.Status, describe(c, private))
		}
	}
	compared := m.Conditions.Get(p.comparisonCondition())
	// Applied is False when drift was found, and then the failures name the resources.
	explained := compared.Type == conditionApplied && compared.False() &&
		slices.ContainsFunc(m.Failed, func(f failure) bool { return f.Condition.Type == conditionApplied })
	switch {
	case !compared.Present():
		return "KubeFleet has not compared this cluster yet: there is no condition " + p.comparisonCondition()
	case !compared.True() && !explained:
		return fmt.Sprintf("KubeFleet's comparison failed or is not finished: %s is %s (%s)",
			compared.Type, compared.Status, describe(compared, private))
	case len(m.Drifted) >= listLimit, len(m.Diffed) >= listLimit, explained && len(m.Failed) >= listLimit:
		return fmt.Sprintf("KubeFleet lists at most %d differing or failed resources for a cluster, and this may be one more", listLimit)
	}
	return ""
}

// describe leaves out a message that could quote a secret value, as an API server's refusal does.
func describe(c kube.Condition, private bool) string {
	if private || quotesCredential(c.Message) {
		c.Message = ""
	}
	return text.OneLine(c.Detail())
}
