// Package orphan decides which Nodes have outlived their machine, and when one may be deleted. It does no I/O and
// reads no clock. A wrong delete kills workloads, so whatever is in doubt is a hold.
package orphan

import (
	"slices"
	"strings"
	"time"
)

// OwnerKind is the kind of object that stands for a Node's machine.
type OwnerKind string

// The kinds. Only a Machine or a NodeClaim can be witnessed, or be named by a mark.
const (
	Machine        OwnerKind = "Machine"
	NodeClaim      OwnerKind = "NodeClaim"
	MachinePool    OwnerKind = "MachinePool"
	Infrastructure OwnerKind = "Infrastructure"
)

// Facts are one reading of a cluster and of its management cluster.
type Facts struct {
	// Identity is the UID of the cluster's kube-system namespace.
	Identity string
	// Cluster is the zero value for a cluster that Cluster API does not manage.
	Cluster Cluster
	Nodes   []Node
	Owners  []Owner
	// Blind holds the kinds of owner whose absence proves nothing, because they were not read in full.
	Blind []OwnerKind
	// Failures say which reads failed.
	Failures []string
	// LeasesRead is set when the Nodes have their Heartbeat.
	LeasesRead bool
	// Connection changes whenever a watch has been cut off.
	Connection int64
}

// Cluster is a Cluster API Cluster.
type Cluster struct {
	Namespace, Name string
	// UID is empty if the object is missing.
	UID     string
	Created time.Time

	Paused, Deleting, Moving bool
	// Restored is set when a backup tool has marked the object.
	Restored bool
}

func (c Cluster) managed() bool { return c.Name != "" }

// Node is a Node of the cluster.
type Node struct {
	Name, UID, ResourceVersion, ProviderID string
	// Host changes when another machine, or another boot, takes the Node over.
	Host    string
	Created time.Time

	Ready, ControlPlane, Deleting bool
	// Mark is the owner that the Node itself names. A kubelet can write it, so it is only a hint.
	Mark Mark
	// Heartbeat is the kubelet's latest sign of life, on its own clock. That clock can step back, and then only
	// Renewed, the time in its Lease, moves.
	Heartbeat, Renewed time.Time
}

// Mark names an owner.
type Mark struct {
	Kind OwnerKind
	Name string
	// Foreign is set for a Machine of another Cluster than the one that was read.
	Foreign bool
}

// Owner is an object that may stand for a Node.
type Owner struct {
	Kind      OwnerKind
	Name, UID string
	// ProviderIDs has at most one, except for a pool.
	ProviderIDs []string
	// NodeNames are the Nodes that it refers to.
	NodeNames []string
	// Infrastructure is a Machine's infrastructure object, or for that object itself.
	Infrastructure Ref
	// Elsewhere is set for an object of another Cluster. It protects a Node by its providerID, and does nothing else.
	Elsewhere    bool
	ControlPlane bool
	// Provisioning is set until it has a Node.
	Provisioning bool
	// Deleted is when its deletion was asked for.
	Deleted time.Time
	// Dying is set while its manager is really taking its machine down: it is not paused or being moved.
	Dying bool
}

// Ref names a provider's object in the Cluster's namespace.
type Ref struct {
	Group string `json:"group"`
	Kind  string `json:"kind"`
	Name  string `json:"name,omitempty"`
}

func (o *Owner) providerID() string {
	if len(o.ProviderIDs) != 1 {
		return ""
	}
	return o.ProviderIDs[0]
}

func (o *Owner) has(providerID string) bool {
	return providerID != "" && slices.Contains(o.ProviderIDs, providerID)
}

// mayHave is generous, since a match only ever protects. Providers differ from their Nodes in case and in prefix.
func (o *Owner) mayHave(n *Node) bool {
	last := func(id string) string { return strings.ToLower(id[strings.LastIndex(id, "/")+1:]) }
	alike := func(id string) bool {
		return id != "" && (strings.EqualFold(id, n.ProviderID) || last(id) != "" && last(id) == last(n.ProviderID))
	}
	sameName := func(name string) bool { return strings.EqualFold(name, n.Name) }
	return slices.ContainsFunc(o.ProviderIDs, alike) || !o.Elsewhere && (sameName(o.Name) || slices.ContainsFunc(o.NodeNames, sameName))
}

func (f *Facts) blindTo(kind OwnerKind) bool { return slices.Contains(f.Blind, kind) }

func (f *Facts) hasNode(providerID string) bool {
	return slices.ContainsFunc(f.Nodes, func(n Node) bool { return n.ProviderID == providerID })
}

func (f *Facts) anyOwner(test func(*Owner) bool) bool {
	for i := range f.Owners {
		if test(&f.Owners[i]) {
			return true
		}
	}
	return false
}

// matched reports whether a Machine or pool of the Cluster has one of the Nodes, which shows that they belong together.
func (f *Facts) matched() bool {
	ids := make(map[string]bool, len(f.Nodes))
	for i := range f.Nodes {
		ids[f.Nodes[i].ProviderID] = f.Nodes[i].ProviderID != ""
	}
	return f.anyOwner(func(o *Owner) bool {
		return o.Kind != NodeClaim && !o.Elsewhere && slices.ContainsFunc(o.ProviderIDs, func(id string) bool { return ids[id] })
	})
}

// looksForeign reports whether Machines that the Cluster does not have run Nodes here, while its own run none. So looks
// a Cluster of the same name that another management cluster runs.
func (f *Facts) looksForeign() bool {
	return f.Cluster.managed() && !f.matched() && slices.ContainsFunc(f.Nodes, func(n Node) bool { return n.Ready && n.Mark.Kind == Machine })
}
