package lab

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
)

// Reads matches the lists and watches of collections, each given by its path, such as /api/v1/nodes.
func Reads(paths ...string) Match {
	return func(r *http.Request) bool { return r.Method == http.MethodGet && slices.Contains(paths, r.URL.Path) }
}

// Lists is Reads without the watches.
func Lists(paths ...string) Match {
	return func(r *http.Request) bool { return Reads(paths...)(r) && !IsWatch(r) }
}

// Watches is Reads without the lists.
func Watches(paths ...string) Match {
	return func(r *http.Request) bool { return Reads(paths...)(r) && IsWatch(r) }
}

// IsWatch matches every watch.
func IsWatch(r *http.Request) bool { return r.URL.Query().Get("watch") == "true" }

// Refuse is the hook that answers with the API server's kind of error for an HTTP status code.
func Refuse(code int) Hook {
	return func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		answer(w, code, statusOf(apierrors.NewGenericServerResponse(code, r.Method, schema.GroupResource{}, "", "refused by the lab", 0, false)))
	}
}

// Throttle is the hook that asks the client to try again in a second.
func Throttle(w http.ResponseWriter, r *http.Request, next http.Handler) {
	w.Header().Set("Retry-After", "1")
	Refuse(http.StatusTooManyRequests)(w, r, next)
}

// Expire is the hook for a resource version or a continue token that is too old. A watch learns that from an event.
func Expire(w http.ResponseWriter, r *http.Request, _ http.Handler) {
	status := statusOf(apierrors.NewResourceExpired("expired by the lab"))
	if IsWatch(r) {
		answer(w, http.StatusOK, map[string]any{"type": watch.Error, "object": status})
	} else {
		answer(w, http.StatusGone, status)
	}
}

func statusOf(err *apierrors.StatusError) *metav1.Status {
	status := err.Status()
	status.APIVersion, status.Kind = "v1", "Status"
	return &status
}

func answer(w http.ResponseWriter, code int, body any) {
	w.Header().Set("Content-Type", runtime.ContentTypeJSON)
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(body) // The client may have gone.
}

// Delay is the hook that passes a request on late.
func Delay(by time.Duration) Hook {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		select {
		case <-r.Context().Done():
		case <-time.After(by):
		}
		next.ServeHTTP(w, r)
	}
}

// Paginate is the hook that makes a list come in pages of that size.
func Paginate(size int) Hook {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		query := r.URL.Query()
		query.Set("limit", strconv.Itoa(size))
		r = r.Clone(r.Context())
		r.URL.RawQuery = query.Encode()
		next.ServeHTTP(w, r)
	}
}

// Stall is the hook for a watch that shows no event. It ends on time, so the client cannot tell it from a quiet one.
func Stall(w http.ResponseWriter, r *http.Request, _ http.Handler) {
	w.Header().Set("Content-Type", runtime.ContentTypeJSON)
	_ = http.NewResponseController(w).Flush() // The client may have gone.
	var timeout <-chan time.Time
	if limit, err := time.ParseDuration(r.URL.Query().Get("timeoutSeconds") + "s"); err == nil {
		timeout = time.After(limit)
	}
	select {
	case <-r.Context().Done():
	case <-timeout:
	}
}
