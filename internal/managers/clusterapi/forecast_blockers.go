package clusterapi

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
)

// setsPace reports whether a path of a spec governs how fast Machines are replaced, or how many a topology has.
func setsPace(path string) bool {
	return slices.ContainsFunc([]string{".maxSurge", ".maxUnavailable", "strategy.type", ".replicas"}, func(end string) bool { return strings.HasSuffix(path, end) })
}

// takeTopologyReplicas gives the pool the replicas that a plan sets for it, at a path of its Cluster's topology.
func (a *assessment) takeTopologyReplicas(path string) {
	for _, values := range a.planned.cluster.Values {
		if replicas, err := strconv.Atoi(values.To); err == nil && values.Path == path+".replicas" {
			a.Desired = replicas
		}
	}
}

// predictDeletions finds what will hold the Machines that a plan replaces. Cluster API itself finds out only once it
// has begun to delete one.
func (a *assessment) predictDeletions() {
	if len(a.Edits) == 0 || a.Kind == kindPool {
		return
	}
	a.predictTaints()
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
	blockers := a.invalidRuleBlockers()
	if a.workloads == nil {
		a.Note("PodDisruptionBudgets were not checked%s", a.pairingHint(a.ClusterID.Name+"=CONTEXT to read its pods"))
	} else {
		blockers = append(blockers, a.podBlockers(m, true)...)
	}
	// A deployment's timeout reaches its old Machines in place.
	spec := &m.machine.Spec
	if d := a.deployments.Get(a.Namespace, a.Name); d != nil && a.Kind == kindDeployment {
		spec = d.template()
	}
	if timeout := cmp.Or(time.Duration(spec.Deletion.DrainSeconds)*time.Second, spec.DrainTimeout.Duration); timeout > 0 && len(blockers) > 0 {
		a.Note("PodDisruptionBudgets or pods will hold some drains, until the drain timeout of %s ends them by force", timeout)
		return nil
	}
	return blockers
}

// skippedChecks returns the preflight checks that are turned off. It falls back on the bootstrap template, as Cluster
// API does.
func (a *assessment) skippedChecks(d *machineGroup) string {
	const annotation = "machineset." + apiGroup + "/skip-preflight-checks"
	if template, _ := a.provider(d.template().Bootstrap.ConfigRef); template != nil {
		return cmp.Or(d.Annotations[annotation], template.Annotations[annotation])
	}
	return d.Annotations[annotation]
}

// oldestVersion returns the control plane's oldest version. It prefers status.versions, which is all that some
// providers report.
func (c *controlPlane) oldestVersion() string {
	if counts := version.Aggregate(c.Status.Versions); len(counts) > 0 {
		return counts[0].Version
	}
	return c.Status.Version
}

// predictPreflight applies the checks that a deployment's next MachineSet must pass before it makes a Machine.
func (a *assessment) predictPreflight(d *machineGroup) {
	r := a.controlPlaneRef(a.ClusterID)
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
	skipped := a.skippedChecks(d)
	failed := false
	// Only the first failure is named, and a check that is skipped does not hide the next.
	fails := func(check string, clears pool.Clears, fix, format string, args ...any) {
		if !failed && !strings.Contains(skipped, check) && !strings.Contains(skipped, "All") {
			failed = true
			a.Block("", pool.Blocker{
				Reason: pool.Preflight, ObjectKind: r.Kind, Object: a.key(r.Name), Clears: clears, Fix: fix,
				Message: "The preflight check " + check + " would fail: " + fmt.Sprintf(format, args...) + ".",
			})
		}
	}
	const mostMinorsBehind, fitVersion = 3, "Choose a version that fits the control plane's, or upgrade that first."
	wanted, wantedErr := version.Parse(a.Declared)
	plane, planeErr := version.Parse(cp.Spec.Version)
	running, runningErr := version.Parse(cp.oldestVersion())
	if planeErr != nil {
		return
	}
	if wantedErr == nil && (wanted.Minor > plane.Minor || wanted.Minor+mostMinorsBehind < plane.Minor) {
		fails("KubernetesVersionSkew", pool.Never, fitVersion, "the version skew policy does not allow %s with a control plane of %s", wanted, plane)
	}
	if wantedErr == nil && a.SameMinor && wanted.Minor != plane.Minor {
		fails("KubeadmVersionSkew", pool.Never, fitVersion, "kubeadm cannot join %s to a control plane of %s", wanted, plane)
	}
	if wantedErr == nil && a.cluster.hasTopology() && version.Canonical(a.Declared) != version.Canonical(cp.Spec.Version) {
		fails("ControlPlaneVersionSkew", pool.Never, fitVersion, "in a Cluster with a topology, new Machines must have the control plane's version, %s", plane)
	}
	if runningErr == nil && running.Compare(plane) < 0 {
		fails("ControlPlaneIsStable", pool.Maybe, "Let the control plane finish.", "the control plane must first reach %s", plane)
	}
}
