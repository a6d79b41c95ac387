package baselines

import (
	"context"
	"fmt"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/operator/connections"
	"driftline.dev/driftline/internal/resources/source"
	"driftline.dev/driftline/internal/support/loop"
)

const (
	// debounce is how long a change waits for others that have the same cause.
	debounce = 100 * time.Millisecond
	// answerTimeout is how long a cluster may take to answer before its last result is withdrawn.
	answerTimeout = 20 * time.Second
)

var errNoAnswer = fmt.Errorf("no complete answer within %s", answerTimeout)

// subscription is a Baseline's use of the watches of one cluster.
type subscription struct {
	// read calls its argument with the current objects, and returns when to read again even if nothing changes.
	read func(context.Context, func(fleet.Objects)) time.Duration
	view *kube.View
}

// subscribeFunc subscribes to a cluster until ctx ends. changed is called after each change to what has been read.
type subscribeFunc func(ctx context.Context, cluster Target, viewNamespace string, changed func()) (*subscription, error)

// subscribeTo returns the subscribeFunc that uses the operator's shared connections.
func subscribeTo(pool *connections.Pool) subscribeFunc {
	return func(ctx context.Context, cluster Target, viewNamespace string, changed func()) (*subscription, error) {
		client, err := pool.Connect(ctx, cluster.Name, cluster.Config)
		if err != nil {
			return nil, err
		}
		return &subscription{fleet.WatchObjects(ctx, client, changed).Read, client.InNamespace(viewNamespace).Watch(ctx, changed)}, nil
	}
}

// observe calls read at once and whenever changes is woken, until ctx ends, and reports each result. It reports an
// error while it cannot connect, and when read overruns answerTimeout.
func observe[T any](ctx context.Context, r *runner, cluster Target, changes *loop.Loop, read func(source.Cluster, fleet.Objects) (*T, error), report func(*T, error)) {
	var subscribed *subscription
	from := source.Cluster{Name: cluster.Name, View: func() (*kube.View, error) { return subscribed.view, nil }}
	changes.Run(ctx, func() loop.Next {
		var err error
		if subscribed == nil {
			subscribed, err = r.controller.subscribe(ctx, cluster, r.spec.ViewNamespace, changes.Wake)
		}
		if err != nil {
			report(nil, err)
			return loop.Retry()
		}
		timeoutReported := make(chan struct{})
		timeout := time.AfterFunc(answerTimeout, func() {
			report(nil, errNoAnswer)
			close(timeoutReported)
		})
		var result *T
		resync := subscribed.read(ctx, func(objects fleet.Objects) {
			from.Store = objects.Store
			result, err = read(from, objects)
		})
		if !timeout.Stop() {
			<-timeoutReported // Otherwise the timeout could overwrite the result.
		}
		report(result, err)
		return loop.After(resync)
	})
}
