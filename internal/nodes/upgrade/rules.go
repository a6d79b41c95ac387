package upgrade

import (
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
)

// chained reports whether the cluster's manager goes through the minor versions on the way by itself.
func (c *Cluster) chained() bool { return c.VersionRules != nil && c.VersionRules.Chained }

// carriedAlong reports whether the manager upgrades a pool on the way, as often as the skew policy needs.
func (c *Cluster) carriedAlong(p *pool.Pool) bool { return c.chained() && p.FollowsCluster }

// checkVersionRules adds the manager's refusal of the target, unless a finding has already ruled the target out.
func (c *Cluster) checkVersionRules(r *Result, target version.Version) {
	if c.VersionRules == nil || slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Reason == downgrade || f.Reason == skippedMinor }) {
		return
	}
	if why := c.VersionRules.Refusal(c.VersionRules.Resolve(target)); why != "" {
		r.add(Error, managerWouldRefuse, "", "Cluster API would refuse the version: %s", why)
	}
}

// chainedSteps returns the steps by which the manager reaches target in one edit. It returns none if the manager cannot,
// or if a pool that it does not upgrade would fall out of the skew policy on the way.
func (c *Cluster) chainedSteps(findings []Finding, current, target version.Version) (steps []string) {
	skewed := slices.ContainsFunc(findings, func(f Finding) bool { return f.Reason == kubeletSkew && f.Severity == Error })
	if !c.chained() || skewed || compare(current, target) >= 0 {
		return nil
	}
	rules := c.VersionRules
	to := rules.Resolve(target)
	if len(rules.Listed) > 0 && !slices.Contains(rules.Listed, to) {
		steps = append(steps, fmt.Sprintf("Add %s to the versions of %s.", to, rules.Source))
	}
	steps = append(steps, fmt.Sprintf("Set %s to %s.", rules.Field, to))
	others := Cluster{Pools: slices.DeleteFunc(slices.Clone(c.Pools), c.carriedAlong)}
	return append(steps, others.workersAfterRollouts().raise(target, func(k version.Version) bool { return compare(k, target) < 0 })...)
}
