//go:build faults

package faults

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

// These are the faults that the proxies make.

func (s *faultScene) failWith(match lab.Match, hook lab.Hook) (end func()) {
	lift := s.routes.inject(match, hook)
	s.awaitHits(verdictWatches)
	return lift
}

func (s *faultScene) throttle() func() { return s.failWith(anyRequest, lab.Throttle) }

func (s *faultScene) failRequests() func() {
	return s.failWith(anyRequest, lab.Refuse(http.StatusInternalServerError))
}

func (s *faultScene) slowDown() func() { return s.failWith(anyRequest, lab.Delay(time.Second)) }

func (s *faultScene) expireWatches() func() { return s.failWith(lab.IsWatch, lab.Expire) }

func (s *faultScene) dropWatches() func() {
	drop := func() {
		for _, r := range s.routes {
			r.hits.Add(int32(r.Open(lab.IsWatch)))
			r.Drop(lab.IsWatch)
		}
	}
	drop()
	return drop
}

func (s *faultScene) stallWatches() func() {
	open := s.routes.each(func(r *faultRoute) func() { return r.watches.Shut(func() { r.hits.Add(1) }) })
	s.await("events to be held back", func(ctx context.Context) error {
		if err := s.cluster.Patch(ctx, harness.Node(readyBait), harness.Annotation("example.com/touched", fmt.Sprintf(`"%d"`, time.Now().UnixNano()))); err != nil {
			return err
		}
		for _, r := range s.routes {
			if r.hits.Load() == 0 {
				return fmt.Errorf("hits: %s", s.routes)
			}
		}
		return nil
	})
	// It lasts longer than the others, so that the Lease of a live Node seems to stand still.
	time.Sleep(2 * leaseQuiet)
	return open
}

// expirePages lets one later page in four through, so that some lists fail for good and others only start again.
func (s *faultScene) expirePages() func() {
	lists := lab.Lists(harness.ClaimsPath, harness.NodesPath)
	paginate := s.routes.each(func(r *faultRoute) func() { return r.Intercept(lists, lab.Paginate(apiNodes)) })
	var pages atomic.Int32
	return together(paginate, s.failWith(func(r *http.Request) bool {
		return lists(r) && r.URL.Query().Has("continue") && pages.Add(1)%4 != 0
	}, lab.Expire))
}

// rotateToken refuses the old token for good. The proxies do that, since the API server remembers a good one for a while.
func (s *faultScene) rotateToken() func() {
	old := "Bearer " + s.credential.Token
	harness.Must(s.t, s.credential.Rotate(s.t.Context()))
	hasOld := func(r *http.Request) bool { return r.Header.Get("Authorization") == old }
	stop := s.routes.each(func(r *faultRoute) func() {
		r.Intercept(hasOld, lab.Refuse(http.StatusUnauthorized))
		return r.Intercept(hasOld, lab.OnStatus(func(int) { r.hits.Add(1) }))
	})
	s.awaitHits(verdictWatches)
	return stop
}
