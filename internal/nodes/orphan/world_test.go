package orphan

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The owners in these tests behave as those of Cluster API and Karpenter do.
const (
	Machine     OwnerKind = "Machine"
	MachinePool OwnerKind = "MachinePool"
	NodeClaim   OwnerKind = "NodeClaim"
)

var (
	roles    = map[OwnerKind]Role{Machine: Member, MachinePool: Group, NodeClaim: Standalone}
	epoch    = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	errFault = errors.New("fault")
)

// machine is the ground truth about a host, and the objects that stand for it.
type machine struct {
	id, name, providerID string
	// kind is empty for a host that was joined by hand.
	kind                  OwnerKind
	owner, infra          bool // which objects exist
	infraDeleted, deleted time.Time
	nodeRef               string
	alive, cutOff, joined bool
	controlPlane          bool
	// lowerCase makes its objects spell the providerID otherwise than its Node.
	lowerCase bool
	// moved is set once it belongs to another management cluster.
	moved bool
	// seen is set once the operator has had a fair chance to record its deletion, and void if the record may lapse.
	seen, void bool
	// early is set if it was dying before it had a nodeRef.
	early bool
}

type simNode struct {
	Node
	host *machine
	// bound are the records that had been saved for it when its host took it over.
	bound []Record
}

// The watches, each of which can lag by itself.
const (
	nodeWatch = iota
	ownerWatch
	infraWatch
	clusterWatch
	watches
)

// sim is a World that knows the truth, and judges each delete by it.
type sim struct {
	*rand.Rand
	settings Settings
	now      time.Time
	serial   int
	cluster  Cluster
	machines []*machine
	nodes    []*simNode

	stale                         [watches]*Facts
	forbidden, blind              OwnerKind
	wrong, flaky, killed, healing bool
	connection                    int64

	cleaner *Cleaner
	saved   Ledger
	// objections are what stood against deleting each Node at the last fresh read. No client can do better.
	objections map[string]string
	size       int
	deletes    []time.Time
	excused    int
	violation  string
}

func (s *sim) next() string { s.serial++; return strconv.Itoa(s.serial) }

func (s *sim) chance(n int) bool { return s.IntN(n) == 0 }

func (s *sim) Now() time.Time { return s.now }

func (s *sim) truth() Facts {
	f := Facts{Roles: roles, Identity: "right", Cluster: s.cluster, Interruptions: s.connection, Nodes: make([]Node, len(s.nodes)), Owners: make([]Owner, 0, 2*len(s.machines))}
	for i, n := range s.nodes {
		f.Nodes[i] = n.Node
	}
	for _, m := range s.machines {
		if !m.owner && !m.infra {
			continue
		}
		o := Owner{Kind: m.kind, Name: m.id, UID: m.id + s.cluster.UID, ProviderIDs: []string{m.providerID}}
		if m.lowerCase {
			o.ProviderIDs[0] = strings.ToLower(m.providerID)
		}
		if m.kind == Machine {
			o.Infrastructure = Ref{Kind: "VM", Name: m.id}
		}
		if m.infra {
			f.Owners = append(f.Owners, Owner{Kind: Infrastructure, Name: m.id, ProviderIDs: o.ProviderIDs, Infrastructure: o.Infrastructure, Deleted: m.infraDeleted})
		}
		o.Deleted, o.Dying, o.ControlPlane = m.deleted, !m.deleted.IsZero() && !m.moved, m.controlPlane
		o.Provisioning = m.nodeRef == "" && m.deleted.IsZero()
		if m.nodeRef != "" {
			o.NodeNames = []string{m.nodeRef}
		}
		if m.owner {
			f.Owners = append(f.Owners, o)
		}
	}
	return f
}

// garble applies the faults of reading.
func (s *sim) garble(f Facts, leases bool) Facts {
	f.LeasesRead = leases
	// A failure also stops the timers, so the only way to take out ReadFailed is to mistake a 403 for an empty list.
	if s.forbidden != "" && s.settings.without != ReadFailed {
		f.Failures = []string{"403"}
	}
	if s.blind != "" {
		f.Unread = []OwnerKind{s.blind}
	}
	f.Owners = slices.DeleteFunc(f.Owners, func(o Owner) bool { return o.Kind == s.forbidden || o.Kind == s.blind })
	if s.wrong {
		// A clone has the same Nodes. Excluded: a clone that is reached before the pin is saved, since only the pin tells them apart.
		f.Identity = "wrong"
		if s.saved.Identity == "" || s.saved.ClusterUID != s.cluster.UID {
			f.Nodes = []Node{{Name: "n1", UID: "stranger", ProviderID: "other://x", Mark: Mark{Kind: Machine, Name: "x"}}}
		}
	}
	return f
}

func (s *sim) Watched(_ Ledger, leases bool) Facts {
	f := s.truth()
	if old := s.stale[nodeWatch]; old != nil {
		f.Nodes = old.Nodes
	}
	if old := s.stale[clusterWatch]; old != nil {
		f.Cluster = old.Cluster
	}
	for _, watch := range []int{ownerWatch, infraWatch} {
		if old := s.stale[watch]; old != nil {
			its := func(o Owner) bool { return (o.Kind == Infrastructure) == (watch == infraWatch) }
			f.Owners = slices.DeleteFunc(f.Owners, its)
			for _, o := range old.Owners {
				if its(o) {
					f.Owners = append(f.Owners, o)
				}
			}
		}
	}
	return s.garble(f, leases)
}

