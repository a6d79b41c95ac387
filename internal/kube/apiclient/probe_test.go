package apiclient_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"driftline.dev/driftline/internal/kube/apiclient"
)

type roundTripFunc func(*http.Request) (*http.Response, error)

func (f roundTripFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// slowLogin takes two minutes to find the credentials for a request, and ignores its context as a plugin does.
type slowLogin struct{}

func (slowLogin) Login() error { return nil }

func (slowLogin) WrapTransport(next http.RoundTripper) http.RoundTripper {
	return roundTripFunc(func(r *http.Request) (*http.Response, error) {
		time.Sleep(2 * time.Minute)
		return next.RoundTrip(r)
	})
}

var errRegisteringSlowLogin = rest.RegisterAuthProviderPlugin("slow", func(string, map[string]string, rest.AuthProviderConfigPersister) (rest.AuthProvider, error) {
	return slowLogin{}, nil
})

func TestAProbeTimesTheServerAndNotTheLogin(t *testing.T) {
	if errRegisteringSlowLogin != nil {
		t.Fatal(errRegisteringSlowLogin)
	}
	for _, c := range []struct {
		answersAfter, want time.Duration
		err                string
	}{{9 * time.Second, 9 * time.Second, "<nil>"}, {time.Hour, 10 * time.Second, "cannot reach http://127.0.0.1:1: timed out"}} {
		synctest.Test(t, func(t *testing.T) {
			server := roundTripFunc(func(r *http.Request) (*http.Response, error) {
				select {
				case <-time.After(c.answersAfter):
				case <-r.Context().Done():
					return nil, r.Context().Err()
				}
				w := httptest.NewRecorder()
				fmt.Fprint(w, "{}")
				return w.Result(), nil
			})
			began := time.Now()
			_, err := apiclient.Connect(t.Context(), "test", &rest.Config{Host: "http://127.0.0.1:1", Transport: server, AuthProvider: &clientcmdapi.AuthProviderConfig{Name: "slow"}})
			if took := time.Since(began); fmt.Sprint(err) != c.err || took != 2*time.Minute+c.want {
				t.Errorf("after %s: %v", took, err)
			}
		})
	}
}
