package capi

import (
	"context"
	_ "embed" // For the manifests.
	"strings"
	"text/template"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
)

//go:embed clusterclass.yaml.tmpl
var clusterClassManifests string

// Topology describes a Cluster that a ClusterClass manages. Of each pool, only the name and the replicas count.
type Topology struct {
	Version      string
	ControlPlane Pool
	// Workers are MachineDeployments, of which there must be at least one. Each has a class of its name, in this order.
	Workers []Pool
}

// InMemoryMachine returns the spec of a DevMachine that takes so long to start.
func InMemoryMachine(startup time.Duration) string {
	return `{backend: {inMemory: {vm: {provisioning: {startupDuration: ` + startup.String() + `}}}}}`
}

// CreateFromClass creates the namespace, a ClusterClass of the Cluster's name, and the Cluster. It does not wait for
// Machines, which start at once. Management needs the component [lab.ClusterClasses], and Workload is not used.
func (c Cluster) CreateFromClass(ctx context.Context, topology Topology) error {
	port, err := lab.FreePort()
	if err != nil {
		return err
	}
	values := struct {
		Cluster
		Topology

		Port                   int
		PoolLabel, MachineSpec string
	}{c, topology, port, poolLabel, InMemoryMachine(0)}
	var manifests strings.Builder
	if err := template.Must(template.New("class").Parse(clusterClassManifests)).Execute(&manifests, values); err != nil {
		return err
	}
	return c.Management.Apply(ctx, manifests.String())
}

// WorkloadClient returns a client for the API server that the Cluster's kubeconfig Secret names.
func (c Cluster) WorkloadClient(ctx context.Context) (client.Client, error) {
	var secret corev1.Secret
	if err := c.Management.Client.Get(ctx, kubeconfigSecret(c.Namespace, c.Name), &secret); err != nil {
		return nil, err
	}
	config, err := clientcmd.RESTConfigFromKubeConfig(secret.Data[kubeconfigKey])
	if err != nil {
		return nil, err
	}
	return client.New(config, client.Options{})
}
