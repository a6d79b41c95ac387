package capi

import (
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Kind is a kind of Cluster API or of the provider, at one version.
type Kind schema.GroupVersionKind

// Cluster API's own kinds.
var (
	ClusterKind       = coreKind("Cluster")
	ClusterClass      = coreKind("ClusterClass")
	MachineDeployment = coreKind("MachineDeployment")
	MachineSet        = coreKind("MachineSet")
	MachinePool       = coreKind("MachinePool")
	Machine           = coreKind("Machine")
)

// The kinds of the real providers that [lab.ClusterClasses] runs.
var (
	KubeadmControlPlane = Kind{Group: "controlplane.cluster.x-k8s.io", Version: "v1beta2", Kind: "KubeadmControlPlane"}
	DevMachineTemplate  = Kind{Group: "infrastructure.cluster.x-k8s.io", Version: "v1beta2", Kind: "DevMachineTemplate"}
)

// The provider's kinds. Their schemas are open, so a test may add any field.
var (
	LabCluster         = providerKind("infrastructure", "LabCluster")
	LabControlPlane    = providerKind("controlplane", "LabControlPlane")
	LabConfig          = providerKind("bootstrap", "LabConfig")
	LabConfigTemplate  = providerKind("bootstrap", "LabConfigTemplate")
	LabMachine         = providerKind("infrastructure", "LabMachine")
	LabMachineTemplate = providerKind("infrastructure", "LabMachineTemplate")
	LabMachinePool     = providerKind("infrastructure", "LabMachinePool")

	providerKinds = []Kind{LabCluster, LabControlPlane, LabConfig, LabConfigTemplate, LabMachine, LabMachineTemplate, LabMachinePool}
)

func coreKind(name string) Kind {
	return Kind{Group: "cluster.x-k8s.io", Version: "v1beta2", Kind: name}
}

func providerKind(role, name string) Kind {
	return Kind{Group: role + ".cluster.x-k8s.io", Version: "v1alpha1", Kind: name}
}

// Named returns an empty object of this kind, to get, patch or delete.
func (k Kind) Named(namespace, name string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(schema.GroupVersionKind(k))
	object.SetNamespace(namespace)
	object.SetName(name)
	return object
}

// NewList returns an empty list of this kind.
func (k Kind) NewList() *unstructured.UnstructuredList {
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(schema.GroupVersionKind{Group: k.Group, Version: k.Version, Kind: k.Kind + "List"})
	return list
}

func (k Kind) resource() schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: k.Group, Version: k.Version, Resource: strings.ToLower(k.Kind) + "s"}
}

func (k Kind) definition() *apiextensionsv1.CustomResourceDefinition {
	return &apiextensionsv1.CustomResourceDefinition{
		TypeMeta: metav1.TypeMeta{APIVersion: apiextensionsv1.SchemeGroupVersion.String(), Kind: "CustomResourceDefinition"},
		ObjectMeta: metav1.ObjectMeta{
			Name: k.resource().GroupResource().String(),
			// References carry no version. Cluster API looks it up in this label.
			Labels: map[string]string{"cluster.x-k8s.io/v1beta2": k.Version},
		},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: k.Group,
			Scope: apiextensionsv1.NamespaceScoped,
			Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: k.Kind, Plural: k.resource().Resource},
			Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{
				Name:         k.Version,
				Served:       true,
				Storage:      true,
				Subresources: &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}},
				Schema: &apiextensionsv1.CustomResourceValidation{
					OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)},
				},
			}},
		},
	}
}
