package clusterapi

import (
	"maps"
	"slices"
	"strings"

	"driftline.dev/driftline/internal/nodes/pool"
)

// infrastructureChanges compares the template that a Machine came from with the control plane's, if it is known.
func (a *assessment) infrastructureChanges(m *member, cp *controlPlane) (changes []pool.Change, compared bool) {
	wanted, path := cp.infrastructureTemplate(), "machineTemplate.infrastructureRef"
	if cp.Spec.InfrastructureTemplate.defined() {
		path = "infrastructureTemplate"
	}
	if object, _ := a.provider(m.machine.Spec.InfrastructureRef); object != nil && object.clonedFrom().defined() && wanted.defined() {
		return a.refChanges(path, object.clonedFrom(), wanted), true
	}
	return nil, false
}

// configChanges compares a Machine's bootstrap config with the control plane's. compared is set only if all of it was,
// which takes a provider whose rule is plain equality.
func (a *assessment) configChanges(m *member, cp *controlPlane) (changes []pool.Change, compared bool) {
	find := cp.rules().machineConfig
	if find == nil {
		return a.kubeadmChanges(m, cp), !m.machine.Spec.Bootstrap.ConfigRef.defined()
	}
	path, wanted := find(cp)
	want := fieldsOf(&cp.Meta, "spec."+path, wanted)
	config, _ := a.provider(m.machine.Spec.Bootstrap.ConfigRef)
	if config == nil || len(want) == 0 {
		return nil, false
	}
	return fieldChanges(path, fieldsOf(&config.Meta, "spec", config.Spec), want), true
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
	return fieldChanges("kubeadmConfigSpec", have, want)
}
