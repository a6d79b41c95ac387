package karpenter

import (
	"slices"

	"driftline.dev/driftline/internal/nodes/pool"
)

// findDrift combines what the specs prove with what Karpenter has marked. Karpenter names only the first cause that
// it finds, and none until it has reacted.
func (a *assessment) findDrift() {
	for _, m := range a.members {
		m.Changes = slices.Concat(a.hashChanges(m), a.requirementChanges(m.claim), a.classChanges(m))
	}
	if len(a.members) > 0 {
		a.compareVersions()
	}
	for _, m := range a.members {
		a.addMarked(m)
	}
}

// addMarked adds the drift that Karpenter's condition reports, unless one of the member's changes already explains it.
func (a *assessment) addMarked(m *member) {
	marked := m.claim.condition("Drifted")
	cause, path := classify(marked.Reason)
	if !marked.True() || a.markOutdated(m, cause) {
		if slices.Contains(m.Causes(), pool.CausePool) {
			m.DriftedSince = a.nodePool.EditedAt()
		}
		return
	}
	m.DriftedSince = marked.Since
	// A provider has many reasons, and each is explained only by a change of the same thing.
	if slices.ContainsFunc(m.Changes, func(c pool.Change) bool { return c.Cause == cause && (cause != pool.CauseProvider || c.Path == path) }) {
		return
	}
	change := pool.Change{Cause: cause, Detail: "Karpenter reports " + marked.Detail()}
	if path == pool.ImagePath {
		change.Path = path
		if m.claim.Status.ImageID != "" {
			change.Detail += " for image " + m.claim.Status.ImageID
		}
	}
	m.Changes = append(m.Changes, change)
}

// chooseHash decides whether our own hash of the template can be trusted.
func (a *assessment) chooseHash() {
	const fallback = "so template drift rests on Karpenter's hash annotations"
	switch stamped := stampOf(a.nodePool.Annotations, hashAnnotation); {
	case stamped.version != "" && stamped.version != hashVersion:
		a.leaveToKarpenter("hash version %s is not one that Driftline knows, %s", stamped.version, fallback)
	case a.nodePool.Spec.Template.unknownField != "":
		a.leaveToKarpenter("%s is not a field that Driftline knows, %s", a.nodePool.Spec.Template.unknownField, fallback)
	default:
		a.ownHash = true
	}
}

// leaveToKarpenter notes a part of the pool's spec that we cannot compare.
func (a *assessment) leaveToKarpenter(format string, args ...any) {
	a.Note(format, args...)
	if a.unobserved {
		a.onlyKarpenterCanTell(pool.CheckTemplate, "Karpenter has not seen the last edit of the NodePool")
	}
}

func (a *assessment) hashChanges(m *member) []pool.Change {
	c := m.claim
	claimed, stamped := stampOf(c.Annotations, hashAnnotation), stampOf(a.nodePool.Annotations, hashAnnotation)
	wanted := stamped
	if a.ownHash {
		wanted = stamp{a.nodePool.Spec.Template.hash, hashVersion}
	}
	if !claimed.comparable(wanted) {
		a.cannotCompare(m, pool.CheckTemplate, "some NodeClaims have no template hash of the pool's version, so neither Karpenter nor Driftline compares their template")
		return nil
	}
	if claimed.hash == wanted.hash {
		return nil
	}
	changes, exact := a.changesSinceOrigin(c)
	// Karpenter has observed this spec, kept its hash and marked nothing, so it must hash differently from us.
	if claimed == stamped && !a.unobserved && !a.edits("template") && !exact && len(changes) == 0 {
		a.hashesDifferently = true
		a.Note("Karpenter hashes this template differently from Driftline, so template drift rests on its hash annotations")
		return nil
	}
	if len(changes) == 0 {
		return []pool.Change{{Cause: pool.CausePool, Path: "template", Detail: "its hash has changed, in a field that the NodeClaim does not show"}}
	}
	return changes
}

// changesSinceOrigin returns how the template has changed since a claim was made. It caches by hash, since a pool's
// claims come from only a few templates.
func (a *assessment) changesSinceOrigin(c *nodeClaim) (changes []pool.Change, exact bool) {
	hash := c.Annotations[hashAnnotation]
	known, searched := a.changesByHash[hash]
	if known != nil {
		return known, true
	}
	declared := &a.nodePool.Spec.Template
	old, exact := origin(c, declared, !searched)
	changes = templateChanges(old, declared.NodeClaimTemplate)
	a.changesByHash[hash] = nil
	if exact {
		a.changesByHash[hash] = changes
	}
	return changes, exact
}

func (a *assessment) requirementChanges(c *nodeClaim) []pool.Change {
	// Zone, instance type and the like reach the claim only at launch.
	if !c.condition("Launched").True() {
		return nil
	}
	var changes []pool.Change
	for i := range a.nodePool.Spec.Template.constraints {
		required := &a.nodePool.Spec.Template.constraints[i]
		if required.unreadable {
			a.leaveToKarpenter("the requirement on %s is of a form that Driftline does not know, so it is left to Karpenter", required.key)
		}
		if required.metBy(c.Labels) {
			continue
		}
		changes = append(changes, pool.Change{
			Cause: pool.CausePool, Path: "template.spec.requirements[key=" + required.key + "]",
			From: pool.Value(labelValue(c.Labels, required.key)), To: required.describe(),
		})
		// A label that the template has gained since will be on the replacements.
		value, inTemplate := labelValue(a.nodePool.Spec.Template.Labels, required.key)
		mended := inTemplate && required.accepts(value)
		if slices.Contains(c.ignored, required.key) && !mended && !slices.Contains(a.ignoredKeys, required.key) {
			a.ignoredKeys = append(a.ignoredKeys, required.key)
		}
	}
	return changes
}
