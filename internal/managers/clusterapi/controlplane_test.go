package clusterapi

import (
	"testing"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
)

func TestKubeadmControlPlane(t *testing.T) {
	each(t, kubeadm, cases{
		"settled": func(f *fixture) { f.judge().settled().runs("v1.33.1×2") },
		"version": func(f *fixture) {
			f.pool.Set("spec: {version: v1.34.0}")
			f.upToDate("False", "* Version v1.33.1, v1.34.0 required").judge().is(pool.Rolling).changed("Version version: v1.33.1 → v1.34.0")
		},
		"v1beta1 infrastructure template": func(f *fixture) {
			f.pool.Set("spec: {machineTemplate: {spec: null, %s}}", infraRef("VMTemplate", "next"))
			f.asV1beta1()
			f.judge().is(pool.Rolling).changed("Class VMTemplate.spec.template.spec.size: small → large", "Class machineTemplate.infrastructureRef: old → next")
		},
		"kubeadm config": func(f *fixture) {
			f.pool.Set("spec: {kubeadmConfigSpec: {clusterConfiguration: {apiServer: {extraArgs: [{name: v, value: '4'}]}}}}")
			f.upToDate("False", "* KubeadmConfig is not up-to-date").judge().is(pool.Rolling).
				changed("Class kubeadmConfigSpec.clusterConfiguration.apiServer.extraArgs[name=v].value: 2 → 4")
		},
		"unobserved edit of a copied field": func(f *fixture) {
			f.pool.Set("spec: {kubeadmConfigSpec: {preKubeadmCommands: [reboot]}}")
			f.unobserved(time.Second)
			f.judge().is(pool.Rolling).changed("Class kubeadmConfigSpec.preKubeadmCommands: differs (values hidden)")
		},
		"unobserved edit that only the controller can judge": func(f *fixture) {
			f.unobserved(time.Second)
			f.judge().is(pool.Unknown)
		},
		"certificates": func(f *fixture) {
			f.upToDate("False", "* Certificates will expire soon").judge().is(pool.Rolling).changed("Pool : Cluster API reports: Certificates will expire soon")
		},
		"preflight": func(f *fixture) {
			f.pool.Set("spec: {version: v1.34.0}").
				Condition("ScalingDown", "True", `message: "Scaling down from 3 to 2 replicas is blocked because:\n* waiting for etcd cluster to become healthy", `+since(hour))
			f.judge().is(pool.Blocked, "Preflight ns/web").at("ScalingDown", hour).says("etcd")
		},
		"a slow deletion is no preflight check": func(f *fixture) {
			draining(f, "Pod pay/job: waiting for completion")
			f.pool.Set("spec: {version: v1.34.0}").
				Condition("ScalingDown", "True", `message: "Scaling down is blocked because:\n* Machine a is in deletion since more than 15m"`)
			f.judge().is(pool.Blocked, "Drain pay/job@a")
		},
		"orphan Node": func(f *fixture) {
			f.pool.Condition("EtcdClusterHealthy", "False", "message: Control plane Node x does not have a corresponding Machine")
			f.judge().settled().says("Node x")
		},
		"old Machines that are counted but not marked": func(f *fixture) {
			f.asV1beta1()
			f.pool.Set("status: {updatedReplicas: 2}")
			f.judge().settled()
			f.pool.Set("status: {updatedReplicas: 1}")
			f.judge().is(pool.Unknown)
		},
		"no word from the controller and no infrastructure to read": func(f *fixture) {
			f.upToDate("Unknown", "").forbid("VM")
			f.judge().is(pool.Unknown)
		},
		"vendor suffix": func(f *fixture) {
			f.both("status: {nodeInfo: {kubeletVersion: v1.33.1-eks-1}}")
			f.pool.Set("status: {versions: [{version: v1.33.1-eks-1, replicas: 2}]}")
			f.judge().settled().says("ranks v1.33.1-eks-1 below v1.33.1")
		},
	})
}

func TestHostedControlPlane(t *testing.T) {
	each(t, hosted, cases{
		"versions outranks version": func(f *fixture) {
			f.pool.Set("status: {version: v1.33.1, versions: [{version: v1.32.0, replicas: 1}, {version: v1.33.1, replicas: 2}]}")
			f.judge().is(pool.Rolling).runs("v1.32.0×1 v1.33.1×2")
		},
		"version alone": func(f *fixture) {
			f.pool.Set("status: {version: 1.33.1}")
			f.judge().settled().runs("v1.33.1×0")
		},
		"ahead of its spec": func(f *fixture) {
			f.pool.Set("status: {version: v1.34.0}")
			f.judge().settled().says("ahead of its spec").runs("v1.34.0×0")
		},
		"downgrade": func(f *fixture) {
			f.pool.Set("status: {versions: [{version: v1.33.1}, {version: v1.34.0}]}")
			f.judge().is(pool.Rolling)
			f.kind = "K0smotronControlPlane"
			f.controlPlane(f.kind, "web").Set("status: {version: v1.34.0}")
			f.judge().is(pool.Rolling)
		},
		"unparsable": func(f *fixture) {
			f.pool.Set("status: {version: latest}")
			f.judge().is(pool.Unknown)
		},
		"only its own API server stands in": func(f *fixture) {
			f.forbid("")
			f.judge().is(pool.Unknown).runs("")
			f.paired = true
			f.judge().settled().runs("v1.33.1×0")
		},
		"a suffix that Cluster API misreads": func(f *fixture) {
			for _, declared := range []string{"v1.33.1", "v1.33.1+k0s.0"} {
				f.pool.Set("spec: {version: %s}, status: {version: v1.33.1-k0s.0}", declared)
				f.judge().settled().says("ranks v1.33.1-k0s.0 below")
			}
		},
		"EKS picks the patch": func(f *fixture) {
			f.kind = "AWSManagedControlPlane"
			f.controlPlane(f.kind, "web").Set("status: {version: v1.33.7}")
			f.judge().settled()
		},
		"missing": func(f *fixture) {
			f.without(f.kind)
			f.judge().is(pool.Unknown)
		},
	})
}
