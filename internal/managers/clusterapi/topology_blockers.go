package clusterapi

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
)

// topologyStopped returns a blocker if the topology controller applies nothing at all to the Cluster.
func (a *assessment) topologyStopped() []pool.Blocker {
	c := a.cluster
	if annotated(&c.Meta, pausedAnnotation) {
		return []pool.Blocker{pausedBlocker("Cluster", &c.Meta, "the annotation "+pausedAnnotation, pool.Standing)}
	}
	if blockers := a.classStopped(); len(blockers) > 0 {
		return blockers
	}
	blocker := a.topologyBlocker()
	switch {
	case c.Spec.Paused:
		return nil // Every pool reports that, with or without a topology.
	case c.topologyFailed() && pool.Ignored(c.reconciled().Since, a.now): // A pass often fails once just after an edit.
		blocker.Message, blocker.Fix = "Cluster API cannot apply the Cluster's topology: "+oneLine(c.reconciled())+".", "Correct the Cluster or its ClusterClass."
	case c.topologyUnobserved() && pool.Ignored(c.EditedAt(), a.view.ReadAt()):
		blocker.Reason, blocker.Since = pool.ControllerDown, c.EditedAt()
		blocker.Message = fmt.Sprintf("Cluster API has not applied generation %d of the Cluster's topology.", c.Generation)
		blocker.Fix = "Check that the controller is running with the feature gate ClusterTopology, and read its log."
	default:
		return nil
	}
	return []pool.Blocker{blocker}
}

// classStopped returns a blocker if the ClusterClass is in no state to be applied.
func (a *assessment) classStopped() []pool.Blocker {
	key := a.cluster.classKey()
	if key.Name == "" {
		return nil
	}
	blocker := pool.Blocker{Reason: pool.ClassNotReady, ObjectKind: kindClass, Object: key.String(), Clears: pool.Maybe}
	switch class, err := a.class(a.cluster); {
	case errors.Is(err, errNoSuchClass):
		blocker.Clears, blocker.Message, blocker.Fix = pool.Never, "ClusterClass "+key.String()+" does not exist.", "Create it, or correct the reference to it."
	case err != nil || a.classUnready(class) == "":
		return nil
	case annotated(&class.Meta, pausedAnnotation):
		blocker = pausedBlocker(kindClass, &class.Meta, "the annotation "+pausedAnnotation, pool.Standing)
	case class.variablesReady().False():
		blocker.Since = class.variablesReady().Since
		blocker.Message, blocker.Fix = "The class's variables are not ready: "+oneLine(class.variablesReady())+".", "Correct them, or the runtime extension that defines them."
	case pool.Ignored(class.EditedAt(), a.view.ReadAt()):
		blocker.Since = class.EditedAt()
		blocker.Message = fmt.Sprintf("Cluster API has not completed a pass over generation %d of the class.", class.Generation)
		blocker.Fix = "Check that every template that it names exists, and read the controller's log."
	default:
		return nil
	}
	return []pool.Blocker{blocker}
}

// topologyBlocker returns a blocker that points at the Cluster, and has no texts yet.
func (a *assessment) topologyBlocker() pool.Blocker {
	return pool.Blocker{Reason: pool.Topology, ObjectKind: "Cluster", Object: a.key(a.ClusterID.Name), Clears: pool.Maybe, Since: a.cluster.reconciled().Since}
}

// upgradeBlockers returns what keeps the Cluster's version from the pool. Waiting behind a pool that makes progress is
// how every upgrade goes, and is no blocker.
func (a *assessment) upgradeBlockers() []pool.Blocker {
	c, blocker := a.cluster, a.topologyBlocker()
	if annotation := a.deferredBy(); annotation != "" {
		blocker.Clears = pool.Never
		blocker.Message, blocker.Fix = "Its upgrade is deferred by the annotation "+annotation+".", "Remove the annotation in the Cluster's spec.topology.workers."
		return []pool.Blocker{blocker}
	}
	if hooks := a.hookHoldingTopology(); len(hooks) > 0 {
		return hooks
	}
	if hooks := c.upgradeHooks(); len(hooks) > 0 {
		blocker.Reason, blocker.Message = pool.Hook, "The Cluster's upgrade waits for the annotation "+hooks[0]+"."
		blocker.Fix = "Let the owners of the Cluster's before-upgrade hook annotations finish, or remove them."
		return []pool.Blocker{blocker}
	}
	// A version that is only planned, or that the controller has yet to see, has not been held back.
	if stopped := a.topologyStopped(); len(stopped) > 0 || a.plansVersion() || c.topologyUnobserved() {
		return stopped
	}
	return a.turnBlockers()
}

