package lab

import (
	"encoding/json"
	"net/http"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Reads matches the lists and watches of collections, each given by its path, such as /api/v1/nodes.
func Reads(paths ...string) Match {
	return func(r *http.Request) bool { return r.Method == http.MethodGet && slices.Contains(paths, r.URL.Path) }
}

// Lists is Reads without the watches.
func Lists(paths ...string) Match {
	return func(r *http.Request) bool { return Reads(paths...)(r) && !isWatch(r) }
}

// Watches is Reads without the lists.
func Watches(paths ...string) Match {
	return func(r *http.Request) bool { return Reads(paths...)(r) && isWatch(r) }
}

func isWatch(r *http.Request) bool { return r.URL.Query().Get("watch") == "true" }

// Refuse is the hook that answers with the API server's kind of error for an HTTP status code.
func Refuse(code int) Hook {
	return func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		status := apierrors.NewGenericServerResponse(code, r.Method, schema.GroupResource{}, "", "refused by the lab", 0, false).Status()
		status.APIVersion, status.Kind = "v1", "Status"
		w.Header().Set("Content-Type", runtime.ContentTypeJSON)
		w.WriteHeader(code)
		_ = json.NewEncoder(w).Encode(&status) // The client may have gone.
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
