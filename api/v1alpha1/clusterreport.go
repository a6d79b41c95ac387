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
