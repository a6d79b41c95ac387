package orphan

import (
	"fmt"
	"slices"
	"time"
)

// scene is a World that a test edits by hand. It starts with Node "a" of Machine "ma", and a bystander.
type scene struct {
	Facts
	Cleaner
	now time.Time
	// stale is what the watches show, if they lag.
	stale              *Facts
	saveErr, deleteErr error
	saved              Ledger
	found              []Orphan
	deleted            []string
}

func newScene() *scene {
	s := &scene{now: epoch.Add(time.Hour), Facts: Facts{Roles: roles, Identity: "right", Cluster: Cluster{Name: "c", UID: "c1", Created: epoch}}}
	s.Settings = DefaultSettings()
	s.Settings.Policy = Delete
	s.join("a")
	s.join("z")
	return s
}

func (s *scene) join(name string) {
	ids, ref := []string{"p://VM-" + name}, Ref{Kind: "VM", Name: "i" + name}
	s.Nodes = append(s.Nodes, Node{Name: name, UID: "n" + name, ProviderID: ids[0], Host: name, Created: epoch, Ready: true, Mark: Mark{Kind: Machine, Name: "m" + name}})
	s.Owners = append(s.Owners,
		Owner{Kind: Machine, Name: "m" + name, UID: "m" + name, ProviderIDs: ids, NodeNames: []string{name}, Infrastructure: ref},
		Owner{Kind: Infrastructure, Name: ref.Name, ProviderIDs: ids, Infrastructure: ref})
}

func (s *scene) node(name string) *Node {
	return &s.Nodes[slices.IndexFunc(s.Nodes, func(n Node) bool { return n.Name == name })]
}

func (s *scene) owner(name string) *Owner {
	return &s.Owners[slices.IndexFunc(s.Owners, func(o Owner) bool { return o.Name == name })]
}

func (s *scene) drop(names ...string) {
	s.Owners = slices.DeleteFunc(s.Owners, func(o Owner) bool { return slices.Contains(names, o.Name) })
}

// dying shows the operator a Machine being deleted.
func (s *scene) dying(name string) {
	s.owner("m"+name).Dying, s.owner("m"+name).Deleted = true, s.now
	s.step()
}

// vanish ends a machine without the operator seeing it die.
func (s *scene) vanish(name string) {
	s.drop("m"+name, "i"+name)
	s.node(name).Ready = false
}

// orphan leaves a witnessed orphan.
func (s *scene) orphan(name string) {
	s.dying(name)
	s.vanish(name)
	s.step()
}

func (s *scene) step() {
	s.found, _, _ = s.Step(s)
}

// wait steps every 10 s, and does each beforehand.
func (s *scene) wait(d time.Duration, each ...func()) {
	for end := s.now.Add(d); s.now.Before(end); s.step() {
		s.now = s.now.Add(10 * time.Second)
		for _, do := range each {
			do()
		}
	}
}

func (s *scene) beat() { s.node("a").Heartbeat = s.now }

// outcome says what became of Node "a".
func (s *scene) outcome() string {
	if slices.Contains(s.deleted, "a") {
		return "deleted"
	}
	for _, o := range s.found {
		if o.Name == "a" {
			return fmt.Sprint(o.Evidence, o.Holds)
		}
	}
	return "no orphan"
}

func (s *scene) read(leases bool) *Facts {
	f := s.Facts
	f.Nodes, f.Owners, f.LeasesRead = slices.Clone(f.Nodes), slices.Clone(f.Owners), leases
	return &f
}

func (s *scene) Watched(_ Ledger, leases bool) Facts {
	if s.stale != nil {
		return *s.stale
	}
	return *s.read(leases)
}

func (s *scene) Fresh(Ledger) Facts { return *s.read(true) }

func (s *scene) Now() time.Time { return s.now }

func (s *scene) Save(l Ledger) error {
	if s.saveErr == nil {
		s.saved = l
	}
	return s.saveErr
}

func (s *scene) Delete(n Node) error {
	if s.deleteErr == nil {
		s.deleted = append(s.deleted, n.Name)
		s.Nodes = slices.DeleteFunc(s.Nodes, func(other Node) bool { return other.UID == n.UID })
	}
	return s.deleteErr
}
