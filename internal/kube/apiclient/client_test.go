package apiclient

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"driftline.dev/driftline/internal/kube"
)

// These tests use a scripted server for the faults that a real one does not produce on demand.

type widget struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		Colour string `json:"colour"`
	} `json:"spec"`
}

var (
	widgets  = kube.Custom[widget](kube.Spec{Group: "example.dev", Kind: "Widget", Resource: "widgets", Versions: []string{"v1"}}, nil)
	byColour = kube.NewIndex(func(w *widget) string { return w.Spec.Colour })
)

const widgetsPath = "/apis/example.dev/v1/widgets"

func widgetJSON(name, colour string) string {
	return fmt.Sprintf(`{"apiVersion":"example.dev/v1","kind":"Widget","metadata":{"name":%q,"resourceVersion":"7"},"spec":{"colour":%q}}`, name, colour)
}

func reply(w http.ResponseWriter, code int, body string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_, _ = w.Write([]byte(body))
}

func replyPage(w http.ResponseWriter, next string, items ...string) {
	reply(w, http.StatusOK, fmt.Sprintf(`{"items":[%s],"metadata":{"continue":%q,"resourceVersion":"5"}}`, strings.Join(items, ","), next))
}

func statusJSON(code int, reason string) string {
	return fmt.Sprintf(`{"apiVersion":"v1","kind":"Status","status":"Failure","code":%d,"reason":%q,"message":%[2]q}`, code, reason)
}

func serve(t *testing.T, routes map[string]http.HandlerFunc) *Client {
	t.Helper()
	mux := http.NewServeMux()
	mux.HandleFunc("/version", func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, `{"gitVersion":"v1.34.3"}`) })
	for path, handler := range routes {
		mux.HandleFunc(path, handler)
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	client, err := Connect(t.Context(), "test", &rest.Config{Host: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func always(code int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { reply(w, code, body) }
}

func served(apiVersion string, routes map[string]http.HandlerFunc) map[string]http.HandlerFunc {
	routes["/apis/example.dev"] = always(http.StatusOK, `{"versions":[{"version":"`+apiVersion+`"}]}`)
	routes["/apis/example.dev/"+apiVersion] = always(http.StatusOK, `{"resources":[{"name":"widgets","kind":"Widget","verbs":["list"]}]}`)
	return routes
}

func names(objects []*widget) []string {
	var all []string
	for _, w := range objects {
		all = append(all, w.Name)
	}
	return all
}

func TestListStartsAgainWhenItsContinueTokenExpires(t *testing.T) {
	var firstPages atomic.Int32
	client := serve(t, map[string]http.HandlerFunc{widgetsPath: func(w http.ResponseWriter, r *http.Request) {
		switch token := r.URL.Query().Get("continue"); {
		case token == "stale":
			reply(w, http.StatusGone, statusJSON(http.StatusGone, "Expired"))
		case token == "good":
			replyPage(w, "", widgetJSON("b", "red"))
		case firstPages.Add(1) == 1:
			replyPage(w, "stale", widgetJSON("since-deleted", "red"))
		default:
			replyPage(w, "good", widgetJSON("a", "red"))
		}
	}})
	set, err := widgets.In(client.View(t.Context()))
	if got := names(set.All()); err != nil || !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAFailedListIsNeverAnEmptyOrPartialOne(t *testing.T) {
	for want, routes := range map[string]map[string]http.HandlerFunc{
		"missing permission to list widgets.example.dev": served("v1", map[string]http.HandlerFunc{
			widgetsPath: always(http.StatusForbidden, statusJSON(http.StatusForbidden, "Forbidden")),
		}),
		"InternalError": {widgetsPath: func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Query().Has("continue") {
				reply(w, http.StatusInternalServerError, statusJSON(http.StatusInternalServerError, "InternalError"))
			} else {
				replyPage(w, "more", widgetJSON("a", "red"))
			}
		}},
		"unexpected EOF":             {widgetsPath: always(http.StatusOK, `{"items":[`+widgetJSON("a", "red"))},
		"not a Kubernetes list":      {widgetsPath: always(http.StatusOK, `{"login":"required"}`)},
		"field .spec.colour has":     {widgetsPath: always(http.StatusOK, `{"items":[{"spec":{"colour":7}}]}`)},
		"its API version is v1beta1": served("v1beta1", map[string]http.HandlerFunc{}),
	} {
		set, err := widgets.In(serve(t, routes).View(t.Context()))
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, kube.ErrNotInstalled) || len(set.All()) > 0 {
			t.Errorf("got %v, %v; want an error with %q", names(set.All()), err, want)
		}
	}
}

func TestAForbiddenKindThatIsNotServedIsNotInstalled(t *testing.T) {
	client := serve(t, map[string]http.HandlerFunc{widgetsPath: always(http.StatusForbidden, statusJSON(http.StatusForbidden, "Forbidden"))})
	if _, err := widgets.In(client.View(t.Context())); !errors.Is(err, kube.ErrNotInstalled) {
		t.Errorf("got %v", err)
	}
}

func TestWatchIsUnreadableWhileCutOffAndThenCatchesUp(t *testing.T) {
	var down, restarted atomic.Bool
	events := make(chan string)
	client := serve(t, map[string]http.HandlerFunc{widgetsPath: func(w http.ResponseWriter, r *http.Request) {
		switch {
		case down.Load():
			reply(w, http.StatusServiceUnavailable, statusJSON(http.StatusServiceUnavailable, "ServiceUnavailable"))
		case r.URL.Query().Has("watch"):
			select {
			case event := <-events:
				reply(w, http.StatusOK, event)
			case <-r.Context().Done():
			}
		case restarted.Load():
			replyPage(w, "", widgetJSON("missed", "red"))
		default:
			replyPage(w, "", widgetJSON("a", "red"), widgetJSON("b", "red"))
		}
	}})
	changed := make(chan struct{}, 100)
	view := client.Watch(t.Context(), func() { changed <- struct{}{} })
	await := func(want string) {
		t.Helper()
		for deadline := time.After(30 * time.Second); ; {
			set, err := widgets.In(view)
			got := strings.Join(names(set.By(byColour, "red")), ",")
			if err != nil {
				got = "unreadable"
			}
			if got == want {
				return
			}
			select {
			case <-changed:
			case <-deadline:
				t.Fatalf("the red widgets are %q (%v), want %q", got, err, want)
			}
		}
	}
	await("a,b")
	events <- `{"type":"MODIFIED","object":` + widgetJSON("a", "blue") + `}{"type":"ADDED","object":` + widgetJSON("c", "red") + `}`
	await("b,c")
	events <- `{"type":"DELETED","object":` + widgetJSON("b", "red") + `}`
	await("c")
	events <- `{"type":"ERROR","object":` + statusJSON(http.StatusGone, "Expired") + `}`
	await("a,b")
	events <- `{"type":"ADDED","object":{"metad`
	down.Store(true)
	await("unreadable")
	restarted.Store(true)
	down.Store(false)
	await("missed")
}
