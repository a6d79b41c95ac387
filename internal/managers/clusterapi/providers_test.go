package clusterapi

import (
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
)

// checked checks the result of one check, and a part of its detail.
func (r result) checked(name pool.CheckName, want pool.CheckResult, fragment string) result {
	r.t.Helper()
	for _, c := range r.Checks {
		if c.Name == name && c.Result == want && strings.Contains(c.Detail, fragment) {
			return r
		}
	}
	r.t.Errorf("want %s %s with %q, got %v", name, want, fragment, r.Checks)
	return r
}

// judgeTwice judges the objects, and requires the same state and changes from a snapshot of them.
func (f *fixture) judgeTwice() result {
	f.t.Helper()
	direct := f.judge()
	saved := f.judgeIn(f.view(f.snapshot().Take(func(v *kube.View) { f.judgeIn(v) })))
	if saved.State != direct.State || saved.open != direct.open || len(saved.Changes) != len(direct.Changes) || saved.Declared != direct.Declared {
		f.t.Errorf("the objects give %+v\nbut their snapshot gives %+v", direct.Verdict, saved.Verdict)
	}
	return direct
}

// as makes the fixture's control plane one of another kind.
func (f *fixture) as(kind string) *fixture {
	f.kind, f.pool["kind"] = kind, kind
	f.cluster.Set("spec: {controlPlaneRef: {kind: %s}}", kind)
	if f.a != nil {
		own(f.a, f.pool)
		own(f.b, f.pool)
	}
	return f
}

func TestChecksOfMachines(t *testing.T) {
	for name, build := range map[string]func(*testing.T) *fixture{"deployment": deployment, "control plane": kubeadm} {
		t.Run(name+" whose templates may not be read", func(t *testing.T) {
			f := build(t)
			f.forbid("VMTemplate")
			f.judge().settled().checked(pool.CheckClass, pool.Passed, "UpToDate condition").checked(pool.CheckVersion, pool.Passed, "v1.33.1").
				checked(pool.CheckObserved, pool.Passed, "generation 1").checked(pool.CheckImage, pool.NotApplicable, "Class")
		})
	}
	each(t, deployment, cases{
		"an unseen edit that replaces nothing": func(f *fixture) {
			f.unobserved(time.Second)
			if f.judge().is(pool.Current).checked(pool.CheckObserved, pool.Failed, "generation 2").checked(pool.CheckTemplate, pool.Passed, "MachineSet").open {
				f.t.Error("the gate is open")
			}
		},
		"no version": func(f *fixture) {
			f.template("version: null")
			f.set.Set("spec: {template: {spec: {version: null}}}")
			f.both("spec: {version: null}")
			f.judge().settled().checked(pool.CheckVersion, pool.NotApplicable, "no version")
			plane := f.controlPlane("RKEControlPlane", "cp").Set("spec: {version: null, kubernetesVersion: v1.33.1+rke2r1}")
			f.judgeTwice().settled().checked(pool.CheckVersion, pool.Passed, "v1.33.1+rke2r1")
			plane.Set("spec: {kubernetesVersion: v1.34.1+rke2r1}")
			f.judgeTwice().is(pool.Rolling).changed("Version kubeletVersion: v1.33.1 → v1.34.1+rke2r1")
		},
	})
	each(t, kubeadm, cases{
		"no declared version": func(f *fixture) {
			f.pool.Set("spec: {version: null}")
			f.judge().is(pool.Unknown).checked(pool.CheckVersion, pool.NotChecked, "spec.version")
		},
		"a bootstrap config that nobody judges": func(f *fixture) {
			f.as("OtherControlPlane").upToDate("Unknown", "").judge().is(pool.Unknown).checked(pool.CheckClass, pool.NotChecked, "bootstrap configs")
			f.pool.Set("status: {upToDateReplicas: 2}")
			f.judge().settled().checked(pool.CheckClass, pool.Passed, "count")
		},
		"an observed generation only on conditions": func(f *fixture) {
			f.pool.Set("metadata: {generation: 3}, status: {observedGeneration: null}").
				Condition("Available", "True", "observedGeneration: 2").Condition("Paused", "False", "observedGeneration: 3")
			f.judge().is(pool.Unknown).checked(pool.CheckObserved, pool.Failed, "generation 3")
			f.pool.Condition("ScalingUp", "False", "observedGeneration: 3")
			f.judge().settled().checked(pool.CheckObserved, pool.Passed, "generation 3")
		},
	})
}

