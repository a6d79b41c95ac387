package karpenter

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
)

const (
	disruptionBlocked    = "DisruptionBlocked"
	insufficientCapacity = "InsufficientCapacityError"

	// eventLife is how long an event counts as true. Karpenter repeats one every 2 minutes while it holds, and
	// client-go slows a long run of them to one in 5.
	eventLife = 6 * time.Minute
)

// event is an event about a NodeClaim or its Node.
type event struct {
	kube.Meta
	about, reason, message string
	lastSeen               time.Time
}

var (
	events = kube.Builtin(kube.Spec{Kind: "Event", Resource: "events", Versions: apiVersions, FieldSelector: "involvedObject.kind=NodeClaim"}, trimEvent)

	eventsBySubject = kube.NewIndex(func(e *event) string {
		if e.reason == insufficientCapacity {
			return e.reason + "/" + poolOfClaimName(e.about)
		}
		return e.reason + "/" + e.about
	})
)

func trimEvent(in *corev1.Event) (*event, bool) {
	if in.Reason != disruptionBlocked && in.Reason != insufficientCapacity || in.InvolvedObject.Kind == Kind {
		return nil, false
	}
	times := []time.Time{in.CreationTimestamp.Time, in.LastTimestamp.Time, in.EventTime.Time}
	if in.Series != nil {
		times = append(times, in.Series.LastObservedTime.Time)
	}
	return &event{kube.MetaOf(&in.ObjectMeta), in.InvolvedObject.Name, in.Reason, in.Message, slices.MaxFunc(times, time.Time.Compare)}, true
}

// recent returns the events that still count, newest first.
func (a *assessment) recent(all kube.Set[*event], reason string, subjects ...string) []*event {
	var found []*event
	for _, subject := range subjects {
		found = append(found, all.By(eventsBySubject, reason+"/"+subject)...)
	}
	found = slices.DeleteFunc(found, func(e *event) bool { return a.now.Sub(e.lastSeen) > eventLife })
	slices.SortStableFunc(found, func(x, y *event) int { return y.lastSeen.Compare(x.lastSeen) })
	return found
}

// eventBlockers returns the blockers that only events show. It ignores events about a PDB or an annotation, since
// Karpenter sends those for consolidation too.
func (a *assessment) eventBlockers(m *member, w workloads) []pool.Blocker {
	for _, e := range a.recent(w.events, disruptionBlocked, m.Name, m.Node) {
		says := func(fragment string) bool { return strings.Contains(strings.ToLower(e.message), fragment) }
		blocker := pool.Blocker{ObjectKind: "NodeClaim", Object: m.Name, Clears: pool.Maybe, ExpiresAt: m.claim.expiresAt()}
		switch unschedulable := says("not all pods would schedule"); {
		case unschedulable && (says("exceed limits") || says("limits have been exhausted")):
			blocker.Reason, blocker.ObjectKind, blocker.Object = pool.Limits, Kind, a.Name
			blocker.Message, blocker.Fix = "A replacement would exceed the pool's limits.", "Raise spec.limits."
		case unschedulable, says("would schedule against uninitialized"):
			blocker.Reason = pool.Unschedulable
			blocker.Message, blocker.Fix = "Karpenter finds no place for the node's pods: "+text.OneLine(e.message), "Check that they fit the pool's new spec."
		// A nomination lapses within seconds of its pod being scheduled. A dump may just lack that pod.
		case says("nominated for a pending pod") && (a.view.Dump || len(w.pods.By(builtin.PodsByNode, "")) > 0):
			blocker.Reason = pool.Nominated
			blocker.Message, blocker.Fix = "Karpenter keeps the node for a pending pod.", "If this lasts, find out why the pod is not scheduled."
		case says("nodepool") && says("not found"):
			blocker.Reason, blocker.ObjectKind, blocker.Object = pool.ClassNotReady, a.nodePool.classRef().Kind, a.nodePool.classRef().Name
			blocker.Message, blocker.Fix = "The provider offers the pool no instance types.", "Look at the class, and at Karpenter's log."
		default:
			continue
		}
		return []pool.Blocker{blocker}
	}
	return nil
}
