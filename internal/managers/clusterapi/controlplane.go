package clusterapi

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
)

func (a *assessment) assessControlPlane() {
	a.ControlPlane = true
	a.addMachines(a.machines.By(machinesByOwner, ownerKey(a.Namespace, anyControlPlane, a.ClusterID.Name)))
	r := a.controlPlaneRef(a.ClusterID)
	cp, err := a.readControlPlane()
	if err != nil {
		a.AddError(err)
		return
	}
	a.Object = objectOf(cp.APIVersion, &cp.Meta)
	a.begin(&cp.Meta, &cp.Status.commonStatus, cp.declaredVersion(), cp.Spec.Replicas)
	if up := cmp.Or(cp.Status.Ready, cp.Status.Initialization.Done); up != nil && !*up {
		a.GateHolds = append(a.GateHolds, "the control plane is not ready")
	}
	a.Reported = cp.reportedVersions()
	template := cp.infrastructureTemplate()
	a.checkTemplates(template)
	a.findEdits(r, cp.Spec.after(), template)
	switch {
	case a.planned.own != nil && a.planned.own.New && len(a.members) == 0:
		a.skipChecks("it does not exist yet", pool.CheckTemplate, pool.CheckClass, pool.CheckImage, pool.CheckVersion)
	case len(a.members) > 0, template.defined() && (!cp.Status.External || cp.rules().kubeletLabel != ""):
		a.assessControlPlaneMachines(cp)
	case cp.Status.External || a.failure("Machine") == nil:
		a.assessHosted(cp)
	default:
		a.AddError(a.failure("Machine"))
	}
	a.checkTopology()
	if len(a.Errors) > 0 {
		return
	}
	a.findBlockers()
	if cp.strategy().Type == "OnDelete" && a.anyDrifted() {
		a.blockOnDelete(onDeleteStrategy)
	}
	// A control plane replaces one Machine at a time, and reports a failed preflight check while it waits for that one.
	if !a.anyMoving() {
		a.blockByComponents(cp)
		a.blockByPreflight(a.Kind, &cp.Meta, &cp.Status.commonStatus)
	}
	a.queue(false)
}

// readControlPlane returns the control plane of the pool's Cluster.
func (a *assessment) readControlPlane() (*controlPlane, error) {
	r := a.controlPlaneRef(a.ClusterID)
	if !r.defined() {
		return nil, fmt.Errorf("no control plane of Cluster %s was found", a.ClusterID.Name)
	}
	found, err := controlPlanes(r).Peek(a.view)
	if cp := found.Get(a.Namespace, r.Name); cp != nil {
		return cp, nil
	}
	return nil, cmp.Or(err, fmt.Errorf("%s was not found", r))
}

func (a *assessment) assessControlPlaneMachines(cp *controlPlane) {
	if !a.checkMachinesRead() {
		return
	}
	if a.Declared == "" {
		a.Check(pool.CheckVersion, pool.NotChecked, noDeclaredVersion, a.Kind)
	}
	for _, m := range a.members {
		if cp.runsNoKubeletOn(m.machine) {
			m.Ready = m.machine.provisioned()
			m.Joining = m.Joining && !m.Ready
		}
		a.compareWithControlPlane(m, cp)
		a.addReportedDrift(m)
	}
	for _, count := range cp.Status.Versions {
		a.noteMisread(count.Version)
	}
	if a.unobserved && len(a.members) > 0 {
		a.Check(pool.CheckClass, pool.NotChecked, "its controller has not seen the last edit, and only it can judge all of the configuration")
	}
	class := "each Machine's infrastructure template and bootstrap config are the control plane's"
	// The contract lets a provider count its old Machines without marking them.
	if upToDate := cp.upToDateReplicas(); upToDate != nil {
		class = "its controller's count of up-to-date Machines covers it"
		if *upToDate < cp.Status.Replicas && slices.ContainsFunc(a.members, func(m *member) bool { return !m.machine.judged() }) {
			a.Check(pool.CheckClass, pool.NotChecked, "it counts only %d of its %d Machines as up to date, and does not say which", *upToDate, cp.Status.Replicas)
		}
	}
	a.passMachineChecks("no rollout has been asked for since its Machines were made", class)
	a.noteOrphanNodes()
}

func (a *assessment) compareWithControlPlane(m *member, cp *controlPlane) {
	m.Changes = a.rolloutAfterChange(m.Created, cp.Spec.after())
	if a.Declared != "" {
		own, declared := cp.rules().withBuilds(m.machine.Spec.Version, a.Declared)
		m.Changes = append(m.Changes, versionChange("version", own, declared)...)
	}
	infrastructure, infrastructureCompared := a.infrastructureChanges(m, cp)
	config, configCompared := a.configChanges(m, cp)
	m.Changes = slices.Concat(m.Changes, infrastructure, config)
	switch {
	case m.machine.judged(), cp.upToDateReplicas() != nil, m.Joining, m.Phase == pool.Leaving:
	case !infrastructureCompared:
		a.Check(pool.CheckClass, pool.NotChecked, "it does not say whether its Machines are up to date, and the templates that they came from are not known")
	case !configCompared:
		a.Check(pool.CheckClass, pool.NotChecked, "it does not say whether its Machines are up to date, and their bootstrap configs cannot be compared with its own")
	}
}

// runsNoKubeletOn reports whether a Machine is meant to have no Node. Cluster API then never calls it Available.
func (c *controlPlane) runsNoKubeletOn(m *machine) bool {
	return c.Status.External && m.Status.NodeRef.Name == "" && m.Labels[c.rules().kubeletLabel] == ""
}

func (m *machine) provisioned() bool {
	return m.Status.condition("BootstrapConfigReady", "BootstrapReady").True() && m.Status.condition("InfrastructureReady").True()
}

func (a *assessment) noteOrphanNodes() {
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
