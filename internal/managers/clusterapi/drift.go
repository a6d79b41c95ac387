package clusterapi

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
	"driftline.dev/driftline/internal/support/text"
)

func oneLine(c kube.Condition) string { return cmp.Or(text.OneLine(c.Message), c.Detail()) }

// versionChange compares two declared versions. Here a vendor suffix counts as a difference.
func versionChange(path, from, to string) []pool.Change {
	from, to = version.Canonical(from), version.Canonical(to)
	if from == to {
		return nil
	}
	return []pool.Change{{Cause: pool.CauseVersion, Path: path, From: pool.Value(from, from != ""), To: pool.Value(to, to != "")}}
}

// specChanges compares the fields that make Cluster API replace a Machine. A reference that from lacks is not known.
func (a *assessment) specChanges(from, to *machineSpec) []pool.Change {
	const prefix = "template.spec."
	changes := versionChange(prefix+"version", from.Version, to.Version)
	compare := func(path, old, current string) {
		if old != current {
			changes = append(changes, pool.Change{Cause: pool.CausePool, Path: prefix + path, From: pool.Value(old, old != ""), To: pool.Value(current, current != "")})
		}
	}
	compare("failureDomain", from.FailureDomain, to.FailureDomain)
	compare("bootstrap.dataSecretName", from.Bootstrap.DataSecretName, to.Bootstrap.DataSecretName)
	return slices.Concat(changes,
		a.refChanges(prefix+"infrastructureRef", from.InfrastructureRef, to.InfrastructureRef),
		a.refChanges(prefix+"bootstrap.configRef", from.Bootstrap.ConfigRef, to.Bootstrap.ConfigRef))
}

// refChanges reports a switch of template, and the fields in which the two differ.
func (a *assessment) refChanges(path string, from, to ref) []pool.Change {
	if from.same(to) {
		return nil
	}
	if changes, known := a.templateChanges[from]; known && from.defined() {
		return changes
	}
	name := func(r ref) string {
		if from.Kind == to.Kind {
			return r.Name
		}
		return pool.Value(r.String(), r.defined())
	}
	changes := []pool.Change{{Cause: pool.CauseClass, Path: path, From: name(from), To: name(to)}}
	old, _ := a.provider(from)
	current, _ := a.provider(to)
	if old != nil && current != nil {
		changes = append(changes, fieldChanges(pool.CauseClass, to.Kind+".spec", fieldsOf(&old.Meta, "spec", old.Spec), fieldsOf(&current.Meta, "spec", current.Spec))...)
	} else if from.defined() && to.defined() {
		a.Note("%s or %s is not there to read, so the fields in which they differ are not shown", from, to)
	}
	if a.templateChanges == nil {
		a.templateChanges = map[ref][]pool.Change{}
	}
	a.templateChanges[from] = changes
	return changes
}

// templateOf reconstructs the template of a Machine that has no MachineSet. It fills in what it cannot find with the
// wanted value, and then returns false for complete.
func (a *assessment) templateOf(m *machine, wanted *machineSpec) (template *machineSpec, complete bool) {
	template, complete = new(m.Spec), true
	origin := func(clone, fallback ref) ref {
		if !clone.defined() {
			return ref{}
		}
		if object, _ := a.provider(clone); object != nil && object.clonedFrom().defined() {
			return object.clonedFrom()
		}
		complete = complete && (m.Deleting() || !fallback.defined())
		return fallback
	}
	template.InfrastructureRef = origin(m.Spec.InfrastructureRef, wanted.InfrastructureRef)
	template.Bootstrap.ConfigRef = origin(m.Spec.Bootstrap.ConfigRef, wanted.Bootstrap.ConfigRef)
	// Controllers fill these in.
	if m.Spec.Bootstrap.ConfigRef.defined() && wanted.Bootstrap.DataSecretName == "" {
		template.Bootstrap.DataSecretName = ""
	}
	if wanted.FailureDomain == "" {
		template.FailureDomain = ""
	}
	return template, complete
}

func (a *assessment) rolloutAfterChange(created, after time.Time) []pool.Change {
	if after.IsZero() || after.After(a.now) || !created.Before(after) {
		return nil
	}
	return []pool.Change{{Cause: pool.CausePool, Path: "rollout.after", Detail: "a rollout was asked for"}}
}

const kubeletComplaint = "Node.status.nodeInfo.kubeletVersion"

// addReportedDrift adds the drift that the UpToDate condition reports and our own comparison missed. It then checks the
// kubelet.
func (a *assessment) addReportedDrift(m *member) {
	upToDate := m.machine.Status.condition("UpToDate")
	complained := false
	if upToDate.False() {
		m.DriftedSince = upToDate.Since
		for line := range strings.Lines(cmp.Or(upToDate.Message, upToDate.Detail())) {
			line = text.OneLine(line)
			cause := causeOfComplaint(line)
			switch {
			case strings.HasPrefix(line, kubeletComplaint):
				complained = true
				// Conditions are written before the rest of the status, so the condition may be the newer of the two.
				m.Version, _, _ = strings.Cut(strings.TrimSpace(strings.TrimPrefix(line, kubeletComplaint)), ",")
			case line != "" && !slices.Contains(m.Causes(), cause) && !a.reportedDriftOutdated(m, cause):
				m.Changes = append(m.Changes, pool.Change{Cause: cause, Detail: "Cluster API reports: " + line})
			}
		}
	}
	replaced := m.Drifted()
	if change := a.kubeletChange(m, m.machine.Spec.Version, complained); change != nil {
		m.Changes, m.endless = append(m.Changes, change...), m.endless || !replaced && m.Phase == pool.Standing
	} else if complained && m.machine.Spec.Version == "" {
		a.Note("Cluster API calls Machines that declare no version out of date, whatever they run")
	} else if complained {
		a.Note("Cluster API calls it rolling for ever, only because of the suffix of kubelet %s", m.Version)
	}
	if m.DriftedSince.IsZero() && m.Drifted() && a.unobserved {
		m.DriftedSince = a.object.EditedAt()
	}
}

func causeOfComplaint(line string) pool.Cause {
	switch {
	case strings.HasPrefix(line, "Version "):
		return pool.CauseVersion
	case strings.HasSuffix(line, "is not up-to-date"):
		return pool.CauseClass
	}
	return pool.CausePool
}

// kubeletChange compares what a member runs with what was declared for it. A vendor's suffix is no difference.
func (a *assessment) kubeletChange(m *member, declared string, complained bool) []pool.Change {
	if m.Version == "" || declared == "" || m.Version == declared {
		return nil
	}
	if a.cluster.checksUpgrades() && !a.ControlPlane {
		a.UpgradeWarnings = []string{"it compares kubelet " + m.Version + " with " + a.Declared + " letter by letter, and so takes the pool to be upgrading still"}
	}
	running, runningErr := version.Parse(m.Version)
	wanted, wantedErr := version.Parse(declared)
	if err := cmp.Or(runningErr, wantedErr); err != nil && !complained {
		a.unknownIfNoDrift("a kubelet cannot be compared with its declared version: %v", err)
		return nil
	}
	// A MachinePool does not record what an instance was asked to run, so the kubelet's build is used instead.
	if runningErr == nil && wantedErr == nil && running.Satisfies(wanted) && (a.Kind != kindPool || running.SameBuild(wanted)) {
		return nil
	}
	return []pool.Change{{Cause: pool.CauseVersion, Path: "kubeletVersion", From: version.Canonical(m.Version), To: version.Canonical(declared)}}
}
