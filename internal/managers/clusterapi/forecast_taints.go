package clusterapi

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/drain"
)

// taintedTemplate has the places where a Machine template and a kubeadm config template declare taints.
type taintedTemplate struct {
	Template struct {
		Spec struct {
			Taints []corev1.Taint `json:"taints"`
			Join   struct {
				Registration struct {
					Taints []corev1.Taint `json:"taints"`
				} `json:"nodeRegistration"`
			} `json:"joinConfiguration"`
		} `json:"spec"`
	} `json:"template"`
}

// predictTaints warns of the pods that do not tolerate a taint that a plan adds. They are no blocker, since Cluster API
// evicts a pod whether or not it fits elsewhere.
func (a *assessment) predictTaints() {
	g := a.groups(a.Kind).Get(a.Namespace, a.Name)
	if g == nil || a.workloads == nil || !a.planned.own.Changed() {
		return
	}
	taints, err := a.plannedTaints(g)
	if err != nil {
		a.Note("its taints were not compared with its pods: %v", err)
	}
	if len(taints) == 0 {
		return
	}
	pods, _ := a.workloads.Load(false)
	nodes, _ := builtin.Nodes.Peek(a.request.Workload) // The node groups of that cluster report an error.
	var repelled []drain.Repelled
	for _, m := range a.members {
		if node := nodes.Get("", m.Node); node != nil {
			repelled = append(repelled, drain.RepelledPods(pods, node, taints)...)
		}
	}
	a.PlanWarnings = append(a.PlanWarnings, drain.TaintWarnings(repelled)...)
}

// plannedTaints returns the taints that the edited pool would give a new Node.
func (a *assessment) plannedTaints(g *machineGroup) ([]corev1.Taint, error) {
	var own struct {
		Spec taintedTemplate `json:"spec"`
	}
	if err := kube.Unmarshal(a.planned.own.JSON, &own); err != nil {
		return nil, err
	}
	var bootstrap taintedTemplate
	if config, _ := a.provider(g.template().Bootstrap.ConfigRef); config != nil && len(config.Spec) > 0 {
		if err := kube.Unmarshal(config.Spec, &bootstrap); err != nil {
			return nil, err
		}
	}
	return slices.Concat(own.Spec.Template.Spec.Taints, bootstrap.Template.Spec.Join.Registration.Taints), nil
}
