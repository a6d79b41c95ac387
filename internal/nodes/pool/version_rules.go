package pool

import (
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/nodes/version"
	"driftline.dev/driftline/internal/support/text"
)

// VersionRules are the rules for changing the one version that is declared for a whole cluster, as a topology does.
type VersionRules struct {
	// Field is where the version is declared. Source is the object that Listed and Chained come from.
	Field, Source string
	// SourceUnread is set when Listed and Chained are not known.
	SourceUnread bool
	// Listed are the only versions that are allowed, oldest first, if there are any.
	Listed []string
	// Chained is set when the manager takes the cluster through several minor versions by itself.
	Chained bool
	// Declared is the present version. It is empty if the user has turned off the rules that compare with it.
	Declared string
	// Unfinished says why the last upgrade is not over, if it is not.
	Unfinished string
}

// Resolve returns the newest listed version that a target stands for, or else the target itself. A target may leave out
// the patch or a vendor's suffix.
func (r *VersionRules) Resolve(target version.Version) string {
	if slices.Contains(r.Listed, target.String()) {
		return target.String()
	}
	for _, listed := range slices.Backward(r.Listed) {
		if parsed, err := version.Parse(listed); err == nil && parsed.SameBuild(target) {
			return listed
		}
	}
	return target.String()
}

// Refusal says why the manager would refuse a version, if it would.
func (r *VersionRules) Refusal(to string) string {
	if len(r.Listed) > 0 && !slices.Contains(r.Listed, to) {
		newestFirst := slices.Clone(r.Listed)
		slices.Reverse(newestFirst)
		return fmt.Sprintf("%s is not among the versions that %s allows: %s", to, r.Source, text.Some(newestFirst))
	}
	from, fromErr := version.Parse(r.Declared)
	target, targetErr := version.Parse(to)
	switch {
	case fromErr != nil || targetErr != nil || from == target:
		return ""
	case !from.Satisfies(target) && target.Compare(from) < 0:
		return fmt.Sprintf("it cannot go back from %s to %s", from, target)
	case !r.Chained && !r.SourceUnread && target.CompareMinor(version.Version{Major: from.Major, Minor: from.Minor + 1}) > 0:
		return fmt.Sprintf("it cannot skip a minor version from %s to %s, since %s lists no versions to go through", from, target, r.Source)
	}
	return r.Unfinished
}
