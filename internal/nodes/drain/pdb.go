package drain

import (
	"slices"

	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
)

// PDBBlockers returns a blocker for each PDB that keeps some of the pods of one Node in place. refuses decides for a pod
// with one PDB; a pod with several can never be evicted. Load must have been called.
func (w *Workloads) PDBBlockers(pods []*builtin.Pod, refuses func(*builtin.PDB, *builtin.Pod) bool) (blockers []pool.Blocker) {
	// cause tells apart the two reasons for which one PDB can refuse pods: its spec, and the health of its pods.
	type cause struct {
		pdb    *builtin.PDB
		inSpec bool
	}
	var explained []cause
	for _, pod := range unreadyFirst(pods) {
		matching := builtin.PDBsSelecting(w.pdbs, pod)
		if len(matching) != 1 {
			blockers = append(blockers, overlapBlockers(matching, pod)...)
			continue
		}
		pdb := matching[0]
		why := cause{pdb, pod.IsReady() && pdb.NeverAllows()}
		if refuses(pdb, pod) && !slices.Contains(explained, why) {
			explained = append(explained, why)
			blockers = append(blockers, w.explain(pdb, pod))
		}
	}
	return blockers
}

// unreadyFirst orders pods so that a blocker names one that is not ready, rather than its healthy sibling.
func unreadyFirst(pods []*builtin.Pod) []*builtin.Pod {
	var unready, ready []*builtin.Pod
	for _, pod := range pods {
		if pod.IsReady() {
			ready = append(ready, pod)
		} else {
			unready = append(unready, pod)
		}
	}
	return append(unready, ready...)
}

// EvictionBlockers returns the PDBs that make the eviction API refuse some of the pods of one Node.
func (w *Workloads) EvictionBlockers(pods []*builtin.Pod) []pool.Blocker {
	return w.PDBBlockers(slices.DeleteFunc(slices.Clone(pods), exemptFromPDBs), (*builtin.PDB).RefusesEviction)
}

func exemptFromPDBs(pod *builtin.Pod) bool { return pod.Pending || pod.Deleting() }

func (w *Workloads) evictable(pod *builtin.Pod) bool {
	return len(w.EvictionBlockers([]*builtin.Pod{pod})) == 0
}

// InvalidPDBs returns the PDBs whose selector cannot be parsed. The eviction API ignores them. Load must have been called.
func (w *Workloads) InvalidPDBs() []*builtin.PDB { return builtin.InvalidPDBs(w.pdbs) }
