// Package apitest is a scripted API server on loopback, for the faults and timings that a real one does not produce
// on demand. It serves the group example.dev.
package apitest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"driftline.dev/driftline/internal/kube/apiclient"
)

// Routes are handlers by path.
type Routes map[string]http.HandlerFunc

// WithDiscovery adds the routes that say that Widgets are served in one version.
func (r Routes) WithDiscovery(version string) Routes {
	r["/apis/example.dev"] = Always(http.StatusOK, `{"versions":[{"version":"`+version+`"}]}`)
	r["/apis/example.dev/"+version] = Always(http.StatusOK, `{"resources":[{"name":"widgets","kind":"Widget","namespaced":true,"verbs":["list"]}]}`)
	return r
}

// Serve returns a client of a server that runs until the test ends.
func Serve(t *testing.T, routes Routes) *apiclient.Client {
	t.Helper()
	mux := http.NewServeMux()
	mux.HandleFunc("/version", Always(http.StatusOK, `{"gitVersion":"v1.34.3"}`))
	for path, handler := range routes {
		mux.HandleFunc(path, handler)
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	client, err := apiclient.Connect(t.Context(), "test", &rest.Config{Host: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	return client
}

// Reply sends JSON.
func Reply(w http.ResponseWriter, code int, body string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_, _ = io.WriteString(w, body)
}

// Always returns a handler that sends the same JSON each time.
func Always(code int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { Reply(w, code, body) }
}

// Page returns a page of a list. next is its continue token.
func Page(next string, items ...string) string {
	return fmt.Sprintf(`{"items":[%s],"metadata":{"continue":%q,"resourceVersion":"5"}}`, strings.Join(items, ","), next)
}

// Status returns the body of an error.
func Status(code int, reason string) string {
	return fmt.Sprintf(`{"apiVersion":"v1","kind":"Status","status":"Failure","code":%d,"reason":%q,"message":%[2]q}`, code, reason)
}

// Widget returns an object in the namespace ns.
func Widget(name, colour string) string {
	return fmt.Sprintf(`{"apiVersion":"example.dev/v1","kind":"Widget","metadata":{"namespace":"ns","name":%q,"resourceVersion":"7"},"spec":{"colour":%q}}`, name, colour)
}

// Event returns a watch event.
func Event(eventType, object string) string {
	return fmt.Sprintf(`{"type":%q,"object":%s}`, eventType, object)
}

// Feed is a handler that hands each list or watch request to the test, which answers it.
type Feed chan *Request

// Request is a request that waits for its answer.
type Request struct {
	*http.Request
	body chan string
}

func (f Feed) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	request := &Request{r, make(chan string, 16)}
	select {
	case f <- request:
	case <-r.Context().Done():
	}
	w.Header().Set("Content-Type", "application/json")
	for {
		select {
		case part, more := <-request.body:
			if !more {
				return
			}
			_, _ = io.WriteString(w, part)
			_ = http.NewResponseController(w).Flush()
		case <-r.Context().Done():
			return
		}
	}
}

// List answers the next request, which must be a list, with the items.
func (f Feed) List(t *testing.T, items ...string) *Request {
	t.Helper()
	r := Receive(t, f)
	if r.URL.Query().Has("watch") {
		t.Fatalf("want a list, got %s", r.URL)
	}
	r.Send(Page("", items...))
	r.End()
	return r
}

// Watch returns the next request, which must be a watch.
func (f Feed) Watch(t *testing.T) *Request {
	t.Helper()
	r := Receive(t, f)
	if !r.URL.Query().Has("watch") {
		t.Fatalf("want a watch, got %s", r.URL)
	}
	return r
}

// Send writes a part of the reply.
func (r *Request) Send(part string) { r.body <- part }

// End ends the reply.
func (r *Request) End() { close(r.body) }

// Receive returns the next value of a channel, and fails the test if none comes.
func Receive[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(20 * time.Second):
		t.Fatal("nothing arrived")
	}
	return value
}

// Start runs read in a goroutine, so that the test can answer its requests. The result waits for it.
func Start[T any](t *testing.T, read func() T) func() T {
	result := make(chan T, 1)
	go func() { result <- read() }()
	return func() T {
		t.Helper()
		return Receive(t, result)
	}
}
