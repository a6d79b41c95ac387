package karpenter

import (
	"slices"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
)

const kubeletPath = "kubeletVersion"

// compareVersions adds the changes of the members' Kubernetes versions, and records the check.
//
// A control plane upgrade raises no generation, and a provider takes up to 15 minutes to notice it. So a pool that
// follows the API server is compared with the server itself, and not only with its class.
func (a *assessment) compareVersions() {
	if !a.classDescribed() {
		return
	}
	server, serverErr := version.Parse(a.view.ServerVersion())
	declared, declaredErr := version.Parse(a.class.Status.KubernetesVersion)
	follows := a.provider.followsServer || a.class.followsServer
	if follows && serverErr != nil {
		a.notChecked(pool.CheckVersion, "%s follows the API server's version, which is not known: a kubectl dump lacks it, and driftline snapshot records it", a.className())
	}
	differs := func(wanted version.Version) func(version.Version) bool {
		return func(running version.Version) bool { return !running.Satisfies(wanted) }
	}
	switch {
	case declaredErr == nil && follows && serverErr == nil && server.Compare(declared) > 0:
		a.compareKubelets(server, differs(server), "the API server's version")
	case declaredErr == nil:
		a.compareKubelets(declared, differs(declared), "the version in the status of "+a.className())
	case a.class.Status.KubernetesVersion != "":
		a.notChecked(pool.CheckVersion, "the status of %s has a kubernetesVersion that cannot be read", a.className())
	case follows && serverErr == nil:
		a.compareKubelets(server.MinorOnly(), func(running version.Version) bool { return running.CompareMinor(server) < 0 }, "the API server's minor version")
	case follows:
		a.inferVersionChanges(server)
	default:
		a.Check(pool.CheckVersion, pool.NotApplicable, "%s asks for no Kubernetes version", a.className())
		a.inferVersionChanges(server)
	}
}

// compareKubelets gives a change to each member whose kubelet is wrong. source says where wanted comes from.
func (a *assessment) compareKubelets(wanted version.Version, wrong func(running version.Version) bool, source string) {
	for _, m := range a.members {
		running, err := version.Parse(m.Version)
		switch {
		case !a.launchedFromClass(m):
		case err != nil && !m.Joining:
			a.cannotCompare(m, pool.CheckVersion, "some NodeClaims have no Node with a kubelet version, so they cannot be compared with %s", source)
		case err == nil && wrong(running):
			m.Changes = append(m.Changes, versionChange(running, wanted))
		}
	}
	a.Check(pool.CheckVersion, pool.Passed, "the kubelets run %s, %s", source, wanted)
}

// inferVersionChanges adds the cause Version to members whose new image brings a new minor version, since a provider
// reports only the image. Members that run a current image show which version that has. Until there is one, it is taken
// to have the server's, which is zero if it is not known.
func (a *assessment) inferVersionChanges(server version.Version) {
	if !slices.ContainsFunc(a.members, (*member).imageDrifted) {
		return
	}
	var current []version.Version
	for _, m := range a.members {
		// Karpenter names one cause only, so a claim that it has marked for another may have an old image too.
		if running, err := version.Parse(m.Version); err == nil && !m.Drifted() && !m.claim.condition("Drifted").True() {
			current = append(current, running)
		}
	}
	wanted := server
	if len(current) > 0 {
		wanted = slices.MaxFunc(current, version.Version.CompareMinor)
	}
	for _, m := range a.members {
		if running, err := version.Parse(m.Version); err == nil && m.imageDrifted() && running.CompareMinor(wanted) < 0 {
			m.Changes = append(m.Changes, versionChange(running, wanted.MinorOnly()))
		}
	}
}

func versionChange(running, wanted version.Version) pool.Change {
	return pool.Change{Cause: pool.CauseVersion, Path: kubeletPath, From: running.String(), To: wanted.String()}
}
