package lab

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// conversionBy returns the conversion that upstream leaves to kustomize.
// Without it, a read of v1beta1 would return v1beta2's fields.
func (c *Cluster) conversionBy(webhookPort int) *apiextensionsv1.CustomResourceConversion {
	return &apiextensionsv1.CustomResourceConversion{
		Strategy: apiextensionsv1.WebhookConverter,
		Webhook: &apiextensionsv1.WebhookConversion{
			ConversionReviewVersions: []string{"v1"},
			ClientConfig:             &apiextensionsv1.WebhookClientConfig{URL: new("https://" + loopback(webhookPort) + "/convert"), CABundle: c.Config.CAData},
		},
	}
}

var webhookService = regexp.MustCompile(`clientConfig:\s+service:\s+name: \S+\s+namespace: \S+\s+path: (\S+)`)

func (c *Cluster) installClusterAPIWebhooks(ctx context.Context, manager clusterAPIManager, webhookPort int) error {
	paths, err := clusterAPISource.glob(ctx, manager.folder+"/config/webhook/manifests.yaml")
	if err != nil {
		return err
	}
	manifests, err := os.ReadFile(paths[0])
	if err != nil {
		return err
	}
	// Every manager gives its two configurations the same names.
	renamed := strings.ReplaceAll(string(manifests), "-webhook-configuration", "-"+manager.program.name)
	onLoopback := fmt.Sprintf(`clientConfig: {url: "https://%s${1}", caBundle: %q}`, loopback(webhookPort), base64.StdEncoding.EncodeToString(c.Config.CAData))
	return c.Apply(ctx, webhookService.ReplaceAllString(renamed, onLoopback))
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
