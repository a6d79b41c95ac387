package clusterapi

import (
	"cmp"
	"slices"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
)

// kubeletRule says how strictly a pool's kubelets must match their declared version. By default the release must be
// the same, and a vendor's suffix is no difference.
type kubeletRule struct {
	// minorOnly is set where the provider picks the patch.
	minorOnly bool
	// sameBuild is set where nothing records what an instance was asked to run, so that its kubelet's build stands in.
	sameBuild bool
	// mayBeAhead is set where the cloud upgrades instances by itself.
	mayBeAhead bool
}

func (a *assessment) kubeletRuleFor(infrastructure ref) kubeletRule {
	rules := providers[infrastructure.Kind]
	return kubeletRule{minorOnly: rules.minorOnly || a.imageFollowsMinor(infrastructure), sameBuild: a.Kind == kindPool, mayBeAhead: rules.neverDowngrades}
}

// imageFollowsMinor reports whether the provider looks up the newest image of the minor version, as AWS does for EKS
// unless the template or the control plane chooses an image.
func (a *assessment) imageFollowsMinor(infrastructure ref) bool {
	path := providers[infrastructure.Kind].imageSpec
	if path == "" || !providers[a.controlPlaneRef(a.ClusterID).Kind].minorOnly {
		return false
	}
	// The control plane's own pool reports an error.
	if cp, _ := a.readControlPlane(); cp != nil && cmp.Or(cp.Spec.ImageLookupFormat, cp.Spec.ImageLookupOrg, cp.Spec.ImageLookupBaseOS) != "" {
		return false
	}
	object, _ := a.provider(infrastructure)
	if object == nil {
		return true
	}
	fields := fieldsOf(&object.Meta, "spec", object.Spec)
	return !slices.ContainsFunc(imageFields, func(name string) bool { return fields[path+name].value != "" })
}

// kubeletChange compares what a member runs with what was declared for it.
func (a *assessment) kubeletChange(m *member, declared string, complained bool) []pool.Change {
	if m.Version == "" || declared == "" || m.Version == declared {
		return nil
	}
	if a.cluster.checksUpgrades() && !a.ControlPlane {
		a.UpgradeWarnings = []string{"it compares kubelet " + m.Version + " with " + a.Declared + " letter by letter, and so takes the pool to be upgrading still"}
	}
	running, runningErr := version.Parse(m.Version)
	exact, wantedErr := version.Parse(declared)
	wanted := exact
	if a.kubelets.minorOnly && wantedErr == nil {
		wanted = exact.MinorOnly()
		declared = wanted.String()
	}
	switch err := cmp.Or(runningErr, wantedErr); {
	case err != nil && !complained:
		a.Check(pool.CheckVersion, pool.NotChecked, "a kubelet cannot be compared with its declared version: %v", err)
		return nil
	case err != nil:
	case running.SameBuild(wanted), running.Satisfies(wanted) && !a.kubelets.sameBuild:
		if !running.Satisfies(exact) {
			a.Note("its provider picks the image by minor version, so kubelet %s counts as %s", running, exact)
		}
		return nil
	case a.kubelets.mayBeAhead && running.Compare(wanted) > 0:
		a.Note("kubelet %s is ahead of its spec's %s: its cloud has upgraded it, and will not go back", running, exact)
		return nil
	}
	return []pool.Change{{Cause: pool.CauseVersion, Path: "kubeletVersion", From: version.Canonical(m.Version), To: version.Canonical(declared)}}
}

// compareKubelets judges members that record no version of their own by their kubelets.
func (a *assessment) compareKubelets(declared string) {
	if len(a.members) == 0 {
		a.skipChecks("it has no instances", pool.CheckVersion)
		return
	}
	a.kubelets.sameBuild = true
	for _, m := range a.members {
		m.Changes = append(m.Changes, a.kubeletChange(m, declared, false)...)
		if m.Version == "" && !m.Joining && m.Phase != pool.Leaving {
			a.Check(pool.CheckVersion, pool.NotChecked, "some of its instances report no kubelet version")
		}
	}
	a.Check(pool.CheckVersion, pool.Passed, "its kubelets were compared with %s", declared)
}

// followControlPlane compares the kubelets of a deployment that declares no version with its control plane's, where
// that sets the version of every node.
func (a *assessment) followControlPlane() {
	if a.Declared != "" || !providers[a.controlPlaneRef(a.ClusterID).Kind].versionsWorkers {
		return
	}
	if cp := a.versionSource(); cp != nil && cp.declaredVersion() != "" {
		a.compareKubelets(cp.declaredVersion())
	}
}

// versionSource returns the control plane, for a pool whose version depends on it. If that cannot be read, it records
// so and returns nil.
func (a *assessment) versionSource() *controlPlane {
	cp, err := a.readControlPlane()
	if err != nil {
		a.Check(pool.CheckVersion, pool.NotChecked, "its version depends on that of its control plane: %v", err)
		return nil
	}
	a.Revision += " " + cp.declaredVersion() + "/" + cp.Status.AutoUpgradeVersion
	return cp
}

// kubeletLag is how long a Node may take to report the kubelet that an in-place update has installed.
const kubeletLag = 5 * time.Minute

// updatingInPlace reports whether an in-place update has been decided on. The annotations come before the condition.
func (m *machine) updatingInPlace() bool {
	const domain = "in-place-updates.internal." + apiGroup
	return m.Status.condition("Updating").True() || annotated(&m.Meta, domain+"/update-in-progress") || annotated(&m.Meta, domain+"/pending-acknowledge-move")
}

// justUpdated reports whether an in-place update ended less than kubeletLag ago. A Machine that has never been updated
// has had the condition False since it was made.
func (m *machine) justUpdated(now time.Time) bool {
	updating := m.Status.condition("Updating")
	return updating.False() && updating.Since.Sub(m.Created) > time.Minute && now.Sub(updating.Since) < kubeletLag
}
