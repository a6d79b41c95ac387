package lab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// Apply applies YAML or JSON documents in order, server-side. The kind that a
// CustomResourceDefinition adds is ready to use when it returns.
func (c *Cluster) Apply(ctx context.Context, manifests string) error {
	objects, err := decode(manifests)
	if err != nil {
		return err
	}
	for _, object := range objects {
		if err := c.ApplyObject(ctx, object); err != nil {
			return err
		}
	}
	return nil
}

func decode(manifests string) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	decoder := utilyaml.NewYAMLOrJSONDecoder(strings.NewReader(manifests), 4096)
	for {
		object := &unstructured.Unstructured{}
		if err := decoder.Decode(&object.Object); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, fmt.Errorf("reading manifests: %w", err)
		}
		if len(object.Object) > 0 {
			objects = append(objects, object)
		}
	}
}

// ApplyObject is Apply for one object, which must have its apiVersion and kind set.
func (c *Cluster) ApplyObject(ctx context.Context, object client.Object) error {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err == nil {
		err = c.applyAndAwaitKind(ctx, &unstructured.Unstructured{Object: fields})
	}
	if err != nil {
		return fmt.Errorf("applying %s %s: %w", object.GetObjectKind().GroupVersionKind().Kind, object.GetName(), err)
	}
	return nil
}

// ApplyFiles calls Apply on each file.
func (c *Cluster) ApplyFiles(ctx context.Context, paths ...string) error {
	for _, path := range paths {
		manifests, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := c.Apply(ctx, string(manifests)); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

// Patch sends a JSON merge patch, written as YAML, and updates object with the result.
func (c *Cluster) Patch(ctx context.Context, object client.Object, patch string) error {
	patchJSON, err := yaml.YAMLToJSONStrict([]byte(patch))
	if err != nil {
		return fmt.Errorf("reading patch %s: %w", patch, err)
	}
	return c.Client.Patch(ctx, object, client.RawPatch(types.MergePatchType, patchJSON), client.FieldValidation("Strict"))
}

func (c *Cluster) applyAndAwaitKind(ctx context.Context, object *unstructured.Unstructured) error {
	err := c.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(object), client.FieldOwner("lab"), client.ForceOwnership)
	if err != nil || object.GetKind() != "CustomResourceDefinition" {
		return err
	}
	var crd apiextensionsv1.CustomResourceDefinition
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &crd); err != nil {
		return err
	}
	return Await(ctx, "the kind to be served", func(context.Context) error {
		kind := schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}
		for _, version := range crd.Spec.Versions {
			// Without a version, the mapper would not notice that a known group has gained one.
			if _, err := c.Client.RESTMapper().RESTMapping(kind, version.Name); err != nil && version.Served {
				return err
			}
		}
		return nil
	})
}
