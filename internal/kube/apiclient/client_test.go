package apiclient_test

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/apitest"
)

type widget struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		Colour string `json:"colour"`
	} `json:"spec"`
}

var (
	widgets  = kube.Custom[widget](kube.Spec{Group: "example.dev", Kind: "Widget", Resource: "widgets", Versions: []string{"v1"}, FollowsNamespace: true}, nil)
	byColour = kube.NewIndex(func(w *widget) string { return w.Spec.Colour })
)

const widgetsPath = "/apis/example.dev/v1/widgets"

func names(objects []*widget) []string {
	var all []string
	for _, w := range objects {
		all = append(all, w.Name)
	}
	return all
}

func TestListStartsAgainWhenItsContinueTokenExpires(t *testing.T) {
	var firstPages atomic.Int32
	client := apitest.Serve(t, apitest.Routes{widgetsPath: func(w http.ResponseWriter, r *http.Request) {
		switch token := r.URL.Query().Get("continue"); {
		case token == "stale":
			apitest.Reply(w, http.StatusGone, apitest.Status(http.StatusGone, "Expired"))
		case token == "good":
			apitest.Reply(w, http.StatusOK, apitest.Page("", apitest.Widget("b", "red")))
		case firstPages.Add(1) == 1:
			apitest.Reply(w, http.StatusOK, apitest.Page("stale", apitest.Widget("since-deleted", "red")))
		default:
			apitest.Reply(w, http.StatusOK, apitest.Page("good", apitest.Widget("a", "red")))
		}
	}})
	set, err := widgets.In(client.View(t.Context()))
	if got := names(set.All()); err != nil || !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAFailedListIsNeverAnEmptyOrPartialOne(t *testing.T) {
	for want, routes := range map[string]apitest.Routes{
		"missing permission to list widgets.example.dev": apitest.Routes{
			widgetsPath: apitest.Always(http.StatusForbidden, apitest.Status(http.StatusForbidden, "Forbidden")),
		}.WithDiscovery("v1"),
		"InternalError": {widgetsPath: func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Query().Has("continue") {
				apitest.Reply(w, http.StatusInternalServerError, apitest.Status(http.StatusInternalServerError, "InternalError"))
			} else {
				apitest.Reply(w, http.StatusOK, apitest.Page("more", apitest.Widget("a", "red")))
			}
		}},
		"unexpected EOF":             {widgetsPath: apitest.Always(http.StatusOK, `{"items":[`+apitest.Widget("a", "red"))},
		"not a Kubernetes list":      {widgetsPath: apitest.Always(http.StatusOK, `{"login":"required"}`)},
		"field .spec.colour has":     {widgetsPath: apitest.Always(http.StatusOK, `{"items":[{"spec":{"colour":7}}]}`)},
		"its API version is v1beta1": apitest.Routes{}.WithDiscovery("v1beta1"),
	} {
		set, err := widgets.In(apitest.Serve(t, routes).View(t.Context()))
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, kube.ErrNotInstalled) || len(set.All()) > 0 {
			t.Errorf("got %v, %v; want an error with %q", names(set.All()), err, want)
		}
	}
}

func TestAForbiddenKindThatIsNotServedIsNotInstalled(t *testing.T) {
	client := apitest.Serve(t, apitest.Routes{widgetsPath: apitest.Always(http.StatusForbidden, apitest.Status(http.StatusForbidden, "Forbidden"))})
	if _, err := widgets.In(client.View(t.Context())); !errors.Is(err, kube.ErrNotInstalled) {
		t.Errorf("got %v", err)
	}
}

func TestWatchIsUnreadableWhileCutOffAndThenCatchesUp(t *testing.T) {
	var down, restarted atomic.Bool
	events := make(chan string)
	client := apitest.Serve(t, apitest.Routes{widgetsPath: func(w http.ResponseWriter, r *http.Request) {
		switch {
		case down.Load():
			apitest.Reply(w, http.StatusServiceUnavailable, apitest.Status(http.StatusServiceUnavailable, "ServiceUnavailable"))
		case r.URL.Query().Has("watch"):
			select {
			case event := <-events:
				apitest.Reply(w, http.StatusOK, event)
			case <-r.Context().Done():
			}
		case restarted.Load():
			apitest.Reply(w, http.StatusOK, apitest.Page("", apitest.Widget("missed", "red")))
		default:
			apitest.Reply(w, http.StatusOK, apitest.Page("", apitest.Widget("a", "red"), apitest.Widget("b", "red")))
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
	events <- `{"type":"MODIFIED","object":` + apitest.Widget("a", "blue") + `}{"type":"ADDED","object":` + apitest.Widget("c", "red") + `}`
	await("b,c")
	events <- `{"type":"DELETED","object":` + apitest.Widget("b", "red") + `}`
	await("c")
	events <- `{"type":"ERROR","object":` + apitest.Status(http.StatusGone, "Expired") + `}`
	await("a,b")
	events <- `{"type":"ADDED","object":{"metad`
	down.Store(true)
	await("unreadable")
	restarted.Store(true)
	down.Store(false)
	await("missed")
}
