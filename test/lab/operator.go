package lab

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"slices"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
)

// Operator is the component that installs the chart with the values, each as for helm --set, and runs the binary
// in place of each of its Deployments.
func Operator(binary string, values ...string) Component {
	return func(ctx context.Context, c *Cluster) error {
		shards, err := c.InstallOperator(ctx, values...)
		if err != nil {
			return err
		}
		for _, shard := range shards {
			if _, err := c.RunOperator(ctx, binary, shard); err != nil {
				return err
			}
		}
		return nil
	}
}

// InstallOperator installs the chart without its hooks, and returns a workload for each shard.
func (c *Cluster) InstallOperator(ctx context.Context, values ...string) ([]Workload, error) {
	flags := []string{"--include-crds", "--no-hooks"}
	for _, value := range values {
		flags = append(flags, "--set", value)
	}
	return c.InstallChart(ctx, flags...)
}

// OperatorReplica is one running operator.
type OperatorReplica struct {
	*Process

	MetricsURL string
}

// RunOperator starts one more replica of a shard, and waits until it is ready. The flags outrank all others.
func (c *Cluster) RunOperator(ctx context.Context, binary string, shard Workload, flags ...string) (*OperatorReplica, error) {
	metricsPort, err := FreePort()
	if err != nil {
		return nil, err
	}
	probePort, err := FreePort()
	if err != nil {
		return nil, err
	}
	name := fmt.Sprintf("%s-%d", shard.Name, probePort)
	err = c.Run(ctx, Command{
		Name: name,
		Path: binary,
		// Of a flag that is given twice, the last counts.
		Args: slices.Concat(shard.Args, []string{
			"--kubeconfig=" + shard.Kubeconfig,
			"--metrics-bind-address=" + loopback(metricsPort),
			"--health-probe-bind-address=" + loopback(probePort),
			// A loaded machine can starve a leader for longer than the default allows.
			"--leader-elect-lease-duration=60s",
		}, flags),
		// Its memory is measured, so it collects garbage as it does in a pod.
		Env:   []string{"POD_NAMESPACE=" + OperatorNamespace, "GOGC="},
		Ready: answersOK(http.DefaultClient, "http://"+loopback(probePort)+"/readyz"),
	})
	if err != nil {
		return nil, err
	}
	return &OperatorReplica{Process: c.Process(name), MetricsURL: "http://" + loopback(metricsPort) + "/metrics"}, nil
}

// FreeOperatorLease spares the successor of a killed operator, one without shards, from waiting out its Lease.
func (c *Cluster) FreeOperatorLease(ctx context.Context) error {
	return client.IgnoreNotFound(c.Client.Delete(ctx, &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: OperatorNamespace, Name: "driftline"}}))
}

const clusterTarget = `
apiVersion: driftline.dev/v1alpha1
kind: ClusterTarget
metadata: {namespace: %q, name: %[2]q}
spec: {kubeconfigSecretRef: {name: %[2]q}}`

// AddTarget creates a ClusterTarget and a Secret of the same name, which holds the kubeconfig file.
func (c *Cluster) AddTarget(ctx context.Context, namespace, name, kubeconfig string) error {
	content, err := os.ReadFile(kubeconfig)
	if err != nil {
		return err
	}
	if err := c.EnsureNamespace(ctx, namespace); err != nil {
		return err
	}
	err = c.ApplyObject(ctx, &corev1.Secret{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{v1alpha1.KubeconfigLabel: "true"}},
		Data:       map[string][]byte{"value": content},
	})
	if err != nil {
		return err
	}
	return c.Apply(ctx, fmt.Sprintf(clusterTarget, namespace, name))
}
