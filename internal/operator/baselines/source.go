package baselines

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/operator/baselines/baseline"
	"driftline.dev/driftline/internal/resources/compare"
	"driftline.dev/driftline/internal/resources/desired"
	"driftline.dev/driftline/internal/resources/diff"
)

// source is a desired state in this cluster. It is read once for all of a Baseline's targets.
type source struct {
	latest atomic.Pointer[reading]
	// followers has the signal of each target as a key.
	followers sync.Map
}

type reading struct {
	set *desired.Set
	err error
}

func (r *runner) connectAsReader(ctx context.Context) (*apiclient.Client, error) {
	connected, err := apiclient.Connect(ctx, compare.LocalCluster, r.reader)
	if err != nil {
		return nil, err
	}
	return connected.InNamespace(r.spec.HubNamespace()), nil
}

func (r *runner) followSource(ctx context.Context) {
	report := func(set *desired.Set, err error) {
		if err != nil {
			err = fmt.Errorf("cannot read the source: %w", err)
		}
		r.source.latest.Store(&reading{set, err})
		for follower := range r.source.followers.Range {
			follower.(signal).wake()
		}
	}
	changed := newSignal()
	follow(ctx, changed, r.connectAsReader, func(err error) { report(nil, err) }, func(client *apiclient.Client) func() (func(), time.Duration) {
		hub := fleet.WatchObjects(ctx, client, changed.wake)
		return func() (func(), time.Duration) {
			var read reading
			next := hub.Read(ctx, func(objects fleet.Objects) { read.set, read.err = r.spec.Desired(ctx, objects.Store) })
			return func() { report(read.set, read.err) }, next
		}
	})
}

// placementResult is what a KubeFleet hub has found, by member cluster.
type placementResult struct {
	members map[string]baseline.Result
	err     error
}

func (r *runner) followPlacement(ctx context.Context) {
	report := func(result placementResult) {
		r.placement.Store(&result)
		r.changed.wake()
	}
	changed := newSignal()
	follow(ctx, changed, r.connectAsReader, func(err error) { report(placementResult{err: err}) }, func(client *apiclient.Client) func() (func(), time.Duration) {
		hub := client.Watch(ctx, changed.wake)
		return func() (func(), time.Duration) {
			result := byMember(r.spec.Placement(hub))
			return func() { report(result) }, untilWoken
		}
	})
}

func byMember(resources []diff.Resource, notes []string, err error) placementResult {
	members := map[string]baseline.Result{}
	for _, resource := range resources {
		members[resource.Cluster] = baseline.Result{Resources: append(members[resource.Cluster].Resources, resource), Notes: notes}
	}
	for name, member := range members {
		// What came in an envelope is listed only while KubeFleet can compare it.
		member.Partial = slices.ContainsFunc(member.Resources, func(r diff.Resource) bool { return r.State == diff.Unknown })
		members[name] = member
	}
	return placementResult{members, err}
}
