package survey

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/pool"
)

func TestClustersAreReadInParallelWithinTheBoundAndTheTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		defer close(release)
		var started atomic.Int32
		clusters := &Surveyor{Fleet: &fleet.Fleet{Parallel: 2, Timeout: time.Minute}}
		for i := range 4 {
			clusters.Sources = append(clusters.Sources, fleet.Source{Name: fmt.Sprint("c", i), Connect: func(context.Context) (*apiclient.Client, error) {
				started.Add(1)
				<-release // As a credential plugin that ignores its context.
				return nil, errors.New("released")
			}})
		}
		go func() {
			synctest.Wait()
			if n := started.Load(); n != 2 {
				t.Errorf("%d clusters are read at once, want 2", n)
			}
		}()
		begin := time.Now()
		report, err := clusters.Status(t.Context(), Selection{})
		if err != nil || len(report.Pools) != 4 || time.Since(begin) != 2*time.Minute {
			t.Fatalf("after %s: %+v, %v", time.Since(begin), report, err)
		}
		for i, row := range report.Pools {
			if row.State != pool.Unknown || row.Cluster != fmt.Sprint("c", i) || !strings.Contains(row.Errors[0], "--cluster-timeout") {
				t.Errorf("row %d is %+v", i, row)
			}
		}
	})
}
