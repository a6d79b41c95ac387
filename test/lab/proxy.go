package lab

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"slices"
	"sync"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// Proxy is a route to a cluster's API server on which a test can answer chosen requests itself.
// Clients keep their own credentials.
type Proxy struct {
	cluster  *Cluster
	port     int
	server   *http.Server
	upstream http.Handler

	mu    sync.Mutex
	rules []*proxyRule
	open  map[*http.Request]context.CancelFunc
}

// A Match chooses requests.
type Match func(*http.Request) bool

// A Hook answers a request, or leaves that to next.
type Hook func(w http.ResponseWriter, r *http.Request, next http.Handler)

type proxyRule struct {
	match Match
	hook  Hook
}

// NewProxy opens a proxy, which the caller must close.
func (c *Cluster) NewProxy() (*Proxy, error) {
	certificate, err := tls.LoadX509KeyPair(c.file(servingCertFile), c.file(servingKeyFile))
	if err != nil {
		return nil, err
	}
	transport, err := rest.TransportFor(rest.AnonymousClientConfig(c.Config))
	if err != nil {
		return nil, err
	}
	port, err := FreePort()
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", loopback(port))
	if err != nil {
		return nil, err
	}
	// Clients hang up on their watches all the time.
	silent := log.New(io.Discard, "", 0)
	p := &Proxy{cluster: c, port: port, open: map[*http.Request]context.CancelFunc{}}
	p.upstream = &httputil.ReverseProxy{
		Rewrite:   func(r *httputil.ProxyRequest) { r.SetURL(&url.URL{Scheme: "https", Host: c.address}) },
		Transport: transport, FlushInterval: -1, ErrorLog: silent,
	}
	p.server = &http.Server{
		Handler: http.HandlerFunc(p.serve), ReadHeaderTimeout: Patience, ErrorLog: silent,
		TLSConfig: &tls.Config{Certificates: []tls.Certificate{certificate}},
	}
	go func() { _ = p.server.ServeTLS(listener, "", "") }()
	return p, nil
}

// Close drops every connection for good.
func (p *Proxy) Close() { p.server.Close() }

// Reroute returns the path of a copy of one of the cluster's kubeconfigs that goes through the proxy.
func (p *Proxy) Reroute(kubeconfig string) (string, error) {
	config, err := clientcmd.LoadFromFile(kubeconfig)
	if err != nil {
		return "", err
	}
	for _, cluster := range config.Clusters {
		cluster.Server = "https://" + loopback(p.port)
	}
	path := p.cluster.file(fmt.Sprintf("%s-proxy-%d", filepath.Base(kubeconfig), p.port))
	return path, clientcmd.WriteToFile(*config, path)
}

// Intercept gives the hook each new request that matches, until it is lifted. The latest hook comes first.
func (p *Proxy) Intercept(match Match, hook Hook) (lift func()) {
	rule := &proxyRule{match, hook}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.rules = append(p.rules, rule)
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.rules = slices.DeleteFunc(p.rules, func(r *proxyRule) bool { return r == rule })
	}
}

// Drop breaks off the open requests that match, such as watches that began before a hook.
func (p *Proxy) Drop(match Match) {
	for _, cancel := range p.matching(match) {
		cancel()
	}
}

// Open counts the open requests that match.
func (p *Proxy) Open(match Match) int { return len(p.matching(match)) }

func (p *Proxy) matching(match Match) (found []context.CancelFunc) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for request, cancel := range p.open {
		if match(request) {
			found = append(found, cancel)
		}
	}
	return found
}

func (p *Proxy) serve(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	handler := p.admit(r, cancel)
	defer func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(p.open, r)
	}()
	handler.ServeHTTP(w, r.WithContext(ctx))
}

// admit holds the lock throughout, so that no request escapes both an Intercept and the Drop that follows it.
func (p *Proxy) admit(r *http.Request, cancel context.CancelFunc) http.Handler {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.open[r] = cancel
	handler := p.upstream
	for _, rule := range p.rules {
		if next := handler; rule.match(r) {
			handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { rule.hook(w, r, next) })
		}
	}
	return handler
}
