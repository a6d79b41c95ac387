package lab

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strconv"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// ClusterAPI is the component that runs Cluster API's core manager with its
// CRDs and its mutating, validating and conversion webhooks. It needs a
// provider to make Machines: see package capi.
//
// A second copy of the manager serves the webhooks and reconciles nothing, so
// that objects can be edited while the controllers are frozen.
func ClusterAPI(ctx context.Context, c *Cluster) error {
	webhookPort, err := FreePort()
	if err != nil {
		return err
	}
	unusedPort, err := FreePort() // The webhook server cannot be turned off.
	if err != nil {
		return err
	}
	webhookURL := "https://" + loopback(webhookPort)
	if err := c.installClusterAPIKinds(ctx, webhookURL); err != nil {
		return err
	}
	err = c.Add(ctx,
		clusterAPIManager(clusterAPIProgram.name, unusedPort),
		clusterAPIManager(clusterAPIProgram.name+webhooksSuffix, webhookPort, "--watch-filter=nothing"),
	)
	if err != nil {
		return err
	}
	return c.installClusterAPIWebhooks(ctx, webhookURL)
}

// ClusterAPI returns the process of the cluster's Cluster API controllers.
func (c *Cluster) ClusterAPI() *Process { return c.Process(clusterAPIProgram.name) }

const webhooksSuffix = "-webhooks"

// ClusterAPIWebhooks returns the process that serves Cluster API's admission and conversion webhooks.
func (c *Cluster) ClusterAPIWebhooks() *Process {
	return c.Process(clusterAPIProgram.name + webhooksSuffix)
}

func clusterAPIManager(name string, webhookPort int, args ...string) Component {
	return func(ctx context.Context, c *Cluster) error {
		path, err := clusterAPIProgram.Path(ctx)
		if err != nil {
			return err
		}
		probePort, err := FreePort()
		if err != nil {
			return err
		}
		return c.Run(ctx, Command{
			Name: name,
			Path: path,
			Args: append([]string{
				"--kubeconfig=" + c.Kubeconfig,
				"--webhook-port=" + strconv.Itoa(webhookPort),
				"--webhook-cert-dir=" + c.Dir,
				"--webhook-cert-name=" + servingCertFile,
				"--webhook-key-name=" + servingKeyFile,
				"--health-addr=" + loopback(probePort),
				"--diagnostics-address=0",
				"--skip-crd-migration-phases=StorageVersionMigration,CleanupManagedFields",
				// Dozens of workers would only queue at the API server, and hold up every other client.
				"--cluster-concurrency=3",
				"--machine-concurrency=8",
				"--machineset-concurrency=3",
				"--machinedeployment-concurrency=3",
				// It would allow each object one step a second.
				"--feature-gates=ReconcilerRateLimiting=false",
			}, args...),
			Ready: answersOK(http.DefaultClient, "http://"+loopback(probePort)+"/readyz"),
		})
	}
}

// installClusterAPIKinds adds the conversion that upstream leaves to kustomize.
// Without it, a read of v1beta1 would return v1beta2's fields.
func (c *Cluster) installClusterAPIKinds(ctx context.Context, webhookURL string) error {
	paths, err := clusterAPISource.glob(ctx, "core/config/crd/bases/*.yaml")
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
		crd.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{
			Strategy: apiextensionsv1.WebhookConverter,
			Webhook: &apiextensionsv1.WebhookConversion{
				ConversionReviewVersions: []string{"v1"},
				ClientConfig:             &apiextensionsv1.WebhookClientConfig{URL: new(webhookURL + "/convert"), CABundle: c.Config.CAData},
			},
		}
		if err := c.ApplyObject(ctx, &crd); err != nil {
			return err
		}
	}
	return nil
}

var webhookService = regexp.MustCompile(`clientConfig:\s+service:\s+name: \S+\s+namespace: \S+\s+path: (\S+)`)

func (c *Cluster) installClusterAPIWebhooks(ctx context.Context, webhookURL string) error {
	paths, err := clusterAPISource.glob(ctx, "core/config/webhook/manifests.yaml")
	if err != nil {
		return err
	}
	manifests, err := os.ReadFile(paths[0])
	if err != nil {
		return err
	}
	onLoopback := fmt.Sprintf(`clientConfig: {url: "%s${1}", caBundle: %q}`, webhookURL, base64.StdEncoding.EncodeToString(c.Config.CAData))
	if err := c.Apply(ctx, webhookService.ReplaceAllString(string(manifests), onLoopback)); err != nil {
		return err
	}
	return Await(ctx, "Cluster API's webhooks to take effect", c.probeClusterAPIWebhooks)
}

// The schema admits this Machine. Only the mutating webhook gives it a label.
const probeMachine = `
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {namespace: default, name: probe}
spec:
  clusterName: probe
  version: %s
  bootstrap: {dataSecretName: probe}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: Probe, name: probe}`

// probeClusterAPIWebhooks is needed because the API server learns of a webhook a moment after storing it.
func (c *Cluster) probeClusterAPIWebhooks(ctx context.Context) error {
	tryCreate := func(version string) (*unstructured.Unstructured, error) {
		machine := &unstructured.Unstructured{}
		if err := yaml.Unmarshal(fmt.Appendf(nil, probeMachine, version), machine); err != nil {
			return nil, err
		}
		return machine, c.Client.Create(ctx, machine, client.DryRunAll)
	}
	machine, err := tryCreate("v1.34.0")
	if err != nil {
		return err
	}
	if len(machine.GetLabels()) == 0 {
		return errors.New("a Machine got no defaults")
	}
	if _, err := tryCreate("nonsense"); err == nil {
		return errors.New("a Machine with a bad version was admitted")
	}
	return nil
}
