package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// The types of conditions. The first three follow kstatus: Reconciling and Stalled are present only while True.
const (
	ConditionReady         = "Ready"
	ConditionReconciling   = "Reconciling"
	ConditionStalled       = "Stalled"
	ConditionDrifted       = "Drifted"
	ConditionRolledOut     = "RolledOut"
	ConditionReachable     = "Reachable"
	ConditionOrphans       = "Orphans"
	ConditionLeavesOrphans = "LeavesOrphans"
	ConditionPaired        = "Paired"
	ConditionUpgrading     = "Upgrading"
)

// CommonStatus is what the statuses of all kinds have.
type CommonStatus struct {
	// The generation that this status describes. It is -1 until the operator has written one.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// Ready, Reconciling and Stalled follow kstatus. The page of each kind describes the others.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// VersionCount is how many members run a Kubernetes version.
type VersionCount struct {
	// The version, with its vendor's suffix.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	Version string `json:"version"`
	// How many run it. Left out where a managed control plane does not say.
	// +optional
	Replicas int32 `json:"replicas,omitempty"`
}

// Versions holds a list of versions.
type Versions struct {
	// The versions, oldest first and unparsable ones last.
	// +listType=map
	// +listMapKey=version
	// +kubebuilder:validation:MaxItems=100
	// +optional
	Versions []VersionCount `json:"versions,omitempty"`
}
