package connections

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"driftline.dev/driftline/internal/kube/apiclient"
)

func serve(t *testing.T) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"gitVersion": "v1.35.0"}`)
	}))
	t.Cleanup(server.Close)
	return server
}

func connect(ctx context.Context, t *testing.T, p *Pool, config *rest.Config) *apiclient.Client {
	t.Helper()
	client, err := p.Connect(ctx, "prod", config)
	if err != nil {
		t.Error(err)
	}
	return client
}

func TestOneIdentityGetsOneClient(t *testing.T) {
	var p Pool
	host := serve(t).URL
	clients := make([]*apiclient.Client, 8)
	var all sync.WaitGroup
	for i := range clients {
		all.Go(func() { clients[i] = connect(t.Context(), t, &p, &rest.Config{Host: host, BearerToken: "a"}) })
	}
	all.Wait()
	for i, client := range clients {
		if client != clients[0] {
			t.Errorf("caller %d has a client of its own", i)
		}
	}
	impersonating := &rest.Config{Host: host, BearerToken: "a", Impersonate: rest.ImpersonationConfig{UserName: "reader"}}
	if connect(t.Context(), t, &p, impersonating) == clients[0] {
		t.Error("an impersonated user got the operator's client")
	}
}

func TestEveryCredentialIsPartOfTheIdentity(t *testing.T) {
	seen := map[[32]byte]string{}
	for name, config := range map[string]rest.Config{
		"none":               {},
		"host":               {Host: "a"},
		"token":              {BearerToken: "a"},
		"another token":      {BearerToken: "b"},
		"token file":         {BearerTokenFile: "a"},
		"user":               {Username: "a"},
		"password":           {Password: "a"},
		"certificate":        {TLSClientConfig: rest.TLSClientConfig{CertData: []byte("a")}},
		"key":                {TLSClientConfig: rest.TLSClientConfig{KeyData: []byte("a")}},
		"another key":        {TLSClientConfig: rest.TLSClientConfig{KeyData: []byte("b")}},
		"authority":          {TLSClientConfig: rest.TLSClientConfig{CAData: []byte("a")}},
		"server name":        {TLSClientConfig: rest.TLSClientConfig{ServerName: "a"}},
		"plugin":             {ExecProvider: &clientcmdapi.ExecConfig{Command: "a"}},
		"impersonated user":  {Impersonate: rest.ImpersonationConfig{UserName: "a"}},
		"another user":       {Impersonate: rest.ImpersonationConfig{UserName: "b"}},
		"impersonated group": {Impersonate: rest.ImpersonationConfig{Groups: []string{"a"}}},
		"untrusted":          {WrapTransport: func(next http.RoundTripper) http.RoundTripper { return next }},
	} {
		identity, err := identityOf(&config)
		if other, taken := seen[identity]; taken || err != nil {
			t.Errorf("%q has the identity of %q, error %v", name, other, err)
		}
		seen[identity] = name
	}
}

func TestAClientIsKeptUntilItsLastHolderEnds(t *testing.T) {
	var p Pool
	config := &rest.Config{Host: serve(t).URL}
	awaitHolders := func(want int) {
		t.Helper()
		err := wait.PollUntilContextTimeout(t.Context(), time.Millisecond, 30*time.Second, true, func(context.Context) (bool, error) {
			p.mu.Lock()
			defer p.mu.Unlock()
			for _, s := range p.clients {
				return want > 0 && s.holders == want, nil
			}
			return want == 0, nil
		})
		if err != nil {
			t.Fatalf("waiting for %d holders: %v", want, err)
		}
	}
	first, endFirst := context.WithCancel(t.Context())
	second, endSecond := context.WithCancel(t.Context())
	client := connect(first, t, &p, config)
	connect(second, t, &p, config)
	endFirst()
	awaitHolders(1)
	if connect(second, t, &p, config) != client {
		t.Error("the client was dropped while it was held")
	}
	endSecond()
	awaitHolders(0)
}

func TestASharedClientIsNotHandedOutWhileItsClusterIsDown(t *testing.T) {
	var p Pool
	server := serve(t)
	config := &rest.Config{Host: server.URL}
	connect(t.Context(), t, &p, config)
	server.Close()
	if _, err := p.Connect(t.Context(), "prod", config); err == nil {
		t.Error("got no error")
	}
}
