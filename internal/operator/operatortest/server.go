package operatortest

import (
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"k8s.io/client-go/rest"
)

// Server is an API server on loopback whose lists are fixed, and whose watches stay open and quiet.
type Server struct {
	*httptest.Server
	mu       sync.Mutex
	requests []string
}

// Serve runs a server until the test ends. lists has the JSON of the items at each path. Other built-in kinds are
// empty, and no custom kind is installed.
func Serve(t *testing.T, lists map[string]string) *Server {
	s := new(Server)
	s.Server = httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		verb := strings.ToLower(r.Method)
		if r.URL.Query().Has("watch") {
			verb = "watch"
		}
		s.mu.Lock()
		s.requests = append(s.requests, verb+" "+r.URL.Path)
		s.mu.Unlock()
		w.Header().Set("Content-Type", "application/json")
		switch {
		case strings.Contains(r.URL.Path, "karpenter") || strings.Contains(r.URL.Path, "x-k8s.io"):
			http.NotFound(w, r)
		case verb == "watch":
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		default:
			_, _ = fmt.Fprintf(w, `{"gitVersion": "v1.35.0", "metadata": {"resourceVersion": "1"}, "items": [%s]}`, lists[r.URL.Path])
		}
	}))
	t.Cleanup(s.Close)
	return s
}

// Requests returns each request so far, as "get /path", "watch /path" or "delete /path".
func (s *Server) Requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Count says how often a request has come.
func (s *Server) Count(request string) int {
	return len(slices.DeleteFunc(s.Requests(), func(r string) bool { return r != request }))
}

func (s *Server) authority() []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.Certificate().Raw})
}

// RESTConfig reaches the server.
func (s *Server) RESTConfig() *rest.Config {
	return &rest.Config{Host: s.URL, TLSClientConfig: rest.TLSClientConfig{CAData: s.authority()}}
}

// Kubeconfig reaches the server with a token.
func (s *Server) Kubeconfig(token string) string {
	return fmt.Sprintf(`{"apiVersion": "v1", "kind": "Config", "contexts": [{"name": "c", "context": {"cluster": "c", "user": "u"}}],
 "clusters": [{"name": "c", "cluster": {"server": %q, "certificate-authority-data": %q}}], "users": [{"name": "u", "user": {"token": %q}}]}`,
		s.URL, base64.StdEncoding.EncodeToString(s.authority()), token)
}
