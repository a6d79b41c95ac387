package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// ClusterReport says what one cluster runs. The operator writes it. It is Ready when all its pools have rolled out.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=driftline
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Control plane",type=string,JSONPath=`.status.controlPlane.versions[0].version`
// +kubebuilder:printcolumn:name="Versions",type=string,JSONPath=`.status.versionSummary`
// +kubebuilder:printcolumn:name="Skew",type=integer,JSONPath=`.status.skew.minors`
// +kubebuilder:printcolumn:name="Upgrading",type=string,JSONPath=`.status.conditions[?(@.type=="Upgrading")].status`
// +kubebuilder:printcolumn:name="Pools",type=integer,JSONPath=`.status.pools.total`
// +kubebuilder:printcolumn:name="Nodes",type=integer,JSONPath=`.status.nodes`
// +kubebuilder:printcolumn:name="Orphans",type=integer,JSONPath=`.status.orphanCount`
// +kubebuilder:printcolumn:name="Drifted",type=integer,JSONPath=`.status.drifted`
type ClusterReport struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Which cluster this is about.
	Spec ClusterReportSpec `json:"spec"`
	// What it runs.
	// +kubebuilder:default={observedGeneration:-1}
	// +optional
	Status ClusterReportStatus `json:"status,omitzero"`
}

// ClusterReportSpec names a cluster.
type ClusterReportSpec struct {
	// "local", or the name of a Cluster API Cluster or of a ClusterTarget.
	Cluster string `json:"cluster"`
	// The namespace of a Cluster API Cluster.
	// +optional
	ClusterNamespace string `json:"clusterNamespace,omitempty"`
	// The ClusterTarget through which the cluster was read. Empty for the operator's own cluster.
	// +optional
	Target string `json:"target,omitempty"`
}

// ClusterReportStatus is what a cluster runs. While it cannot be reached, the last known figures stand.
type ClusterReportStatus struct {
	CommonStatus `json:",inline"`
	OrphanStatus `json:",inline"`
	// Those of the control plane and the workers together.
	Versions `json:",inline"`

	// The versions in one line, for kubectl get.
	// +optional
	VersionSummary string `json:"versionSummary,omitempty"`
	// The versions of the control plane.
	// +optional
	ControlPlane Versions `json:"controlPlane,omitzero"`
	// The versions of the other nodes.
	// +optional
	Workers Versions `json:"workers,omitzero"`
	// How far the oldest kubelet is behind the control plane. Left out if that is not known.
	// +optional
	Skew *Skew `json:"skew,omitempty"`
	// The number of pools in each state.
	// +optional
	Pools PoolTotals `json:"pools"`
	// The number of members of all pools.
	// +optional
	Nodes int32 `json:"nodes"`
	// How many of them have drifted.
	// +optional
	Drifted int32 `json:"drifted"`
	// When the cluster last answered. Set only while it does not.
	// +optional
	LastContactTime *metav1.Time `json:"lastContactTime,omitempty"`
	// Set when a list was cut. driftline versions shows everything.
	// +optional
	Truncated bool `json:"truncated,omitempty"`
}

// OrphanStatus is about the Nodes that have outlived their machine.
type OrphanStatus struct {
	// The exact number of orphans.
	// +optional
	OrphanCount int32 `json:"orphanCount,omitempty"`
	// The first 50 of them, by name.
	// +listType=map
	// +listMapKey=node
	// +kubebuilder:validation:MaxItems=50
	// +optional
	Orphans []Orphan `json:"orphans,omitempty"`
	// The exact number for each kind of evidence.
	// +optional
	OrphanEvidence map[string]int32 `json:"orphanEvidence,omitempty"`
	// The exact number for each hold.
	// +optional
	OrphanHolds map[string]int32 `json:"orphanHolds,omitempty"`
	// The last 20 Nodes that the operator deleted.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=20
	// +optional
	DeletedNodes []DeletedNode `json:"deletedNodes,omitempty"`
}

// Orphan is a Node that may have outlived its machine.
type Orphan struct {
	// The Node's name.
	Node string `json:"node"`
	// Why it is taken for an orphan.
	// +kubebuilder:validation:Enum=Witnessed;Inferred;Unowned
	Evidence string `json:"evidence"`
	// The Machine or NodeClaim that is gone.
	// +optional
	Owner string `json:"owner,omitempty"`
	// Why it is not deleted.
	// +listType=atomic
	// +optional
	Holds []string `json:"holds,omitempty"`
}

// DeletedNode is a Node that the operator deleted.
type DeletedNode struct {
	// The Node's name.
	Node string `json:"node"`
	// What it was deleted on.
	Evidence string `json:"evidence"`
	// When.
	Time metav1.Time `json:"time"`
}

// Skew is how far the oldest kubelet is behind the control plane.
type Skew struct {
	// In minor versions.
	Minors int32 `json:"minors"`
	// The most that the skew policy allows.
	Limit int32 `json:"limit"`
	// False past the limit, and when a kubelet is ahead of the control plane.
	Supported bool `json:"supported"`
}

// PoolTotals counts pools by state.
type PoolTotals struct {
	// All pools.
	Total int32 `json:"total"`
	// Those in which no member has drifted.
	Current int32 `json:"current"`
	// Those that are being replaced.
	Rolling int32 `json:"rolling"`
	// Those whose drifted members are all held.
	Blocked int32 `json:"blocked"`
	// Those that could not be judged.
	Unknown int32 `json:"unknown"`
}

// ClusterReportList is a list of ClusterReports.
//
// +kubebuilder:object:root=true
type ClusterReportList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []ClusterReport `json:"items"`
}
