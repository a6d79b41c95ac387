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
