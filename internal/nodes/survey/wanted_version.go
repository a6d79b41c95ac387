package survey

import (
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
	"driftline.dev/driftline/internal/support/text"
)

// withVersion returns a copy of a pool that is also held to the version that the user asked for. The manager's pool
// stays as it is. So does a pool with no gate, whose nodes nobody declared together.
func withVersion(p *pool.Pool, wanted *version.Version) *pool.Pool {
	if wanted == nil || p.NoGate != "" {
		return p
	}
	held := *p
	held.Members, held.Checks = slices.Clone(p.Members), slices.Clone(p.Checks)
	// An append to a clipped list copies it.
	held.Changes, held.GateHolds = slices.Clip(p.Changes), slices.Clip(p.GateHolds)
	held.Errors, held.UnknownIfNoDrift = slices.Clip(p.Errors), slices.Clip(p.UnknownIfNoDrift)
	CompareKubelets(&held, *wanted)
	compareReported(&held, *wanted)
	compareDeclared(&held, *wanted)
	return &held
}

// CompareKubelets marks the members that do not run a version as drifted. It is done for every pool once its manager has
// made it. A manager calls it earlier only to find the blockers of those members, and a second call adds nothing.
func CompareKubelets(p *pool.Pool, wanted version.Version) {
	differing := 0
	for i := range p.Members {
		member := &p.Members[i]
		running, err := version.Parse(member.Version)
		switch {
		case member.Version == "" && (member.Joining || member.Phase == pool.Leaving):
		case member.Version == "" && member.Node == "":
			p.Check(pool.CheckVersion, pool.NotChecked, "a member has no Node, so its kubelet cannot be compared with %s", wanted)
		case err != nil:
			p.AddError(fmt.Errorf("a kubelet's version cannot be compared: %w", err))
		case !running.SameBuild(wanted):
			differing++
			member.Changes = withChange(member.Changes, "kubeletVersion", running, wanted)
		default:
			p.Check(pool.CheckVersion, pool.Passed, "its kubelets run %s", wanted)
		}
	}
	if differing > 0 {
		p.Check(pool.CheckVersion, pool.Failed, "the kubelet is not %s on %d of its %s", wanted, differing, text.Count(len(p.Members), "node"))
	}
}

// compareReported is for a pool with no members to read, such as a hosted control plane.
func compareReported(p *pool.Pool, wanted version.Version) {
	if len(p.Members) > 0 {
		return
	}
	if p.ControlPlane && len(p.Reported) == 0 {
		p.Check(pool.CheckVersion, pool.NotChecked, "it reports no version to compare with %s", wanted)
	}
	for _, count := range p.Reported {
		switch running, err := version.Parse(count.Version); {
		case err != nil || running.Major != wanted.Major: // OpenShift, for one, reports a version of its own.
			p.Check(pool.CheckVersion, pool.NotChecked, "it reports %q, which cannot be compared with %s", count.Version, wanted)
		case !running.SameBuild(wanted):
			p.Changes = withChange(p.Changes, "version", running, wanted)
			p.Check(pool.CheckVersion, pool.Failed, "it runs %s, not %s", running, wanted)
		default:
			p.Check(pool.CheckVersion, pool.Passed, "it runs %s", wanted)
		}
	}
}

// compareDeclared fails a pool whose next node would get another version, even if it has no node now.
func compareDeclared(p *pool.Pool, wanted version.Version) {
	declared, err := version.Parse(p.Declared)
	if err != nil || declared.Major != wanted.Major || declared.SameBuild(wanted) {
		return
	}
	drifted := p.AnyDrifted() || len(p.Changes) > 0
	// Some providers pick the patch themselves. The pool then runs the wanted version, and its manager finds no drift.
	if !drifted && len(p.Versions()) > 0 && declared.CompareMinor(wanted) == 0 {
		return
	}
	why := fmt.Sprintf("it declares %s, not %s", declared, wanted)
	p.Check(pool.CheckVersion, pool.Failed, "%s", why)
	p.GateHolds = append(p.GateHolds, why)
	if !drifted {
		p.Changes = withChange(p.Changes, "declaredVersion", declared, wanted)
	}
}

// withChange returns the changes with one of version, once. It leaves the given list as it is.
func withChange(changes []pool.Change, path string, from, to version.Version) []pool.Change {
	change := pool.Change{Cause: pool.CauseVersion, Path: path, From: from.String(), To: to.String()}
	if slices.Contains(changes, change) {
		return changes
	}
	return append(slices.Clip(changes), change)
}
