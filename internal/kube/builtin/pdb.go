package builtin

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"driftline.dev/driftline/internal/kube"
)

// PDB is a trimmed PodDisruptionBudget.
type PDB struct {
	kube.Meta
	selector labels.Selector
	// requiredLabel is one KEY=VALUE that every selected pod must have. It is empty if the selector has no matchLabels.
	requiredLabel string
	evictsUnready bool
	allowed       int

	// UsesMaxUnavailable is false for a PDB that sets minAvailable.
	UsesMaxUnavailable bool
	// ForbidsAll is set when the spec allows no disruption at any number of replicas.
	ForbidsAll bool
	// These count its pods: those that are healthy, those that must be, and all that there should be.
	Healthy, Desired, Expected int
}

// PDBs reads every PodDisruptionBudget.
var PDBs = kube.Builtin(
	kube.Spec{Group: policyv1.GroupName, Kind: "PodDisruptionBudget", Resource: "poddisruptionbudgets", Versions: v1}, trimPDB)

// pdbsByLabel finds the PDBs that could select a pod, so that the pod is not tested against all of its namespace.
var pdbsByLabel = kube.NewIndex(func(b *PDB) string { return b.Namespace + " " + b.requiredLabel })

// PDBsSelecting returns the PDBs that select a pod, by name.
func PDBsSelecting(pdbs kube.Set[*PDB], pod *Pod) []*PDB {
	found := pdbs.By(pdbsByLabel, pod.Namespace+" ")
	for key, value := range pod.Labels {
		found = append(found, pdbs.By(pdbsByLabel, pod.Namespace+" "+key+"="+value)...)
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
		allowed: int(in.Status.DisruptionsAllowed), Healthy: int(in.Status.CurrentHealthy),
		Desired: int(in.Status.DesiredHealthy), Expected: int(in.Status.ExpectedPods),
		evictsUnready: in.Spec.UnhealthyPodEvictionPolicy != nil && *in.Spec.UnhealthyPodEvictionPolicy == policyv1.AlwaysAllow,
	}
	if in.Spec.Selector != nil {
		for key, value := range in.Spec.Selector.MatchLabels {
			// The longest label is the least likely to be shared with other PDBs.
			if label := key + "=" + value; cmp.Or(len(label)-len(pdb.requiredLabel), strings.Compare(label, pdb.requiredLabel)) > 0 {
				pdb.requiredLabel = label
			}
		}
	}
	if limit := in.Spec.MaxUnavailable; limit != nil {
		pdb.UsesMaxUnavailable, pdb.ForbidsAll = true, limit.String() == "0" || limit.String() == "0%"
	} else {
		pdb.ForbidsAll = in.Spec.MinAvailable != nil && in.Spec.MinAvailable.String() == "100%"
	}
	return pdb, true
}

// Exhausted reports whether the PDB allows no disruption now.
func (b *PDB) Exhausted() bool { return b.allowed <= 0 }

// NeverAllows reports whether the PDB would allow no disruption even with all its pods healthy.
func (b *PDB) NeverAllows() bool {
	return b.Exhausted() && b.Expected > 0 && (b.ForbidsAll || b.Desired >= b.Expected)
}

// EvictsUnready reports whether the policy for unhealthy pods is AlwaysAllow.
func (b *PDB) EvictsUnready() bool { return b.evictsUnready }

// RefusesEviction is the eviction API's answer for a pod that only this PDB selects.
func (b *PDB) RefusesEviction(pod *Pod) bool {
	unreadyMayGo := b.evictsUnready || b.Healthy >= b.Desired && b.Desired > 0
	return b.Exhausted() && (pod.Ready == corev1.ConditionTrue || !unreadyMayGo)
}
