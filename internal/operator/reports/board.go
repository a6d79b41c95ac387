package reports

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"driftline.dev/driftline/internal/nodes/cleanup"
	"driftline.dev/driftline/internal/nodes/survey"
)

// boardName tells targets of the same name apart.
func (o origin) boardName() string {
	if o.target == nil {
		return localName
	}
	return o.key().String()
}

// show puts a pass's findings on the web page.
func (r *reporter) show(o *survey.Observation, lost *outage) {
	if r.Board == nil {
		return
	}
	orphans := r.orphans(o)
	if lost != nil {
		orphans.Errors = append(orphans.Errors, r.clusterName()+": "+lost.err.Error())
		r.Board.ShowPools(r.boardName(), survey.Unreadable(r.clusterName(), lost.err))
	} else {
		r.Board.ShowPools(r.boardName(), o)
	}
	r.Board.ShowOrphans(r.boardName(), orphans)
}

func (r *reporter) orphans(o *survey.Observation) *cleanup.Orphans {
	all := new(cleanup.Orphans)
	if len(o.ListErrors) > 0 {
		all.Errors = append(all.Errors, r.clusterName()+": "+o.ListErrors[0])
	}
	for _, c := range o.Managed() {
		if !c.Local && r.cleaners[r.place("Cluster", c.Namespace, c.Name, c.Name, c.Object).NamespacedName] == nil {
			all.Notes = append(all.Notes, c.Name+": its Nodes are read only through a ClusterTarget, or if it opts in to node cleanup")
		}
	}
	for _, at := range slices.SortedFunc(maps.Keys(r.cleaners), func(a, b types.NamespacedName) int { return strings.Compare(a.String(), b.String()) }) {
		worker, name := r.cleaners[at], r.clusterName()
		if worker.ClusterID.Name != "" {
			name = worker.ClusterID.Name
		}
		status := worker.Status()
		if status == nil {
			all.Errors = append(all.Errors, name+": its Nodes have not been read yet")
			continue
		}
		if status.Failure != "" {
			all.Errors = append(all.Errors, name+": "+status.Failure)
		}
		for _, found := range status.Orphans {
			found.Cluster = name
			all.Orphans = append(all.Orphans, found)
		}
	}
	return all
}
