package lab

import (
	"context"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// contractLabels tell Cluster API which version of a provider's kind to use. Upstream leaves them to kustomize.
var contractLabels = map[string]string{"cluster.x-k8s.io/v1beta2": "v1beta2"}

var kubeadmManagers = []clusterAPIManager{
	{program: kubeadmBootstrapProgram, folder: "bootstrap/kubeadm", crdLabels: contractLabels},
	{program: kubeadmControlPlaneProgram, folder: "controlplane/kubeadm", crdLabels: contractLabels},
}

// ClusterClasses is the component that runs [ClusterAPI] with managed topologies, its two kubeadm providers,
// and the in-memory backend of its development provider. Package capi creates a Cluster for it.
func ClusterClasses(ctx context.Context, c *Cluster) error {
	err := c.installKinds(ctx, inMemorySource, "infrastructure/docker/config/crd/bases/*_dev*.yaml", func(crd *apiextensionsv1.CustomResourceDefinition) {
		crd.Labels = contractLabels
		// The lab runs this provider without webhooks, so nothing could convert to the older version.
		crd.Spec.Versions = slices.DeleteFunc(crd.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool { return !v.Storage })
	})
	if err != nil {
		return err
	}
	if err := c.runClusterAPI(ctx, kubeadmManagers, "--feature-gates=ClusterTopology=true"); err != nil {
		return err
	}
	return c.runManager(ctx, inMemoryProgram.name, inMemoryProgram)
}

// KubeadmControlPlane returns the process of the cluster's KubeadmControlPlane controller.
func (c *Cluster) KubeadmControlPlane() *Process { return c.Process(kubeadmControlPlaneProgram.name) }
