package cleanup

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/kube/apitest"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

func TestADeleteNeedsAReadingThatBeganWithin30Seconds(t *testing.T) {
	const promised = 30 * time.Second
	var deletes atomic.Int32
	var firstList atomic.Pointer[time.Time]
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodDelete {
			deletes.Add(1)
		} else if r.URL.Query().Has("limit") {
			firstList.CompareAndSwap(nil, new(time.Now()))
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"items": []}`)
	}))
	t.Cleanup(server.Close)
	client, err := apiclient.Connect(t.Context(), "test", &rest.Config{Host: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	world := NewWorld(t.Context(), Owners{}, client, pool.ClusterID{}, func() {})
	expectDelete := func(when string, sent bool) {
		t.Helper()
		err := world.Delete(orphan.Node{Name: "n", UID: "1", ResourceVersion: "1"})
		if got := deletes.Swap(0); sent != (got == 1) || sent != (err == nil) {
			t.Errorf("%s: %d deletes were sent, with the error %v", when, got, err)
		}
	}

	expectDelete("before any reading", false)
	world.Fresh(orphan.Ledger{})
	if lasts := world.freshUntil.Sub(*firstList.Load()); lasts > promised {
		t.Errorf("a reading lasts for %s from its first list", lasts)
	}
	expectDelete("just after a reading", true)
	world.freshUntil = world.freshUntil.Add(-promised)
	expectDelete("30 seconds later", false)
	world.Watched(orphan.Ledger{}, true)
	expectDelete("after a look at the watches", false)
	world.Fresh(orphan.Ledger{})
	expectDelete("after the next reading", true)
}

func TestOnlyTheWatchesThatItReadsRestartTheTimers(t *testing.T) {
	nodes, pods := make(apitest.Feed), make(apitest.Feed)
	client := apitest.Serve(t, apitest.Routes{
		"/api/v1/nodes": nodes.ServeHTTP, "/api/v1/pods": pods.ServeHTTP, "/api/v1/namespaces": func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Query().Has("watch") {
				<-r.Context().Done()
			}
			apitest.Reply(w, http.StatusOK, apitest.Page(""))
		},
	})
	// Another controller reads both kinds first.
	client.Watch(t.Context(), func() {}).Prefetch(builtin.Nodes, builtin.Pods)
	nodes.List(t)
	pods.List(t)
	world := NewWorld(t.Context(), Owners{}, client, pool.ClusterID{}, func() {})
	before := world.Watched(orphan.Ledger{}, false).Interruptions
	cut := func(kind apitest.Feed) int64 {
		kind.Watch(t).Send(apitest.Event("ERROR", apitest.Status(http.StatusInternalServerError, "InternalError")))
		kind.List(t)
		return world.Watched(orphan.Ledger{}, false).Interruptions
	}
	if got := cut(pods); got != before {
		t.Errorf("a cut in the watch of pods moved the count from %d to %d", before, got)
	}
	if got := cut(nodes); got <= before {
		t.Errorf("a cut in the shared watch of Nodes left the count at %d", got)
	}
}
