// Package configmaps is the source of desired state for manifests that are kept in ConfigMaps.
package configmaps

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/resources/source"
)

// Source reads the manifests in ConfigMaps of one namespace. It fails unless each of them holds some.
type Source struct {
	// Namespace holds the ConfigMaps. It is also for manifests that name none, unless a ConfigMap has its own default.
	Namespace  string
	ConfigMaps []v1alpha1.ConfigMapSource
}

// FromBaseline returns the source for spec.source.configMaps, or nil if that is not set.
func FromBaseline(namespace string, spec v1alpha1.BaselineSource) source.Source {
	if len(spec.ConfigMaps) == 0 {
		return nil
	}
	return Source{Namespace: namespace, ConfigMaps: spec.ConfigMaps}
}

// Mode implements source.Source.
func (Source) Mode() source.Mode { return source.FromOrigin }

// Read implements source.Source.
func (s Source) Read(ctx context.Context, from source.Cluster) (*source.Set, error) {
	r, err := from.Store.Resolve(ctx, corev1.SchemeGroupVersion.WithKind("ConfigMap"))
	if err != nil {
		return nil, err
	}
	names := make([]string, len(s.ConfigMaps))
	for i, configMap := range s.ConfigMaps {
		names[i] = configMap.Name
	}
	found := from.Store.Fetch(ctx, r, s.Namespace, names)
	set := new(source.Set)
	for _, configMap := range s.ConfigMaps {
		objects, err := manifestsIn(configMap.Name, found[configMap.Name])
		if err != nil {
			return nil, fmt.Errorf("ConfigMap %s: %w", configMap.Name, err)
		}
		set.AddManifests(cmp.Or(configMap.DefaultNamespace, s.Namespace), objects...)
	}
	return set, nil
}

// manifestsIn decodes every value of a ConfigMap, in the order of the keys.
func manifestsIn(name string, fetched kube.Fetched) (objects []manifest.Object, err error) {
	if fetched.JSON == nil {
		return nil, cmp.Or(fetched.Err, errors.New("it does not exist"))
	}
	var content struct {
		Text   map[string]string `json:"data"`
		Binary map[string][]byte `json:"binaryData"`
	}
	if err := kube.Unmarshal(fetched.JSON, &content); err != nil {
		return nil, err
	}
	values := map[string][]byte{}
	maps.Copy(values, content.Binary)
	for key, value := range content.Text {
		values[key] = []byte(value)
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		err := manifest.Decode(name+"/"+key, bytes.NewReader(values[key]), manifest.Options{AllowEmpty: true}, func(object manifest.Object) error {
			objects = append(objects, object)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	if len(objects) == 0 {
		return nil, errors.New("it holds no manifest")
	}
	return objects, nil
}
