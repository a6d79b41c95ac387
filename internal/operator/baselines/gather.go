package baselines

import (
	"errors"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/operator/baselines/baseline"
	"driftline.dev/driftline/internal/operator/publish"
)

// gather gives each cluster's entry, and any doubt about the whole. ready is false while the status is to stand.
func (r *runner) gather() (clusters []v1alpha1.ClusterDrift, doubt publish.Verdict, ready bool) {
	results, doubt := r.results()
	if r.resuming && doubt.Reason == baseline.ReasonPending {
		return nil, doubt, false
	}
	now := time.Now()
	for _, name := range slices.Sorted(maps.Keys(results)) {
		result, previous := results[name], r.known[name]
		if result.Pending && r.resuming && r.object.Status.Truncated {
			// What was cut cannot stand in for a result.
			return nil, doubt, false
		}
		if t := r.targets[name]; result.Pending && t != nil && !t.moved && r.isOfThisGeneration(previous) {
			clusters = append(clusters, previous)
		} else {
			clusters = append(clusters, baseline.Cluster(name, previous, result, r.generation, now))
		}
	}
	return clusters, doubt, true
}

func (r *runner) isOfThisGeneration(c v1alpha1.ClusterDrift) bool {
	condition := meta.FindStatusCondition(c.Conditions, v1alpha1.ConditionDrifted)
	return condition != nil && condition.ObservedGeneration == r.generation
}

func (r *runner) results() (results map[string]baseline.Result, doubt publish.Verdict) {
	switch {
	case r.spec == nil:
		return r.allUnknown(r.refusal)
	case r.spec.Source.KubeFleet == nil:
		return r.targetResults()
	}
	switch found := r.placement.Load(); {
	case found == nil:
		return r.allUnknown(publish.Unknown(baseline.ReasonPending, "the placement has not been read yet"))
	case found.err != nil:
		return r.allUnknown(publish.Unknown(baseline.ReasonNotCompared, found.err.Error()))
	default:
		return found.members, doubt
	}
}

func (r *runner) targetResults() (results map[string]baseline.Result, doubt publish.Verdict) {
	results = make(map[string]baseline.Result, len(r.targets))
	for name, t := range r.targets {
		results[name] = baseline.Result{Pending: true}
		if result := t.result.Load(); result != nil {
			results[name] = *result
		}
	}
	if r.selectorErr != nil {
		doubt = publish.Unknown(baseline.ReasonNoTargets, r.selectorErr.Error())
	}
	return results, doubt
}

// allUnknown keeps the known clusters listed, for the sake of their first-drifted times.
func (r *runner) allUnknown(why publish.Verdict) (map[string]baseline.Result, publish.Verdict) {
	results := make(map[string]baseline.Result, len(r.known))
	for name := range r.known {
		results[name] = baseline.Result{Err: errors.New(why.Message), Pending: why.Reason == baseline.ReasonPending}
	}
	return results, why
}
