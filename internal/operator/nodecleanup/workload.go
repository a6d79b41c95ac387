package nodecleanup

import (
	"context"
	"fmt"
	"time"

	"k8s.io/client-go/rest"

	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/nodes/cleanup"
)

// workloadLink connects to a workload cluster in the background, so that deletions of Machines are witnessed even
// while it does not answer.
type workloadLink struct {
	find func(context.Context) (*rest.Config, error)
	wake func()

	attempts  chan attempt
	triedAt   time.Time
	connected string
}

type attempt struct {
	credentials string
	client      *apiclient.Client
	err         error
}

// maintain reports whether the credentials have changed under a connection that fails.
func (l *workloadLink) maintain(ctx context.Context, world *cleanup.OrphanWorld, failing bool) (changed bool) {
	select {
	case a := <-l.attempts:
		if l.attempts = nil; l.connected != "" {
			return a.err == nil && a.credentials != l.connected
		}
		if world.SetWorkload(a.client, a.err); a.err == nil {
			l.connected = a.credentials
		}
	default:
	}
	if l.attempts == nil && (l.connected == "" || failing) && time.Since(l.triedAt) > retryAfter {
		result := make(chan attempt, 1)
		l.attempts, l.triedAt = result, time.Now()
		go func() {
			result <- l.connect(ctx)
			l.wake()
		}()
	}
	return false
}

func (l *workloadLink) connect(ctx context.Context) attempt {
	config, err := l.find(ctx)
	if err != nil {
		return attempt{err: err}
	}
	client, err := apiclient.Connect(ctx, config.Host, config)
	return attempt{fmt.Sprint(config.Host, config.BearerToken, config.Password, string(config.CAData), string(config.CertData)), client, err}
}
