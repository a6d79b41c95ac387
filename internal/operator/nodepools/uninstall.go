package nodepools

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Uninstall takes our conditions and annotations off every pool of a manager, and returns how many there are.
func Uninstall(ctx context.Context, c client.Client, m Manager) (int, error) {
	apiVersion, kind := m.PoolKind()
	var pools unstructured.UnstructuredList
	pools.SetAPIVersion(apiVersion)
	pools.SetKind(kind + "List")
	if err := c.List(ctx, &pools); meta.IsNoMatchError(err) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	var failures []error
	for i := range pools.Items {
		err := retry.RetryOnConflict(retry.DefaultBackoff, func() error {
			s, err := read(ctx, c, m, pools.Items[i].GetName())
			if err != nil {
				return err
			}
			return s.update(ctx, c, nil, nil)
		})
		if client.IgnoreNotFound(err) != nil {
			failures = append(failures, fmt.Errorf("%s %s: %w", kind, pools.Items[i].GetName(), err))
		}
	}
	return len(pools.Items), errors.Join(failures...)
}
