package reports

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/operator/nodecleanup"
	"driftline.dev/driftline/internal/operator/poolstatus"
	"driftline.dev/driftline/internal/operator/publish"
	"driftline.dev/driftline/internal/support/text"
)

const mostDeletions = 20

// setOrphans writes node cleanup's findings into a report. findings is nil for a cluster whose Nodes are not read,
// which is by choice unless gap gives the cause.
func setOrphans(report *v1alpha1.ClusterReport, findings *nodecleanup.Findings, gap string, now time.Time) {
	s := &report.Status
	if findings == nil && gap != "" && meta.FindStatusCondition(s.Conditions, v1alpha1.ConditionOrphans) != nil {
		holdUnread(&s.OrphanStatus)
		publish.Set(&s.Conditions, v1alpha1.ConditionOrphans, publish.Unknown(poolstatus.ReasonUnreadable, gap), report.Generation, now)
		return
	}
	if findings == nil {
		s.OrphanStatus = v1alpha1.OrphanStatus{}
		publish.Set(&s.Conditions, v1alpha1.ConditionOrphans, publish.Verdict{}, report.Generation, now)
		return
	}
	found := findings.Status()
	if found == nil {
		return
	}
	for _, d := range found.Deletions {
		deleted := v1alpha1.DeletedNode{Node: d.Name, Evidence: string(d.Evidence), Time: *publish.Time(d.At)}
		if !slices.ContainsFunc(s.DeletedNodes, func(known v1alpha1.DeletedNode) bool { return equality.Semantic.DeepEqual(known, deleted) }) {
			s.DeletedNodes = append(s.DeletedNodes, deleted)
		}
	}
	s.DeletedNodes = s.DeletedNodes[max(0, len(s.DeletedNodes)-mostDeletions):]
	// A reading that failed before it showed any Node proves nothing, so the last list is kept.
	if found.Incomplete && len(found.Orphans) == 0 {
		holdUnread(&s.OrphanStatus)
	} else {
		s.OrphanCount, s.OrphanEvidence, s.OrphanHolds = int32(len(found.Orphans)), nil, nil
		s.Orphans = convert(new(cutter), found.Orphans, maxItems, listedOrphan)
		for _, o := range found.Orphans {
			tally(&s.OrphanEvidence, o.Evidence, 1)
			for _, hold := range o.Holds {
				tally(&s.OrphanHolds, hold, 1)
			}
		}
	}
	publish.Set(&s.Conditions, v1alpha1.ConditionOrphans, orphansVerdict(found, findings.Policy), report.Generation, now)
}

func listedOrphan(o orphan.Orphan) v1alpha1.Orphan {
	return v1alpha1.Orphan{Node: o.Name, Evidence: string(o.Evidence), Owner: short(o.Owner), Holds: holdNames(o)}
}

func holdNames(o orphan.Orphan) (names []string) {
	for _, hold := range o.Holds {
		names = append(names, string(hold))
	}
	return names
}

func orphansVerdict(found *nodecleanup.Status, policy orphan.Policy) publish.Verdict {
	switch {
	case found.Incomplete:
		return publish.Unknown(poolstatus.ReasonUnreadable, found.Failure)
	case found.Failure != "":
		return publish.True("CleanupFailing", found.Failure)
	case policy != "" && !policy.Valid():
		return publish.Unknown(poolstatus.ReasonInvalidAnnotation, "the policy must be Report, Delete or DeleteInferred; nothing is deleted")
	case len(found.Orphans) > 0:
		return publish.True("OrphansHeld", text.Count(len(found.Orphans), "orphan")+" held")
	}
	return publish.False("NoOrphans", "no Node has outlived its machine")
}

// holdUnread keeps the last list from showing holds that may have cleared as the only ones.
func holdUnread(s *v1alpha1.OrphanStatus) {
	const hold = string(orphan.ReadFailed)
	for i := range s.Orphans {
		if o := &s.Orphans[i]; !slices.Contains(o.Holds, hold) {
			o.Holds = append(o.Holds, hold)
		}
	}
	if s.OrphanCount > 0 {
		tally(&s.OrphanHolds, hold, 0)
		s.OrphanHolds[hold] = s.OrphanCount
	}
}

// announceOrphans sends an event for each deletion and each change of holds, a few in each pass. It skips the holds that
// the report already showed, which a worker that has just started gives as changes.
func announceOrphans(ctx context.Context, c client.Writer, report *v1alpha1.ClusterReport, before v1alpha1.OrphanStatus, findings *nodecleanup.Findings) {
	about := corev1.ObjectReference{APIVersion: v1alpha1.GroupVersion.String(), Kind: "ClusterReport", Namespace: report.Namespace, Name: report.Name, UID: report.UID}
	for _, o := range findings.TakeChanges(maxItems) {
		if o.Deleted {
			publish.Event(ctx, c, about, corev1.EventTypeNormal, "NodeDeleted", fmt.Sprintf("Deleted Node %s (%s)", o.Name, o.Evidence))
		} else if !slices.ContainsFunc(before.Orphans, func(known v1alpha1.Orphan) bool { return equality.Semantic.DeepEqual(known, listedOrphan(o)) }) {
			publish.Event(ctx, c, about, corev1.EventTypeWarning, "OrphanHeld", fmt.Sprintf("Node %s (%s) is held by %s", o.Name, o.Evidence, strings.Join(holdNames(o), ", ")))
		}
	}
}
