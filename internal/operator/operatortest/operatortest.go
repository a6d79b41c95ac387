// Package operatortest has the fake API client that the unit tests of the operator's controllers share.
package operatortest

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"driftline.dev/driftline/api/v1alpha1"
)

// Client is an API server in memory that counts writes.
type Client struct {
	client.Client
	// Writes counts the requests that change an object.
	Writes atomic.Int64
}

// NewClient returns a client that has the objects. index, if not nil, is the field index of that name on both reports.
func NewClient(t *testing.T, name string, index client.IndexerFunc, objects ...client.Object) *Client {
	t.Helper()
	kinds := runtime.NewScheme()
	if err := errors.Join(corev1.AddToScheme(kinds), v1alpha1.AddToScheme(kinds)); err != nil {
		t.Fatal(err)
	}
	// The default tracker keeps managed fields, which is slow and which nothing here reads.
	b := fake.NewClientBuilder().WithScheme(kinds).WithObjectTracker(clienttesting.NewObjectTracker(kinds, serializer.NewCodecFactory(kinds).UniversalDecoder())).
		WithObjects(objects...).WithStatusSubresource(objects...).WithStatusSubresource(&v1alpha1.PoolReport{}, &v1alpha1.ClusterReport{})
	if index != nil {
		b.WithIndex(&v1alpha1.PoolReport{}, name, index).WithIndex(&v1alpha1.ClusterReport{}, name, index)
	}
	c := new(Client)
	c.Client = b.WithInterceptorFuncs(c.counting()).Build()
	return c
}

func (c *Client) counting() interceptor.Funcs {
	return interceptor.Funcs{
		Create: func(ctx context.Context, next client.WithWatch, o client.Object, options ...client.CreateOption) error {
			c.Writes.Add(1)
			o.SetUID(types.UID("uid-" + o.GetName())) // The fake gives none.
			return next.Create(ctx, o, options...)
		},
		Update: func(ctx context.Context, next client.WithWatch, o client.Object, options ...client.UpdateOption) error {
			c.Writes.Add(1)
			return next.Update(ctx, o, options...)
		},
		Patch: func(ctx context.Context, next client.WithWatch, o client.Object, patch client.Patch, options ...client.PatchOption) error {
			c.Writes.Add(1)
			return next.Patch(ctx, o, patch, options...)
		},
		Delete: func(ctx context.Context, next client.WithWatch, o client.Object, options ...client.DeleteOption) error {
			c.Writes.Add(1)
			return next.Delete(ctx, o, options...)
		},
		SubResourceUpdate: func(ctx context.Context, next client.Client, name string, o client.Object, options ...client.SubResourceUpdateOption) error {
			c.Writes.Add(1)
			return next.SubResource(name).Update(ctx, o, options...)
		},
		SubResourcePatch: func(ctx context.Context, next client.Client, name string, o client.Object, patch client.Patch, options ...client.SubResourcePatchOption) error {
			c.Writes.Add(1)
			return next.SubResource(name).Patch(ctx, o, patch, options...)
		},
	}
}

// Must fails the test on an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Await returns once the condition holds, and fails the test if it does not within a minute.
func Await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	err := wait.PollUntilContextTimeout(t.Context(), 5*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) { return holds(), nil })
	if err != nil {
		t.Fatalf("waiting for %s: %v", what, err)
	}
}

// Target returns a ClusterTarget "team/prod", and the labelled Secret that has its kubeconfig.
func Target(kubeconfig string) (*v1alpha1.ClusterTarget, *corev1.Secret) {
	target := &v1alpha1.ClusterTarget{ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "prod", UID: "target", Generation: 1}}
	target.Spec.KubeconfigSecretRef.Name = "prod"
	return target, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "prod", Labels: map[string]string{v1alpha1.KubeconfigLabel: ""}},
		Data:       map[string][]byte{"value": []byte(kubeconfig)},
	}
}
