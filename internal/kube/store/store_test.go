package store_test

import (
	"errors"
	"fmt"
	"net/http"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/apitest"
	"driftline.dev/driftline/internal/kube/store"
)

const widgetsPath = "/apis/example.dev/v1/namespaces/ns/widgets"

var widgets = kube.Resource{GroupVersionKind: schema.GroupVersionKind{Group: "example.dev", Version: "v1", Kind: "Widget"}, Namespaced: true, Names: []string{"widgets"}}

// startFetch fetches the Widget "a". The result is its JSON, "" if it does not exist, or "unreadable".
func startFetch(t *testing.T, s kube.Store) func() string {
	return apitest.Start(t, func() string {
		fetched := s.Fetch(t.Context(), widgets, "ns", []string{"a"})["a"]
		if fetched.Err != nil {
			return "unreadable"
		}
		return string(fetched.JSON)
	})
}

func expect(t *testing.T, result func() string, want string) {
	t.Helper()
	if got := result(); got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
}

func TestWatchedStoresShareAWatchUntilItIsSwept(t *testing.T) {
	feed, changed := make(apitest.Feed), make(chan struct{}, 100)
	client := apitest.Serve(t, apitest.Routes{widgetsPath: feed.ServeHTTP})
	first, second := store.Watch(t.Context(), client, func() {}), store.Watch(t.Context(), client, func() { changed <- struct{}{} })
	red, blue := apitest.Widget("a", "red"), apitest.Widget("a", "blue")

	result := startFetch(t, first)
	feed.List(t, red)
	expect(t, result, red)
	watch := feed.Watch(t)
	expect(t, startFetch(t, second), red) // A list of its own would go unanswered.

	first.Sweep()
	first.Sweep()
	second.Sweep()
	watch.Send(apitest.Event("MODIFIED", blue))
	apitest.Receive(t, changed)
	expect(t, startFetch(t, second), blue)

	watch.Send("cut off")
	apitest.Receive(t, changed)
	expect(t, startFetch(t, second), "unreadable")
	feed.List(t)
	apitest.Receive(t, changed)
	expect(t, startFetch(t, second), "")

	watch = feed.Watch(t)
	second.Sweep()
	second.Sweep()
	apitest.Receive(t, watch.Context().Done())
}

func TestAWatchedListWithASelectorHasItsOwnWatch(t *testing.T) {
	feed := make(apitest.Feed)
	s := store.Watch(t.Context(), apitest.Serve(t, apitest.Routes{widgetsPath: feed.ServeHTTP}), func() {})
	for _, selector := range []string{"app=web", ""} {
		result := apitest.Start(t, func() string {
			objects, err := s.List(t.Context(), widgets, "ns", selector)
			return fmt.Sprintf("%s %v", objects, err)
		})
		for _, request := range []*apitest.Request{feed.List(t, apitest.Widget("a", selector)), feed.Watch(t)} {
			if got := request.URL.Query().Get("labelSelector"); got != selector {
				t.Errorf("%s has the selector %q, want %q", request.URL, got, selector)
			}
		}
		expect(t, result, "["+apitest.Widget("a", selector)+"] <nil>")
	}
}

func TestAWatchedStoreFindsANewKindAfterRediscover(t *testing.T) {
	replies := make(chan string, 2)
	replies <- `{}`
	replies <- `{"resources":[{"name":"widgets","kind":"Widget","verbs":["list"]}]}`
	s := store.Watch(t.Context(), apitest.Serve(t, apitest.Routes{"/apis/example.dev/v1": func(w http.ResponseWriter, _ *http.Request) {
		apitest.Reply(w, http.StatusOK, <-replies)
	}}), func() {})
	for range 2 {
		if _, err := s.Resolve(t.Context(), widgets.GroupVersionKind); !errors.Is(err, kube.ErrNotInstalled) || !s.Unresolved() {
			t.Fatalf("got %v, unresolved %t", err, s.Unresolved())
		}
	}
	s.Rediscover()
	if _, err := s.Resolve(t.Context(), widgets.GroupVersionKind); err != nil || s.Unresolved() {
		t.Errorf("got %v, unresolved %t", err, s.Unresolved())
	}
}

func TestALiveFetchTellsAMissingObjectFromAFailure(t *testing.T) {
	red := apitest.Widget("a", "red")
	forbidden := apitest.Always(http.StatusForbidden, apitest.Status(http.StatusForbidden, "Forbidden"))
	for name, c := range map[string]struct {
		get, list http.HandlerFunc
		want      string
	}{
		"only get is allowed":  {apitest.Always(http.StatusOK, red), forbidden, red},
		"only list is allowed": {forbidden, apitest.Always(http.StatusOK, apitest.Page("", red)), red},
		"neither is allowed":   {forbidden, forbidden, "unreadable"},
		"it does not exist":    {apitest.Always(http.StatusNotFound, apitest.Status(http.StatusNotFound, "NotFound")), forbidden, ""},
		"a proxy's 404":        {http.NotFound, forbidden, "unreadable"},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, startFetch(t, store.Live(apitest.Serve(t, apitest.Routes{widgetsPath + "/a": c.get, widgetsPath: c.list}))), c.want)
		})
	}
}
