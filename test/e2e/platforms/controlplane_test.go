//go:build platforms

package platforms

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab/capi"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestControlPlaneUpgrade(t *testing.T) {
	t.Parallel()
	workers := harness.MachineDeployment("workers", 2)
	c := bringUpTopology(t, "upgrade", workers)
	harness.UpgradeCheck(t, c.Management.Kubeconfig, harness.ExitYes, "--to", harness.NewVersion, c.Name, "-n", c.Namespace)

	expectAllDrifted := func(when string) {
		for _, pool := range c.pools {
			expectDrift(t, when, c.explain(pool), c.original[pool.Name], "Version", "Version")
		}
	}
	var controlPlaneWait, workersWait *harness.Invocation
	c.whileFrozen(func() {
		c.setVersion(harness.NewVersion)
		expectAllDrifted("while only the Cluster has the new version")
		controlPlaneWait, workersWait = c.startWait(controlPlane), c.startWait(workers)

		harness.Must(t, c.Management.ClusterAPI().Thaw())
		c.AwaitObject(controlPlane.Kind, controlPlane.Name, "to be given the new version", func(o capi.Object) bool { return o.Spec.Version == harness.NewVersion })
		expectAllDrifted("while the control plane's controller has not seen it")
	})

	c.requireReplaced(controlPlaneWait, controlPlane, harness.NewVersion)
	c.requireReplaced(workersWait, workers, harness.NewVersion)
	c.expectSettled("after the upgrade")
}

func TestStalledControlPlane(t *testing.T) {
	t.Parallel()
	workers := harness.MachineDeployment("workers", 1)
	c := bringUpTopology(t, "stalled", workers)
	machine := c.machines(controlPlane)[0]
	c.setAPIServerStatus(machine, crashLooping)
	c.awaitAPIServerUnhealthy(machine)

	var wait *harness.Invocation
	c.whileFrozen(func() {
		c.setVersion(harness.NewVersion)
		expectDrift(t, "before the controllers have reacted", c.explain(controlPlane), []string{machine.Name}, "Version", "Version")
		wait = c.startWait(controlPlane)
	})

	c.awaitRefusal("CrashLoopBackOff")
	c.AwaitObserved(controlPlane)
	c.expectUntouched(controlPlane)
	stalled := c.explain(controlPlane)
	if blocker := harness.RequireBlocked(t, stalled, 1, "Preflight"); !strings.Contains(blocker.Message, "CrashLoopBackOff") {
		t.Errorf("the blocker does not say how the API server fails: %+v", blocker)
	}
	harness.RequireBlocked(t, c.explain(workers), 1, "Topology")
	c.Run(harness.ExitNo, "wait", controlPlane.Name, "--settle", "0s", "--stall-timeout", "1s").ExpectOutput("CrashLoopBackOff")
	wait.RequireRunning("while the control plane is stalled")

	// If that was all that held the upgrade, it now goes through.
	c.setAPIServerStatus(machine, running)
	c.requireReplaced(wait, controlPlane, harness.NewVersion)
}

// Statuses of a static pod, as a kubelet would report them.
const (
	running      = `{"conditions": [{"type": "Ready", "status": "True"}], "containerStatuses": null}`
	crashLooping = `{"conditions": [{"type": "Ready", "status": "False"}], "containerStatuses": [{
		"name": "kube-apiserver", "state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": {"terminated": {"exitCode": 1}}}]}`
)

// setAPIServerStatus patches the Machine's kube-apiserver pod. An in-memory API server has no status subresource.
func (c topology) setAPIServerStatus(machine capi.Object, status string) {
	c.t.Helper()
	workload, err := c.WorkloadClient(c.t.Context())
	harness.Must(c.t, err)
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: "kube-apiserver-" + machine.Status.NodeRef.Name}}
	harness.Must(c.t, workload.Patch(c.t.Context(), pod, client.RawPatch(types.MergePatchType, []byte(`{"status": `+status+`}`))))
}

// awaitAPIServerUnhealthy waits until the control plane's controller has noticed the Machine's failing API server.
// A change of a pod does not wake that controller, so each look also touches the KubeadmControlPlane.
func (c topology) awaitAPIServerUnhealthy(machine capi.Object) {
	c.t.Helper()
	looks := 0
	labtest.Eventually(c.t, "the Machine to report its API server", func(ctx context.Context) error {
		current, err := c.Get(ctx, capi.Machine, machine.Name)
		if err != nil || current.Condition("APIServerPodHealthy").Status == metav1.ConditionFalse {
			return err
		}
		looks++
		c.PatchObject(controlPlane.Kind, controlPlane.Name, harness.Annotation("example.com/look", fmt.Sprintf(`"%d"`, looks)))
		return fmt.Errorf("it has %+v", current.Condition("APIServerPodHealthy"))
	})
}

// awaitRefusal waits for the Event with which the control plane's controller declines to add a Machine.
func (c topology) awaitRefusal(cause string) {
	c.t.Helper()
	labtest.Eventually(c.t, "the control plane to fail its preflight checks", func(ctx context.Context) error {
		var events corev1.EventList
		if err := c.Management.Client.List(ctx, &events, client.InNamespace(c.Namespace), client.MatchingFields{"reason": "ControlPlaneUnhealthy"}); err != nil {
			return err
		}
		if !slices.ContainsFunc(events.Items, func(event corev1.Event) bool { return strings.Contains(event.Message, cause) }) {
			return errors.New("no Event names " + cause)
		}
		return nil
	})
}