// blockingHooks finds the hooks, and what they answered, in the message of TopologyReconciled.
var blockingHooks = regexp.MustCompile(`Following hooks are blocking[^:\n]*:? *(.*)`)

// hookHoldingTopology returns a blocker if Cluster API says that a lifecycle hook is blocking.
func (a *assessment) hookHoldingTopology() []pool.Blocker {
	reconciled := a.cluster.reconciled()
	hooks := blockingHooks.FindStringSubmatch(reconciled.Message)
	if hooks == nil && reconciled.Reason != "LifecycleHookBlocking" {
		return nil
	}
	detail := oneLine(reconciled)
	if hooks != nil {
		detail = hooks[1]
	}
	blocker := a.topologyBlocker()
	blocker.Reason, blocker.Message = pool.Hook, "A hook holds the Cluster's topology back: "+detail+"."
	blocker.Fix = "Look at the runtime extension or annotation behind the hook."
	return []pool.Blocker{blocker}
}

// upgradeHooks returns the annotations that keep the Cluster's next upgrade from beginning.
func (c *managedCluster) upgradeHooks() []string {
	if c.upgradeBegun() {
		return nil
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.Annotations)), func(key string) bool {
		return !strings.HasPrefix(key, "before-upgrade.hook.cluster."+apiGroup)
	})
}

// deferredBy returns the annotation that defers the pool. A hold also defers all that are listed after it.
func (a *assessment) deferredBy() string {
	entries, own := a.topologyEntries()
	for i, entry := range entries[:own+1] {
		if _, held := entry.Metadata.Annotations[topologyDomain+"hold-upgrade-sequence"]; held {
			return topologyDomain + "hold-upgrade-sequence"
		}
		if _, deferred := entry.Metadata.Annotations[topologyDomain+"defer-upgrade"]; deferred && i == own {
			return topologyDomain + "defer-upgrade"
		}
	}
	return ""
}

// turnBlockers returns a blocker if the pools that go before this one are blocked, or if nothing moves at all.
func (a *assessment) turnBlockers() []pool.Blocker {
	c, blocker := a.cluster, a.topologyBlocker()
	owned := a.ownedPools(a.ClusterID)
	if slices.ContainsFunc(owned, func(p ownedPool) bool { return p.upgrading && p.kind == a.Kind && p.name == a.Name }) {
		return nil // It has a step of its own to finish.
	}
	for _, ahead := range owned {
		if !ahead.upgrading {
			continue
		}
		switch moving, held := a.progressOf(ahead); {
		case moving:
			a.Note("it waits its turn behind %s %s", ahead.kind, ahead.name)
			return nil
		case held && blocker.Message == "":
			blocker.Message = fmt.Sprintf("The Cluster's new version waits for %s %s, which is blocked.", ahead.kind, ahead.name)
			blocker.Fix = fmt.Sprintf("Run driftline explain %s/%s -n %s.", strings.ToLower(ahead.kind), ahead.name, a.Namespace)
		}
	}
	if blocker.Message != "" {
		return []pool.Blocker{blocker}
	}
	// The controller needs a moment to go from one pool to the next.
	if !pool.Ignored(c.lastActivity(owned), a.now) {
		return nil
	}
	blocker.Message, blocker.Fix = "The Cluster's topology has not passed the new version on to this pool.", "Look at the pools that go before it."
	if c.reconciled().False() {
		blocker.Message = "The Cluster's topology holds the new version back: " + oneLine(c.reconciled()) + "."
	}
	return []pool.Blocker{blocker}
}

// progressOf assesses a pool that is upgrading. It is neither moving nor held if it has nothing left to replace.
func (a *assessment) progressOf(ahead ownedPool) (moving, held bool) {
	if a.ControlPlane {
		return true, false // A worker pool may assess the control plane in turn, so this must not assess the pool.
	}
	request := a.request
	request.Kind, request.Name = ahead.kind, ahead.name
	p := Manager{}.Assess(a.view, request)
	if p == nil {
		return false, false
	}
	verdict := pool.Judge(p)
	moving = verdict.Held < verdict.Drifted || len(p.Changes) > 0 && len(p.Blockers) == 0
	return moving, !moving && len(p.Blockers) > 0
}

// lastActivity is the last time that the Cluster was edited, or that a condition of it or of its pools changed.
func (c *managedCluster) lastActivity(owned []ownedPool) time.Time {
	times := []time.Time{c.EditedAt(), c.Created, c.reconciled().Since}
	for _, p := range owned {
		for _, condition := range p.status.allConditions() {
			times = append(times, condition.Since)
		}
	}
	return slices.MaxFunc(times, time.Time.Compare)
}
