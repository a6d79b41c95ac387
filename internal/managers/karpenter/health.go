package karpenter

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
)

var leases = builtin.LeasesNamed("karpenter-leader-election")

// checkPool finds out whether Karpenter has seen the pool's spec and accepts it.
func (a *assessment) checkPool() {
	p := a.nodePool
	var observed []int64
	// Other controllers write conditions too, and theirs say nothing about Karpenter.
	for _, conditionType := range []string{"ValidationSucceeded", "NodeClassReady", "Ready"} {
		if c := p.Status.Conditions.Get(conditionType); c.ObservedGeneration > 0 {
			observed = append(observed, c.ObservedGeneration)
		}
	}
	ready := p.Status.Conditions.Get("Ready")
	if a.poolEdit != nil && a.poolEdit.New {
		a.Check(pool.CheckObserved, pool.NotApplicable, "the NodePool does not exist yet")
		return
	}
	switch {
	case len(observed) == 0 && ready.Present():
		const unreported = "this Karpenter reports no observed generation, so Driftline's own comparison and the settling time stand in"
		a.Note(unreported)
		a.Check(pool.CheckObserved, pool.NotApplicable, unreported)
	case len(observed) == 0 || slices.Min(observed) < p.Generation:
		a.unobserved = true
		a.holdUnseen(fmt.Sprintf("Karpenter has not seen generation %d of the NodePool", p.Generation))
		if !slices.Contains(observed, p.Generation) {
			a.blockIfIgnored(Kind, &p.Meta)
		}
	default:
		a.poolSeen = true
	}
	if !ready.True() {
		a.GateHolds = append(a.GateHolds, "the NodePool is not ready: "+ready.Detail())
	}
	blocker := pool.Blocker{Reason: pool.PoolNotReady, ObjectKind: Kind, Object: p.Name, Clears: pool.Never, Reach: pool.Picked}
	if validation := p.Status.Conditions.Get("ValidationSucceeded"); validation.False() && !a.edits("template") {
		blocker.Message, blocker.Fix, blocker.Since = "Karpenter rejects the NodePool: "+validation.Detail()+".", "Correct its spec.", validation.Since
		a.Block("", blocker)
	} else if p.Deleting() {
		blocker.Message, blocker.Fix, blocker.Since = "The NodePool is being deleted, so it launches no nodes.", "Look at its finalizers.", p.Deleted
		a.GateHolds = append(a.GateHolds, "the NodePool is being deleted")
		a.Block("", blocker)
	}
}

// holdUnseen keeps the gate shut for an edit that Karpenter has not seen.
func (a *assessment) holdUnseen(message string) {
	a.GateHolds = append(a.GateHolds, message)
	a.Check(pool.CheckObserved, pool.Failed, "%s", message)
}

func (a *assessment) checkClass() {
	ref, name := a.nodePool.classRef(), a.className()
	classes, err := classKind(ref).In(a.view)
	if err != nil && !errors.Is(err, kube.ErrNotInstalled) {
		a.AddError(err)
		a.whyNoClass = err.Error()
		return
	}
	a.class = classes.Get("", ref.Name)
	if classes.Absent() {
		a.whyNoClass = "the dump has no " + ref.Kind + " objects to compare the nodes with: add them to kubectl get"
	}
	blocker := pool.Blocker{Reason: pool.ClassNotReady, ObjectKind: ref.Kind, Object: ref.Name, Clears: pool.Maybe, Reach: pool.Picked}
	blocker.Fix = "Look at its conditions."
	var seenByPool kube.Condition
	if !a.classReplaced() {
		seenByPool = a.nodePool.Status.Conditions.Get("NodeClassReady")
	}
	switch {
	case a.class == nil && (!classes.Absent() || seenByPool.Reason == "NodeClassNotFound"):
		blocker.Message, blocker.Clears, blocker.Fix = name+" does not exist (NodeClassNotFound).", pool.Never, "Create it, or correct the pool's nodeClassRef."
		a.whyNoClass = name + " does not exist, so the nodes cannot be compared with it"
	case a.class != nil && a.class.Deleting():
		blocker.Message, blocker.Clears, blocker.Fix = name+" is being deleted.", pool.Never, "Point the pool at another class."
	case a.class != nil && a.class.ready().False():
		blocker.Message, blocker.Since = name+" is not ready: "+a.class.ready().Detail()+".", a.class.ready().Since
	case seenByPool.False():
		blocker.Message, blocker.Since = name+" is not ready: "+seenByPool.Detail()+".", seenByPool.Since
	}
	if blocker.Message != "" {
		a.Block("", blocker)
	}
	if blocker.Message != "" || a.class != nil && a.class.ready().Present() && !a.class.ready().True() {
		a.GateHolds = append([]string{name + " is not ready"}, a.GateHolds...)
	}
	if a.classDescribed() {
		a.checkClassObserved(name)
	}
}

