package karpenter

import (
	"slices"

	"driftline.dev/driftline/internal/nodes/pool"
)

const coveredByKarpenter = "Karpenter's Drifted condition covers it"

// notChecked records that something cannot be compared. That is no gap in a pool that has no members.
func (a *assessment) notChecked(name pool.CheckName, format string, args ...any) {
	if len(a.members) > 0 {
		a.Check(name, pool.NotChecked, format, args...)
	}
}

// cannotCompare is notChecked for one member. A member that is leaving needs no comparison.
func (a *assessment) cannotCompare(m *member, name pool.CheckName, format string, args ...any) {
	if m.Phase != pool.Leaving {
		a.Check(name, pool.NotChecked, format, args...)
	}
}

// onlyKarpenterCanTell records a check that rests on Karpenter, which is behind.
func (a *assessment) onlyKarpenterCanTell(name pool.CheckName, why string) {
	a.notChecked(name, "%s, and only it can tell whether nodes have drifted", why)
}

// recordChecks records what the members were compared with. The comparisons have already recorded their own gaps, and
// those win.
func (a *assessment) recordChecks() {
	if a.poolSeen && a.classSeen {
		a.Check(pool.CheckObserved, pool.Passed, "Karpenter has seen generation %d of the NodePool and generation %d of %s", a.nodePool.Generation, a.class.Generation, a.className())
	} else if a.poolSeen {
		a.Check(pool.CheckObserved, pool.Passed, "Karpenter has seen generation %d of the NodePool", a.nodePool.Generation)
	}
	if len(a.members) == 0 {
		a.recordNotApplicable("the pool has no nodes", pool.CheckTemplate, pool.CheckClass, pool.CheckImage, pool.CheckVersion)
		return
	}
	if a.judgesTemplate() && !a.hashesDifferently {
		a.Check(pool.CheckTemplate, pool.Passed, "the NodeClaims' hashes and labels match the NodePool's template and requirements")
	} else {
		a.Check(pool.CheckTemplate, pool.Passed, "Driftline cannot compare all of this template; %s", coveredByKarpenter)
	}
	switch {
	case a.classReplaced():
		a.recordNotApplicable("the plan gives the pool a class that has no status yet", pool.CheckClass, pool.CheckImage, pool.CheckVersion)
	case a.class == nil:
		for _, name := range []pool.CheckName{pool.CheckClass, pool.CheckImage, pool.CheckVersion} {
			a.Check(name, pool.NotChecked, "%s", a.whyNoClass)
		}
	case a.classEdit.Changed():
		a.recordNotApplicable("the plan edits "+a.className()+", and only the provider can tell what follows", pool.CheckClass, pool.CheckImage)
	default:
		a.recordImageCheck()
		a.recordClassCheck()
	}
}

func (a *assessment) recordNotApplicable(why string, names ...pool.CheckName) {
	for _, name := range names {
		a.Check(name, pool.NotApplicable, "%s", why)
	}
}

func (a *assessment) recordClassCheck() {
	ready := a.class.ready()
	switch {
	case ready.Present() && !ready.True():
		a.Check(pool.CheckClass, pool.NotChecked, "%s is not ready, so Karpenter may be unable to compare nodes with it", a.className())
	case a.class.hashKey == "":
		a.Check(pool.CheckClass, pool.Passed, "%s has no hash; %s", a.className(), coveredByKarpenter)
	case slices.ContainsFunc(a.members, func(m *member) bool { return m.claim.Annotations[a.class.hashKey] != "" }):
		a.Check(pool.CheckClass, pool.Passed, "the NodeClaims carry the hash of %s, and Karpenter's Drifted condition covers what that leaves out", a.className())
	default:
		a.Check(pool.CheckClass, pool.Passed, "the NodeClaims carry no hash of %s; %s", a.className(), coveredByKarpenter)
	}
}

func (a *assessment) recordImageCheck() {
	listed := len(a.class.Status.Images) > 0
	recorded := slices.ContainsFunc(a.members, func(m *member) bool { return m.claim.Status.ImageID != "" })
	switch {
	case a.resolvesNoImage():
		a.Check(pool.CheckImage, pool.NotChecked, "%s resolves no image, so neither Karpenter nor Driftline can compare the nodes' images", a.className())
	case !listed && !recorded:
		a.Check(pool.CheckImage, pool.NotApplicable, "neither %s nor the NodeClaims name an image", a.className())
	case a.down:
		// A selector may have moved to a new image since the class's status was last written.
		a.onlyKarpenterCanTell(pool.CheckImage, "Karpenter is down")
	case !listed:
		a.Check(pool.CheckImage, pool.Passed, "%s lists no images; %s", a.className(), coveredByKarpenter)
	case !recorded:
		a.Check(pool.CheckImage, pool.Passed, "the NodeClaims record no image; %s", coveredByKarpenter)
	default:
		a.Check(pool.CheckImage, pool.Passed, "the NodeClaims run the images that %s lists for them", a.className())
	}
}
