package karpenter

import (
	"fmt"
	"strings"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
)

const (
	capacityTypeLabel = group + "/capacity-type"

	// bornDrifted is how soon after its creation a claim is marked if it was drifted from the start. Karpenter looks
	// every 5 minutes, and a provider's caches add to that.
	bornDrifted = 15 * time.Minute
)

// findEndlessDrift blocks a pool whose replacements drift as well.
func (a *assessment) findEndlessDrift() {
	blocker := pool.Blocker{Reason: pool.EndlessDrift, ObjectKind: Kind, Object: a.Name, Clears: pool.Never, Reach: pool.Leaving}
	for _, key := range a.ignoredKeys {
		blocker.Message = fmt.Sprintf("Nodes launched with a requirement on %s still do not meet it, so every replacement will drift too.", key)
		blocker.Fix = "Remove the requirement, or set the label in the template."
		a.Block("", blocker)
	}
	if looping := a.driftLoop(); looping != nil {
		blocker.ObjectKind, blocker.Object = a.nodePool.classRef().Kind, a.nodePool.classRef().Name
		blocker.Message = fmt.Sprintf("New nodes drift with %s soon after their launch, as the nodes before them did, so every replacement will drift too.",
			looping.claim.condition("Drifted").Reason)
		blocker.Fix = "Find what changes new instances at the provider, or makes them differ from the class. Karpenter's log may name it."
		a.Block("", blocker)
	}
}

// launch is what a claim was launched with, and why the provider then marked it.
type launch struct{ image, classHash, kubelet, reason string }

// driftLoop returns a member that shows the provider rejecting what it launches itself, or nil. Such a member was made
// after another had been marked, from the same image and class, and was soon marked for the same reason. Two real changes
// in a row do not look like that, since a node that is made between them has the first.
func (a *assessment) driftLoop() *member {
	if a.class == nil || a.classEdit.Changed() {
		return nil
	}
	launches, firstMarked := map[*member]launch{}, map[launch]time.Time{}
	// Only a claim that is newer than the class's spec, and than any claim that has stayed up to date, counts.
	after := a.class.EditedAt()
	for _, m := range a.members {
		marked := m.claim.condition("Drifted")
		if !m.Drifted() && a.now.Sub(m.Created) > bornDrifted && m.Created.After(after) {
			after = m.Created
		}
		if cause, _ := classify(marked.Reason); !marked.True() || marked.Since.IsZero() || cause == pool.CausePool {
			continue
		}
		l := launch{m.claim.Status.ImageID, m.claim.Annotations[a.class.hashKey], m.Version, marked.Reason}
		launches[m] = l
		if first, known := firstMarked[l]; !known || marked.Since.Before(first) {
			firstMarked[l] = marked.Since
		}
	}
	for _, m := range a.members {
		l, marked := launches[m]
		if marked && m.Created.After(after) && m.Created.After(firstMarked[l]) && m.claim.condition("Drifted").Since.Sub(m.Created) <= bornDrifted {
			return m
		}
	}
	return nil
}

// lostWithReservation reports whether a claim may have met a requirement until its capacity reservation ended. The
// provider then relabels it as on-demand, and removes the reservation's labels.
func lostWithReservation(required *constraint, labels map[string]string) bool {
	return labels[capacityTypeLabel] == "on-demand" &&
		(required.key == capacityTypeLabel && required.accepts("reserved") || strings.Contains(required.key, "reservation"))
}
