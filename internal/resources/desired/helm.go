package desired

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/source/helm"
)

// FromHelm reads the manifests of a cluster's deployed releases: those named, or all. An empty namespace means all.
func FromHelm(ctx context.Context, store kube.Store, namespace string, names []string) (*Set, error) {
	s := new(Set)
	var stored [][]byte
	for _, kind := range []string{"Secret", "ConfigMap"} {
		r, err := store.Resolve(ctx, corev1.SchemeGroupVersion.WithKind(kind))
		var found [][]byte
		if err == nil {
			found, err = store.List(ctx, r, namespace, helm.Selector)
		}
		switch {
		case err == nil, errors.Is(err, kube.ErrAbsent):
			stored = append(stored, found...)
		case kind == "Secret", !apierrors.IsForbidden(err):
			return nil, fmt.Errorf("cannot read Helm's releases: %w", err)
		default:
			s.Notes = append(s.Notes, fmt.Sprintf("releases that Helm keeps in ConfigMaps were not looked for: %v", err))
		}
	}
	releases := slices.DeleteFunc(helm.Releases(stored), func(r helm.Release) bool { return len(names) > 0 && !slices.Contains(names, r.Name) })
	if len(releases) == 0 && len(names) == 0 {
		return nil, errors.New("no Helm release was found")
	}
	for _, name := range names {
		if !slices.ContainsFunc(releases, func(r helm.Release) bool { return r.Name == name }) {
			s.fail(releaseIdentity(namespace, name), errors.New("there is no such Helm release"))
		}
	}
	for _, release := range releases {
		if release.Err != nil {
			s.fail(releaseIdentity(release.Namespace, release.Name), release.Err)
		} else if release.Note != "" {
			s.Notes = append(s.Notes, release.Note)
		}
		for _, object := range release.Objects {
			s.addManifest(object, release.Namespace)
		}
	}
	return s, nil
}

func releaseIdentity(namespace, name string) diff.Identity {
	return diff.Identity{Kind: "Release", Namespace: namespace, Name: name}
}
