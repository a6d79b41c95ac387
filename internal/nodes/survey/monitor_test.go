package survey

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"driftline.dev/driftline/internal/kube/apiclient"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestMain(m *testing.M) { os.Exit(labtest.Main(m)) }

const monitoredPool = `{apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: %s}, spec: {template: {
  metadata: {labels: {release: r2}},
  spec: {nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}, requirements: []}}}}`

const monitoredClaim = `{apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: %s, labels: {karpenter.sh/nodepool: %s}},
  spec: {nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}, requirements: []}}`

func TestANewNodeClaimHasOnlyItsOwnPoolAssessed(t *testing.T) {
	c := labtest.NewCluster(t, lab.KarpenterWithoutLease)
	c.Karpenter().Kill()
	apply := func(format string, names ...any) {
		t.Helper()
		if err := c.Apply(t.Context(), fmt.Sprintf(format, names...)); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"a", "b", "c"} {
		apply(monitoredPool, name)
		apply(monitoredClaim, name+"-1", name)
	}
	client, err := apiclient.Connect(t.Context(), "lab", c.Config)
	if err != nil {
		t.Fatal(err)
	}
	monitor := NewMonitor(t.Context(), client, nil, func() {})
	look := func() Observation { return monitor.Look(t.Context(), func(pool.Ref) string { return "" }) }
	if first := look(); first.Assessed != 3 {
		t.Fatalf("the first look assessed %d pools of 3", first.Assessed)
	}
	monitor.kept.expires = time.Now().Add(time.Hour)

	apply(monitoredClaim, "b-2", "b")
	assessed := 0
	labtest.Eventually(t, "the claim to show", func(context.Context) error {
		o := look()
		assessed += o.Assessed
		if !slices.ContainsFunc(o.Pools, func(p Observed) bool { return p.Name == "b" && len(p.Members) == 2 }) {
			return errors.New("it does not")
		}
		return nil
	})
	if assessed != 1 {
		t.Errorf("%d pools were assessed", assessed)
	}
}
