package lab

import (
	"context"
	"net/http"
	"strconv"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// KarpenterLease names the Lease that a running Karpenter renews.
var KarpenterLease = client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: "karpenter-leader-election"}

const withoutLease = "--disable-leader-election=true"

const defaultNodeClass = `
apiVersion: karpenter.kwok.sh/v1alpha1
kind: KWOKNodeClass
metadata: {name: default}
`

// Karpenter is the component that runs Karpenter with its KWOK provider, static
// pools enabled, and a KWOKNodeClass named default. Its nodes need [KWOK].
//
// It holds a Lease, as in production: a freeze of over 15 seconds makes it look
// down, and it exits when the API server is away for 10.
func Karpenter(ctx context.Context, c *Cluster) error {
	return c.runKarpenter(ctx, karpenterProgram)
}

// KarpenterWithoutLease is [Karpenter] with leader election off, so that it can
// be frozen for any length of time and merely look slow.
func KarpenterWithoutLease(ctx context.Context, c *Cluster) error {
	return c.runKarpenter(ctx, karpenterProgram, withoutLease)
}

// Karpenter returns the cluster's Karpenter process.
func (c *Cluster) Karpenter() *Process { return c.Process(karpenterProgram.name) }

func (c *Cluster) runKarpenter(ctx context.Context, program Program, args ...string) error {
	path, err := program.Path(ctx)
	if err != nil {
		return err
	}
	crds, err := karpenterSource.glob(ctx, "pkg/apis/crds/*.yaml", "kwok/apis/crds/*.yaml")
	if err != nil {
		return err
	}
	if err := c.ApplyFiles(ctx, crds...); err != nil {
		return err
	}
	if err := c.Apply(ctx, defaultNodeClass); err != nil {
		return err
	}
	probePort, err := FreePort()
	if err != nil {
		return err
	}
	return c.Run(ctx, Command{
		Name: karpenterProgram.name,
		Path: path,
		Args: append(args,
			"--feature-gates=StaticCapacity=true",
			"--leader-election-namespace="+KarpenterLease.Namespace,
			"--health-probe-port="+strconv.Itoa(probePort),
			"--metrics-port=0", // Any free port.
			// A node nominated for a pod is safe from disruption for twice this, or 10s at least.
			"--batch-max-duration=2s",
		),
		Env:         []string{"KUBECONFIG=" + c.Kubeconfig, "SYSTEM_NAMESPACE=" + KarpenterLease.Namespace},
		BeforeStart: c.deleteKarpenterLease,
		Ready:       answersOK(http.DefaultClient, "http://"+loopback(probePort)+"/readyz"),
	})
}

// deleteKarpenterLease spares a restarted Karpenter from waiting out its predecessor's Lease.
func (c *Cluster) deleteKarpenterLease(ctx context.Context) error {
	lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: KarpenterLease.Namespace, Name: KarpenterLease.Name}}
	return client.IgnoreNotFound(c.Client.Delete(ctx, lease))
}
