package clusterapi

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
	"driftline.dev/driftline/internal/support/text"
)

func (a *assessment) assessControlPlane() {
	a.ControlPlane = true
	a.addMachines(a.machines.By(machinesByOwner, ownerKey(a.Namespace, anyControlPlane, a.ClusterID.Name)))
	r := a.controlPlaneRef(a.ClusterID)
	found, err := controlPlanes(r).Peek(a.view)
	cp := found.Get(a.Namespace, r.Name)
	if cp == nil {
		a.AddError(cmp.Or(err, fmt.Errorf("%s was not found", r)))
		return
	}
	a.Object = objectOf(cp.APIVersion, &cp.Meta)
	a.begin(&cp.Meta, &cp.Status.commonStatus, cp.Spec.Version, cp.Spec.Replicas)
	if up := cmp.Or(cp.Status.Ready, cp.Status.Initialization.Done); up != nil && !*up {
		a.GateHolds = append(a.GateHolds, "the control plane is not ready")
	}
	if len(a.Reported) == 0 && cp.Status.Version != "" {
		a.Reported = []version.Count{{Version: cp.Status.Version}}
	}
	template := cp.infrastructureTemplate()
	a.checkTemplates(template)
	a.findEdits(r, cp.Spec.after(), template)
	switch {
	case a.planned.own != nil && a.planned.own.New && len(a.members) == 0:
	case len(a.members) > 0, template.defined() && !cp.Status.External:
		a.assessControlPlaneMachines(cp)
	case cp.Status.External || a.failure("Machine") == nil:
		a.assessHosted()
	default:
		a.AddError(a.failure("Machine"))
	}
	a.checkTopology()
	if len(a.Errors) > 0 {
		return
	}
	a.findBlockers()
	// A control plane replaces one Machine at a time, and reports a failed preflight check while it waits for that one.
	if !a.anyMoving() {
		a.blockByPreflight(a.Kind, &cp.Meta, &cp.Status.commonStatus)
	}
	a.queue(false)
}

