// Package clusterapi maps Cluster API's control planes, MachineDeployments, MachineSets and MachinePools to the pool
// model. It reads v1beta2 and v1beta1, and needs only the management cluster.
package clusterapi

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

// The group of a cluster's Machines that are in no pool.
const (
	looseKind = "NodeGroup"
	looseName = "(machines)"
)

// Manager finds and assesses the pools of every Cluster.
type Manager struct{}

var _ interface {
	survey.Manager
	survey.Planner
	survey.ClusterManager
} = Manager{}

// Info implements survey.Manager.
func (Manager) Info() survey.ManagerInfo {
	return survey.ManagerInfo{
		Name:       "Cluster API",
		Kinds:      []kube.AnyKind{clusters, deployments, machineSets, machinePools, machines, builtin.Nodes},
		DriftKinds: []kube.AnyKind{builtin.Pods, builtin.PDBs},
		ShortNames: map[string]string{"md": kindDeployment, "ms": kindSet, "mp": kindPool, "kcp": "KubeadmControlPlane"},
	}
}

// List implements survey.Manager.
func (Manager) List(v *kube.View, _ survey.ListOptions) (survey.Listing, error) {
	w := readWorld(v)
	if !w.installed() {
		return survey.Listing{}, nil
	}
	listing := survey.Listing{Claims: w.nodeMatcher()}
	add := func(home pool.ClusterID, kind, name string, labels map[string]string) {
		ref := pool.Ref{Context: v.Name, Cluster: home.Name, Kind: kind, Namespace: home.Namespace, Name: name}
		listing.Pools = append(listing.Pools, survey.Entry{Ref: ref, ClusterID: home, Labels: labels})
	}
	homes := w.homes()
	for _, home := range homes {
		if r := w.controlPlaneRef(home); r.defined() {
			labels := map[string]string{clusterLabel: home.Name}
			found, _ := controlPlanes(r).Peek(v) // Its pool reports an error.
			if object := found.Get(home.Namespace, r.Name); object != nil {
				maps.Copy(labels, object.Labels)
			}
			add(home, r.Kind, r.Name, labels)
		}
		if len(w.loose(home)) > 0 {
			add(home, looseKind, looseName, map[string]string{clusterLabel: home.Name})
		}
	}
	for _, kind := range []string{kindDeployment, kindSet, kindPool} {
		for _, g := range w.groups(kind).All() {
			if kind != kindSet || w.group(deploymentOf(&g.Meta)) == nil {
				add(g.home(), kind, g.Name, g.Labels)
			}
		}
	}
	listing.Installed = !w.clusters.Absent() || len(homes) > 0
	return listing, errors.Join(w.failure("Cluster"), w.failure(kindDeployment), w.failure(kindSet), w.failure(kindPool), w.failure("Machine"), w.checkDump())
}

// checkDump refuses to pass off the Machines of pools that a dump left out as Machines in no pool.
func (w *world) checkDump() error {
	for _, m := range w.machines.All() {
		for _, kind := range []string{kindDeployment, kindSet, kindPool} {
			owned := kind == kindDeployment && m.Labels[deploymentLabel] != "" ||
				m.Labels[deploymentLabel] == "" && strings.HasPrefix(m.owner(), m.Namespace+"/"+kind+"/")
			if owned && w.groups(kind).Absent() {
				return errors.New("the dump has the Machines of a " + kind + " but no " + kind + "s: add " + strings.ToLower(kind) + "s to kubectl get")
			}
		}
	}
	return nil
}

// homes also has the clusters that are known only from their pools or Machines.
func (w *world) homes() []pool.ClusterID {
	homes := map[pool.ClusterID]bool{}
	for _, c := range w.clusters.All() {
		homes[pool.ClusterID{Namespace: c.Namespace, Name: c.Name}] = true
	}
	for _, g := range slices.Concat(w.deployments.All(), w.sets.All(), w.pools.All()) {
		homes[g.home()] = true
	}
	for _, m := range w.machines.All() {
		homes[m.home()] = true
	}
	return slices.SortedFunc(maps.Keys(homes), func(a, b pool.ClusterID) int { return cmp.Compare(homeKey(a), homeKey(b)) })
}

func (w *world) describe(home pool.ClusterID, local bool) pool.Cluster {
	described := pool.Cluster{ClusterID: home, Local: local}
	c := w.clusters.Get(home.Namespace, home.Name)
	if c == nil {
		return described
	}
	described.Object = objectOf(c.APIVersion, &c.Meta)
	described.Annotations, described.LeavesOrphans = c.Annotations, w.leavesOrphans(c, home)
	described.Probe = kube.Conditions{c.Status.condition("RemoteConnectionProbe")}.Standard()[0]
	switch {
	case c.Spec.Paused:
		described.Paused = "spec.paused"
	case annotated(&c.Meta, pausedAnnotation):
		described.Paused = "the annotation " + pausedAnnotation
	}
	if c.upgradeBegun() && c.checksUpgrades() {
		described.UpgradeWarnings = []string{"the AfterClusterUpgrade hook of the last upgrade is still pending"}
	}
	return described
}

func objectOf(apiVersion string, meta *kube.Meta) pool.Object {
	return pool.Object{APIVersion: apiVersion, UID: meta.UID, ResourceVersion: meta.ResourceVersion, Generation: meta.Generation}
}

func (c *managedCluster) hasTopology() bool { return c != nil && c.Spec.Topology.Version != "" }

// upgradeBegun is true from the start of an upgrade until its last hook has passed.
func (c *managedCluster) upgradeBegun() bool {
	return strings.Contains(c.Annotations["runtime.cluster.x-k8s.io/pending-hooks"], "AfterClusterUpgrade")
}

// checksUpgrades reports whether the Cluster's webhook examines a change of version.
func (c *managedCluster) checksUpgrades() bool {
	return c.hasTopology() && !annotated(&c.Meta, "unsafe.topology.cluster.x-k8s.io/disable-update-version-check")
}

// Assess implements survey.Manager.
func (Manager) Assess(v *kube.View, request survey.Request) *pool.Pool {
	a := &assessment{Pool: request.NewPool(), world: readWorld(v), request: request, now: request.Now}
	a.cluster = a.clusters.Get(a.ClusterID.Namespace, a.ClusterID.Name)
	switch a.Kind {
	case looseKind:
		a.NoGate = "its Machines are in no pool"
		a.addMachines(a.loose(a.ClusterID))
	case kindDeployment, kindSet, kindPool:
		if g := a.groups(a.Kind).Get(a.Namespace, a.Name); g != nil {
			a.assessGroup(g)
		} else if err := a.failure(a.Kind); err != nil {
			a.AddError(err)
		} else {
			return nil
		}
	default:
		a.assessControlPlane()
	}
	a.checkReachable()
	for _, member := range a.members {
		a.Members = append(a.Members, member.Member)
	}
	return a.Pool
}
