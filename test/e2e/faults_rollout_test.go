//go:build faults

package e2e

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
)

const apiNodes = 4

// heldRollout is a pool whose old Nodes Karpenter may take only as the test releases them.
type heldRollout struct {
	nodePool

	old      nodeClaims
	released int
	// generation is that of the edit.
	generation   int64
	driftedSince *metav1.Time
	wait         *invocation
}

func (s *faultScene) rollouts() []*heldRollout { return []*heldRollout{s.api, s.workers} }

// createPools gives names by which the claims that matter most are on the last page of a list.
func (s *faultScene) createPools() {
	t, ctx := s.t, s.t.Context()
	s.api = &heldRollout{nodePool: createPool(t, s.cluster, "api", fmt.Sprintf(`{replicas: %d}`, apiNodes))}
	s.workers = &heldRollout{nodePool: createPool(t, s.cluster, "workers", podDriven)}
	createPool(t, s.cluster, baitPool)

	// There is no scheduler to say that the pod does not fit.
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: "pending"},
		Spec:       corev1.PodSpec{NodeSelector: s.workers.nodeSelector, Containers: []corev1.Container{{Name: "app", Image: "app"}}},
	}
	s.workers.awaitCondition("Ready", metav1.ConditionTrue)
	must(t, s.cluster.Client.Create(ctx, pod))
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: corev1.PodReasonUnschedulable}}
	must(t, s.cluster.Client.Status().Update(ctx, pod))
	s.workers.awaitClaims(1, "Launched")
	must(t, s.cluster.Client.Delete(ctx, pod))
}

func (s *faultScene) beginRollout() {
	s.api.old, s.workers.old = s.api.awaitClaims(apiNodes, "Initialized"), s.workers.awaitClaims(1, "Initialized")
	for _, r := range s.rollouts() {
		// No settling time hides a wrong verdict.
		r.annotate(`driftline.dev/settle: 0s`)
		for _, claim := range r.old {
			r.hold(claim, `"true"`)
		}
	}
	for _, r := range s.rollouts() {
		r.await("RolledOut=True")
		r.edit(nextRelease)
		r.generation = r.await().Generation
		s.watchGates(r)
		r.wait = start(s.t, s.addRoute("wait "+r.name).kubeconfig, "wait", r.name)
		s.watchExit(r)
	}
	for _, r := range s.rollouts() {
		s.noteDriftedSince(r)
		s.watchDriftedSince(r)
		r.wait.awaitOutput(r.name)
	}
	s.watchFirstDrifted()
	s.awaitRecovery()
}

// noteDriftedSince waits for Karpenter's marks, since the operator takes their time if it is earlier than its own.
func (s *faultScene) noteDriftedSince(r *heldRollout) {
	marked := r.awaitClaims(len(r.old), "Drifted")
	s.await("the time of the drift", func(context.Context) error {
		r.driftedSince = r.awaitReport("Drifted=True").Status.DriftedSince
		for _, claim := range marked {
			if at := meta.FindStatusCondition(claim.Status.Conditions, "Drifted").LastTransitionTime; r.driftedSince == nil || at.Before(r.driftedSince) {
				return fmt.Errorf("it is %v, and %s was marked at %s", r.driftedSince, claim.Name, at)
			}
		}
		return nil
	})
}

func (r *heldRollout) hold(claim karpenterObject, value string) {
	must(r.t, r.cluster.Patch(r.t.Context(), node(claim.Status.NodeName), annotation(doNotDisruptAnnotation, value)))
}

// release lets Karpenter have that many of the old Nodes in all.
func (r *heldRollout) release(count int) {
	for ; r.released < count; r.released++ {
		r.hold(r.old[r.released], "null")
	}
}

func (s *faultScene) finishRollout() {
	s.logf("%d of %d old claims of %s are left", len(s.api.claims().among(s.api.old)), apiNodes, s.api.name)
	for _, r := range s.rollouts() {
		r.release(len(r.old))
	}
	for _, r := range s.rollouts() {
		r.awaitRemaining(r.old, 0)
		r.wait.requireExit(exitYes)
		r.await("RolledOut=True")
		r.awaitReport("RolledOut=True")
	}
	s.logf("the gates are open")
}

// oldClaimLeft names an old claim that exists now, and so existed when whatever was just seen was written.
func (r *heldRollout) oldClaimLeft(ctx context.Context) string {
	for _, claim := range r.old {
		exists := false
		// It fails only when the test is ending.
		_ = lab.Await(ctx, "the API server", func(ctx context.Context) error {
			err := r.cluster.Client.Get(ctx, client.ObjectKey{Name: claim.Name}, nodeClaim(claim.Name))
			exists = err == nil
			return client.IgnoreNotFound(err)
		})
		if exists {
			return claim.Name
		}
	}
	return ""
}
