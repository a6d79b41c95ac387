package kubeconfig

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// longestLogin ends a login that has no other limit.
const longestLogin = 10 * time.Minute

// Logins gets the credentials of contexts before their clusters are read, so that the time which a person takes in a
// browser does not count against the cluster. client-go keeps the credentials for the requests that follow.
type Logins struct {
	loader  *Loader
	timeout time.Duration
	// terminal is held by the plugin that may prompt. It is nil if there is no terminal.
	terminal chan struct{}
	// unattended is closed once a prompt has gone unanswered. Taking turns would then only add up the timeouts.
	unattended     chan struct{}
	markUnattended func()
}

// NewLogins gives each login the timeout, or longestLogin for zero. onTerminal says that plugins can prompt.
func NewLogins(loader *Loader, timeout time.Duration, onTerminal bool) *Logins {
	l := &Logins{loader: loader, timeout: cmp.Or(timeout, longestLogin), unattended: make(chan struct{})}
	l.markUnattended = sync.OnceFunc(func() { close(l.unattended) })
	if onTerminal {
		l.terminal = make(chan struct{}, 1)
	}
	return l
}

// Of returns a function that logs in to a context. Once that has succeeded, it does nothing.
func (l *Logins) Of(name string) func(context.Context) error {
	var done atomic.Bool
	return func(ctx context.Context) error {
		if done.Load() {
			return nil
		}
		config, err := l.loader.Config(name)
		if err == nil {
			err = l.logIn(ctx, config)
		}
		done.Store(err == nil)
		return err
	}
}

func (l *Logins) logIn(ctx context.Context, config *rest.Config) error {
	authenticating, err := rest.HTTPWrappersForConfig(config, noServer{})
	if err != nil {
		return fmt.Errorf("unusable kubeconfig: %w", err)
	}
	plugin, asked := config.ExecProvider, "the identity provider"
	if plugin != nil {
		asked = "the credential plugin " + plugin.Command
	}
	prompts := l.terminal != nil && plugin != nil && plugin.InteractiveMode != clientcmdapi.NeverExecInteractiveMode
	if prompts {
		select {
		case l.terminal <- struct{}{}:
			defer func() { <-l.terminal }()
		case <-l.unattended:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	// client-go runs a plugin without a context, so one that hangs can only be left behind.
	result := make(chan error, 1)
	go func() { result <- authenticate(ctx, authenticating) }()
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(l.timeout):
		if prompts {
			l.markUnattended()
		}
		return fmt.Errorf("cannot log in: %s did not answer within %s (--cluster-timeout)", asked, l.timeout)
	}
}

// authenticate makes client-go fetch the credentials, which it does only for a request.
func authenticate(ctx context.Context, authenticating http.RoundTripper) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "/", nil)
	if err != nil {
		return err
	}
	response, err := authenticating.RoundTrip(request)
	if err != nil {
		return fmt.Errorf("cannot log in: %w", err)
	}
	return response.Body.Close()
}

// noServer answers a request without sending it.
type noServer struct{}

func (noServer) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusNoContent, Body: http.NoBody}, nil
}
