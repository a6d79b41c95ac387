// Command inmemory runs the in-memory backend of Cluster API's development provider. It plays each workload cluster's
// API server and etcd well enough for a KubeadmControlPlane to probe and upgrade them.
//
// The provider's own program does not suit the lab: it calls the machine's Docker daemon for every
// DevMachineTemplate, and listens on a fixed port. This one has only the two controllers that the backend needs.
package main

import (
	"context"
	"errors"
	"flag"
	"log"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/klog/v2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/cluster-api/feature"
	"sigs.k8s.io/cluster-api/test/infrastructure/container"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/cluster-api/test/infrastructure/docker/controllers"
	cloudv1 "sigs.k8s.io/cluster-api/test/infrastructure/inmemory/pkg/cloud/api/v1alpha1"
	inmemory "sigs.k8s.io/cluster-api/test/infrastructure/inmemory/pkg/runtime"
	"sigs.k8s.io/cluster-api/test/infrastructure/inmemory/pkg/server"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

func main() {
	healthAddress := flag.String("health-addr", "0", "the address that serves /readyz")
	flag.Parse() // controller-runtime adds --kubeconfig.
	ctrl.SetLogger(klog.Background())
	if err := run(ctrl.SetupSignalHandler(), *healthAddress); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, healthAddress string) error {
	// One scheme serves the management cluster and the simulated ones.
	err := errors.Join(
		apiextensionsv1.AddToScheme(scheme.Scheme),
		clusterv1.AddToScheme(scheme.Scheme),
		devv1.AddToScheme(scheme.Scheme),
		cloudv1.AddToScheme(scheme.Scheme),
		// It would allow each object one step a second.
		feature.MutableGates.Set("ReconcilerRateLimiting=false"),
	)
	if err != nil {
		return err
	}
	manager, err := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{
		HealthProbeBindAddress: healthAddress,
		Metrics:                metrics.Options{BindAddress: "0"},
	})
	if err != nil {
		return err
	}
	if err := errors.Join(manager.AddReadyzCheck("ping", healthz.Ping), addControllers(ctx, manager)); err != nil {
		return err
	}
	return manager.Start(ctx)
}

func addControllers(ctx context.Context, manager ctrl.Manager) error {
	store := inmemory.NewManager(scheme.Scheme)
	if err := store.Start(ctx); err != nil {
		return err
	}
	// With no range of its own, it serves each cluster on the port in its DevCluster, and its debug page on any free one.
	servers, err := server.NewWorkloadClustersMux(store, "127.0.0.1", server.CustomPorts{})
	if err != nil {
		return err
	}

	// The controllers insist on these two, which only the Docker backend uses.
	noDocker := &container.FakeRuntime{}
	noClusters, err := clustercache.SetupWithManager(ctx, manager, clustercache.Options{
		SecretClient:  manager.GetClient(),
		ClusterFilter: func(*clusterv1.Cluster) bool { return false },
		Client:        clustercache.ClientOptions{UserAgent: "inmemory"},
	}, controller.Options{})
	if err != nil {
		return err
	}

	clusters := controllers.DevClusterReconciler{
		Client: manager.GetClient(), InMemoryManager: store, APIServerMux: servers, ContainerRuntime: noDocker,
	}
	machines := controllers.DevMachineReconciler{
		Client: manager.GetClient(), InMemoryManager: store, APIServerMux: servers, ContainerRuntime: noDocker, ClusterCache: noClusters,
	}
	options := controller.Options{MaxConcurrentReconciles: 4}
	return errors.Join(clusters.SetupWithManager(ctx, manager, options), machines.SetupWithManager(ctx, manager, options))
}
