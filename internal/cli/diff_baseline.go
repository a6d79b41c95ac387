package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/resources/compare"
)

// runBaseline reads everything in the Baseline's cluster with the user's own credentials.
func (d *diffFlags) runBaseline(ctx context.Context, clusters *fleet.Fleet) (*compare.Result, error) {
	if len(clusters.Sources) != 1 {
		return nil, errors.New("--baseline takes one context: that of the cluster which holds the Baseline")
	}
	hub := clusters.Sources[0]
	config, err := d.kubeconfig.Config(hub.Name)
	if err != nil {
		return nil, err
	}
	reader, err := d.baselineReader(config)
	if err != nil {
		return nil, err
	}
	var object v1alpha1.Baseline
	key := client.ObjectKey{Namespace: cmp.Or(d.chosenNamespace(), hub.Namespace(), "default"), Name: d.baseline}
	if err := reader.Get(ctx, key, &object); err != nil {
		return nil, fmt.Errorf("cannot read Baseline %s: %w", key, err)
	}
	baseline, err := compare.NewBaseline(&object)
	if err != nil {
		return nil, fmt.Errorf("the Baseline %s is invalid: %w", key, err)
	}
	baseline.Options.ShowIgnored = d.showIgnored
	targets, selectorErr := baseline.FindTargets(ctx, reader, reader, config)
	if selectorErr != nil {
		if len(targets) == 0 {
			return nil, selectorErr
		}
		unmatched := compare.BaselineTarget{Name: "(selector)"}
		unmatched.Err = selectorErr
		targets = append(targets, unmatched)
	}
	hub.Connect = func(ctx context.Context) (*apiclient.Client, error) {
		connected, err := apiclient.Connect(ctx, hub.Name, config)
		if err != nil {
			return nil, err
		}
		return connected.InNamespace(baseline.HubNamespace()), nil
	}
	return compare.RunBaseline(ctx, clusters, baseline, hub, targets)
}

// baselineReader knows its three kinds, and so needs no discovery.
func (d *diffFlags) baselineReader(config *rest.Config) (client.Reader, error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(corev1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	mapper := meta.NewDefaultRESTMapper(nil)
	mapper.Add(corev1.SchemeGroupVersion.WithKind("Secret"), meta.RESTScopeNamespace)
	mapper.Add(v1alpha1.GroupVersion.WithKind("Baseline"), meta.RESTScopeNamespace)
	mapper.Add(v1alpha1.GroupVersion.WithKind("ClusterTarget"), meta.RESTScopeNamespace)
	config = rest.CopyConfig(config)
	config.QPS, config.Timeout, config.WarningHandler = -1, cmp.Or(config.Timeout, d.timeout), rest.NoWarnings{}
	return client.New(config, client.Options{Scheme: scheme, Mapper: mapper})
}
