package orphan

import (
	"fmt"
	"testing"
	"time"
)

// A story ends with two quiet minutes, after which Node "a" must have the outcome.
type story struct {
	name, outcome string
	tell          func(s *scene)
}

func run(t *testing.T, stories []story) {
	t.Helper()
	for _, c := range stories {
		t.Run(c.name, func(t *testing.T) {
			s := newScene()
			s.step()
			c.tell(s)
			s.wait(2 * time.Minute)
			if got := s.outcome(); got != c.outcome {
				t.Errorf("got %s, want %s", got, c.outcome)
			}
		})
	}
}

// joinsLate has the Node register some time after its Machine is gone.
func joinsLate(after time.Duration) func(*scene) {
	return func(s *scene) {
		n := *s.node("a")
		s.Nodes, s.owner("ma").NodeNames = s.Nodes[1:], nil
		s.dying("a")
		s.drop("ma", "ia")
		s.wait(after)
		n.Created, n.Ready, n.Mark = s.now, false, Mark{}
		s.Nodes = append(s.Nodes, n)
	}
}

func TestWhenTheNodeSurvives(t *testing.T) {
	run(t, []story{
		{"no nodeRef", "deleted", func(s *scene) { s.owner("ma").NodeNames, s.node("a").Mark = nil, Mark{}; s.orphan("a") }},
		{"no nodeRef, joins late", "deleted", joinsLate(time.Minute)},
		{"no nodeRef, joins too late", "Unowned[NoEvidence]", joinsLate(lateJoin + time.Minute)},
		{"no nodeRef, no providerID", "Unowned[NoEvidence]", func(s *scene) { s.node("a").ProviderID, s.node("a").Mark = "", Mark{}; s.orphan("a") }},
		{"delete fails", "deleted", func(s *scene) { s.deleteErr = errFault; s.orphan("a"); s.wait(time.Hour); s.deleteErr = nil }},
		{"workload API unreachable", "deleted", func(s *scene) { s.Failures = []string{"down"}; s.orphan("a"); s.wait(time.Hour); s.Failures = nil }},
		{"no control plane Machine, a worker", "deleted", func(s *scene) { s.orphan("a") }},
		{"last control plane", "Witnessed[ControlPlane]", func(s *scene) { s.node("a").ControlPlane = true; s.orphan("a") }},
		{"control plane deleting", "Witnessed[ControlPlane]", func(s *scene) { s.owner("ma").ControlPlane = true; s.orphan("a") }},
		{"control plane allowed", "deleted", func(s *scene) { s.node("a").ControlPlane, s.Settings.ControlPlane = true, true; s.orphan("a") }},
		{"Cluster deleting", "Witnessed[ClusterDeleting]", func(s *scene) { s.Cluster.Deleting = true; s.orphan("a") }},
		{"finalizer stripped", "Witnessed[InfrastructureExists]", func(s *scene) {
			s.dying("a")
			s.owner("ia").Deleted, s.node("a").Ready = s.now, false
			s.drop("ma")
		}},
		{"Node has finalizers", "Witnessed[Terminating]", func(s *scene) { s.node("a").Deleting = true; s.orphan("a") }},
		{"kubelet registers again", "Unowned[NoEvidence]", func(s *scene) { s.orphan("a"); s.node("a").UID, s.node("a").Mark = "new", Mark{} }},
		{"host came back under another name", "deleted", func(s *scene) { s.owner("ma").NodeNames = []string{"old"}; s.orphan("a") }},
		{"pool scaled in or deleted", "Unowned[NoEvidence]", func(s *scene) { s.node("a").Mark = Mark{}; s.vanish("a") }},
		{"NodeClaim", "deleted", func(s *scene) { s.owner("ma").Kind, s.node("a").Mark = NodeClaim, Mark{}; s.orphan("a") }},
	})
}

