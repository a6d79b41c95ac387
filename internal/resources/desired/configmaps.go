package desired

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
)

// FromConfigMaps reads the manifests in ConfigMaps of one namespace. It fails unless each of them yields some.
func FromConfigMaps(ctx context.Context, store kube.Store, namespace string, sources []v1alpha1.ConfigMapSource) (*Set, error) {
	r, err := store.Resolve(ctx, corev1.SchemeGroupVersion.WithKind("ConfigMap"))
	if err != nil {
		return nil, err
	}
	names := make([]string, len(sources))
	for i, source := range sources {
		names[i] = source.Name
	}
	s, found := new(Set), store.Fetch(ctx, r, namespace, names)
	for _, source := range sources {
		objects, err := manifestsIn(source.Name, found[source.Name])
		if err != nil {
			return nil, fmt.Errorf("ConfigMap %s: %w", source.Name, err)
		}
		for _, object := range objects {
			s.addManifest(object, cmp.Or(source.DefaultNamespace, namespace))
		}
	}
	return s, nil
}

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
		if err := manifest.Decode(name+"/"+key, bytes.NewReader(values[key]), manifest.Options{AllowEmpty: true}, func(object manifest.Object) error {
			objects = append(objects, object)
			return nil
		}); err != nil {
			return nil, err
		}
	}
	if len(objects) == 0 {
		return nil, errors.New("it holds no manifest")
	}
	return objects, nil
}
