package terminal

import (
	"strings"

	"driftline.dev/driftline/internal/nodes/orphan"
)

// Orphans writes a row for each orphan.
func (p *Printer) Orphans(orphans []orphan.Orphan, wide bool) {
	if len(orphans) == 0 {
		p.Line("No orphans found.")
		return
	}
	p.table(layOut([]column[orphan.Orphan]{
		{"CLUSTER", false, func(o orphan.Orphan) span { return unstyled(o.Cluster) }},
		{"NODE", false, func(o orphan.Orphan) span { return unstyled(o.Name) }},
		{"EVIDENCE", false, func(o orphan.Orphan) span { return unstyled(string(o.Evidence)) }},
		{"OWNER", false, func(o orphan.Orphan) span { return unstyled(o.Owner) }},
		{"PROVIDER ID", !wide, func(o orphan.Orphan) span { return unstyled(o.Node.ProviderID) }},
		{"STATUS", false, orphanStatus},
	}, orphans))
}

func orphanStatus(o orphan.Orphan) span {
	switch {
	case o.Deleted:
		return styled(&green, "deleted")
	case o.Deletable:
		return styled(&yellow, "deletable")
	}
	holds := make([]string, len(o.Holds))
	for i, hold := range o.Holds {
		holds[i] = string(hold)
	}
	return unstyledf("held by %s", strings.Join(holds, ", "))
}
