package ignore

import (
	"encoding/json"
	"fmt"
	"reflect"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/resources/diff"
)

// FromBaseline returns the rules of a Baseline, or why one of them is invalid.
func FromBaseline(baseline *v1alpha1.Baseline) ([]diff.Rule, error) {
	applied := lastApplied(baseline)
	var rules []diff.Rule
	for i, stored := range baseline.Spec.Ignore {
		// Client-side kubectl apply removes nulls before it sends an object, but records them in its annotation.
		if i < len(applied) && len(stored.Blank) == 0 && sameValues(stored, applied[i]) {
			stored = applied[i]
		}
		rule, err := diff.RuleSpec(stored).Compile(fmt.Sprintf("spec.ignore[%d]", i))
		if err != nil {
			return nil, err
		}
		rules = append(rules, rule)
	}
	return rules, nil
}

// lastApplied returns the rules as kubectl apply last read them, or nil if that is not recorded.
func lastApplied(baseline *v1alpha1.Baseline) []v1alpha1.IgnoreRule {
	var applied struct {
		Spec ruleList[v1alpha1.IgnoreRule] `json:"spec"`
	}
	if json.Unmarshal([]byte(baseline.Annotations[corev1.LastAppliedConfigAnnotation]), &applied) != nil {
		return nil
	}
	return applied.Spec.Ignore
}

func sameValues(a, b v1alpha1.IgnoreRule) bool {
	a.Blank, b.Blank = nil, nil
	return reflect.DeepEqual(a, b)
}
