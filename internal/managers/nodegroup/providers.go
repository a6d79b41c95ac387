package nodegroup

import (
	"slices"
	"strings"

	"driftline.dev/driftline/internal/kube/builtin"
)

// provider is what is particular to one provider's node groups. The zero provider stands for any other.
type provider struct {
	// poolLabels name a Node's group.
	poolLabels []string
	// distribution is set for a provider that has no pool label. Its Nodes are known by their build, and grouped by role.
	distribution string
	// build is the part of a kubelet's version that comes before the number of the vendor's build.
	build string
	// replaces is set if the provider changes a Node only by launching another from the group's present spec.
	replaces bool
	// templateLabel and imageLabel say what a Node was launched from.
	templateLabel, imageLabel string
	// hardware is a word in an image's name that depends on the machine, as its architecture does.
	hardware string
}

// providers are tried in order.
var providers = []provider{
	{
		poolLabels: []string{"eks.amazonaws.com/nodegroup"}, replaces: true,
		templateLabel: "eks.amazonaws.com/sourceLaunchTemplateVersion", imageLabel: "eks.amazonaws.com/nodegroup-image",
	},
	{poolLabels: []string{"alpha.eksctl.io/nodegroup-name"}, replaces: true},
	// GKE's build fixes the release of the image, and the label says only which kind of image it is.
	{poolLabels: []string{"cloud.google.com/gke-nodepool"}, replaces: true, build: "-gke.", imageLabel: "cloud.google.com/gke-os-distribution"},
	{poolLabels: []string{"kubernetes.azure.com/agentpool", "agentpool"}, replaces: true, imageLabel: "kubernetes.azure.com/node-image-version", hardware: "gen2"},
	{poolLabels: []string{"kops.k8s.io/instancegroup"}, replaces: true},
	{poolLabels: []string{"doks.digitalocean.com/node-pool", "doks.digitalocean.com/node-pool-id"}, replaces: true},
	{distribution: "rke2", build: "+rke2r"},
	{distribution: "k3s", build: "+k3s"},
}

func providerOf(node *builtin.Node) provider {
	for _, p := range providers {
		if firstLabel(node, p.poolLabels) != "" || p.distribution != "" && strings.Contains(node.KubeletVersion, p.build) {
			return p
		}
	}
	return provider{}
}

func firstLabel(node *builtin.Node, labels []string) string {
	if at := slices.IndexFunc(labels, func(label string) bool { return node.Labels[label] != "" }); at >= 0 {
		return node.Labels[labels[at]]
	}
	return ""
}

// machineController is a system that owns Nodes through objects that Driftline does not read.
type machineController struct {
	// id names the group of its Nodes, and name is for messages.
	id, name string
	// marks are the labels and annotations that it puts on a Node.
	marks []string
}

var machineControllers = []machineController{
	{"openshift", "OpenShift's Machine API", []string{"machine.openshift.io/machine"}},
	{"gardener", "Gardener's machine-controller-manager", []string{"node.gardener.cloud/machine-name", "node.machine.sapcloud.io/last-applied-anno-labels-taints"}},
	{"machine-controller", "Kubermatic's machine-controller", []string{"machine-controller/owned-by", "cluster.k8s.io/machine"}},
}

func machineControllerOf(node *builtin.Node) (machineController, bool) {
	for _, c := range machineControllers {
		if slices.ContainsFunc(c.marks, func(key string) bool { return node.Labels[key] != "" || node.Annotations[key] != "" }) {
			return c, true
		}
	}
	return machineController{}, false
}

// isVirtual reports whether a Node stands for a service that runs pods. It has no kubelet, and reports a constant version.
func isVirtual(node *builtin.Node) bool { return node.Labels["type"] == "virtual-kubelet" }
