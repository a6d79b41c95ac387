package main

import (
	"slices"

	"github.com/awslabs/operatorpkg/status"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
)

const (
	group = "karpenter.lab.driftline.dev"

	// A class has these annotations, and a NodeClaim keeps the values that it was launched with.
	hashAnnotation        = group + "/labnodeclass-hash"
	hashVersionAnnotation = hashAnnotation + "-version"
)

// Karpenter looks every kind up in client-go's global scheme.
func init() {
	version := schema.GroupVersion{Group: group, Version: "v1alpha1"}
	scheme.Scheme.AddKnownTypes(version, &LabNodeClass{}, &LabNodeClassList{})
	metav1.AddToGroupVersion(scheme.Scheme, version)
}

// LabNodeClass is the provider's class. Its CRD is in test/lab/karpenter_images.go.
type LabNodeClass struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		// UserData is the only field that the hash covers.
		UserData string `json:"userData,omitempty"`
	} `json:"spec"`
	Status struct {
		// Images and KubernetesVersion are what the class resolves to. The lab has no cloud to ask, so tests write them.
		Images            []image            `json:"images,omitempty"`
		KubernetesVersion string             `json:"kubernetesVersion,omitempty"`
		Conditions        []status.Condition `json:"conditions,omitempty"`
	} `json:"status"`
}

type image struct {
	ID string `json:"id"`
}

// GetConditions implements status.Object.
func (c *LabNodeClass) GetConditions() []status.Condition { return c.Status.Conditions }

// SetConditions implements status.Object.
func (c *LabNodeClass) SetConditions(conditions []status.Condition) { c.Status.Conditions = conditions }

// StatusConditions implements status.Object.
func (c *LabNodeClass) StatusConditions(options ...status.ForOption) status.ConditionSet {
	return status.NewReadyConditions().For(c, options...)
}

// DeepCopyObject implements runtime.Object.
func (c *LabNodeClass) DeepCopyObject() runtime.Object { return c.clone() }

func (c *LabNodeClass) clone() *LabNodeClass {
	clone := *c
	clone.ObjectMeta = *c.ObjectMeta.DeepCopy()
	clone.Status.Images = slices.Clone(c.Status.Images)
	clone.Status.Conditions = slices.Clone(c.Status.Conditions)
	return &clone
}

// LabNodeClassList is a list of classes.
type LabNodeClassList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata"`

	Items []LabNodeClass `json:"items"`
}

// DeepCopyObject implements runtime.Object.
func (l *LabNodeClassList) DeepCopyObject() runtime.Object {
	clone := &LabNodeClassList{TypeMeta: l.TypeMeta, ListMeta: *l.ListMeta.DeepCopy()}
	for _, class := range l.Items {
		clone.Items = append(clone.Items, *class.clone())
	}
	return clone
}
