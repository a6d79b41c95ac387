package clusterapi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/version"
)

// providerRules say where a provider's kind departs from Cluster API's contract, or adds to it. The zero value is a
// kind that follows the contract alone.
type providerRules struct {
	// minorOnly is set where the cloud picks the patch version.
	minorOnly bool
	// product names what the kind's versions are versions of, if that is not Kubernetes.
	product string

	// The rules below are for control planes.

	// declared finds the version where spec.version is empty.
	declared func(*controlPlane) string
	// versionOptional is set where the cloud chooses the version if none is declared.
	versionOptional bool
	// running finds the version where status.version may be wrong.
	running func(*controlPlane) string
	// enforcesVersion is set for a hosted control plane that only its own controller upgrades, so that a version above
	// the spec is a downgrade under way.
	enforcesVersion bool
	// versionsWorkers is set where the control plane's version is also that of pools that declare none.
	versionsWorkers bool
	// defaultBuild is what the controller appends to a version that names no build.
	defaultBuild string
	// kubeletLabel is set where Machines may run no kubelet. It marks those that do.
	kubeletLabel string
	// machineConfig returns the part of the spec that each Machine's bootstrap config must equal, and its path.
	machineConfig func(*controlPlane) (path string, config jsontext.Value)
	// hooks are the deletion hooks that the controller itself puts on every Machine, and removes.
	hooks []string
	// inPlaceFields are the paths under spec whose edit replaces no Machine.
	inPlaceFields []string

	// The rules below are for the infrastructure of other pools.

	// imageSpec is the path of the fields that choose the image, for a kind whose image is otherwise picked as its
	// control plane's version is.
	imageSpec string
	// neverDowngrades is set where the cloud may upgrade instances past their spec, and the provider leaves them there.
	neverDowngrades bool
	// followsAutoUpgrade is set where the pool takes the higher of its own version and autoUpgradeVersion.
	followsAutoUpgrade bool
	// updating is the condition, and its status, with which the provider says that it is changing instances.
	updating kube.Condition
}

// providers has the rules by kind.
var providers = map[string]providerRules{
	"KubeadmControlPlane": {hooks: []string{"kcp-cleanup"}, inPlaceFields: []string{
		"kubeadmConfigSpec.clusterConfiguration.dns",
		"kubeadmConfigSpec.clusterConfiguration.controlPlaneEndpoint",
		"kubeadmConfigSpec.clusterConfiguration.apiServer.timeoutForControlPlane",
		"kubeadmConfigSpec.initConfiguration.timeouts.controlPlaneComponentHealthCheckSeconds",
		"kubeadmConfigSpec.joinConfiguration.timeouts.controlPlaneComponentHealthCheckSeconds",
		"kubeadmConfigSpec.joinConfiguration.discovery",
	}},

	// EKS and ROSA
	"AWSManagedControlPlane": {minorOnly: true, versionOptional: true},
	"AWSManagedMachinePool":  {minorOnly: true, neverDowngrades: true},
	"AWSMachinePool":         {imageSpec: ".awsLaunchTemplate"},
	"AWSMachineTemplate":     {imageSpec: ".template.spec"},
	"ROSAControlPlane":       {product: "OpenShift"},
	"ROSAMachinePool":        {product: "OpenShift", updating: kube.Condition{Type: "RosaMachinePoolUpgrading", Status: "True"}},

	// AKS and Azure's scale sets
	"AzureManagedControlPlane":    {running: aksVersion},
	"AzureManagedMachinePool":     {followsAutoUpgrade: true, neverDowngrades: true},
	"AzureASOManagedControlPlane": {declared: embeddedAKSVersion, versionOptional: true},
	"AzureASOManagedMachinePool":  {neverDowngrades: true},
	"AzureMachinePool":            {updating: kube.Condition{Type: "ScaleSetModelUpdated", Status: "False"}},

	// GKE
	"GCPManagedControlPlane": {
		declared: func(c *controlPlane) string { return c.Spec.ControlPlaneVersion }, versionOptional: true,
		running: func(c *controlPlane) string { return cmp.Or(c.Status.Version, c.Status.CurrentVersion) },
	},
	"GCPManagedMachinePool": {updating: kube.Condition{Type: "GKEMachinePoolUpdating", Status: "True"}},

	"TalosControlPlane": {
		machineConfig: func(c *controlPlane) (string, jsontext.Value) {
			return "controlPlaneConfig.controlplane", c.Spec.ControlPlaneConfig.ControlPlane
		},
		inPlaceFields: []string{"controlPlaneConfig.init"},
	},
	"K0sControlPlane":       {defaultBuild: "k0s.0", kubeletLabel: "k0smotron.io/control-plane-worker-enabled", hooks: []string{"kcp-cleanup"}},
	"K0smotronControlPlane": {enforcesVersion: true},
	"KamajiControlPlane":    {enforcesVersion: true},
	"RKE2ControlPlane":      {hooks: []string{"rke2-cleanup", "rke2-lb-exclusion"}},
	// Rancher
	"RKEControlPlane": {declared: func(c *controlPlane) string { return c.Spec.KubernetesVersion }, versionsWorkers: true},
}

