package clusterapi

import (
	"errors"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
)

const (
	kindDrainRule = "MachineDrainRule"
	drainLabel    = apiGroup + "/drain"

	// A pod with neither behavior is evicted.
	behaviorSkip = "Skip"
	behaviorWait = "WaitCompleted"
)

// drainRule is a MachineDrainRule. It leaves out the order, which changes when a pod is evicted but not whether.
type drainRule struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		Drain struct {
			Behavior string `json:"behavior"`
		} `json:"drain"`
		Machines []machineTerm `json:"machines"`
		Pods     []podTerm     `json:"pods"`
	} `json:"spec"`
}

type machineTerm struct {
	Machine ruleSelector `json:"selector"`
	Cluster ruleSelector `json:"clusterSelector"`
}

type podTerm struct {
	Pod       ruleSelector `json:"selector"`
	Namespace ruleSelector `json:"namespaceSelector"`
}

var (
	drainRules       = kube.Custom[drainRule](optional(coreSpec(kindDrainRule, nil)), nil)
	rulesByNamespace = kube.NewIndex(func(r *drainRule) string { return r.Namespace })
)

// ruleSelector is a label selector that matches everything when it is absent.
type ruleSelector struct {
	requirements labels.Requirements
	invalid      bool
}

// UnmarshalJSON implements json.Unmarshaler.
func (s *ruleSelector) UnmarshalJSON(data []byte) error {
	var written metav1.LabelSelector
	if err := kube.Unmarshal(data, &written); err != nil {
		return err
	}
	selector, err := metav1.LabelSelectorAsSelector(&written)
	s.invalid = err != nil
	if !s.invalid {
		s.requirements, _ = selector.Requirements()
	}
	return nil
}

func (s ruleSelector) matches(set labels.Set) bool {
	return !slices.ContainsFunc(s.requirements, func(r labels.Requirement) bool { return !r.Matches(set) })
}

func (r *drainRule) invalid() bool {
	return slices.ContainsFunc(r.Spec.Machines, func(t machineTerm) bool { return t.Machine.invalid || t.Cluster.invalid }) ||
		slices.ContainsFunc(r.Spec.Pods, func(t podTerm) bool { return t.Pod.invalid || t.Namespace.invalid })
}

// namespaceRules returns the rules of the pool's namespace by name, the order in which Cluster API tries them.
func (a *assessment) namespaceRules() []*drainRule {
	rules, err := drainRules.Peek(a.view)
	if err != nil && !errors.Is(err, kube.ErrNotInstalled) {
		a.Note("MachineDrainRules were not checked, so every pod is taken to be evicted: %v", err)
	}
	return rules.By(rulesByNamespace, a.Namespace)
}

// invalidRuleBlockers returns the rules with an invalid selector. One fails the drain of every Machine of its namespace.
func (a *assessment) invalidRuleBlockers() (blockers []pool.Blocker) {
	for _, rule := range a.namespaceRules() {
		if rule.invalid() {
			blockers = append(blockers, pool.Blocker{
				Reason: pool.Drain, ObjectKind: kindDrainRule, Object: rule.Key().String(), Clears: pool.Never,
				Message: "MachineDrainRule " + rule.Key().String() + " has an invalid selector, so no Machine of its namespace can be drained.",
				Fix:     "Correct the selector, or delete the rule.",
			})
		}
	}
	return blockers
}

// rulesFor returns the rules that apply to a Machine.
func (a *assessment) rulesFor(m *machine) []*drainRule {
	var clusterLabels labels.Set
	if a.cluster != nil {
		clusterLabels = a.cluster.Labels
	}
	return slices.DeleteFunc(a.namespaceRules(), func(rule *drainRule) bool {
		return len(rule.Spec.Machines) > 0 && !slices.ContainsFunc(rule.Spec.Machines, func(t machineTerm) bool {
			return t.Machine.matches(m.Labels) && t.Cluster.matches(clusterLabels)
		})
	})
}

// drainBehavior returns what a drain does with a pod, and the label or rule that says so. The label outranks the rules.
func (a *assessment) drainBehavior(pod *builtin.Pod, rules []*drainRule) (behavior, source string) {
	for _, behavior := range []string{behaviorSkip, behaviorWait} {
		if strings.EqualFold(strings.Replace(pod.Labels[drainLabel], "-", "", 1), behavior) {
			return behavior, "the label " + drainLabel
		}
	}
	for _, rule := range rules {
		if len(rule.Spec.Pods) == 0 || slices.ContainsFunc(rule.Spec.Pods, func(t podTerm) bool {
			return t.Pod.matches(pod.Labels) && a.selectsNamespace(rule, t.Namespace, pod.Namespace)
		}) {
			return rule.Spec.Drain.Behavior, kindDrainRule + " " + rule.Key().String()
		}
	}
	return "", ""
}

// selectsNamespace reads the workload cluster's Namespaces only for a selector that goes by more than their names.
func (a *assessment) selectsNamespace(rule *drainRule, selector ruleSelector, name string) bool {
	if !slices.ContainsFunc(selector.requirements, func(r labels.Requirement) bool { return r.Key() != corev1.LabelMetadataName }) {
		return selector.matches(labels.Set{corev1.LabelMetadataName: name})
	}
	namespaces, err := builtin.Namespaces.Peek(a.request.Workload)
	if namespace := namespaces.Get("", name); namespace != nil {
		return selector.matches(namespace.Labels)
	}
	if err == nil {
		err = errors.New("the Namespaces of some pods were not found")
	}
	a.Note("MachineDrainRule %s selects namespaces by their labels, and was not applied: %v", rule.Key(), err)
	return false
}

// podBlockers returns the pods and PDBs that hold, or would hold, the drain of a Machine. It needs the workload cluster.
// With required, the pool is Unknown if they cannot be read.
func (a *assessment) podBlockers(m *member, required bool) (blockers []pool.Blocker) {
	pods := a.workloads.PodsToEvict(m.Node, required)
	if len(pods) == 0 {
		return nil
	}
	rules := a.rulesFor(m.machine)
	var evicted []*builtin.Pod
	for _, pod := range pods {
		switch behavior, source := a.drainBehavior(pod, rules); behavior {
		case behaviorSkip:
		case behaviorWait:
			key := pod.Key().String()
			blockers = append(blockers, pool.Blocker{
				Reason: pool.Drain, ObjectKind: "Pod", Object: key, Clears: pool.Maybe,
				Message: "Pod " + key + " must complete before its node can go.", Fix: "Let it finish, or change " + source + ".",
			})
		default:
			evicted = append(evicted, pod)
		}
	}
	return append(blockers, a.workloads.EvictionBlockers(evicted)...)
}

func optional(spec kube.Spec) kube.Spec {
	spec.Optional = true
	return spec
}
