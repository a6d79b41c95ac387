package compare

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/operator/access"
)

// LocalCluster names the cluster that holds a Baseline. No ClusterTarget can have this name.
const LocalCluster = "(local)"

// BaselineTarget is a cluster that a Baseline compares.
type BaselineTarget struct {
	Name string
	access.Access
}

// Connect reaches the cluster.
func (t BaselineTarget) Connect(ctx context.Context) (*apiclient.Client, error) {
	if t.Err != nil {
		return nil, t.Err
	}
	return apiclient.Connect(ctx, t.Name, t.Config)
}

// FindTargets returns the clusters to compare, by name. hub reads ClusterTargets and their Secrets, and local reaches
// the Baseline's own cluster. An error is about the selector, and the other targets are returned with it.
func (b *Baseline) FindTargets(ctx context.Context, hub, secrets client.Reader, local *rest.Config) (targets []BaselineTarget, err error) {
	if b.Targets == nil {
		return nil, nil
	}
	found := map[string]access.Access{}
	if b.Targets.Local {
		found[LocalCluster] = access.Access{Config: local}
	}
	for _, name := range b.Targets.Names {
		var target v1alpha1.ClusterTarget
		switch err := hub.Get(ctx, client.ObjectKey{Namespace: b.Namespace, Name: name}, &target); {
		case apierrors.IsNotFound(err):
			found[name] = access.Access{Err: fmt.Errorf("there is no ClusterTarget %s in namespace %s", name, b.Namespace)}
		case err != nil:
			found[name] = access.Access{Err: err}
		default:
			found[name] = access.Load(ctx, secrets, &target)
		}
	}
	selected, err := b.selectTargets(ctx, hub)
	for _, target := range selected {
		found[target.Name] = access.Load(ctx, secrets, &target)
	}
	for _, name := range slices.Sorted(maps.Keys(found)) {
		targets = append(targets, BaselineTarget{name, found[name]})
	}
	return targets, err
}

func (b *Baseline) selectTargets(ctx context.Context, hub client.Reader) ([]v1alpha1.ClusterTarget, error) {
	if b.Targets.Selector == nil {
		return nil, nil
	}
	var list v1alpha1.ClusterTargetList
	selector, err := metav1.LabelSelectorAsSelector(b.Targets.Selector)
	if err == nil {
		err = hub.List(ctx, &list, client.InNamespace(b.Namespace), client.MatchingLabelsSelector{Selector: selector})
	}
	if err == nil && len(list.Items) == 0 {
		err = errors.New("spec.targets.selector matches no ClusterTarget in namespace " + b.Namespace)
	}
	return list.Items, err
}