// providerSpec is the fields of a control plane's spec that are in no contract.
type providerSpec struct {
	ControlPlaneVersion string `json:"controlPlaneVersion"`
	KubernetesVersion   string `json:"kubernetesVersion"`
	// Talos has the first, and RKE2's v1beta1 the second.
	InfrastructureTemplate ref `json:"infrastructureTemplate"`
	InfrastructureRef      ref `json:"infrastructureRef"`
	ControlPlaneConfig     struct {
		ControlPlane jsontext.Value `json:"controlplane"`
	} `json:"controlPlaneConfig"`
	AutoUpgradeProfile struct {
		Channel string `json:"upgradeChannel"`
	} `json:"autoUpgradeProfile"`
	// Resources has another shape for each provider that uses the name.
	Resources         jsontext.Value `json:"resources"`
	ImageLookupFormat string         `json:"imageLookupFormat"`
	ImageLookupOrg    string         `json:"imageLookupOrg"`
	ImageLookupBaseOS string         `json:"imageLookupBaseOS"`
}

// providerStatus is the fields of a control plane's status that are in no contract.
type providerStatus struct {
	AutoUpgradeVersion string `json:"autoUpgradeVersion"`
	CurrentVersion     string `json:"currentVersion"`
}

// imageFields are those with which AWS's kinds choose an image of their own.
var imageFields = []string{".ami.id", ".imageLookupFormat", ".imageLookupOrg", ".imageLookupBaseOS"}

// aksVersion works round status.version, which is a copy of the spec. autoUpgradeVersion is the real version while a
// channel upgrades Kubernetes, and keeps its last value once the channel is turned off.
func aksVersion(c *controlPlane) string {
	if slices.Contains([]string{"", "none", "node-image"}, c.Spec.AutoUpgradeProfile.Channel) {
		return higherVersion(c.Status.Version, c.Status.AutoUpgradeVersion)
	}
	return cmp.Or(c.Status.AutoUpgradeVersion, c.Status.Version)
}

// embeddedAKSVersion returns the version of the ManagedCluster among the Azure Service Operator resources in the spec.
func embeddedAKSVersion(c *controlPlane) string {
	var resources []struct {
		Kind string `json:"kind"`
		Spec struct {
			Version string `json:"kubernetesVersion"`
		} `json:"spec"`
	}
	_ = json.Unmarshal(c.Spec.Resources, &resources) // It fails if the field is absent, and then nothing is declared.
	for _, resource := range resources {
		if resource.Kind == "ManagedCluster" {
			return resource.Spec.Version
		}
	}
	return ""
}

// higherVersion returns other only if first is empty or is known to be lower.
func higherVersion(first, other string) string {
	x, xErr := version.Parse(first)
	y, yErr := version.Parse(other)
	if first == "" || xErr == nil && yErr == nil && x.Compare(y) < 0 {
		return other
	}
	return first
}

func (c *controlPlane) rules() providerRules { return providers[c.Kind] }

// declaredVersion is empty if the control plane has none in a field that we know.
func (c *controlPlane) declaredVersion() string {
	if find := c.rules().declared; find != nil {
		return cmp.Or(c.Spec.Version, find(c))
	}
	return c.Spec.Version
}

// reportedVersions returns what the control plane says that it runs, oldest first.
func (c *controlPlane) reportedVersions() []version.Count {
	running := c.Status.Version
	if find := c.rules().running; find != nil {
		running = find(c)
	}
	switch {
	case len(c.Status.Versions) > 0:
		return c.Status.Versions
	case running != "":
		return []version.Count{{Version: running}}
	}
	return nil
}

// withBuilds completes a Machine's version and its control plane's as the controller does before it compares them.
func (r providerRules) withBuilds(own, declared string) (string, string) {
	if r.defaultBuild == "" || own == "" {
		return own, declared
	}
	release, build, _ := strings.Cut(declared, "+")
	build = "+" + cmp.Or(build, r.defaultBuild)
	if !strings.Contains(own, "+") {
		own += build
	}
	return own, release + build
}

// isOwnHook reports whether a control plane's controller has put a deletion hook on its own Machine. Providers that are
// not in the table follow kubeadm's convention: a pre-terminate hook named for cleanup, with no owner as its value.
func (m *machine) isOwnHook(annotation string) bool {
	phase, name, _ := strings.Cut(annotation, "/")
	return slices.Contains(providers[m.Controller().Kind].hooks, name) ||
		m.inControlPlane() && strings.HasPrefix(phase, "pre-terminate.") && strings.HasSuffix(name, "-cleanup") && m.Annotations[annotation] == ""
}
