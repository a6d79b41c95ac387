package apiclient_test

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/apitest"
)

func TestResolveAsksOnceAndOnlyAboutTheGroup(t *testing.T) {
	var requests atomic.Int32
	routes := apitest.Routes{
		"/":                    func(_ http.ResponseWriter, r *http.Request) { t.Errorf("it asked for %s", r.URL) },
		"/apis/example.dev/v1": http.NotFound,
		"/apis/broken.dev/v1":  apitest.Always(http.StatusServiceUnavailable, apitest.Status(http.StatusServiceUnavailable, "ServiceUnavailable")),
	}.WithDiscovery("v2")
	for path, handle := range routes {
		routes[path] = func(w http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			handle(w, r)
		}
	}
	discovery := apitest.Serve(t, routes).Discovery()
	for _, c := range []struct {
		group, version, kind, want string
		notInstalled               bool
	}{
		{"broken.dev", "v1", "Widget", "cannot discover broken.dev/v1", false},
		{"example.dev", "v2", "Widget", "[widgets] <nil>", false},
		{"example.dev", "v1", "Widget", "serves Widget as example.dev/v2, not example.dev/v1", false},
		{"example.dev", "v2", "Gadget", "unknown kind", true},
		{"..", "v2", "Widget", "unknown kind", true},
	} {
		r, err := discovery.Resolve(t.Context(), schema.GroupVersionKind{Group: c.group, Version: c.version, Kind: c.kind})
		if got := fmt.Sprint(r.Names, " ", err); !strings.Contains(got, c.want) || errors.Is(err, kube.ErrNotInstalled) != c.notInstalled {
			t.Errorf("%+v: got %s", c, got)
		}
	}
	if got := requests.Load(); got != 4 {
		t.Errorf("%d requests for 4 paths", got)
	}
}

func TestAListFindsItsEndpointByDiscovery(t *testing.T) {
	client := apitest.Serve(t, apitest.Routes{"/apis/example.dev/v2/namespaces/ns/widgets": func(w http.ResponseWriter, r *http.Request) {
		apitest.Reply(w, http.StatusOK, apitest.Page("", apitest.Widget(r.URL.Query().Get("fieldSelector"), "red")))
	}}.WithDiscovery("v2"))
	kind := kube.Custom[widget](kube.Spec{Group: "example.dev", Kind: "Widget", FieldSelector: "a=b", FollowsNamespace: true}, nil)
	set, err := kind.In(client.InNamespace("ns").View(t.Context()))
	if got := names(set.All()); err != nil || !slices.Equal(got, []string{"a=b"}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAKindIsNotTakenAsMissingWhenDiscoveryFails(t *testing.T) {
	for _, path := range []string{"/apis/example.dev", "/apis/example.dev/v1"} {
		routes := apitest.Routes{}.WithDiscovery("v1")
		routes[path] = apitest.Always(http.StatusServiceUnavailable, apitest.Status(http.StatusServiceUnavailable, "ServiceUnavailable"))
		if _, err := widgets.In(apitest.Serve(t, routes).View(t.Context())); err == nil || errors.Is(err, kube.ErrNotInstalled) {
			t.Errorf("%s fails, and the list gives %v", path, err)
		}
	}
}
