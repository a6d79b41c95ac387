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
		changes = append(changes, fieldChanges(to.Kind+".spec", fieldsOf(&old.Meta, "spec", old.Spec), fieldsOf(&current.Meta, "spec", current.Spec))...)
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
	complained := a.addComplaints(m)
	replaced := m.Drifted()
	switch change := a.kubeletChange(m, m.machine.Spec.Version, complained); {
	case change != nil:
		if m.Phase == pool.Standing && !replaced && m.machine.justUpdated(a.now) {
			m.Phase = pool.Picked
		}
		m.Changes, m.endless = append(m.Changes, change...), m.endless || !replaced && m.Phase == pool.Standing
	case !complained:
	case m.machine.Spec.Version == "":
		a.Note("Cluster API calls Machines that declare no version out of date, whatever they run")
	case a.kubelets.minorOnly:
		a.Note("Cluster API calls it rolling for ever, only because of the patch or suffix of kubelet %s", m.Version)
	default:
		a.Note("Cluster API calls it rolling for ever, only because of the suffix of kubelet %s", m.Version)
	}
	// The Machine's spec is changed first, so it may match while its host does not yet.
	if !m.Drifted() && m.Phase == pool.Picked {
		m.Changes = []pool.Change{{Cause: pool.CausePool, Detail: "its in-place update has not finished"}}
	}
	if m.DriftedSince.IsZero() && m.Drifted() && a.unobserved {
		m.DriftedSince = a.object.EditedAt()
	}
}

// addComplaints adds a change for each line of a False UpToDate condition whose cause is not yet known. It reports
// whether a line is about the kubelet, which is left to kubeletChange.
func (a *assessment) addComplaints(m *member) (aboutKubelet bool) {
	upToDate := m.machine.Status.condition("UpToDate")
	if !upToDate.False() {
		return false
	}
	m.DriftedSince = upToDate.Since
	if upToDate.Message == "" && m.Drifted() {
		return false // It names no cause, and we have found one.
	}
	for line := range strings.Lines(cmp.Or(upToDate.Message, upToDate.Detail())) {
		line = text.OneLine(line)
		cause := causeOfComplaint(line)
		switch {
		case strings.HasPrefix(line, kubeletComplaint):
			aboutKubelet = true
			// Conditions are written before the rest of the status, so the condition may be the newer of the two.
			m.Version, _, _ = strings.Cut(strings.TrimSpace(strings.TrimPrefix(line, kubeletComplaint)), ",")
		case line != "" && !slices.Contains(m.Causes(), cause) && !a.reportedDriftOutdated(m, cause):
			m.Changes = append(m.Changes, pool.Change{Cause: cause, Detail: "Cluster API reports: " + line})
		}
	}
	return aboutKubelet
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
