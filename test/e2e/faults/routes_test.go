//go:build faults

package faults

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

const poolsPath = "/apis/karpenter.sh/v1/nodepools"

// faultRoute is the proxy of one client, so that a fault can be shown to have hit each.
type faultRoute struct {
	*lab.Proxy

	name, kubeconfig string
	watches          lab.Valve
	// hits is of the present fault.
	hits atomic.Int32
}

type faultRoutes []*faultRoute

func (s *faultScene) addRoute(name string) *faultRoute {
	proxy, err := s.cluster.NewProxy()
	harness.Must(s.t, err)
	s.t.Cleanup(proxy.Close)
	r := &faultRoute{Proxy: proxy, name: name}
	r.kubeconfig, err = proxy.Reroute(s.credential.Kubeconfig)
	harness.Must(s.t, err)
	r.Intercept(lab.IsWatch, r.watches.Hook)
	s.routes = append(s.routes, r)
	return r
}

func (s *faultScene) operatorRoute() *faultRoute { return s.routes[0] }

func (routes faultRoutes) String() string {
	var parts []string
	for _, r := range routes {
		parts = append(parts, fmt.Sprint(r.name, " ", r.hits.Load()))
	}
	return strings.Join(parts, ", ")
}

// each begins something on every route, and returns what ends it on all.
func (routes faultRoutes) each(begin func(*faultRoute) (end func())) (end func()) {
	var ends []func()
	for _, r := range routes {
		ends = append(ends, begin(r))
	}
	return together(ends...)
}

func together(steps ...func()) func() {
	return func() {
		for _, step := range steps {
			step()
		}
	}
}

// inject gives the hook the requests that match, and counts each as a hit.
func (routes faultRoutes) inject(match lab.Match, hook lab.Hook) (lift func()) {
	return routes.each(func(route *faultRoute) func() {
		return route.Intercept(match, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			route.hits.Add(1)
			hook(w, r, next)
		})
	})
}

// countReplies counts as hits the replies with that code, for a fault that is in the cluster itself.
func (routes faultRoutes) countReplies(match lab.Match, code int) (stop func()) {
	return routes.each(func(route *faultRoute) func() {
		return route.Intercept(match, lab.OnStatus(func(got int) {
			if got == code {
				route.hits.Add(1)
			}
		}))
	})
}

func anyRequest(*http.Request) bool { return true }

// verdictWatches leaves out the operator's cache of its own kinds. After each failure that waits longer, up to a
// minute, and no status could be written, let alone a wrong one, if every fault broke it.
func verdictWatches(r *http.Request) bool {
	return lab.IsWatch(r) && !strings.HasPrefix(r.URL.Path, "/apis/driftline.dev/") && !strings.HasPrefix(r.URL.Path, "/apis/apiextensions.k8s.io/")
}

// awaitHits breaks off each client's watches until it has been hit, since a fault meets only new requests.
func (s *faultScene) awaitHits(watches lab.Match) {
	for _, r := range s.routes {
		r.Drop(watches)
	}
	s.await("the fault to hit every client", func(context.Context) (err error) {
		for _, r := range s.routes {
			if r.hits.Load() == 0 {
				r.Drop(watches)
				err = fmt.Errorf("hits: %s", s.routes)
			}
		}
		return err
	})
}

// awaitRecovery gives the next fault something to break.
func (s *faultScene) awaitRecovery() {
	s.await("Driftline to follow the cluster again", func(ctx context.Context) error {
		if _, err := s.leader(ctx); err != nil {
			return err
		}
		for _, r := range s.routes {
			for _, path := range []string{harness.ClaimsPath, poolsPath, harness.NodesPath} {
				if r.Open(lab.Watches(path)) == 0 {
					return fmt.Errorf("%s does not watch %s", r.name, path)
				}
			}
		}
		return nil
	})
}