func TestHowTheConclusionCanBeWrong(t *testing.T) {
	inferred := func(tell func(*scene)) func(*scene) {
		return func(s *scene) { s.Settings.Policy, s.Settings.Grace = DeleteInferred, 0; s.vanish("a"); tell(s) }
	}
	witnessed := func(tell func(*scene)) func(*scene) {
		return func(s *scene) { s.orphan("a"); tell(s) }
	}
	claim := func(o Owner) func(*scene) { return witnessed(func(s *scene) { s.Owners = append(s.Owners, o) }) }
	run(t, []story{
		{"move, source", "Inferred[Paused Moving]", inferred(func(s *scene) { s.Cluster.Paused, s.Cluster.Moving = true, true })},
		{"move, source, Cluster gone", "Inferred[ClusterDeleting]", inferred(func(s *scene) { s.Cluster.UID = "" })},
		{"move of a dying Machine, given up", "Inferred[Policy]", func(s *scene) {
			s.dying("a")
			s.Cluster.Paused = true
			s.vanish("a")
			s.step()
			s.Cluster.Paused = false
		}},
		{"move, target", "Inferred[NewlyRestored]", inferred(func(s *scene) { s.Cluster.UID, s.Cluster.Created = "c2", s.now })},
		{"pause", "Witnessed[Paused]", witnessed(func(s *scene) { s.Cluster.Paused = true })},
		{"restore", "Inferred[NewlyRestored Policy]", witnessed(func(s *scene) { s.Cluster = Cluster{Name: "c", UID: "c2", Created: s.now, Restored: true} })},
		{"wrong cluster", "Witnessed[WrongCluster]", witnessed(func(s *scene) { s.Identity = "clone" })},
		{"cluster with no identity", "Witnessed[WrongCluster]", witnessed(func(s *scene) { s.Identity = "" })},
		{"second management cluster", "Inferred[WrongCluster]", inferred(func(s *scene) { s.Ledger, s.Owners = Ledger{}, nil })},
		{"name reused, Node adopted", "Inferred[Policy]", witnessed(func(s *scene) { s.node("a").Host = "new" })},
		{"name reused by a Machine", "Witnessed[Claimed]", claim(Owner{Kind: Machine, Name: "mb", NodeNames: []string{"a"}})},
		{"providerID reused by a Machine", "no orphan", claim(Owner{Kind: Machine, Name: "mb", ProviderIDs: []string{"p://VM-a"}})},
		{"providerID on two Nodes", "Inferred[Policy]", func(s *scene) { s.node("z").ProviderID = "p://VM-a"; s.join("y"); s.orphan("a") }},
		{"another case does not accuse", "Inferred[Policy]", func(s *scene) { s.node("a").ProviderID = "p://vm-a"; s.orphan("a") }},
		{"another case protects", "Witnessed[Claimed]", claim(Owner{Kind: Machine, Name: "mb", ProviderIDs: []string{"P://vm-A"}})},
		{"another prefix protects", "Witnessed[Claimed]", claim(Owner{Kind: NodeClaim, Name: "b", ProviderIDs: []string{"q:///zone/VM-a"}})},
		{"marked by a manager that is not read", "Witnessed[OwnerUnknown]", witnessed(func(s *scene) { s.node("a").MarkedKinds = []OwnerKind{Machine, "other"} })},
		{"a mark without a name accuses nobody", "Unowned[NoEvidence]", inferred(func(s *scene) { s.node("a").Mark.Name = "" })},
		{"a mark without a name holds", "Unowned[OwnerUnknown NoEvidence]", inferred(func(s *scene) { s.node("a").Mark = Mark{Kind: MachinePool, Foreign: true} })},
		{"wrong nodeRef", "no orphan", func(s *scene) { s.node("a").Ready, s.owner("mz").NodeNames = false, []string{"a"}; s.orphan("z") }},
		{"pool Node without Machine", "no orphan", claim(Owner{Kind: MachinePool, Name: "p", ProviderIDs: []string{"p://x", "p://VM-a"}})},
		{"still joining", "Witnessed[Provisioning]", claim(Owner{Kind: Machine, Name: "mb", Provisioning: true})},
		{"never Cluster API's", "Unowned[NoEvidence]", inferred(func(s *scene) { s.node("a").Mark = Mark{} })},
		{"another Cluster's", "Unowned[OwnerUnknown NoEvidence]", inferred(func(s *scene) { s.node("a").Mark.Foreign = true })},
		{"finalizers stripped, host alive", "Witnessed[NodeAlive]", witnessed(func(s *scene) { s.node("a").Ready = true })},
		{"detached", "Inferred[InfrastructureExists Policy]", func(s *scene) { s.dying("a"); s.drop("ma"); s.node("a").Ready = false }},
		{"stale cache hides a claim", "Witnessed[Claimed]", witnessed(func(s *scene) {
			s.stale = s.read(true)
			s.Owners = append(s.Owners, Owner{Kind: Machine, Name: "mb", NodeNames: []string{"a"}})
		})},
		{"stale cache feigns a detach", "deleted", func(s *scene) {
			s.dying("a")
			s.drop("ma")
			s.stale = s.read(true)
			s.vanish("a")
			s.step()
			s.stale = nil
		}},
		{"partition", "no orphan", func(s *scene) { s.Settings.Policy, s.node("a").Ready = DeleteInferred, false; s.wait(time.Hour) }},
		{"CRD removed", "Unowned[OwnerUnknown NoEvidence]", inferred(func(s *scene) { s.Unread = []OwnerKind{Machine} })},
		{"CRD removed after the record", "Witnessed[OwnerUnknown]", witnessed(func(s *scene) { s.Unread = []OwnerKind{Machine} })},
		{"no manager knows the record's kind", "Witnessed[OwnerUnknown]", witnessed(func(s *scene) { s.Roles = nil })},
		{"infrastructure CRD removed", "Witnessed[OwnerUnknown]", witnessed(func(s *scene) { s.Unread = []OwnerKind{Infrastructure} })},
		{"403", "Witnessed[NodeAlive ReadFailed]", witnessed(func(s *scene) { s.Failures = []string{"403"} })},
		{"403 behind open watches", "Witnessed[NodeAlive ReadFailed]", witnessed(func(s *scene) { s.stale, s.Failures = s.read(true), []string{"403"} })},
		{"workload etcd restore", "Inferred[GracePeriod]", inferred(func(s *scene) { s.Settings.Grace, s.node("a").Heartbeat = 10*time.Minute, epoch })},
		{"host rebooting", "no orphan", func(s *scene) { s.node("a").Ready, s.node("a").Host = false, "again" }},
	})
}

