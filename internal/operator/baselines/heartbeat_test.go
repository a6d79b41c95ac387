package baselines

import (
	"context"
	"fmt"
	"testing"
	"time"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/resources/source/sourcetest"
)

// viewsFollowTheCluster gives each reading a view of the objects as they are then, on the test's clock.
func (f *fixture) viewsFollowTheCluster() {
	f.controller.subscribe = func(ctx context.Context, target Target, namespace string, changed func()) (*subscription, error) {
		s, err := f.subscribe(ctx, target, namespace, changed)
		if err != nil {
			return nil, err
		}
		read := s.read
		s.read = func(ctx context.Context, use func(fleet.Objects)) time.Duration {
			s.view, _ = f.clusters[target.Name].View() // subscribe has just read it.
			s.view.ReadAt = time.Now
			return read(ctx, use)
		}
		return s, nil
	}
}

func TestAHeartbeatCausesNoWriteAndItsEndIsNoticed(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		beat := func() {
			f.put(localCluster, fmt.Sprintf(`{apiVersion: cluster.kubernetes-fleet.io/v1, kind: MemberCluster, metadata: {name: west},
  status: {agentStatus: [{type: MemberAgent, lastReceivedHeartbeat: %q}]}}`, time.Now().Format(time.RFC3339)))
		}
		f.viewsFollowTheCluster()
		f.put(localCluster, sourcetest.Placement("", "app", "safe", "safe"))
		beat()
		f.apply("source: {kubeFleet: {placement: app}}")
		written := f.expect("InSync west=InSync").ResourceVersion
		for range 10 {
			time.Sleep(time.Minute)
			beat()
		}
		time.Sleep(4*time.Minute + 40*time.Second)
		if now := f.expect("InSync west=InSync").ResourceVersion; now != written {
			t.Errorf("heartbeats took the resourceVersion from %s to %s", written, now)
		}
		time.Sleep(10 * time.Second)
		stopped := f.expect("NotCompared west=NotCompared")
		time.Sleep(2 * time.Hour)
		if now := f.expect("NotCompared west=NotCompared").ResourceVersion; now != stopped.ResourceVersion {
			t.Errorf("silence took the resourceVersion from %s to %s", stopped.ResourceVersion, now)
		}
		beat()
		f.expect("InSync west=InSync")
	})
}