// assessHosted compares the reported and declared versions of a control plane that has no Machines.
func (a *assessment) assessHosted() {
	a.Desired = 0 // Its replicas are not nodes.
	if len(a.Reported) == 0 {
		if own := a.request.Workload; own != nil && own.ServerVersion() != "" {
			a.Reported = []version.Count{{Version: own.ServerVersion()}}
		} else {
			a.unknownIfNoDrift("it reports no version%s", a.pairingHint("to ask its API server"))
		}
	}
	if a.Declared == "" {
		return
	}
	for _, count := range a.Reported {
		running, runningErr := version.Parse(count.Version)
		wanted, wantedErr := version.Parse(a.Declared)
		if a.Kind == "AWSManagedControlPlane" {
			wanted = wanted.MinorOnly() // EKS picks the patch.
		}
		switch err := cmp.Or(runningErr, wantedErr); {
		case count.Version == a.Declared:
		case err != nil:
			a.unknownIfNoDrift("its version cannot be compared with the declared one: %v", err)
		case !running.SameBuild(wanted):
			a.Changes = append(a.Changes, pool.Change{Cause: pool.CauseVersion, Path: "version", From: running.String(), To: wanted.String()})
		default:
			a.noteMisread(count.Version)
		}
	}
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

func (a *assessment) assessControlPlaneMachines(cp *controlPlane) {
	if !a.checkMachinesRead() {
		return
	}
	for _, m := range a.members {
		m.Changes = a.rolloutAfterChange(m.Created, cp.Spec.after())
		if a.Declared != "" {
			m.Changes = append(m.Changes, versionChange("version", m.machine.Spec.Version, a.Declared)...)
		}
		m.Changes = slices.Concat(m.Changes, a.infrastructureChanges(m, cp), a.kubeadmChanges(m, cp))
		a.addReportedDrift(m)
	}
	for _, count := range cp.Status.Versions {
		a.noteMisread(count.Version)
	}
	if a.unobserved && len(a.members) > 0 {
		a.unknownIfNoDrift("its controller has not seen the last edit, and only it can judge all of the configuration")
	}
	// The contract lets a provider count its old Machines without marking them.
	if upToDate := cp.upToDateReplicas(); upToDate != nil &&
		*upToDate < cp.Status.Replicas && slices.ContainsFunc(a.members, func(m *member) bool { return !m.machine.judged() }) {
		a.unknownIfNoDrift("it counts only %d of its %d Machines as up to date, and does not say which", *upToDate, cp.Status.Replicas)
	}
	for _, c := range a.status.allConditions() {
		for line := range strings.Lines(c.Message) {
			if strings.Contains(line, "does not have a corresponding Machine") {
				a.Note("%s", text.OneLine(line))
			}
		}
	}
}

func (c *controlPlane) upToDateReplicas() *int {
	return cmp.Or(c.Status.UpToDateReplicas, c.Status.V1Beta2.UpToDateReplicas, c.Status.UpdatedReplicas)
}

func (a *assessment) infrastructureChanges(m *member, cp *controlPlane) []pool.Change {
	wanted := cp.infrastructureTemplate()
	if object, _ := a.provider(m.machine.Spec.InfrastructureRef); object != nil && object.clonedFrom().defined() && wanted.defined() {
		return a.refChanges("machineTemplate.infrastructureRef", object.clonedFrom(), wanted)
	}
	if !m.machine.judged() && cp.upToDateReplicas() == nil && !m.Joining {
		a.unknownIfNoDrift("it does not say whether its Machines are up to date, and the templates that they came from are not known")
	}
	return nil
}

// copiedFields reach a Machine's KubeadmConfig as they are, so any difference in them is drift.
var copiedFields = []string{".files", ".users", ".bootCommands", ".preKubeadmCommands", ".postKubeadmCommands", ".ntp", ".mounts", ".diskSetup"}

// kubeadmChanges compares a Machine's KubeadmConfig with the control plane's. The controller adjusts the other fields
// for each Machine, so they are shown only once it has said that the config differs.
func (a *assessment) kubeadmChanges(m *member, cp *controlPlane) []pool.Change {
	upToDate := m.machine.Status.condition("UpToDate")
	differs := strings.Contains(upToDate.Message, "KubeadmConfig is not up-to-date")
	if len(cp.Spec.KubeadmConfig) == 0 || m.machine.judged() && !differs && !a.unobserved && !a.planned.own.Changed() {
		return nil
	}
	config, _ := a.provider(m.machine.Spec.Bootstrap.ConfigRef)
	if config == nil {
		return nil
	}
	have, want := fieldsOf(&config.Meta, "spec", config.Spec), fieldsOf(&cp.Meta, "spec.kubeadmConfigSpec", cp.Spec.KubeadmConfig)
	sections := slices.Clone(copiedFields)
	for _, section := range []string{
		".clusterConfiguration.apiServer", ".clusterConfiguration.controllerManager", ".clusterConfiguration.scheduler", ".clusterConfiguration.etcd",
		".initConfiguration.nodeRegistration", ".joinConfiguration.nodeRegistration",
	} {
		// A Machine has the init or the join section, and not both.
		whole, _, _ := strings.Cut(section[1:], ".")
		if differs && slices.ContainsFunc(slices.Collect(maps.Keys(have)), func(path string) bool { return strings.HasPrefix(path, "."+whole) }) {
			sections = append(sections, section)
		}
	}
	uncompared := func(path string, _ field) bool {
		return !slices.ContainsFunc(sections, func(section string) bool { return strings.HasPrefix(path, section) })
	}
	maps.DeleteFunc(have, uncompared)
	maps.DeleteFunc(want, uncompared)
	return fieldChanges(pool.CauseClass, "kubeadmConfigSpec", have, want)
}