func TestHostedVersions(t *testing.T) {
	const stable, embedded = "autoUpgradeProfile: {upgradeChannel: stable}", "version: null, resources: [{kind: ManagedCluster, spec: {kubernetesVersion: '1.34'}}]"
	for name, c := range map[string]struct {
		kind, spec, status string
		state              pool.State
		version            pool.CheckResult
		runs               string
	}{
		"a version that we cannot find":  {"HostedControlPlane", "version: null, release: v1.34.0", "version: v1.33.1", pool.Unknown, pool.NotChecked, "v1.33.1"},
		"GKE's old field":                {"GCPManagedControlPlane", "version: null, controlPlaneVersion: 1.34.1", "currentVersion: 1.33.5", pool.Rolling, pool.Failed, "v1.33.5"},
		"GKE on a release channel":       {"GCPManagedControlPlane", "version: null", "version: 1.33.5", pool.Current, pool.NotApplicable, "v1.33.5"},
		"AKS behind a status it copied":  {"AzureManagedControlPlane", stable, "version: v1.33.1, autoUpgradeVersion: v1.32.9", pool.Rolling, pool.Failed, "v1.32.9"},
		"AKS upgraded by its channel":    {"AzureManagedControlPlane", stable, "version: v1.33.1, autoUpgradeVersion: v1.34.2", pool.Current, pool.Passed, "v1.34.2"},
		"AKS with its channel since off": {"AzureManagedControlPlane", "", "version: v1.33.1, autoUpgradeVersion: v1.32.9", pool.Current, pool.Passed, "v1.33.1"},
		"AKS in an embedded resource":    {"AzureASOManagedControlPlane", embedded, "version: v1.33.7", pool.Rolling, pool.Failed, "v1.33.7"},
		"ROSA":                           {"ROSAControlPlane", "version: 4.19.7", "version: 4.19.7", pool.Current, pool.Passed, "OpenShift 4.19.7"},
		"ROSA upgrading":                 {"ROSAControlPlane", "version: 4.20.1", "version: 4.19.7", pool.Rolling, pool.Failed, "OpenShift 4.19.7"},
		"k0smotron's own resources":      {"K0smotronControlPlane", "resources: {limits: {cpu: 1}}", "version: v1.33.1+k0s.0", pool.Current, pool.Passed, "v1.33.1+k0s.0"},
		"Kamaji":                         {"KamajiControlPlane", "replicas: 2", "version: v1.33.1, replicas: 2, upToDateReplicas: 2", pool.Current, pool.Passed, "v1.33.1"},
		"Kamaji rolling its pods":        {"KamajiControlPlane", "replicas: 2", "version: v1.33.1, replicas: 3, upToDateReplicas: 1", pool.Unknown, pool.Passed, "v1.33.1"},
	} {
		t.Run(name, func(t *testing.T) {
			f := hosted(t).as(c.kind)
			f.pool.Set("spec: {%s}, status: {%s}", c.spec, c.status)
			r := f.judgeTwice().is(c.state).checked(pool.CheckVersion, c.version, "")
			r.runs(c.runs + "×0")
			if c.state == pool.Current {
				r.settled()
			}
		})
	}
	t.Run("ROSA's own API server tells its Kubernetes version", func(t *testing.T) {
		f := hosted(t).as("ROSAControlPlane")
		f.pool.Set("spec: {version: 4.19.7}, status: {version: 4.19.7}")
		f.forbid("")
		f.paired = true
		f.judge().settled().runs("v1.33.1×0")
	})
}

// providerPool gives the MachinePool an infrastructure object of a kind.
func (f *fixture) providerPool(kind string) object {
	f.template(infraRef(kind, "web"))
	return f.add(infra+"/v1", kind, "web")
}

