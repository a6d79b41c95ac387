package reports

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/operator/cleanup"
	"driftline.dev/driftline/internal/operator/publish"
	"driftline.dev/driftline/internal/orphan"
	"driftline.dev/driftline/internal/text"
)

const mostDeletions = 20

// setOrphans writes a worker's findings into a report. worker is nil for a cluster whose Nodes are not read.
func setOrphans(report *v1alpha1.ClusterReport, worker *cleanup.Worker) {
	s := &report.Status
	if worker == nil {
		s.OrphanStatus = v1alpha1.OrphanStatus{}
		publish.Set(&s.Conditions, v1alpha1.ConditionOrphans, publish.Verdict{}, report.Generation)
		return
	}
	found := worker.Status()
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
	// A reading that failed before it showed any Node proves nothing, so the last list stands.
	if !found.Incomplete || len(found.Orphans) > 0 {
		s.OrphanCount, s.OrphanEvidence, s.OrphanHolds = int32(len(found.Orphans)), nil, nil
		s.Orphans = convert(new(cutter), found.Orphans, maxItems, func(o orphan.Orphan) v1alpha1.Orphan {
			return v1alpha1.Orphan{Node: o.Name, Evidence: string(o.Evidence), Owner: short(o.Owner), Holds: holdNames(o)}
		})
		for _, o := range found.Orphans {
			tally(&s.OrphanEvidence, o.Evidence, 1)
			for _, hold := range o.Holds {
				tally(&s.OrphanHolds, hold, 1)
			}
		}
	}
	publish.Set(&s.Conditions, v1alpha1.ConditionOrphans, orphansVerdict(found, worker.Settings.Policy), report.Generation)
}

func holdNames(o orphan.Orphan) (names []string) {
	for _, hold := range o.Holds {
		names = append(names, string(hold))
	}
	return names
}

func orphansVerdict(found *cleanup.Status, policy orphan.Policy) publish.Verdict {
	switch {
	case found.Incomplete:
		return publish.Unknown(publish.ReasonUnreadable, found.Failure)
	case found.Failure != "":
		return publish.True("CleanupFailing", found.Failure)
	case policy != "" && !slices.Contains([]orphan.Policy{orphan.Report, orphan.Delete, orphan.DeleteInferred}, policy):
		return publish.Unknown(publish.ReasonInvalidAnnotation, "the policy must be Report, Delete or DeleteInferred; nothing is deleted")
	case len(found.Orphans) > 0:
		return publish.True("OrphansHeld", text.Count(len(found.Orphans), "orphan")+" held")
	}
	return publish.False("NoOrphans", "no Node has outlived its machine")
}

// announceOrphans sends an event for each deletion and each change of holds that a write of the report has published.
func announceOrphans(ctx context.Context, c client.Writer, report *v1alpha1.ClusterReport, before v1alpha1.OrphanStatus) {
	about := corev1.ObjectReference{APIVersion: v1alpha1.GroupVersion.String(), Kind: "ClusterReport", Namespace: report.Namespace, Name: report.Name, UID: report.UID}
	for _, d := range report.Status.DeletedNodes {
		if !slices.ContainsFunc(before.DeletedNodes, func(known v1alpha1.DeletedNode) bool { return equality.Semantic.DeepEqual(known, d) }) {
			publish.Event(ctx, c, about, corev1.EventTypeNormal, "NodeDeleted", fmt.Sprintf("Deleted Node %s (%s)", d.Node, d.Evidence))
		}
	}
	for _, o := range report.Status.Orphans {
		if len(o.Holds) > 0 && !slices.ContainsFunc(before.Orphans, func(known v1alpha1.Orphan) bool { return equality.Semantic.DeepEqual(known, o) }) {
			publish.Event(ctx, c, about, corev1.EventTypeWarning, "OrphanHeld", fmt.Sprintf("Node %s (%s) is held by %s", o.Node, o.Evidence, strings.Join(o.Holds, ", ")))
		}
	}
}
