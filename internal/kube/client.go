package kube

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/rest"
)

const (
	defaultRequestTimeout = time.Minute
	// probeTimeout keeps a cluster that swallows packets from holding up a fleet's report.
	probeTimeout = 10 * time.Second
)

// Client reads from one API server. It sends only GET requests, but for DeleteNode.
type Client struct {
	info           Info
	namespace      string
	config         *rest.Config
	rest           *rest.RESTClient
	requestTimeout time.Duration
	// skew is the server's clock less ours. Leases are judged on the cluster's clock, since a laptop's may be off.
	skew          atomic.Int64
	contact       atomic.Int64
	interruptions atomic.Int64
	kindsChanged  broadcast
	openAPI       atomic.Pointer[openAPIIndex]
}

// Connect checks that the API server answers and accepts our credentials. A namespace narrows the kinds that follow it.
func Connect(ctx context.Context, name string, config *rest.Config, namespace string) (*Client, error) {
	c := &Client{info: Info{Name: name, serverVersion: new(atomic.Value)}, namespace: namespace, requestTimeout: config.Timeout}
	if c.requestTimeout == 0 {
		c.requestTimeout = defaultRequestTimeout
	}
	scheme := runtime.NewScheme()
	metav1.AddToGroupVersion(scheme, metav1.Unversioned)

	config = rest.CopyConfig(config)
	config.Timeout = 0 // It would cut watches short, so each request sets its own.
	config.QPS = -1    // We send few requests, and the server's flow control paces them.
	config.WarningHandler = rest.NoWarnings{}
	config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return clockReader{next, &c.skew} })
	c.config = config
	var err error
	if c.rest, err = rest.UnversionedRESTClientFor(config); err != nil {
		return nil, fmt.Errorf("unusable kubeconfig: %w", err)
	}

	if err = c.Probe(ctx); err != nil {
		return nil, err
	}
	return c, nil
}

// Probe checks that the API server answers and accepts our credentials, and notes its version if it tells.
func (c *Client) Probe(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	var server version.Info
	if err := c.getJSON(ctx, "/version", &server); err != nil && !apierrors.IsForbidden(err) {
		return fmt.Errorf("cannot reach %s: %w", c.config.Host, plainCause(err))
	}
	c.noteContact()
	c.info.serverVersion.Store(server.GitVersion)
	return nil
}

func (c *Client) noteContact() { c.contact.Store(time.Now().UnixNano()) }

// Interruptions counts the times that a watch has been cut off.
func (c *Client) Interruptions() int64 { return c.interruptions.Load() }

// LastContact is when the server last answered a probe or a watch.
func (c *Client) LastContact() time.Time { return time.Unix(0, c.contact.Load()) }

func (c *Client) now() time.Time { return time.Now().Add(time.Duration(c.skew.Load())).UTC() }

type clockReader struct {
	next http.RoundTripper
	skew *atomic.Int64
}

func (r clockReader) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := r.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if date, err := http.ParseTime(response.Header.Get("Date")); err == nil {
		skew := time.Until(date)
		// The header has whole seconds, so a small difference is no evidence of a wrong clock.
		if skew.Abs() < 3*time.Second {
			skew = 0
		}
		r.skew.Store(int64(skew))
	}
	return response, nil
}

func (c *Client) getJSON(ctx context.Context, absPath string, into any) error {
	ctx, cancel := context.WithTimeout(ctx, c.requestTimeout)
	defer cancel()
	body, err := c.rest.Get().AbsPath(absPath).SetHeader("Accept", runtime.ContentTypeJSON).Do(ctx).Raw()
	if err != nil {
		return err
	}
	return Unmarshal(body, into)
}