func TestProviderMachinePools(t *testing.T) {
	each(t, withMachines(kindPool), cases{
		"AKS takes the higher version": func(f *fixture) {
			f.providerPool("AzureManagedMachinePool")
			plane := f.controlPlane("AzureManagedControlPlane", "cp").Set("status: {autoUpgradeVersion: v1.32.0}")
			f.judgeTwice().settled()
			plane.Set("status: {autoUpgradeVersion: v1.34.1}")
			f.judgeTwice().is(pool.Rolling).changed("Version kubeletVersion: v1.33.1 → v1.34.1")
			f.forbid("AzureManagedControlPlane")
			f.judge().is(pool.Unknown).checked(pool.CheckVersion, pool.NotChecked, "may not list")
		},
		"ahead of its spec": func(f *fixture) {
			f.template("version: v1.32.0")
			f.judge().is(pool.Rolling)
			f.providerPool("AzureASOManagedMachinePool")
			f.judge().settled().says("ahead of its spec")
		},
		"an EKS image by minor version, unless it is pinned": func(f *fixture) {
			f.template("version: v1.33.0")
			group := f.providerPool("AWSMachinePool")
			f.judge().is(pool.Rolling)
			plane := f.controlPlane("AWSManagedControlPlane", "cp")
			f.judgeTwice().settled().says("by minor version")
			plane.Set("spec: {imageLookupOrg: '123'}")
			f.judgeTwice().is(pool.Rolling)
			plane.Set("spec: null")
			group.Set("spec: {awsLaunchTemplate: {ami: {id: ami-1}}}")
			f.judgeTwice().is(pool.Rolling).changed("Version kubeletVersion: v1.33.1 → v1.33.0")
		},
		"ROSA": func(f *fixture) {
			f.template("version: null")
			nodePool := f.providerPool("ROSAMachinePool")
			f.judge().is(pool.Unknown).checked(pool.CheckVersion, pool.NotChecked, "OpenShift")
			nodePool.Condition("RosaMachinePoolUpgrading", "False", "reason: upgraded")
			f.judgeTwice().settled().checked(pool.CheckVersion, pool.Passed, "RosaMachinePoolUpgrading")
			nodePool.Condition("RosaMachinePoolUpgrading", "True", "reason: started")
			f.judgeTwice().is(pool.Unknown).says("upgrading it")
		},
		"GKE at work on its nodes": func(f *fixture) {
			nodePool := f.providerPool("GCPManagedMachinePool").Condition("GKEMachinePoolUpdating", "True", "")
			if f.judgeTwice().is(pool.Current).open {
				f.t.Error("the gate is open")
			}
			nodePool.Condition("GKEMachinePoolUpdating", "False", "")
			f.judge().settled()
		},
		"no version of its own": func(f *fixture) {
			f.template("version: null")
			f.judge().is(pool.Unknown).says("no control plane")
			plane := f.controlPlane("HostedControlPlane", "cp").Set("spec: {version: v1.33.7}")
			f.judge().settled().checked(pool.CheckVersion, pool.Passed, "v1.33")
			plane.Set("status: {version: v1.34.0}")
			f.judge().is(pool.Unknown).checked(pool.CheckVersion, pool.NotChecked, "v1.34")
		},
	})
}

func TestEKSDeployment(t *testing.T) {
	f := deployment(t)
	f.controlPlane("AWSManagedControlPlane", "cp")
	template := f.add(infra+"/v1", "AWSMachineTemplate", "aws")
	for _, group := range []object{f.pool, f.set} {
		group.Set("spec: {template: {spec: {%s}}}", infraRef("AWSMachineTemplate", "aws"))
	}
	f.a.Set("status: {nodeInfo: {kubeletVersion: v1.33.5-eks-1}}")
	f.judgeTwice().settled().says("by minor version")
	template.Set("spec: {template: {spec: {ami: {id: ami-1}}}}")
	f.judgeTwice().is(pool.Blocked, "EndlessDrift ns/a@a")
}

func talos(t *testing.T) *fixture {
	const config = "generateType: controlplane, talosVersion: v1.11, strategicPatches: [hunter2]"
	f := kubeadm(t).as("TalosControlPlane").upToDate("Unknown", "")
	f.pool.Set(`spec: {machineTemplate: null, kubeadmConfigSpec: null, controlPlaneConfig: {controlplane: {%s}},
		infrastructureTemplate: {apiVersion: %s/v1, kind: VMTemplate, name: old}}`, config, infra)
	f.add("bootstrap."+core, "TalosConfig", "config").Set("spec: {%s}", config)
	f.both("spec: {bootstrap: {configRef: {kind: TalosConfig}}}")
	return f
}