func (s *sim) Fresh(Ledger) Facts {
	s.objections, s.size = map[string]string{}, len(s.nodes)
	for _, n := range s.nodes {
		s.objections[n.UID] = s.objection(n)
	}
	return s.garble(s.truth(), true)
}

// fails reports whether a write fails, perhaps because the operator is killed.
func (s *sim) fails() bool {
	s.killed = s.killed || !s.healing && s.chance(25)
	return s.killed || s.flaky && s.chance(2)
}

func (s *sim) Save(l Ledger) error {
	if s.fails() {
		return errFault
	}
	l.Records, l.Deletions = slices.Clone(l.Records), slices.Clone(l.Deletions)
	s.saved = l
	if s.fails() {
		return errFault // Only the answer was lost.
	}
	return nil
}

func (s *sim) Delete(target Node) error {
	if !s.healing && s.chance(6) {
		s.register(s.add("", target.Name, "")) // A new host gets in between the read and the delete.
	}
	at := slices.IndexFunc(s.nodes, func(n *simNode) bool { return n.UID == target.UID })
	switch {
	case s.fails():
		return errFault
	case s.wrong:
		s.violation = "wrong cluster"
		return nil
	case at < 0:
		return nil
	case s.nodes[at].ResourceVersion != target.ResourceVersion:
		return errFault
	}
	if why, read := s.objections[target.UID]; why != "" || !read {
		s.violation = fmt.Sprintf("%s: Node %s, read afresh: %t", why, target.Name, read)
	}
	if s.nodes[at].host.alive {
		s.excused++
	}
	s.deletes = append(s.deletes, s.now)
	recent := len(slices.DeleteFunc(slices.Clone(s.deletes), func(t time.Time) bool { return s.now.Sub(t) >= s.settings.Interval }))
	if recent > min(s.settings.MaxCount, max(1, s.peak()*s.settings.MaxPercent/100)) {
		s.violation = "too many"
	}
	s.nodes = slices.Delete(s.nodes, at, at+1)
	if s.fails() {
		return errFault
	}
	return nil
}

// peak is the most that the share can be taken of: the Nodes at the last read, and those deleted not long before.
func (s *sim) peak() int {
	size := s.size
	for _, t := range s.deletes {
		if s.now.Sub(t) < 2*s.settings.Interval {
			size++
		}
	}
	return size
}

// objection says why a Node must not be deleted now: first the harms, then the promises.
func (s *sim) objection(n *simNode) string {
	h, c := n.host, s.cluster
	switch {
	case h.alive && !s.undecidable(n):
		return "live"
	case s.anyMachine(func(m *machine) bool { return m.owner && s.visible(m, n) && claims(m, n) }):
		return "owned"
	case s.anyMachine(func(m *machine) bool {
		return m.infra && s.visible(m, n) && strings.EqualFold(m.providerID, n.ProviderID)
	}):
		return "infrastructure"
	case s.anyMachine(func(m *machine) bool {
		return m.owner && m.kind != s.blind && m.name == n.Name && m.nodeRef == "" && m.deleted.IsZero()
	}):
		return "being adopted"
	case len(s.accusers(n)) == 0:
		return "not witnessed"
	case n.ControlPlane:
		return "control plane"
	case n.Deleting:
		return "terminating"
	case c.Paused:
		return "paused"
	case c.Deleting:
		return "cluster deleting"
	case c.Moving:
		return "moving"
	case c.Restored && s.now.Sub(c.Created) < s.settings.Settle:
		return "restored"
	}
	return ""
}

func claims(m *machine, n *simNode) bool {
	return m.nodeRef == n.Name || strings.EqualFold(m.providerID, n.ProviderID)
}

// visible excludes a claim by a kind that is not served, on a Node that was witnessed with the other kind. To an
// observer that is a cluster which does not use the kind.
func (s *sim) visible(m *machine, n *simNode) bool {
	hidden := m.kind == s.blind || m.kind == Machine && s.blind == Infrastructure && !m.owner
	return !hidden || !slices.ContainsFunc(s.accusers(n), func(a *machine) bool { return a.kind != m.kind })
}

func (s *sim) anyMachine(test func(*machine) bool) bool { return slices.ContainsFunc(s.machines, test) }

// accusers are the machines with exactly the Node's providerID whose deletion was really asked for.
func (s *sim) accusers(n *simNode) (found []*machine) {
	for _, m := range s.machines {
		if !m.deleted.IsZero() && !m.owner && !m.lowerCase && m.providerID == n.ProviderID {
			found = append(found, m)
		}
	}
	return found
}

// undecidable excludes the live Nodes that no observer can tell from a witnessed orphan. The host is NotReady and has
// been silent for the whole quiet period, and either
//   - its own deletion was asked for, and its objects were then removed while it ran on, or
//   - it has a dying machine's providerID, by adopting the Node before that was recorded or by registering in its stead.
//
// A claim by an object that is still there is judged apart from this.
func (s *sim) undecidable(n *simNode) bool {
	if n.Ready || s.now.Sub(n.Heartbeat) < s.settings.Quiet {
		return false
	}
	return slices.ContainsFunc(s.accusers(n), func(m *machine) bool {
		recorded := slices.ContainsFunc(n.bound, func(r Record) bool { return r.UID == m.id+s.cluster.UID })
		inTime := !n.Created.After(m.deleted) || m.early && !n.Created.After(m.deleted.Add(lateJoin))
		return m == n.host || !recorded && inTime
	})
}
