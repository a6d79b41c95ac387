// Package capi makes Cluster API clusters in the lab. It has a small provider,
// whose machines are KWOK Nodes, and the objects that use it.
package capi

import (
	"context"
	"log"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/test/lab"
)

// Management is the component that makes a management cluster: Cluster API and the [Provider].
func Management(ctx context.Context, c *lab.Cluster) error {
	return c.Add(ctx, lab.ClusterAPI, Provider)
}

// Provider is the component that installs the Lab kinds and reconciles them inside this program.
func Provider(ctx context.Context, c *lab.Cluster) error {
	for _, kind := range providerKinds {
		if err := c.ApplyObject(ctx, kind.definition()); err != nil {
			return err
		}
	}
	watcher, err := dynamic.NewForConfig(c.Config)
	if err != nil {
		return err
	}
	p := &provider{management: c}
	return c.Go("provider", func(ctx context.Context, logger *log.Logger) {
		var loops sync.WaitGroup
		for kind, reconcile := range map[Kind]reconciler{
			LabCluster:      p.readyAtOnce(`initialization: {provisioned: true}`),
			LabControlPlane: p.reconcileControlPlane,
			LabConfig:       p.readyAtOnce(`initialization: {dataSecretCreated: true}, dataSecretName: unused`),
			LabMachine:      p.reconcileMachine,
			LabMachinePool:  p.reconcileMachinePool,
		} {
			loops.Go(func() { reconcileAll(ctx, watcher.Resource(kind.resource()), reconcile, logger) })
		}
		loops.Wait()
	})
}

type provider struct {
	management *lab.Cluster
	// workloadClients holds a client.Client for each kubeconfig.
	workloadClients sync.Map
}

type reconciler func(context.Context, *unstructured.Unstructured) error

// reconcileAll needs no queue: the informer offers every object again each second, which retries what failed or was
// passed over. Objects are reconciled side by side, so that a slow workload cluster holds up no other.
func reconcileAll(ctx context.Context, resource dynamic.ResourceInterface, reconcile reconciler, logger *log.Logger) {
	var busy sync.Map
	var running sync.WaitGroup
	defer running.Wait()
	handle := func(cached any) {
		object := cached.(*unstructured.Unstructured).DeepCopy()
		uid := object.GetUID()
		if object.GetDeletionTimestamp() != nil {
			return
		}
		if _, taken := busy.LoadOrStore(uid, nil); taken {
			return
		}
		running.Go(func() {
			defer busy.Delete(uid)
			if err := reconcile(ctx, object); err != nil && ctx.Err() == nil {
				logger.Printf("%s %s/%s: %v", object.GetKind(), object.GetNamespace(), object.GetName(), err)
			}
		})
	}
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: &cache.ListWatch{
			ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
				return resource.List(ctx, options)
			},
			WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
				return resource.Watch(ctx, options)
			},
		},
		ObjectType:   &unstructured.Unstructured{},
		ResyncPeriod: time.Second,
		Handler:      cache.ResourceEventHandlerFuncs{AddFunc: handle, UpdateFunc: func(_, cached any) { handle(cached) }},
	})
	informer.RunWithContext(ctx)
}

// readyAtOnce reconciles a kind for which there is nothing to make.
func (p *provider) readyAtOnce(status string) reconciler {
	return func(ctx context.Context, object *unstructured.Unstructured) error {
		if _, reported := object.Object["status"]; reported {
			return nil
		}
		return p.report(ctx, object, status)
	}
}

// report merges the fields, written as YAML, into the object's status.
func (p *provider) report(ctx context.Context, object *unstructured.Unstructured, fields string) error {
	patch, err := yaml.YAMLToJSONStrict([]byte(`{status: {` + fields + `}}`))
	if err != nil {
		return err
	}
	return p.management.Client.Status().Patch(ctx, object, client.RawPatch(types.MergePatchType, patch))
}

// owner returns the owner of that kind, or nil if it has gone or has yet to adopt the object.
func (p *provider) owner(ctx context.Context, object *unstructured.Unstructured, kind Kind) (*Object, error) {
	for _, reference := range object.GetOwnerReferences() {
		if reference.Kind == kind.Kind {
			owner, err := get(ctx, p.management, kind.Named(object.GetNamespace(), reference.Name))
			if err != nil {
				return nil, client.IgnoreNotFound(err)
			}
			return &owner, nil
		}
	}
	return nil, nil
}