func (c *nodeClass) ready() kube.Condition { return c.Status.Conditions.Get("Ready") }

func (a *assessment) checkClassObserved(name string) {
	a.Revision += fmt.Sprint(" ", a.class.UID, "/", a.class.Generation)
	byPool, byClass := a.nodePool.Status.ClassObservedGeneration, a.class.ready().ObservedGeneration
	if byPool == 0 && byClass == 0 {
		a.unconfirmed = true
		if !a.unobserved && !a.poolEdit.Changed() {
			a.Note("nothing reports which generation of %s Karpenter has seen, so the settling time stands in", name)
		}
		return
	}
	behind := func(observed int64) bool { return observed != 0 && observed != a.class.Generation }
	if !behind(byPool) && !behind(byClass) {
		a.classSeen = true
		return
	}
	unseen := fmt.Sprintf("Karpenter has not seen generation %d of %s", a.class.Generation, name)
	a.holdUnseen(unseen)
	// A class's hash cannot be computed from outside.
	a.onlyKarpenterCanTell(pool.CheckClass, unseen)
	if !a.unobserved && byPool != a.class.Generation && byClass != a.class.Generation {
		a.blockIfIgnored(a.nodePool.classRef().Kind, &a.class.Meta)
	}
}

const downFix = "Check that Karpenter is running, and read its log."

func (a *assessment) blockIfIgnored(kind string, object *kube.Meta) {
	if edited := object.EditedAt(); pool.Ignored(edited, a.view.ReadAt()) {
		a.Block("", pool.Blocker{
			Reason: pool.ControllerDown, ObjectKind: kind, Object: object.Name, Since: edited, Clears: pool.Maybe, Reach: pool.Leaving,
			Message: fmt.Sprintf("Karpenter has not reacted to generation %d of %s %s.", object.Generation, kind, object.Name), Fix: downFix,
		})
	}
}

// leaseHeld reports whether Karpenter holds its Lease. The read is not traced, since a renewal every two seconds is no
// reason to assess every pool again. List puts the answer in each pool's cache key instead.
func leaseHeld(v *kube.View) bool {
	found, _ := leases.Peek(v.Untraced())
	return slices.ContainsFunc(found.All(), func(l *builtin.Lease) bool { return !v.ReadAt().After(l.Expires) })
}

// checkLease blocks the pool if Karpenter's Lease has expired. A missing Lease proves nothing, since it may have another
// name, be hidden, or not be used. Nor does one that an uninstalled Karpenter has left beside a hosted one.
func (a *assessment) checkLease() {
	if a.provider.hosted || leaseHeld(a.view) {
		return
	}
	found, err := leases.Peek(a.view)
	if err != nil {
		a.Note("whether Karpenter is running was not checked: %v", err)
	}
	if len(found.All()) == 0 {
		return
	}
	latest := slices.MaxFunc(found.All(), func(x, y *builtin.Lease) int { return x.Expires.Compare(y.Expires) })
	if latest.Expires.IsZero() || !a.view.ReadAt().After(latest.Expires) || a.activeSince(latest.Expires) {
		return
	}
	a.down = true
	if a.unconfirmed {
		a.onlyKarpenterCanTell(pool.CheckClass, "Karpenter is down")
	}
	a.Block("", pool.Blocker{
		Reason: pool.ControllerDown, ObjectKind: "Lease", Object: latest.Key().String(), Since: latest.Expires, Clears: pool.Maybe, Reach: pool.Leaving,
		Message: fmt.Sprintf("Karpenter is down: its Lease %s has expired.", latest.Key()), Fix: downFix,
	})
}

// activeSince reports whether Karpenter has acted since a time. If so, an expired Lease is left from an earlier
// installation.
func (a *assessment) activeSince(t time.Time) bool {
	return a.nodePool.Status.Conditions.Get("Ready").Since.After(t) || slices.ContainsFunc(a.members, func(m *member) bool {
		return m.claim.condition("Launched").Since.After(t) || m.claim.condition("Drifted").Since.After(t)
	})
}
