package compare

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/kube/store"
	"driftline.dev/driftline/internal/resources/desired"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/ignore"
	"driftline.dev/driftline/internal/resources/source/kubefleet"
)

// Baseline is the checked spec of a Baseline. The operator and the diff command share it, so that they agree.
type Baseline struct {
	v1alpha1.BaselineSpec
	Namespace string
	Options   diff.Options
}

// NewBaseline finds the faults of a spec that its CRD cannot.
func NewBaseline(object *v1alpha1.Baseline) (*Baseline, error) {
	b := &Baseline{BaselineSpec: *object.Spec.DeepCopy(), Namespace: object.Namespace}
	if b.Source.KubeFleet != nil && len(b.Ignore) > 0 {
		return nil, errors.New("spec.ignore does not apply to source.kubeFleet, which reports KubeFleet's own comparison")
	}
	if b.Targets != nil {
		if _, err := metav1.LabelSelectorAsSelector(b.Targets.Selector); err != nil {
			return nil, fmt.Errorf("spec.targets.selector: %w", err)
		}
	}
	rules, err := ignore.FromBaseline(object)
	if err != nil {
		return nil, err
	}
	b.Options.Rules = rules
	return b, nil
}

// Desired reads the desired state: from each target for Helm, and otherwise from the Baseline's own cluster.
func (b *Baseline) Desired(ctx context.Context, store kube.Store) (set *desired.Set, err error) {
	switch {
	case b.Source.Helm != nil:
		set, err = desired.FromHelm(ctx, store, b.Source.Helm.Namespace, b.Source.Helm.Releases)
	case len(b.Source.ConfigMaps) > 0:
		set, err = desired.FromConfigMaps(ctx, store, b.Namespace, b.Source.ConfigMaps)
	default:
		set = desired.FromSelectors(ctx, store, b.Namespace, b.Source.Resources)
	}
	if err == nil && len(set.Items)+len(set.Failures) == 0 {
		return nil, errors.New("the source yields nothing to compare")
	}
	return set, err
}

// HubNamespace is the namespace to connect to the Baseline's own cluster with.
func (b *Baseline) HubNamespace() string {
	if b.Source.KubeFleet != nil {
		if namespace, _, namespaced := strings.Cut(b.Source.KubeFleet.Placement, "/"); namespaced {
			return namespace
		}
	}
	return b.Namespace
}

// Placement reads what KubeFleet has found for the Baseline's placement.
func (b *Baseline) Placement(hub *kube.View) ([]diff.Resource, []string, error) {
	name := b.Source.KubeFleet.Placement
	all, notes, err := kubefleet.Resources(hub, []string{name})
	if err != nil {
		return nil, nil, err
	}
	// A bare name means a ClusterResourcePlacement, so the other kind need not be readable.
	if own := slices.DeleteFunc(slices.Clone(all), func(r diff.Resource) bool { return r.Placement != name }); len(own) > 0 {
		return own, notes, nil
	}
	if at := slices.IndexFunc(all, func(r diff.Resource) bool { return r.Placement == "" }); at >= 0 {
		return nil, nil, errors.New(all[at].Message)
	}
	return nil, nil, fmt.Errorf("no ClusterResourcePlacement is named %q; write a ResourcePlacement as NAMESPACE/NAME", name)
}

// RunBaseline compares once what a Baseline does. hub is the cluster that holds it.
func RunBaseline(ctx context.Context, f *fleet.Fleet, b *Baseline, hub fleet.Source, targets []BaselineTarget) (*Result, error) {
	if b.Source.KubeFleet != nil {
		f = f.Only(hub)
		return gather(f, fleet.Each(ctx, f, func(ctx context.Context, source fleet.Source) (d Cluster, err error) {
			view, err := f.View(ctx, source)
			if err == nil {
				d.Resources, d.Notes, err = b.Placement(view)
			}
			return d, err
		}, failedDiff)), nil
	}
	request := DiffRequest{Desired: b.Desired, Namespace: b.Namespace, Options: b.Options}
	if b.Source.Helm == nil {
		set, err := fleet.Within(ctx, f.Timeout, hub, func(ctx context.Context, hub fleet.Source) (*desired.Set, error) {
			client, err := hub.Connect(ctx)
			if err != nil {
				return nil, err
			}
			return b.Desired(ctx, store.Live(client))
		})
		if err != nil {
			return nil, err
		}
		request.Desired = func(context.Context, kube.Store) (*desired.Set, error) { return set, nil }
	}
	f = f.Only()
	for _, target := range targets {
		f.Sources = append(f.Sources, fleet.Source{Name: target.Name, Connect: target.Connect})
	}
	return Run(ctx, f, request), nil
}
