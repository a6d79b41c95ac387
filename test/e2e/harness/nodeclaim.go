package harness

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab/labtest"
)

// NodeClaims is a list of NodeClaims as they were when read.
type NodeClaims []KarpenterObject

// With returns the claims for which the condition is True.
func (claims NodeClaims) With(condition string) NodeClaims {
	return slices.DeleteFunc(slices.Clone(claims), func(claim KarpenterObject) bool { return !claim.Is(condition) })
}

// Among returns the claims that are also in others.
func (claims NodeClaims) Among(others NodeClaims) NodeClaims {
	names := others.Names()
	return slices.DeleteFunc(slices.Clone(claims), func(claim KarpenterObject) bool { return !slices.Contains(names, claim.Name) })
}

// Names returns the names, sorted.
func (claims NodeClaims) Names() []string {
	var names []string
	for _, claim := range claims {
		names = append(names, claim.Name)
	}
	slices.Sort(names)
	return names
}

// Claims lists the pool's NodeClaims.
func (p NodePool) Claims() NodeClaims {
	p.T.Helper()
	raw := &unstructured.UnstructuredList{}
	raw.SetAPIVersion("karpenter.sh/v1")
	raw.SetKind("NodeClaimList")
	Must(p.T, p.Cluster.Client.List(p.T.Context(), raw, client.MatchingLabels{poolLabel: p.Name}))
	claims := make(NodeClaims, len(raw.Items))
	for i, item := range raw.Items {
		Must(p.T, runtime.DefaultUnstructuredConverter.FromUnstructured(item.Object, &claims[i]))
	}
	return claims
}

// AwaitClaims waits until exactly count claims have the condition, and returns those.
func (p NodePool) AwaitClaims(count int, condition string) NodeClaims {
	p.T.Helper()
	var matching NodeClaims
	labtest.Eventually(p.T, fmt.Sprintf("%d claims of pool %s to be %s", count, p.Name, condition), func(context.Context) error {
		claims := p.Claims()
		if matching = claims.With(condition); len(matching) != count {
			return fmt.Errorf("%d of %d are", len(matching), len(claims))
		}
		return nil
	})
	return matching
}

// AwaitSize waits until the pool has exactly count claims, all initialized and none being deleted.
// After a replacement, a static pool can be above or below its size for a while.
func (p NodePool) AwaitSize(count int) {
	p.T.Helper()
	labtest.Eventually(p.T, fmt.Sprintf("pool %s to have just %d working claims", p.Name, count), func(context.Context) error {
		claims := p.Claims()
		working := slices.DeleteFunc(claims.With("Initialized"), func(claim KarpenterObject) bool { return claim.DeletionTimestamp != nil })
		if len(claims) != count || len(working) != count {
			return fmt.Errorf("%d of %d work", len(working), len(claims))
		}
		return nil
	})
}

// AwaitRemaining waits until only count of the old claims still exist.
func (p NodePool) AwaitRemaining(old NodeClaims, count int) {
	p.T.Helper()
	labtest.Eventually(p.T, fmt.Sprintf("%d old claims to remain in pool %s", count, p.Name), func(context.Context) error {
		if left := p.Claims().Among(old); len(left) != count {
			return fmt.Errorf("%v remain", left.Names())
		}
		return nil
	})
}

// NodeClaim names a NodeClaim, for a call to a client.
func NodeClaim(name string) *unstructured.Unstructured {
	return Object("karpenter.sh/v1", "NodeClaim", name)
}
