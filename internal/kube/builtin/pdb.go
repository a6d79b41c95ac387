package builtin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
)

// PDB is a trimmed PodDisruptionBudget.
type PDB struct {
	kube.Meta
	selector labels.Selector
	// needs is one label that every pod which it selects has, if there is any.
	needs string
	// forbidsAll is set when the spec allows no disruption at any number of replicas.
	forbidsAll                          bool
	limitField                          string
	evictsUnready                       bool
	allowed, healthy, desired, expected int
}

// PDBs reads every PodDisruptionBudget.
var PDBs = kube.Builtin(
	kube.Spec{Group: policyv1.GroupName, Kind: "PodDisruptionBudget", Resource: "poddisruptionbudgets", Versions: v1}, trimPDB)

// pdbsByNeed spares each pod a test against every PDB of its namespace.
var pdbsByNeed = kube.NewIndex(func(b *PDB) string { return b.Namespace + " " + b.needs })

func selecting(pdbs kube.Set[*PDB], pod *Pod) []*PDB {
	found := pdbs.By(pdbsByNeed, pod.Namespace+" ")
	for key, value := range pod.Labels {
		found = append(found, pdbs.By(pdbsByNeed, pod.Namespace+" "+key+"="+value)...)
	}
	found = slices.DeleteFunc(found, func(b *PDB) bool { return !b.selector.Matches(labels.Set(pod.Labels)) })
	slices.SortFunc(found, func(a, b *PDB) int { return strings.Compare(a.Name, b.Name) })
	return found
}

func trimPDB(in *policyv1.PodDisruptionBudget) (*PDB, bool) {
	selector, err := metav1.LabelSelectorAsSelector(in.Spec.Selector)
	if err != nil {
		selector = labels.Nothing() // As the eviction API does.
	}
	pdb := &PDB{
		Meta: kube.MetaOf(&in.ObjectMeta), selector: selector,
		allowed: int(in.Status.DisruptionsAllowed), healthy: int(in.Status.CurrentHealthy),
		desired: int(in.Status.DesiredHealthy), expected: int(in.Status.ExpectedPods),
		evictsUnready: in.Spec.UnhealthyPodEvictionPolicy != nil && *in.Spec.UnhealthyPodEvictionPolicy == policyv1.AlwaysAllow,
	}
	if in.Spec.Selector != nil {
		for key, value := range in.Spec.Selector.MatchLabels {
			// The longest is the likeliest to be its own.
			if label := key + "=" + value; cmp.Or(len(label)-len(pdb.needs), strings.Compare(label, pdb.needs)) > 0 {
				pdb.needs = label
			}
		}
	}
	if limit := in.Spec.MaxUnavailable; limit != nil {
		pdb.limitField, pdb.forbidsAll = "raise maxUnavailable", limit.String() == "0" || limit.String() == "0%"
	} else {
		pdb.limitField, pdb.forbidsAll = "lower minAvailable", in.Spec.MinAvailable != nil && in.Spec.MinAvailable.String() == "100%"
	}
	return pdb, true
}

// Exhausted reports whether the PDB allows no disruption now.
func (b *PDB) Exhausted() bool { return b.allowed <= 0 }

// NeverAllows reports whether the PDB would allow no disruption even with all its pods healthy.
func (b *PDB) NeverAllows() bool {
	return b.Exhausted() && b.expected > 0 && (b.forbidsAll || b.desired >= b.expected)
}

// EvictsUnready reports whether the policy for unhealthy pods is AlwaysAllow.
func (b *PDB) EvictsUnready() bool { return b.evictsUnready }

// RefusesEviction is the eviction API's answer for a pod that only this PDB selects.
func (b *PDB) RefusesEviction(pod *Pod) bool {
	unreadyMayGo := b.evictsUnready || b.healthy >= b.desired && b.desired > 0
	return b.Exhausted() && (pod.Ready == corev1.ConditionTrue || !unreadyMayGo)
}

// PDBBlockers returns a blocker for each PDB that keeps the pod in place. refuses decides for a pod with one PDB; a
// pod with several can never be evicted.
func PDBBlockers(pdbs kube.Set[*PDB], pod *Pod, refuses func(*PDB, *Pod) bool) []pool.Blocker {
	matching := selecting(pdbs, pod)
	if len(matching) == 1 && !refuses(matching[0], pod) {
		return nil
	}
	var names []string
	for _, pdb := range matching {
		names = append(names, pdb.Key().String())
	}
	var blockers []pool.Blocker
	for _, pdb := range matching {
		blocker := pool.Blocker{
			Reason: pool.PodDisruptionBudget, ObjectKind: "PodDisruptionBudget", Object: pdb.Key().String(), Pod: pod.Key().String(),
		}
		if len(matching) > 1 {
			blocker.Message = fmt.Sprintf("PodDisruptionBudgets %s select the same pod, so it cannot be evicted whatever they allow.", text.Some(names))
			blocker.Clears, blocker.Fix = pool.Never, "Change their selectors so that only one matches."
		} else {
			blocker.Message, blocker.Clears, blocker.Fix = pdb.explain()
		}
		blockers = append(blockers, blocker)
	}
	return blockers
}

// EvictionBlockers returns the PDBs that make the eviction API refuse a pod during a drain.
func EvictionBlockers(pdbs kube.Set[*PDB], pod *Pod) []pool.Blocker {
	if pod.Pending || pod.Deleting() {
		return nil
	}
	return PDBBlockers(pdbs, pod, (*PDB).RefusesEviction)
}

func (b *PDB) explain() (message string, clears pool.Clears, fix string) {
	message = fmt.Sprintf("PodDisruptionBudget %s allows 0 disruptions", b.Key())
	switch {
	case b.forbidsAll:
		return message + " at any number of replicas.", pool.Never, "Edit it: " + b.limitField + "."
	case b.NeverAllows() && b.expected == 1 && b.healthy == 1:
		return message + " and its only pod is healthy.", pool.Never, "Add a replica or " + b.limitField + "."
	case b.NeverAllows():
		return fmt.Sprintf("%s: it needs %d healthy and has %s in all.", message, b.desired, text.Count(b.expected, "pod")),
			pool.Never, "Add a replica or " + b.limitField + "."
	case b.expected == 0:
		return message + " and has not counted its pods.", pool.Maybe, "Look at its conditions and events."
	}
	return fmt.Sprintf("%s while only %d of its %s are healthy.", message, b.healthy, text.Count(b.expected, "pod")),
		pool.Maybe, "If its other pods do not become ready, repair them."
}

// DrainBlockers returns the PDBs that hold up a drain as kubectl does it, which leaves DaemonSet and static pods.
func DrainBlockers(v *kube.View, node string) ([]pool.Blocker, error) {
	v.Prefetch(Pods, PDBs)
	pods, err := Pods.In(v)
	if err != nil {
		return nil, err
	}
	pdbs, err := PDBs.In(v)
	var blockers []pool.Blocker
	for _, pod := range pods.By(PodsByNode, node) {
		if !pod.OwnedBy("apps/v1", "DaemonSet") && !pod.OwnedBy("v1", "Node") {
			blockers = append(blockers, EvictionBlockers(pdbs, pod)...)
		}
	}
	return blockers, err
}
