package clusterapi

import (
	"cmp"
	"errors"
	"fmt"

	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
)

// assessMachinePool compares kubelet versions only, since a MachinePool reports every instance as up to date.
func (a *assessment) assessMachinePool(p *machineGroup) {
	a.addMachines(a.machines.By(machinesByOwner, ownerKey(p.Namespace, kindPool, p.Name)))
	if len(a.members) == 0 {
		a.addInstances(p)
	} else if len(a.members) < p.Status.Replicas {
		a.unknownIfNoDrift("it has %d instances but only %d Machines", p.Status.Replicas, len(a.members))
	}
	if p.template().Version == "" {
		a.Note("it declares no version, so there is nothing to compare its kubelets with")
	}
	a.GateNotes = append(a.GateNotes, "a MachinePool is judged by its kubelet versions, so a change to its infrastructure alone is not seen")
	declared := p.template().Version
	if parsed, err := version.Parse(declared); err == nil && p.template().InfrastructureRef.Kind == "AWSManagedMachinePool" {
		declared = parsed.MinorOnly().String() // EKS picks the patch.
	}
	for _, m := range a.members {
		m.Changes = a.kubeletChange(m, declared, false)
		if m.Version == "" && declared != "" && !m.Joining && m.Phase != pool.Leaving {
			a.unknownIfNoDrift("some of its instances report no kubelet version")
		}
	}
	a.checkTopology()
	if len(a.Errors) == 0 {
		a.findBlockers()
	}
}

// addInstances finds the members of a MachinePool that has no Machines: its Nodes, or else its own tally of them.
func (a *assessment) addInstances(p *machineGroup) {
	if own := a.request.Workload; own != nil {
		nodes, err := builtin.Nodes.In(own)
		if err != nil {
			a.AddError(err)
			return
		}
		poolOf := poolFinder(p)
		for _, node := range nodes.All() {
			if poolOf(node) != nil {
				a.members = append(a.members, &member{Member: pool.NodeMember(node, a.now)})
			}
		}
		if len(a.members) > 0 {
			if len(a.members) < len(p.Status.NodeRefs) {
				a.unknownIfNoDrift("only %d of its %d Nodes were found", len(a.members), len(p.Status.NodeRefs))
			}
			return
		}
	}
	const mostInstances = 100_000 // Far above a real cluster; it keeps a corrupt count from exhausting memory.
	ready := p.Status.ReadyReplicas
	// In v1beta2 that counts every instance, and only the old counter looks at the Nodes.
	if old := p.Status.Deprecated.V1Beta1; old != nil {
		ready = min(ready, old.ReadyReplicas)
	}
	for _, count := range version.Aggregate(p.Status.Versions) {
		for i := range min(count.Replicas, mostInstances-len(a.members)) {
			name := fmt.Sprintf("%s#%d", count.Version, i+1)
			a.members = append(a.members, &member{Member: pool.Member{Name: name, Version: count.Version, Ready: len(a.members) < ready}})
		}
	}
	if running := max(p.Status.Replicas, len(p.Status.NodeRefs)); len(a.members) == 0 && running > 0 {
		a.AddError(cmp.Or(a.failure("Machine"), errors.New("it has no Machines and reports no versions"+a.pairingHint("to read its Nodes"))))
	} else if len(a.members) < running {
		a.unknownIfNoDrift("it reports the versions of only %d of its %d instances", len(a.members), running)
	}
}