func TestTalos(t *testing.T) {
	each(t, talos, cases{
		"settled": func(f *fixture) { f.judgeTwice().settled().checked(pool.CheckClass, pool.Passed, "bootstrap config") },
		"template": func(f *fixture) {
			f.pool.Set("spec: {infrastructureTemplate: {name: next}}")
			f.judgeTwice().is(pool.Rolling).changed("Class VMTemplate.spec.template.spec.size: small → large", "Class infrastructureTemplate: old → next")
		},
		"machine config": func(f *fixture) {
			f.pool.Set("spec: {controlPlaneConfig: {controlplane: {strategicPatches: [hunter3]}}}")
			f.keepsSecret("Class controlPlaneConfig.controlplane.strategicPatches: differs (values hidden)")
		},
		"machine configs that may not be read": func(f *fixture) {
			f.forbid("TalosConfig")
			f.judge().is(pool.Unknown).checked(pool.CheckClass, pool.NotChecked, "bootstrap configs")
		},
		"OnDelete": func(f *fixture) {
			f.pool.Set("spec: {version: v1.34.0, rolloutStrategy: {type: OnDelete}}")
			f.judgeTwice().is(pool.Blocked, "OnDelete ns/web")
		},
	})
}

func k0s(t *testing.T) *fixture {
	f := kubeadm(t).as("K0sControlPlane")
	f.pool.Set("spec: {kubeadmConfigSpec: null}, status: {externalManagedControlPlane: true}")
	for _, m := range []object{f.a, f.b} {
		m.Set("spec: {version: v1.33.1+k0s.0}, status: {nodeRef: null, nodeInfo: null}").
			Condition("Available", "False", "").Condition("BootstrapConfigReady", "True", "").Condition("InfrastructureReady", "True", "")
	}
	return f
}

func TestK0s(t *testing.T) {
	each(t, k0s, cases{
		"settled, with the default build left out": func(f *fixture) { f.judgeTwice().settled().runs("v1.33.1+k0s.0×2") },
		"another build": func(f *fixture) {
			f.pool.Set("spec: {version: v1.33.1+k0s.1}")
			f.upToDate("False", "").judge().is(pool.Rolling).changed("Version version: v1.33.1+k0s.0 → v1.33.1+k0s.1")
		},
		"a host that is down": func(f *fixture) {
			f.a.Condition("InfrastructureReady", "False", "")
			f.judge().is(pool.Current, "NotInitialized ns/a@a")
		},
		"a controller that should have a Node": func(f *fixture) {
			f.a.Set("metadata: {labels: {k0smotron.io/control-plane-worker-enabled: 'true'}}")
			f.judgeTwice().is(pool.Current, "NotInitialized ns/a@a")
		},
		"Machines that may not be read": func(f *fixture) {
			f.pool.Set("status: {version: v1.33.1}")
			f.forbid("Machine")
			f.judge().is(pool.Unknown)
		},
	})
}

func TestUnhealthyComponents(t *testing.T) {
	const alarm = "message: 'Etcd reports alarms: NOSPACE', "
	const waiting = `message: "Scaling down is blocked because:\n* waiting for etcd cluster to become healthy"`
	each(t, func(t *testing.T) *fixture {
		f := kubeadm(t)
		f.pool.Set("spec: {version: v1.34.0}")
		return f
	}, cases{
		"each component": func(f *fixture) {
			for _, component := range []string{"EtcdMemberHealthy", "EtcdPodHealthy", "SchedulerPodHealthy", "AgentHealthy"} {
				f.a.Condition(component, "False", alarm+since(hour))
				f.judge().is(pool.Blocked, "Preflight ns/a").at(component, hour).says("NOSPACE")
				f.a.Condition(component, "True", "")
			}
			f.judge().is(pool.Rolling)
		},
		"certificates": func(f *fixture) {
			f.pool.Condition("CertificatesAvailable", "False", "message: no CA, "+since(hour))
			f.judge().is(pool.Blocked, "Preflight ns/web").at("CertificatesAvailable", hour).says("no CA")
		},
		"briefly unknown": func(f *fixture) {
			f.a.Condition("EtcdMemberHealthy", "Unknown", since(time.Second))
			f.judge().is(pool.Rolling)
			f.a.Condition("EtcdMemberHealthy", "Unknown", since(hour))
			f.judge().is(pool.Blocked, "Preflight ns/a")
		},
		"the only unhealthy Machine is the next to go": func(f *fixture) {
			f.pool.Set("spec: {rollout: {strategy: {rollingUpdate: {maxSurge: 0}}}}")
			f.a.Condition("EtcdMemberHealthy", "False", "")
			f.judge().is(pool.Rolling)
			f.b.Condition("EtcdMemberHealthy", "False", "")
			f.pool.Condition("ScalingDown", "True", waiting)
			f.judge().is(pool.Blocked, "Preflight ns/a", "Preflight ns/b")
		},
		"a replacement's readiness gate": func(f *fixture) {
			f.machine("c", f.pool).Set("spec: {version: v1.34.0}, status: {nodeInfo: null}").Condition("UpToDate", "True", "").
				Condition("Available", "False", since(hour)).Condition("Ready", "False", "message: '* LoadBalancerAttached: no target group'")
			f.judge().is(pool.Blocked, "ReplacementFailing ns/c@c").says("no target group")
		},
	})
}

