package kube

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
)

// endpoint is where a kind is served.
type endpoint struct {
	Spec
	version       string
	namespace     string
	labelSelector string
	// limit replaces the usual size of a page.
	limit string
}

func groupPath(group string) string {
	if group == "" {
		return "/api"
	}
	return "/apis/" + group
}

func (e endpoint) apiVersion() string { return path.Join(e.Group, e.version) }

func (c *Client) request(e endpoint, protobuf bool) *rest.Request {
	accept := runtime.ContentTypeJSON
	if protobuf {
		accept = runtime.ContentTypeProtobuf + "," + accept
	}
	request := c.rest.Get().AbsPath(groupPath(e.Group), e.version).Resource(e.Resource).
		NamespaceIfScoped(e.namespace, e.namespace != "").SetHeader("Accept", accept)
	if e.FieldSelector != "" {
		request.Param("fieldSelector", e.FieldSelector)
	}
	if e.labelSelector != "" {
		request.Param("labelSelector", e.labelSelector)
	}
	return request
}

// discover asks only about the kind's own group, so that a failing aggregated API elsewhere does no harm.
func (c *Client) discover(ctx context.Context, spec Spec) (endpoint, error) {
	versions, err := c.servedVersions(ctx, spec.Group)
	if err != nil {
		return endpoint{}, err
	}
	var unsupported []string
	for _, served := range slices.Concat(spec.Versions, versions) {
		if !slices.Contains(versions, served) {
			continue
		}
		var list metav1.APIResourceList
		if err := c.getJSON(ctx, groupPath(spec.Group)+"/"+served, &list); err != nil {
			return endpoint{}, err
		}
		at := slices.IndexFunc(list.APIResources, func(r metav1.APIResource) bool {
			return r.Kind == spec.Kind && !strings.Contains(r.Name, "/")
		})
		if at < 0 {
			continue
		}
		if !spec.reads(served) {
			unsupported = append(unsupported, served)
			continue
		}
		spec.Resource = list.APIResources[at].Name
		spec.FollowsNamespace = spec.FollowsNamespace && list.APIResources[at].Namespaced
		return c.endpoint(spec, served), nil
	}
	if len(unsupported) > 0 {
		return endpoint{}, spec.unsupported(unsupported[0])
	}
	return endpoint{}, ErrNotInstalled
}

func (c *Client) endpoint(spec Spec, served string) endpoint {
	e := endpoint{Spec: spec, version: served, namespace: spec.onlyNamespace, labelSelector: spec.onlyLabels}
	if spec.FollowsNamespace {
		e.namespace = c.namespace
	}
	return e
}

// servedVersions lists a group's versions, the preferred one first.
func (c *Client) servedVersions(ctx context.Context, group string) ([]string, error) {
	if group == "" {
		return []string{"v1"}, nil
	}
	if !validSegments(group) {
		return nil, ErrNotInstalled
	}
	var found metav1.APIGroup
	if err := c.getJSON(ctx, groupPath(group), &found); apierrors.IsNotFound(err) {
		return nil, ErrNotInstalled
	} else if err != nil {
		return nil, err
	}
	versions := make([]string, len(found.Versions))
	for i, v := range found.Versions {
		versions[i] = v.Version
	}
	return versions, nil
}

// validSegments keeps a name from a file or an object from reaching another path of the API.
func validSegments(names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return len(rest.IsValidPathSegmentName(name)) > 0 })
}

func (s Spec) reads(apiVersion string) bool {
	return len(s.Versions) == 0 || slices.Contains(s.Versions, apiVersion)
}

func (s Spec) unsupported(found string) error {
	return fmt.Errorf("its API version is %s, and Driftline reads %s", found, strings.Join(s.Versions, " and "))
}
