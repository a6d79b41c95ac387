package clusterapi

import (
	"cmp"
	"fmt"
	"strings"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
)

// assessHosted compares the reported and declared versions of a control plane that has no Machines.
func (a *assessment) assessHosted(cp *controlPlane) {
	a.Desired = 0 // Its replicas are not nodes.
	a.skipChecks("a hosted control plane has no Machines", pool.CheckTemplate, pool.CheckClass, pool.CheckImage)
	rules := cp.rules()
	var server []version.Count
	if own := a.request.Workload; own != nil && own.ServerVersion() != "" {
		server = []version.Count{{Version: own.ServerVersion()}}
	}
	if len(a.Reported) == 0 && rules.product == "" {
		a.Reported = server
	}
	switch {
	case len(a.Reported) == 0:
		a.Check(pool.CheckVersion, pool.NotChecked, "it reports no version%s", a.pairingHint("to ask its API server"))
	case a.Declared == "" && rules.versionOptional:
		a.skipChecks("it declares no version, so its cloud chooses one", pool.CheckVersion)
	case a.Declared == "":
		a.Check(pool.CheckVersion, pool.NotChecked, noDeclaredVersion, a.Kind)
	default:
		for _, count := range a.Reported {
			a.compareHostedVersion(count.Version, rules)
		}
	}
	if rules.product != "" {
		a.reportKubernetesVersion(rules.product, server)
	}
	// A control plane that runs as pods counts those that have its present spec.
	switch upToDate := cp.upToDateReplicas(); {
	case upToDate == nil || cp.Status.Replicas == 0 || len(a.Changes) > 0:
	case *upToDate < cp.Status.Replicas:
		a.Check(pool.CheckTemplate, pool.NotChecked, "it counts only %d of its %d replicas as up to date, and does not say what differs", *upToDate, cp.Status.Replicas)
	default:
		a.Check(pool.CheckTemplate, pool.Passed, "its controller counts all of its replicas as up to date")
	}
}

const noDeclaredVersion = "the %s has no spec.version, and no other field that is known to declare its version"

func (a *assessment) compareHostedVersion(reported string, rules providerRules) {
	running, runningErr := version.Parse(reported)
	wanted, wantedErr := version.Parse(a.Declared)
	if rules.minorOnly {
		wanted = wanted.MinorOnly()
	}
	switch err := cmp.Or(runningErr, wantedErr); {
	case reported == a.Declared:
	case err != nil:
		a.Check(pool.CheckVersion, pool.NotChecked, "its version cannot be compared with the declared one: %v", err)
	case running.SameBuild(wanted):
		a.noteMisread(reported)
	// By the contract, only a spec that is ahead is an upgrade. Several versions at once show a rollout all the same.
	case running.Compare(wanted) > 0 && !rules.enforcesVersion && len(a.Reported) == 1:
		a.Note("it runs %s, which is ahead of its spec's %s: its cloud has upgraded it, and will not go back", running, wanted)
	default:
		a.Changes = append(a.Changes, pool.Change{Cause: pool.CauseVersion, Path: "version", From: running.String(), To: wanted.String()})
	}
	a.Check(pool.CheckVersion, pool.Passed, "it declares %s, and reports %s", a.Declared, reported)
}

// reportKubernetesVersion keeps the version of another product from being ranked against kubelets. Only the cluster's
// own API server can tell its Kubernetes version.
func (a *assessment) reportKubernetesVersion(product string, server []version.Count) {
	reported := a.Reported
	if len(server) > 0 {
		a.Reported = server
		return
	}
	a.Reported = nil
	for _, count := range reported {
		count.Version = product + " " + count.Version
		a.Reported = append(a.Reported, count)
	}
	a.Note("it reports only its %s version%s", product, a.pairingHint("to ask its API server for that of Kubernetes"))
}

// noteMisread adds a note if Cluster API takes the vendor suffix of a reported version for a pre-release.
func (a *assessment) noteMisread(reported string) {
	running, runningErr := version.Parse(reported)
	wanted, wantedErr := version.Parse(a.Declared)
	if runningErr == nil && wantedErr == nil && running.Compare(wanted) == 0 && strings.HasPrefix(running.Suffix, "-") && !strings.HasPrefix(wanted.Suffix, "-") {
		a.UpgradeWarnings = []string{fmt.Sprintf("it ranks %s below %s, and so takes the control plane to be upgrading still", running, a.Declared)}
		a.Note("Cluster API takes it to be upgrading, only because of the suffix of %s", running)
	}
}
