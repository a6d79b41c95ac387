package apiclient_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/framer"
	"k8s.io/client-go/rest"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/kube/apitest"
)

var gadgets = kube.Custom[widget](kube.Spec{Group: "example.dev", Kind: "Gadget", Resource: "gadgets", Versions: []string{"v1"}}, nil)

// subscriber is a watched view, and the calls of its changed function.
type subscriber struct {
	*kube.View
	t       *testing.T
	changed chan struct{}
	end     context.CancelFunc
}

func subscribe(t *testing.T, client *apiclient.Client) *subscriber {
	ctx, end := context.WithCancel(t.Context())
	s := &subscriber{t: t, changed: make(chan struct{}, 100), end: end}
	s.View = client.Watch(ctx, func() { s.changed <- struct{}{} })
	return s
}

func (s *subscriber) read(kind kube.Kind[*widget]) string {
	set, err := kind.In(s.View)
	if err != nil {
		return "unreadable"
	}
	return strings.Join(names(set.All()), ",")
}

func (s *subscriber) expect(kind kube.Kind[*widget], want string) {
	s.t.Helper()
	if got := apitest.Start(s.t, func() string { return s.read(kind) })(); got != want {
		s.t.Fatalf("read %q, want %q", got, want)
	}
}

// expectChange waits for one call of changed, and then reads.
func (s *subscriber) expectChange(kind kube.Kind[*widget], want string) {
	s.t.Helper()
	apitest.Receive(s.t, s.changed)
	s.expect(kind, want)
}

// open makes the first read of a kind, which lists one object, "a". It returns the watch request that follows.
func (s *subscriber) open(kind kube.Kind[*widget], feed apitest.Feed) *apitest.Request {
	s.t.Helper()
	s.Prefetch(kind)
	feed.List(s.t, apitest.Widget("a", "red"))
	s.expect(kind, "a")
	return feed.Watch(s.t)
}

func added(name string) string { return apitest.Event("ADDED", apitest.Widget(name, "red")) }

func TestViewsShareOneWatchUntilTheLastEnds(t *testing.T) {
	feed := make(apitest.Feed)
	client := apitest.Serve(t, apitest.Routes{widgetsPath: feed.ServeHTTP})
	first, second := subscribe(t, client), subscribe(t, client)
	watch := first.open(widgets, feed)
	second.expect(widgets, "a") // A list of its own would go unanswered.
	traced, trace := second.Traced()
	set, _ := widgets.In(traced)
	set.All()

	watch.Send(added("b"))
	first.expectChange(widgets, "a,b")
	second.expectChange(widgets, "a,b")
	if !trace.Changed() {
		t.Error("the trace missed a change")
	}

	first.end()
	watch.Send(added("c"))
	second.expectChange(widgets, "a,b,c")

	second.end()
	apitest.Receive(t, watch.Context().Done())
	subscribe(t, client).open(widgets, feed)
}

func TestAViewHearsOnlyOfTheKindsThatItRead(t *testing.T) {
	widgetFeed, gadgetFeed := make(apitest.Feed), make(apitest.Feed)
	client := apitest.Serve(t, apitest.Routes{widgetsPath: widgetFeed.ServeHTTP, "/apis/example.dev/v1/gadgets": gadgetFeed.ServeHTTP})
	one, both := subscribe(t, client), subscribe(t, client)
	one.open(widgets, widgetFeed)
	both.expect(widgets, "a")
	watch := both.open(gadgets, gadgetFeed)

	watch.Send("cut off")
	both.expectChange(gadgets, "unreadable")
	both.expect(widgets, "a")
	gadgetFeed.List(t, apitest.Widget("b", "red"))
	both.expectChange(gadgets, "b")
	if len(one.changed) != 0 || one.Interruptions() != 0 || both.Interruptions() != 1 {
		t.Errorf("the other view had %d calls and %d interruptions, and the reader %d interruptions", len(one.changed), one.Interruptions(), both.Interruptions())
	}
	one.expect(gadgets, "b")
	if got := one.Interruptions(); got != 0 {
		t.Errorf("%d interruptions from before the first read were counted", got)
	}
}

