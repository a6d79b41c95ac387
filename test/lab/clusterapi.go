package lab

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strconv"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

// ClusterAPI is the component that runs Cluster API's core manager with its
// CRDs and its mutating, validating and conversion webhooks. It needs a
// provider to make Machines: see package capi.
//
// A second copy of the manager serves the webhooks and reconciles nothing, so
// that objects can be edited while the controllers are frozen.
func ClusterAPI(ctx context.Context, c *Cluster) error {
	return c.runClusterAPI(ctx, nil)
}

// ClusterAPI returns the process of the cluster's Cluster API controllers.
func (c *Cluster) ClusterAPI() *Process { return c.Process(clusterAPIProgram.name) }

const webhooksSuffix = "-webhooks"

// ClusterAPIWebhooks returns the process that serves Cluster API's admission and conversion webhooks.
func (c *Cluster) ClusterAPIWebhooks() *Process {
	return c.Process(clusterAPIProgram.name + webhooksSuffix)
}

// clusterAPIManager is one of the programs in Cluster API's module. They take the same serving flags.
type clusterAPIManager struct {
	program Program
	// folder holds its config folder, within the module.
	folder    string
	crdLabels map[string]string
	args      []string
}

var coreManager = clusterAPIManager{program: clusterAPIProgram, folder: "core", args: []string{
	// Dozens of workers would only queue at the API server, and hold up every other client.
	"--cluster-concurrency=3",
	"--machine-concurrency=8",
	"--machineset-concurrency=3",
	"--machinedeployment-concurrency=3",
}}

// runClusterAPI starts the core manager and the providers, and gives args to each.
func (c *Cluster) runClusterAPI(ctx context.Context, providers []clusterAPIManager, args ...string) error {
	// The API server takes up webhooks in order. With the core's last, a probe of those covers all.
	managers := append(slices.Clone(providers), coreManager)
	webhookPorts := make([]int, len(managers))
	var processes []Component
	for i, manager := range managers {
		webhookPort, err := FreePort()
		if err != nil {
			return err
		}
		unusedPort, err := FreePort() // The webhook server cannot be turned off.
		if err != nil {
			return err
		}
		err = c.installKinds(ctx, clusterAPISource, manager.folder+"/config/crd/bases/*.yaml", func(crd *apiextensionsv1.CustomResourceDefinition) {
			crd.Labels, crd.Spec.Conversion = manager.crdLabels, c.conversionBy(webhookPort)
		})
		if err != nil {
			return err
		}
		webhookPorts[i] = webhookPort
		processes = append(processes,
			manager.process(manager.program.name, unusedPort, args),
			manager.process(manager.program.name+webhooksSuffix, webhookPort, append([]string{"--watch-filter=nothing"}, args...)),
		)
	}
	// Only now, because the managers watch one another's kinds.
	if err := c.Add(ctx, processes...); err != nil {
		return err
	}
	for i, manager := range managers {
		if err := c.installClusterAPIWebhooks(ctx, manager, webhookPorts[i]); err != nil {
			return err
		}
	}
	return Await(ctx, "Cluster API's webhooks to take effect", c.probeClusterAPIWebhooks)
}

func (m clusterAPIManager) process(name string, webhookPort int, args []string) Component {
	return func(ctx context.Context, c *Cluster) error {
		return c.runManager(ctx, name, m.program, slices.Concat(m.args, args, []string{
			"--webhook-port=" + strconv.Itoa(webhookPort),
			"--webhook-cert-dir=" + c.Dir,
			"--webhook-cert-name=" + servingCertFile,
			"--webhook-key-name=" + servingKeyFile,
			"--diagnostics-address=0",
			"--skip-crd-migration-phases=StorageVersionMigration,CleanupManagedFields",
			// It would allow each object one step a second.
			"--feature-gates=ReconcilerRateLimiting=false",
		})...)
	}
}

// runManager starts a program that takes Cluster API's flags for the kubeconfig and the health probe.
func (c *Cluster) runManager(ctx context.Context, name string, program Program, args ...string) error {
	path, err := program.Path(ctx)
	if err != nil {
		return err
	}
	probePort, err := FreePort()
	if err != nil {
		return err
	}
	return c.Run(ctx, Command{
		Name:  name,
		Path:  path,
		Args:  append([]string{"--kubeconfig=" + c.Kubeconfig, "--health-addr=" + loopback(probePort)}, args...),
		Ready: answersOK(http.DefaultClient, "http://"+loopback(probePort)+"/readyz"),
	})
}

// installKinds edits and applies each of the module's CRDs that matches the pattern.
func (c *Cluster) installKinds(ctx context.Context, module source, pattern string, edit func(*apiextensionsv1.CustomResourceDefinition)) error {
	paths, err := module.glob(ctx, pattern)
	if err != nil {
		return err
	}
	for _, path := range paths {
		manifest, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		var crd apiextensionsv1.CustomResourceDefinition
		if err := yaml.Unmarshal(manifest, &crd); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		edit(&crd)
		if err := c.ApplyObject(ctx, &crd); err != nil {
			return err
		}
	}
	return nil
}