func TestInPlaceUpdate(t *testing.T) {
	each(t, deployment, cases{
		"a kubelet that lags": func(f *fixture) {
			f.a.Set("status: {nodeInfo: {kubeletVersion: v1.32.0}}").Condition("Updating", "False", since(time.Minute))
			f.judge().is(pool.Rolling)
			f.a.Condition("Updating", "False", since(hour))
			f.judge().is(pool.Blocked, "EndlessDrift ns/a@a")
		},
		"a new Machine has not been updated": func(f *fixture) {
			f.a.Set("metadata: {creationTimestamp: %s}, status: {nodeInfo: {kubeletVersion: v1.32.0}}", ago(time.Minute)).Condition("Updating", "False", since(time.Minute))
			f.judge().is(pool.Blocked, "EndlessDrift ns/a@a")
		},
		"moved to the new MachineSet, and not yet updated": func(f *fixture) {
			f.a.Set("metadata: {annotations: {in-place-updates.internal.cluster.x-k8s.io/pending-acknowledge-move: ''}}")
			f.judgeTwice().is(pool.Rolling).changed("Pool : its in-place update has not finished")
			f.a.Set("spec: {version: v1.32.0}, status: {nodeInfo: {kubeletVersion: v1.32.0}}")
			f.judge().is(pool.Rolling).changed("Version spec.version: v1.32.0 → v1.33.1")
		},
	})
}

// planControlPlane judges the control plane as if a field were the edit of a plan.
func (f *fixture) planControlPlane(field string) result {
	return f.judgeIn(f.view(f.snapshot()).Overlay([]*kube.Edit{{
		GroupKind: schema.GroupKind{Group: "controlplane." + apiGroup, Kind: f.kind}, Key: kube.Key{Namespace: "ns", Name: "web"},
		JSON: []byte(f.pool.String()), Fields: []string{field},
	}}))
}

func TestControlPlaneFieldsThatRollNothing(t *testing.T) {
	for field, rolls := range map[string]bool{
		"machineTemplate.spec.taints":                                 false,
		"machineNaming.template":                                      false,
		"kubeadmConfigSpec.clusterConfiguration.dns.imageTag":         false,
		"kubeadmConfigSpec.joinConfiguration.discovery.file":          false,
		"kubeadmConfigSpec.clusterConfiguration.dnsDomain":            true,
		"kubeadmConfigSpec.joinConfiguration.nodeRegistration.taints": true,
		"rollout.before.certificatesExpiryDays":                       true,
	} {
		if got := kubeadm(t).planControlPlane(field); (got.Drifted > 0) != rolls {
			t.Errorf("%s may replace Machines: want %t, got %v", field, rolls, got.Changes)
		}
	}
}

func TestOwnHooks(t *testing.T) {
	for hook, blocks := range map[string]bool{
		"pre-terminate.delete.hook.machine.cluster.x-k8s.io/rke2-cleanup: ''":     false,
		"pre-drain.delete.hook.machine.cluster.x-k8s.io/rke2-lb-exclusion: ''":    false,
		"pre-terminate.delete.hook.machine.cluster.x-k8s.io/other-cleanup: ''":    false,
		"pre-terminate.delete.hook.machine.cluster.x-k8s.io/disk-cleanup: velero": true,
		"pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: ''":               true,
	} {
		f := kubeadm(t).as("RKE2ControlPlane")
		f.pool.Set("spec: {version: v1.34.0}")
		f.a.Set("metadata: {annotations: {%s}}", hook)
		if got := f.planControlPlane("version").Blockers; (len(got) > 0) != blocks {
			t.Errorf("%s blocks: want %t, got %v", hook, blocks, got)
		}
	}
}