func TestEachNamespaceHasItsOwnWatch(t *testing.T) {
	all, narrow := make(apitest.Feed), make(apitest.Feed)
	client := apitest.Serve(t, apitest.Routes{
		widgetsPath: all.ServeHTTP, "/apis/example.dev/v1/gadgets": all.ServeHTTP, "/apis/example.dev/v1/namespaces/ns/widgets": narrow.ServeHTTP,
	})
	wide, inNamespace := subscribe(t, client), subscribe(t, client.InNamespace("ns"))
	wide.open(widgets, all).Send(added("elsewhere"))
	wide.expectChange(widgets, "a,elsewhere")
	inNamespace.open(widgets, narrow)
	// Gadgets do not follow the namespace, so their watch is shared.
	inNamespace.open(gadgets, all)
	wide.expect(gadgets, "a")
}

func TestAWatchResumesOrRelistsWithoutAnInterruption(t *testing.T) {
	feed := make(apitest.Feed)
	s := subscribe(t, apitest.Serve(t, apitest.Routes{widgetsPath: feed.ServeHTTP}))
	watch := s.open(widgets, feed)
	watch.Send(apitest.Event("BOOKMARK", `{"metadata":{"resourceVersion":"42"}}`))
	watch.End()
	watch = feed.Watch(t)
	if got := watch.URL.Query().Get("resourceVersion"); got != "42" {
		t.Errorf("it resumed at %q", got)
	}
	watch.Send(apitest.Event("ERROR", apitest.Status(http.StatusGone, "Expired")))
	feed.List(t, apitest.Widget("b", "red"))
	s.expectChange(widgets, "b")
	if got := s.Interruptions(); got != 0 {
		t.Errorf("%d interruptions", got)
	}
}

func TestBuiltInKindsAreReadInTheFormatOfTheReply(t *testing.T) {
	nodes := kube.Builtin(kube.Spec{Kind: "Node", Resource: "nodes", Versions: []string{"v1"}}, func(n *corev1.Node) (*widget, bool) {
		return &widget{Meta: kube.MetaOf(&n.ObjectMeta)}, true
	})
	marshal := func(message interface{ Marshal() ([]byte, error) }) []byte {
		data, err := message.Marshal()
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	envelope := func(raw []byte) []byte { return append([]byte("k8s\x00"), marshal(&runtime.Unknown{Raw: raw})...) }
	// It is larger than the first buffer of the frame decoder.
	large := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "b", Annotations: map[string]string{"a": strings.Repeat("x", 100_000)}}}
	var frame bytes.Buffer
	_, _ = framer.NewLengthDelimitedFrameWriter(&frame).Write(marshal(&metav1.WatchEvent{Type: "ADDED", Object: runtime.RawExtension{Raw: envelope(marshal(large))}}))
	list := envelope(marshal(&corev1.NodeList{Items: []corev1.Node{{ObjectMeta: metav1.ObjectMeta{Name: "a"}}}}))

	for contentType, c := range map[string]struct{ list, event string }{
		runtime.ContentTypeProtobuf: {string(list), frame.String()},
		runtime.ContentTypeJSON:     {apitest.Page("", apitest.Widget("a", "red")), "\n" + added("b")},
	} {
		s := subscribe(t, apitest.Serve(t, apitest.Routes{"/api/v1/nodes": func(w http.ResponseWriter, r *http.Request) {
			if !r.URL.Query().Has("watch") {
				w.Header().Set("Content-Type", contentType)
				_, _ = io.WriteString(w, c.list)
				return
			}
			w.Header().Set("Content-Type", contentType+";stream=watch")
			_, _ = io.WriteString(w, c.event)
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		}}))
		s.Prefetch(nodes)
		s.expectChange(nodes, "a,b")
	}
}

// inMemory answers requests without a socket, so that synctest's clock can run. A watch ends after a second.
type inMemory http.HandlerFunc

