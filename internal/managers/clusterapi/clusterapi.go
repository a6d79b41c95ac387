// Package clusterapi maps Cluster API's control planes, MachineDeployments, MachineSets and MachinePools to the pool
// model. It reads v1beta2 and v1beta1, and needs only the management cluster.
package clusterapi

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
)

// The group of a cluster's Machines that are in no pool.
const (
	looseKind = "NodeGroup"
	looseName = "(machines)"
)

// Manager finds and assesses the pools of every Cluster.
type Manager struct {
	// Workload returns a view of a Cluster itself, or nil. It may be nil.
	Workload func(pool.Home) *kube.View
	// SkipBlockers saves reading pods, for a caller that needs only counts.
	SkipBlockers bool
}

// Name implements survey.Manager.
func (Manager) Name() string { return "Cluster API" }

// Needs implements survey.Manager.
func (Manager) Needs() (always, onDrift []kube.AnyKind) {
	return []kube.AnyKind{clusters, deployments, machineSets, machinePools, machines, builtin.Nodes}, []kube.AnyKind{builtin.Pods, builtin.PDBs}
}

// Claims implements survey.Manager.
func (Manager) Claims(v *kube.View) func(*builtin.Node) bool {
	find := readWorld(v).homeFinder()
	return func(node *builtin.Node) bool { return find(node) != pool.Home{} }
}

// Identify returns the Cluster of a management cluster that another view is of, or the zero Home if no Machine
// has a Node there. joined is false if it could not be otherwise, because none of the Cluster's Machines has a Node.
func Identify(management, other *kube.View, expected pool.Home) (found pool.Home, joined bool) {
	w := readWorld(management)
	key := homeKey(expected)
	return w.homeOf(other), slices.ContainsFunc(w.machines.By(machinesByCluster, key), func(m *machine) bool { return m.Status.NodeRef.Name != "" }) ||
		slices.ContainsFunc(w.pools.By(groupsByCluster, key), func(p *machineGroup) bool { return len(p.Status.NodeRefs) > 0 })
}

// List implements survey.Manager.
func (Manager) List(v *kube.View) (pool.Listing, error) {
	w := readWorld(v)
	if err := w.errs["Cluster"]; errors.Is(err, kube.ErrNotInstalled) {
		return pool.Listing{Namespaced: true}, nil
	}
	listing := pool.Listing{Namespaced: true}
	add := func(home pool.Home, kind, name string, labels map[string]string) {
		ref := pool.Ref{Context: v.Name, Cluster: home.Name, Kind: kind, Namespace: home.Namespace, Name: name}
		listing.Pools = append(listing.Pools, pool.Heading{Ref: ref, Labels: labels})
	}
	homes := w.homes()
	var local pool.Home
	if len(homes) > 0 {
		local = w.homeOf(v)
	}
	for _, home := range homes {
		listing.Clusters = append(listing.Clusters, w.describe(home, home == local))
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
func (w *world) homes() []pool.Home {
	homes := map[pool.Home]bool{}
	for _, c := range w.clusters.All() {
		homes[pool.Home{Namespace: c.Namespace, Name: c.Name}] = true
	}
	for _, g := range slices.Concat(w.deployments.All(), w.sets.All(), w.pools.All()) {
		homes[g.home()] = true
	}
	for _, m := range w.machines.All() {
		homes[m.home()] = true
	}
	return slices.SortedFunc(maps.Keys(homes), func(a, b pool.Home) int { return cmp.Compare(homeKey(a), homeKey(b)) })
}

func (w *world) describe(home pool.Home, local bool) pool.Cluster {
	described := pool.Cluster{Home: home, Local: local}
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
		described.Objections = []string{"the AfterClusterUpgrade hook of the last upgrade is still pending"}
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
func (m Manager) Assess(v *kube.View, ref pool.Ref, now time.Time) *pool.Pool {
	home := pool.Home{Namespace: ref.Namespace, Name: ref.Cluster}
	a := &assessment{Pool: &pool.Pool{Ref: ref, Home: home}, world: readWorld(v), manager: m, now: now}
	a.cluster = a.clusters.Get(home.Namespace, home.Name)
	switch ref.Kind {
	case looseKind:
		a.NoGate = "its Machines are in no pool"
		a.addMachines(a.loose(home))
	case kindDeployment, kindSet, kindPool:
		g := a.groups(ref.Kind).Get(ref.Namespace, ref.Name)
		if g == nil && a.Need(a.failure(ref.Kind)) {
			return nil
		} else if g != nil {
			a.assessGroup(g)
		}
	default:
		a.assessControlPlane()
	}
	for _, member := range a.members {
		a.Members = append(a.Members, member.Member)
	}
	return a.Pool
}
