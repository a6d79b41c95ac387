package snapshot

import (
	"io/fs"
	"path"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Two tools write a cluster into a tree of folders. A file's place there says what was listed, even if it has no items:
//
//	kubectl cluster-info dump    nodes.json, NAMESPACE/KIND.json
//	a Troubleshoot bundle        cluster-resources/KIND.json, cluster-resources/KIND/NAMESPACE.json,
//	                             cluster-resources/custom-resources/CRD[/NAMESPACE].json

const (
	bundleFolder       = "cluster-resources"
	bundleCustomFolder = "custom-resources"
	bundleVersionFile  = "cluster-info/cluster_version.json"
	bundleErrorsSuffix = "-errors"
)

// kindOfFile gives the kind that either tool lists under a name.
func kindOfFile(name string) schema.GroupKind { return schema.ParseGroupKind(kindsOfFiles[name]) }

var kindsOfFiles = map[string]string{
	"certificatesigningrequests":        "CertificateSigningRequest.certificates.k8s.io",
	"clusterrolebindings":               "ClusterRoleBinding.rbac.authorization.k8s.io",
	"clusterroles":                      "ClusterRole.rbac.authorization.k8s.io",
	"configmaps":                        "ConfigMap",
	"cronjobs":                          "CronJob.batch",
	"custom-resource-definitions":       "CustomResourceDefinition.apiextensions.k8s.io",
	"daemonsets":                        "DaemonSet.apps",
	"deployments":                       "Deployment.apps",
	"endpoints":                         "Endpoints",
	"endpointslices":                    "EndpointSlice.discovery.k8s.io",
	"events":                            "Event",
	"ingress":                           "Ingress.networking.k8s.io",
	"ingress-classes":                   "IngressClass.networking.k8s.io",
	"jobs":                              "Job.batch",
	"leases":                            "Lease.coordination.k8s.io",
	"limitranges":                       "LimitRange",
	"mutating-webhook-configurations":   "MutatingWebhookConfiguration.admissionregistration.k8s.io",
	"namespaces":                        "Namespace",
	"network-policy":                    "NetworkPolicy.networking.k8s.io",
	"nodes":                             "Node",
	"pod-disruption-budgets":            "PodDisruptionBudget.policy",
	"pods":                              "Pod",
	"priorityclasses":                   "PriorityClass.scheduling.k8s.io",
	"pvcs":                              "PersistentVolumeClaim",
	"pvs":                               "PersistentVolume",
	"replicasets":                       "ReplicaSet.apps",
	"replication-controllers":           "ReplicationController",
	"resource-quota":                    "ResourceQuota",
	"rolebindings":                      "RoleBinding.rbac.authorization.k8s.io",
	"roles":                             "Role.rbac.authorization.k8s.io",
	"serviceaccounts":                   "ServiceAccount",
	"services":                          "Service",
	"statefulsets":                      "StatefulSet.apps",
	"storage-classes":                   "StorageClass.storage.k8s.io",
	"validating-webhook-configurations": "ValidatingWebhookConfiguration.admissionregistration.k8s.io",
	"volumeattachments":                 "VolumeAttachment.storage.k8s.io",
}

// listing is what a file of such a tree lists. It is zero for a file whose name does not say.
type listing struct {
	kind      schema.GroupKind
	namespace string
	// crd is set in place of kind for a bundle's custom resources.
	crd string
}

// stepsOf splits a path that is written with slashes, less its extension.
func stepsOf(file string) []string {
	return strings.Split(strings.TrimSuffix(file, path.Ext(file)), "/")
}

// listingInBundle takes the steps beneath cluster-resources.
func listingInBundle(steps []string) listing {
	switch {
	case len(steps) > 1 && steps[0] == bundleCustomFolder:
		return listing{crd: steps[1]}
	case len(steps) == 1:
		return listing{kind: kindOfFile(steps[0])}
	case len(steps) == 2:
		return listing{kind: kindOfFile(steps[0]), namespace: steps[1]}
	}
	return listing{}
}

func listingInClusterInfo(steps []string) listing {
	switch {
	case len(steps) == 1 && steps[0] == "nodes":
		return listing{kind: nodeKind}
	case len(steps) == 2:
		return listing{kind: kindOfFile(steps[1]), namespace: steps[0]}
	}
	return listing{}
}

func isBundle(folder fs.FS) bool {
	info, err := fs.Stat(folder, bundleFolder)
	return err == nil && info.IsDir()
}

// isClusterInfo looks for the Nodes, and for one of the files that kubectl writes for each namespace.
func isClusterInfo(folder fs.FS) bool {
	has := func(pattern string) bool {
		found, _ := fs.Glob(folder, pattern) // The patterns are valid.
		return len(found) > 0
	}
	return has("nodes.*") && (has("*/events.*") || has("*/deployments.*") || has("*/pods.*"))
}