func (handle inMemory) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.URL.Query().Has("watch") {
		select {
		case <-time.After(time.Second):
		case <-r.Context().Done():
			return nil, r.Context().Err()
		}
	}
	w := httptest.NewRecorder()
	handle(w, r)
	return w.Result(), nil
}

func connectInMemory(t *testing.T, handle http.HandlerFunc) *apiclient.Client {
	mux := http.NewServeMux()
	mux.Handle("/version", apitest.Always(http.StatusOK, "{}"))
	mux.Handle("/", handle)
	client, err := apiclient.Connect(t.Context(), "test", &rest.Config{Host: "http://127.0.0.1:1", Transport: inMemory(mux.ServeHTTP)})
	if err != nil {
		t.Fatal(err)
	}
	return client
}

// scripted returns a client whose lists and watches get the HTTP status that the test stores.
func scripted(t *testing.T, list, watch *atomic.Int32) *apiclient.Client {
	return connectInMemory(t, func(w http.ResponseWriter, r *http.Request) {
		code, body := int(list.Load()), apitest.Page("", apitest.Widget("a", "red"))
		if r.URL.Query().Has("watch") {
			code, body = int(watch.Load()), ""
		}
		if code != http.StatusOK {
			body = apitest.Status(code, strings.ReplaceAll(http.StatusText(code), " ", ""))
		}
		apitest.Reply(w, code, body)
	})
}

// expectAfter lets fake time pass, and checks the error of reading Widgets.
func expectAfter(t *testing.T, view *kube.View, d time.Duration, want string) {
	t.Helper()
	time.Sleep(d)
	synctest.Wait()
	if _, err := widgets.In(view); !strings.Contains(fmt.Sprint(err), want) {
		t.Fatalf("got %v, want %q", err, want)
	}
}

func TestAKindIsInstalledAndRemoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var status atomic.Int32
		status.Store(http.StatusNotFound)
		client := scripted(t, &status, &status)
		view := client.Watch(t.Context(), func() {})
		expectAfter(t, view, 0, "not installed")
		expectAfter(t, view, 15*time.Second, "not installed")
		status.Store(http.StatusOK)
		expectAfter(t, view, 10*time.Second, "not installed") // It polls slowly by now.
		client.KindsChanged()
		expectAfter(t, view, 0, "<nil>")

		status.Store(http.StatusNotFound)
		expectAfter(t, view, 55*time.Second, "no longer serves")
		expectAfter(t, view, 15*time.Second, "not installed")
		status.Store(http.StatusOK)
		expectAfter(t, view, 30*time.Second, "<nil>")
	})
}

func TestAKindThatMayBeListedButNotWatchedIsUnreadable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var list, watch atomic.Int32
		list.Store(http.StatusOK)
		watch.Store(http.StatusForbidden)
		ctx, end := context.WithCancel(t.Context())
		view := scripted(t, &list, &watch).Watch(ctx, func() {})
		view.Prefetch(widgets)
		time.Sleep(time.Second)
		for range 100 {
			expectAfter(t, view, 100*time.Millisecond, "missing permission to watch")
		}
		watch.Store(http.StatusOK)
		expectAfter(t, view, 10*time.Second, "<nil>")
		end()
		expectAfter(t, view, 0, "canceled")
	})
}

func TestAFirstListOutlivesTheViewThatStartedIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		answer := make(chan struct{})
		client := connectInMemory(t, func(w http.ResponseWriter, r *http.Request) {
			<-answer
			if r.Context().Err() == nil {
				apitest.Reply(w, http.StatusOK, apitest.Page("", apitest.Widget("a", "red")))
			}
		})
		first, second := subscribe(t, client), subscribe(t, client)
		first.Prefetch(widgets)
		synctest.Wait()
		second.Prefetch(widgets)
		synctest.Wait()
		first.end()
		first.expect(widgets, "unreadable")
		synctest.Wait()
		close(answer)
		second.expect(widgets, "a")
	})
}
