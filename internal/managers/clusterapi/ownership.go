package clusterapi

import (
	"cmp"
	"encoding/base64"
	"errors"
	"hash/fnv"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
)

const (
	clusterLabel      = apiGroup + "/cluster-name"
	controlPlaneLabel = apiGroup + "/control-plane"
	deploymentLabel   = apiGroup + "/deployment-name"

	// anyControlPlane replaces the kind of a control plane in an owner key.
	anyControlPlane = "ControlPlane"
)

// labelValue spells a name as Cluster API does in labels, which hashes one that is too long.
func labelValue(name string) string {
	if len(name) <= validation.LabelValueMaxLength {
		return name
	}
	digest := fnv.New32a()
	digest.Write([]byte(name))
	return "hash_" + base64.RawURLEncoding.EncodeToString(digest.Sum(nil)) + "_z"
}

func ownerKey(namespace, kind, name string) string {
	return namespace + "/" + kind + "/" + labelValue(name)
}

func (m *machine) clusterID() pool.ClusterID {
	return pool.ClusterID{Namespace: m.Namespace, Name: cmp.Or(m.Spec.ClusterName, m.Labels[clusterLabel])}
}

func (g *machineGroup) clusterID() pool.ClusterID {
	return pool.ClusterID{Namespace: g.Namespace, Name: cmp.Or(g.Spec.ClusterName, g.Labels[clusterLabel])}
}

func (m *machine) inControlPlane() bool {
	_, labelled := m.Labels[controlPlaneLabel]
	return labelled || strings.HasSuffix(m.Controller().Kind, anyControlPlane)
}

// owner returns the key of the Machine's pool or MachineSet. It falls back on labels, since owner references are
// missing just after a restore.
func (m *machine) owner() string {
	controller := m.Controller()
	switch set, machinePool := m.Labels[apiGroup+"/set-name"], m.Labels[apiGroup+"/pool-name"]; {
	case controller.Kind == kindSet, controller.Kind == kindPool:
		return ownerKey(m.Namespace, controller.Kind, controller.Name)
	case m.inControlPlane():
		return ownerKey(m.Namespace, anyControlPlane, m.clusterID().Name)
	case set != "":
		return ownerKey(m.Namespace, kindSet, set)
	case machinePool != "":
		return ownerKey(m.Namespace, kindPool, machinePool)
	}
	return ""
}

func deploymentOf(object *kube.Meta) string {
	if controller := object.Controller(); controller.Kind == kindDeployment {
		return ownerKey(object.Namespace, kindDeployment, controller.Name)
	}
	return ownerKey(object.Namespace, kindDeployment, object.Labels[deploymentLabel])
}

func clusterKey(id pool.ClusterID) string { return id.Namespace + "/" + id.Name }

var (
	machinesByOwner      = kube.NewIndex((*machine).owner)
	machinesByDeployment = kube.NewIndex(func(m *machine) string { return deploymentOf(&m.Meta) })
	machinesByCluster    = kube.NewIndex(func(m *machine) string { return clusterKey(m.clusterID()) })
	machinesByProvider   = kube.NewIndex(func(m *machine) string { return m.Spec.ProviderID })
	setsByDeployment     = kube.NewIndex(func(s *machineGroup) string { return deploymentOf(&s.Meta) })
	groupsByCluster      = kube.NewIndex(func(g *machineGroup) string { return clusterKey(g.clusterID()) })
	// groupsByName finds a group by the last part of an owner key.
	groupsByName = kube.NewIndex(func(g *machineGroup) string { return g.Namespace + "/" + labelValue(g.Name) })
)

// world is the core objects of one management cluster.
type world struct {
	view                     *kube.View
	clusters                 kube.Set[*managedCluster]
	deployments, sets, pools kube.Set[*machineGroup]
	machines                 kube.Set[*machine]
	// errs holds the kinds that could not be read.
	errs map[string]error
}

func readWorld(v *kube.View) *world {
	v.Prefetch(clusters, deployments, machineSets, machinePools, machines)
	w := &world{view: v, errs: map[string]error{}}
	w.clusters, w.errs["Cluster"] = clusters.Peek(v)
	w.deployments, w.errs[kindDeployment] = deployments.Peek(v)
	w.sets, w.errs[kindSet] = machineSets.Peek(v)
	w.pools, w.errs[kindPool] = machinePools.Peek(v)
	w.machines, w.errs["Machine"] = machines.Peek(v)
	return w
}

func (w *world) installed() bool { return !errors.Is(w.errs["Cluster"], kube.ErrNotInstalled) }

// failure is the error of reading a kind. One that is not installed has no objects.
func (w *world) failure(kind string) error {
	if err := w.errs[kind]; !errors.Is(err, kube.ErrNotInstalled) {
		return err
	}
	return nil
}

func (w *world) groups(kind string) kube.Set[*machineGroup] {
	return map[string]kube.Set[*machineGroup]{kindDeployment: w.deployments, kindSet: w.sets, kindPool: w.pools}[kind]
}

// group returns the group that an owner key names, or nil.
func (w *world) group(key string) *machineGroup {
	namespace, rest, _ := strings.Cut(key, "/")
	kind, name, _ := strings.Cut(rest, "/")
	if found := w.groups(kind).By(groupsByName, namespace+"/"+name); len(found) > 0 {
		return found[0]
	}
	return nil
}

// controlPlaneRef returns a Cluster's control plane. For a dump without the Cluster it uses the owner of the Machines.
func (w *world) controlPlaneRef(id pool.ClusterID) ref {
	if c := w.clusters.Get(id.Namespace, id.Name); c != nil {
		return c.Spec.ControlPlaneRef
	}
	for _, m := range w.machines.By(machinesByOwner, ownerKey(id.Namespace, anyControlPlane, id.Name)) {
		if owner := m.Controller(); owner.Kind != "" {
			return ref{APIVersion: owner.APIVersion, Kind: owner.Kind, Name: owner.Name}
		}
	}
	return ref{}
}

// machinesOf returns a deployment's MachineSets and Machines. It finds by label the Machines whose MachineSet has gone
// or was left out of a dump.
func (w *world) machinesOf(deployment *machineGroup) (sets []*machineGroup, all []*machine) {
	key := ownerKey(deployment.Namespace, kindDeployment, deployment.Name)
	sets = w.sets.By(setsByDeployment, key)
	for _, set := range sets {
		all = append(all, w.machines.By(machinesByOwner, ownerKey(set.Namespace, kindSet, set.Name))...)
	}
	for _, m := range w.machines.By(machinesByDeployment, key) {
		if w.group(m.owner()) == nil && !m.inControlPlane() {
			all = append(all, m)
		}
	}
	return sets, all
}

// loose returns the Machines of a cluster that are in no pool.
func (w *world) loose(id pool.ClusterID) []*machine {
	hasControlPlane := w.controlPlaneRef(id).defined()
	return slices.DeleteFunc(w.machines.By(machinesByCluster, clusterKey(id)), func(m *machine) bool {
		if w.group(m.owner()) != nil {
			return true
		} else if m.inControlPlane() {
			return hasControlPlane
		}
		return w.group(deploymentOf(&m.Meta)) != nil
	})
}