func TestWeakerEvidence(t *testing.T) {
	inferred := func(s *scene) { s.Settings.Policy = DeleteInferred; s.vanish("a") }
	unowned := func(s *scene) { s.node("a").Mark = Mark{}; inferred(s) }
	named := func(s *scene, name string) { unowned(s); s.Settings.Attended, s.Settings.Only = true, []string{name} }
	run(t, []story{
		{"Report", "Witnessed[Policy]", func(s *scene) { s.Settings.Policy = Report; s.orphan("a") }},
		{"Inferred under Delete", "Inferred[Policy]", func(s *scene) { s.vanish("a"); s.wait(time.Hour) }},
		{"Inferred within its grace", "Inferred[GracePeriod]", func(s *scene) { inferred(s); s.wait(8 * time.Minute) }},
		{"Inferred after its grace", "deleted", func(s *scene) { inferred(s); s.wait(9 * time.Minute) }},
		{"grace starts at the last heartbeat", "Inferred[GracePeriod]", func(s *scene) { inferred(s); s.wait(time.Hour, s.beat) }},
		{"grace starts with the evidence", "Inferred[GracePeriod]", func(s *scene) {
			unowned(s)
			s.Owners, s.node("z").Ready = nil, true // Keeps the Leases watched.
			s.wait(time.Hour)
			s.node("a").Mark = Mark{Kind: Machine, Name: "ma"}
		}},
		{"Unowned", "Unowned[NoEvidence]", func(s *scene) { unowned(s); s.wait(time.Hour) }},
		{"Unowned and Ready", "no orphan", func(s *scene) { unowned(s); s.node("a").Ready = true }},
		{"Unowned, attended", "Unowned[NoEvidence]", func(s *scene) { unowned(s); s.Settings.Attended = true }},
		{"named", "deleted", func(s *scene) { named(s, "a") }},
		{"another is named", "no orphan", func(s *scene) { named(s, "z") }},
		{"named, unattended", "Unowned[NoEvidence]", func(s *scene) { named(s, "a"); s.Settings.Attended = false }},
		{"agreed to, but not named", "Unowned[NoEvidence]", func(s *scene) { named(s, "a"); s.Settings.NeedsEvidence = true }},
		{"named and claimed", "Unowned[Claimed]", func(s *scene) { named(s, "a"); s.owner("mz").NodeNames = []string{"a"} }},
	})
}

func TestInfrastructureKindOutlivesItsMachines(t *testing.T) {
	s := newScene()
	s.step()
	s.Owners = nil
	s.step()
	if len(s.saved.InfrastructureKinds) != 1 || s.saved.InfrastructureKinds[0] != (Ref{Kind: "VM"}) {
		t.Errorf("got %v", s.saved.InfrastructureKinds)
	}
}

func TestWhatRestartsTheQuietPeriod(t *testing.T) {
	for name, upset := range map[string]func(*scene){
		"heartbeat":       (*scene).beat,
		"clock set back":  func(s *scene) { s.node("a").Renewed = epoch },
		"lost connection": func(s *scene) { s.Interruptions++ },
		"failed read":     func(s *scene) { s.Failures = []string{"500"}; s.step(); s.Failures = nil },
		"restart":         func(s *scene) { s.Cleaner = Cleaner{Settings: s.Settings, Ledger: s.saved} },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene()
			s.orphan("a")
			s.wait(50 * time.Second)
			upset(s)
			s.wait(time.Minute)
			if s.outcome() != "Witnessed[NodeAlive]" {
				t.Fatalf("too soon: %s", s.outcome())
			}
			s.wait(30 * time.Second)
			if s.outcome() != "deleted" || len(s.saved.Records) > 0 {
				t.Errorf("got %s, with records %v", s.outcome(), s.saved.Records)
			}
		})
	}
}

