package clusterapi

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/pool"
	"driftline.dev/driftline/internal/version"
)

// predictDeletions finds what will hold the Machines that a plan replaces. Cluster API itself finds out only once it
// has begun to delete one.
func (a *assessment) predictDeletions() {
	if len(a.Edits) == 0 || a.Kind == kindPool {
		return
	}
	for _, m := range a.members {
		if m.machine == nil || !m.Drifted() || m.Phase != pool.Standing || m.endless {
			continue
		}
		hook := pool.Blocker{ObjectKind: "Machine", Object: a.key(m.Name), Clears: pool.Maybe}
		a.Block(m.Name, slices.Concat(a.hookBlockers(hook, m, "pre-drain", a.now), a.predictDrain(m), a.hookBlockers(hook, m, "pre-terminate", a.now))...)
	}
}

func (a *assessment) predictDrain(m *member) []pool.Blocker {
	if m.Node == "" || annotated(&m.machine.Meta, "machine."+apiGroup+"/exclude-node-draining") {
		return nil
	}
	own := a.ownView()
	if own == nil {
		a.Note("PodDisruptionBudgets were not checked: give --workload-context %s=CONTEXT to read its pods", a.Home.Name)
		return nil
	}
	blockers, err := kube.DrainBlockers(own, m.Node)
	a.NeedForBlockers(err)
	// A deployment's timeout reaches its old Machines in place.
	spec := &m.machine.Spec
	if d := a.deployments.Get(a.Namespace, a.Name); d != nil && a.Kind == kindDeployment {
		spec = d.template()
	}
	if timeout := cmp.Or(time.Duration(spec.Deletion.DrainSeconds)*time.Second, spec.DrainTimeout.Duration); timeout > 0 && len(blockers) > 0 {
		a.Note("PodDisruptionBudgets will hold some drains, until the drain timeout of %s ends them by force", timeout)
		return nil
	}
	return blockers
}

// predictPreflight applies the checks that a deployment's next MachineSet must pass before it makes a Machine.
func (a *assessment) predictPreflight(d *machineGroup) {
	r := a.controlPlaneRef(a.Home)
	if !a.planned.own.Changed() || !r.defined() || a.ownedByTopology() || !a.anyDrifted() && a.Desired <= len(a.members) ||
		slices.ContainsFunc(a.Blockers, func(b pool.Blocker) bool { return b.Reason == pool.Preflight }) {
		return
	}
	found, err := controlPlanes(r).Peek(a.view)
	cp := found.Get(a.Namespace, r.Name)
	if cp == nil {
		a.Note("its version was not checked against the control plane's: %v", cmp.Or(err, fmt.Errorf("%s was not found", r)))
		return
	}
	skipped := d.Annotations["machineset."+apiGroup+"/skip-preflight-checks"]
	fails := func(check string, clears pool.Clears, fix, format string, args ...any) {
		if !strings.Contains(skipped, check) && !strings.Contains(skipped, "All") {
			a.Block("", pool.Blocker{
				Reason: pool.Preflight, ObjectKind: r.Kind, Object: a.key(r.Name), Clears: clears, Fix: fix,
				Message: "The preflight check " + check + " would fail: " + fmt.Sprintf(format, args...) + ".",
			})
		}
	}
	const mostMinorsBehind, fitVersion = 3, "Choose a version that fits the control plane's, or upgrade that first."
	wanted, wantedErr := version.Parse(a.Declared)
	plane, planeErr := version.Parse(cp.Spec.Version)
	running, runningErr := version.Parse(cp.Status.Version)
	switch {
	case planeErr != nil:
	case wantedErr == nil && (wanted.Minor > plane.Minor || wanted.Minor+mostMinorsBehind < plane.Minor):
		fails("KubernetesVersionSkew", pool.Never, fitVersion, "the version skew policy does not allow %s with a control plane of %s", wanted, plane)
	case wantedErr == nil && a.SameMinor && wanted.Minor != plane.Minor:
		fails("KubeadmVersionSkew", pool.Never, fitVersion, "kubeadm cannot join %s to a control plane of %s", wanted, plane)
	case runningErr == nil && running.Compare(plane) < 0:
		fails("ControlPlaneIsStable", pool.Maybe, "Let the control plane finish.", "the control plane must first reach %s", plane)
	}
}