func TestBreaker(t *testing.T) {
	// Of 9 Nodes, 20% is one, and would be two if a failed delete were taken for a Node more.
	two := func(s *scene) {
		for _, name := range []string{"0", "t", "u", "v", "w", "x", "y"} {
			s.join(name)
		}
		s.orphan("0")
		s.orphan("a")
	}
	run(t, []story{
		{"open", "Witnessed[CircuitBreaker]", two},
		{"closes", "deleted", func(s *scene) { two(s); s.wait(10 * time.Minute) }},
		{"outlives a restart", "Witnessed[CircuitBreaker]", func(s *scene) {
			two(s)
			s.wait(2 * time.Minute)
			s.Cleaner = Cleaner{Settings: s.Settings, Ledger: s.saved}
		}},
		{"counts from the try that works", "Witnessed[CircuitBreaker]", func(s *scene) {
			s.deleteErr = errFault
			two(s)
			s.wait(10 * time.Minute)
			s.deleteErr = nil
		}},
		{"no delete unless it is counted", "Witnessed[]", func(s *scene) { s.orphan("a"); s.saveErr = errFault }},
	})
}

func TestAPersonMustNameANodeOfAClusterThatLooksForeign(t *testing.T) {
	s := newScene()
	s.vanish("a")
	s.drop("mz", "iz")
	s.Settings.Policy, s.Settings.Attended = DeleteInferred, true
	if found := Find(&s.Facts, Ledger{}, nil, s.Settings, s.now); len(found[0].Holds) != 1 || found[0].Holds[0] != WrongCluster {
		t.Errorf("got %+v", found[0])
	}
	s.Settings.Only = []string{"a"}
	if found := Find(&s.Facts, Ledger{}, nil, s.Settings, s.now); !found[0].Deletable {
		t.Errorf("named, got %+v", found[0])
	}
}

func TestWhichProviderIDsMayBeOneHost(t *testing.T) {
	instance := func(group, set, index string) string {
		return "azure:///subscriptions/s/resourceGroups/" + group + "/providers/Microsoft.Compute/virtualMachineScaleSets/" + set + "/virtualMachines/" + index
	}
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{instance("g", "a", "3"), instance("G", "A", "3"), true},
		{instance("g", "a", "3"), instance("g", "a", "3")[len("azure://"):], true},
		{instance("g", "a", "3"), "azure://a/virtualMachines/3", true},
		{instance("g", "a", "3"), instance("g", "b", "3"), false},
		{instance("g", "a", "3"), instance("h", "a", "3"), false},
		{instance("g", "a", "3"), instance("g", "a", "13"), false},
		// An instance of a flexible scale set has a name, and its Node has the ID of a plain machine.
		{instance("g", "a", "a_1f"), "azure:///subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/virtualMachines/a_1f", true},
		{"cloud://zone-a/123", "other://region/123", true},
		{"cloud://a/", "CLOUD://A/", true},
		{"cloud://a/", "cloud://b/", false},
		{"", "", false},
	} {
		if mayBeSameHost(c.a, c.b) != c.want || mayBeSameHost(c.b, c.a) != c.want {
			t.Errorf("%q and %q: want %t", c.a, c.b, c.want)
		}
	}
}

func TestANodeThatHasOnlyJustJoined(t *testing.T) {
	for name, c := range map[string]struct {
		node Node
		age  time.Duration
		only []string
		want string
	}{
		"its kubelet is starting":   {Node{Unready: true}, time.Minute, nil, ""},
		"it has no status yet":      {Node{}, time.Minute, nil, "Unowned joining=true"},
		"its owner is not seen yet": {Node{Ready: true, Mark: Mark{Kind: Machine, Name: "new"}}, time.Minute, nil, "Inferred joining=true"},
		"it is named":               {Node{Unready: true}, time.Minute, []string{"new"}, "Unowned joining=true"},
		"it has died":               {Node{Silent: true}, time.Minute, nil, "Unowned joining=false"},
		"it never became ready":     {Node{Unready: true}, time.Hour, nil, "Unowned joining=false"},
	} {
		s := newScene()
		c.node.Name, c.node.Created, s.Settings.Only = "new", s.now.Add(-c.age), c.only
		s.Nodes = append(s.Nodes, c.node)
		got := ""
		for _, o := range Find(&s.Facts, Ledger{}, nil, s.Settings, s.now) {
			got += fmt.Sprintf("%s joining=%t", o.Evidence, o.Joining)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
