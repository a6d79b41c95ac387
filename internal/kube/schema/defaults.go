package schema

import (
	"maps"
	"math"
	"strings"
)

type (
	object = map[string]any
	list   = []any
)

// builtinDefaults are the values that the API server fills in, most of which its OpenAPI does not list. Whoever
// creates or patches an object is recorded as their owner, so ownership alone cannot tell them from additions.
// A value is constant, or a function of the object that has the field. A test holds the table against a real server.
var builtinDefaults = map[string]any{
	"core.PodSpec.dnsPolicy":                     "ClusterFirst",
	"core.PodSpec.restartPolicy":                 "Always",
	"core.PodSpec.schedulerName":                 "default-scheduler",
	"core.PodSpec.terminationGracePeriodSeconds": int64(30),
	"core.PodSpec.enableServiceLinks":            true,
	"core.PodSpec.serviceAccount":                copyOf("serviceAccountName"),
	"core.PodSpec.serviceAccountName":            copyOf("serviceAccount"),

	"core.Container.imagePullPolicy":          pullPolicy("image"),
	"core.Container.terminationMessagePath":   "/dev/termination-log",
	"core.Container.terminationMessagePolicy": "File",
	"core.ResourceRequirements.requests":      copyOf("limits"),
	"core.ContainerPort.protocol":             "TCP",
	"core.Probe.timeoutSeconds":               int64(1),
	"core.Probe.periodSeconds":                int64(10),
	"core.Probe.successThreshold":             int64(1),
	"core.Probe.failureThreshold":             int64(3),
	"core.HTTPGetAction.path":                 "/",
	"core.HTTPGetAction.scheme":               "HTTP",
	"core.GRPCAction.service":                 "",
	"core.ObjectFieldSelector.apiVersion":     "v1",
	"core.ResourceFieldSelector.divisor":      "0",
	"core.FileKeySelector.optional":           false,

	"core.Volume.emptyDir":                                 emptyDirIfNoSource,
	"core.ConfigMapVolumeSource.defaultMode":               int64(0o644),
	"core.SecretVolumeSource.defaultMode":                  int64(0o644),
	"core.DownwardAPIVolumeSource.defaultMode":             int64(0o644),
	"core.ProjectedVolumeSource.defaultMode":               int64(0o644),
	"core.ServiceAccountTokenProjection.expirationSeconds": int64(3600),
	"core.HostPathVolumeSource.type":                       "",
	"core.ImageVolumeSource.pullPolicy":                    pullPolicy("reference"),
	"core.ISCSIVolumeSource.iscsiInterface":                "default",
	"core.ISCSIPersistentVolumeSource.iscsiInterface":      "default",
	"core.AzureDiskVolumeSource.cachingMode":               "ReadWrite",
	"core.AzureDiskVolumeSource.fsType":                    "ext4",
	"core.AzureDiskVolumeSource.kind":                      "Shared",
	"core.AzureDiskVolumeSource.readOnly":                  false,

	"core.PersistentVolumeClaim.apiVersion":                   "v1",
	"core.PersistentVolumeClaim.kind":                         "PersistentVolumeClaim",
	"core.PersistentVolumeClaimStatus.phase":                  "Pending",
	"core.PersistentVolumeClaimSpec.volumeMode":               "Filesystem",
	"core.PersistentVolumeClaimSpec.dataSource":               copyOf("dataSourceRef"),
	"core.PersistentVolumeClaimSpec.dataSourceRef":            copyOf("dataSource"),
	"core.PersistentVolumeSpec.volumeMode":                    "Filesystem",
	"core.PersistentVolumeSpec.persistentVolumeReclaimPolicy": "Retain",

	"core.Secret.type":                               "Opaque",
	"core.ServiceSpec.type":                          "ClusterIP",
	"core.ServiceSpec.sessionAffinity":               "None",
	"core.ServiceSpec.externalTrafficPolicy":         "Cluster",
	"core.ServiceSpec.internalTrafficPolicy":         "Cluster",
	"core.ServiceSpec.allocateLoadBalancerNodePorts": true,
	"core.ServicePort.protocol":                      "TCP",
	"core.ServicePort.targetPort":                    copyOf("port"),
	"core.ClientIPConfig.timeoutSeconds":             int64(10800),
	"core.EndpointPort.protocol":                     "TCP",
	"core.ReplicationControllerSpec.replicas":        int64(1),
	"core.ReplicationControllerSpec.selector":        copyOf("template", "metadata", "labels"),
	"core.LimitRangeItem.default":                    copyOf("max"),
	"core.LimitRangeItem.defaultRequest":             defaultRequest,

	"apps.DeploymentSpec.replicas":                                     int64(1),
	"apps.DeploymentSpec.revisionHistoryLimit":                         int64(10),
	"apps.DeploymentSpec.progressDeadlineSeconds":                      int64(600),
	"apps.DeploymentStrategy.type":                                     "RollingUpdate",
	"apps.RollingUpdateDeployment.maxSurge":                            "25%",
	"apps.RollingUpdateDeployment.maxUnavailable":                      "25%",
	"apps.ReplicaSetSpec.replicas":                                     int64(1),
	"apps.DaemonSetSpec.revisionHistoryLimit":                          int64(10),
	"apps.DaemonSetUpdateStrategy.type":                                "RollingUpdate",
	"apps.RollingUpdateDaemonSet.maxSurge":                             int64(0),
	"apps.RollingUpdateDaemonSet.maxUnavailable":                       int64(1),
	"apps.StatefulSetSpec.replicas":                                    int64(1),
	"apps.StatefulSetSpec.revisionHistoryLimit":                        int64(10),
	"apps.StatefulSetSpec.podManagementPolicy":                         "OrderedReady",
	"apps.StatefulSetUpdateStrategy.type":                              "RollingUpdate",
	"apps.RollingUpdateStatefulSetStrategy.partition":                  int64(0),
	"apps.RollingUpdateStatefulSetStrategy.maxUnavailable":             int64(1),
	"apps.StatefulSetPersistentVolumeClaimRetentionPolicy.whenDeleted": "Retain",
	"apps.StatefulSetPersistentVolumeClaimRetentionPolicy.whenScaled":  "Retain",

	"batch.JobSpec.parallelism":                           int64(1),
	"batch.JobSpec.completions":                           completions,
	"batch.JobSpec.backoffLimit":                          backoffLimit,
	"batch.JobSpec.completionMode":                        "NonIndexed",
	"batch.JobSpec.suspend":                               false,
	"batch.JobSpec.manualSelector":                        false,
	"batch.JobSpec.podReplacementPolicy":                  podReplacementPolicy,
	"batch.PodFailurePolicyOnPodConditionsPattern.status": "True",
	"batch.CronJobSpec.concurrencyPolicy":                 "Allow",
	"batch.CronJobSpec.suspend":                           false,
	"batch.CronJobSpec.successfulJobsHistoryLimit":        int64(3),
	"batch.CronJobSpec.failedJobsHistoryLimit":            int64(1),

	"autoscaling.HorizontalPodAutoscalerSpec.minReplicas":                    int64(1),
	"autoscaling.HorizontalPodAutoscalerSpec.targetCPUUtilizationPercentage": int64(80),
	"autoscaling.HorizontalPodAutoscalerSpec.metrics": list{
		object{"type": "Resource", "resource": object{"name": "cpu", "target": object{"type": "Utilization", "averageUtilization": int64(80)}}},
	},
	"autoscaling.HorizontalPodAutoscalerBehavior.scaleUp": object{
		"stabilizationWindowSeconds": int64(0), "selectPolicy": "Max", "policies": list{scalingPolicy("Pods", 4), scalingPolicy("Percent", 100)},
	},
	"autoscaling.HorizontalPodAutoscalerBehavior.scaleDown": object{"selectPolicy": "Max", "policies": list{scalingPolicy("Percent", 100)}},

	"networking.NetworkPolicyPort.protocol":            "TCP",
	"networking.NetworkPolicySpec.policyTypes":         policyTypes,
	"networking.IngressClassParametersReference.scope": "Cluster",
	"discovery.EndpointPort.protocol":                  "TCP",
	"discovery.EndpointPort.name":                      "",

	"rbac.RoleRef.apiGroup": rbacGroup,
	"rbac.Subject.apiGroup": rbacGroup,

	"flowcontrol.FlowSchemaSpec.matchingPrecedence":                          int64(1000),
	"flowcontrol.LimitedPriorityLevelConfiguration.nominalConcurrencyShares": int64(30),
	"flowcontrol.LimitedPriorityLevelConfiguration.lendablePercent":          int64(0),
	"flowcontrol.QueuingConfiguration.handSize":                              int64(8),
	"flowcontrol.QueuingConfiguration.queues":                                int64(64),
	"flowcontrol.QueuingConfiguration.queueLengthLimit":                      int64(50),

	"resource.ExactDeviceRequest.allocationMode": "ExactCount",
	"resource.ExactDeviceRequest.count":          int64(1),
	"resource.DeviceSubRequest.allocationMode":   "ExactCount",
	"resource.DeviceSubRequest.count":            int64(1),

	"scheduling.PriorityClass.preemptionPolicy":           "PreemptLowerPriority",
	"storage.StorageClass.reclaimPolicy":                  "Delete",
	"storage.StorageClass.volumeBindingMode":              "Immediate",
	"storage.CSIDriverSpec.attachRequired":                true,
	"storage.CSIDriverSpec.podInfoOnMount":                false,
	"storage.CSIDriverSpec.storageCapacity":               false,
	"storage.CSIDriverSpec.requiresRepublish":             false,
	"storage.CSIDriverSpec.seLinuxMount":                  false,
	"storage.CSIDriverSpec.preventPodSchedulingIfMissing": false,
	"storage.CSIDriverSpec.fsGroupPolicy":                 "ReadWriteOnceWithFSType",
	"storage.CSIDriverSpec.volumeLifecycleModes":          list{"Persistent"},

	"admissionregistration.ValidatingWebhook.failurePolicy":             "Fail",
	"admissionregistration.ValidatingWebhook.matchPolicy":               "Equivalent",
	"admissionregistration.ValidatingWebhook.namespaceSelector":         object{},
	"admissionregistration.ValidatingWebhook.objectSelector":            object{},
	"admissionregistration.ValidatingWebhook.timeoutSeconds":            int64(10),
	"admissionregistration.MutatingWebhook.failurePolicy":               "Fail",
	"admissionregistration.MutatingWebhook.matchPolicy":                 "Equivalent",
	"admissionregistration.MutatingWebhook.namespaceSelector":           object{},
	"admissionregistration.MutatingWebhook.objectSelector":              object{},
	"admissionregistration.MutatingWebhook.timeoutSeconds":              int64(10),
	"admissionregistration.MutatingWebhook.reinvocationPolicy":          "Never",
	"admissionregistration.RuleWithOperations.scope":                    "*",
	"admissionregistration.NamedRuleWithOperations.scope":               "*",
	"admissionregistration.ServiceReference.port":                       int64(443),
	"admissionregistration.MatchResources.matchPolicy":                  "Equivalent",
	"admissionregistration.MatchResources.namespaceSelector":            object{},
	"admissionregistration.MatchResources.objectSelector":               object{},
	"admissionregistration.ValidatingAdmissionPolicySpec.failurePolicy": "Fail",
	"admissionregistration.MutatingAdmissionPolicySpec.failurePolicy":   "Fail",

	"apiextensions.CustomResourceConversion.strategy":      "None",
	"apiextensions.ServiceReference.port":                  int64(443),
	"apiextensions.CustomResourceDefinitionNames.singular": func(names object) any { return strings.ToLower(text(names["kind"])) },
	"apiextensions.CustomResourceDefinitionNames.listKind": func(names object) any { return text(names["kind"]) + "List" },
}

// assignedFields get a value of the server's or a controller's choosing when they are left empty.
var assignedFields = []string{
	"core.ServiceSpec.clusterIP", "core.ServiceSpec.healthCheckNodePort", "core.ServicePort.nodePort",
	"core.PersistentVolumeClaimSpec.volumeName", "core.PodSpec.nodeName",
}

const rbacGroup = "rbac.authorization.k8s.io"

func text(value any) string {
	s, _ := value.(string)
	return s
}

func copyOf(path ...string) func(object) any {
	return func(parent object) any {
		var value any = parent
		for _, name := range path {
			inner, _ := value.(object)
			value = inner[name]
		}
		return value
	}
}

func pullPolicy(imageField string) func(object) any {
	return func(parent object) any {
		name, _, pinned := strings.Cut(text(parent[imageField]), "@")
		_, tag, tagged := strings.Cut(name[strings.LastIndex(name, "/")+1:], ":")
		if tag == "latest" || !tagged && !pinned && name != "" {
			return "Always"
		}
		return "IfNotPresent"
	}
}

func emptyDirIfNoSource(volume object) any {
	for field, value := range volume {
		if field != "name" && field != "emptyDir" && value != nil {
			return nil
		}
	}
	return object{}
}

func defaultRequest(limit object) any {
	requests := object{}
	for _, field := range []string{"min", "max", "default"} {
		amounts, _ := limit[field].(object)
		maps.Copy(requests, amounts)
	}
	return requests
}

// completions has no default beside parallelism, where its absence makes the Job a work queue.
func completions(job object) any {
	if job["parallelism"] != nil {
		return nil
	}
	return int64(1)
}

func backoffLimit(job object) any {
	if job["backoffLimitPerIndex"] != nil {
		return int64(math.MaxInt32)
	}
	return int64(6)
}

func podReplacementPolicy(job object) any {
	if job["podFailurePolicy"] != nil {
		return "Failed"
	}
	return "TerminatingOrFailed"
}

func scalingPolicy(unit string, value int64) object {
	return object{"type": unit, "value": value, "periodSeconds": int64(15)}
}

func policyTypes(spec object) any {
	if egress, _ := spec["egress"].(list); len(egress) > 0 {
		return list{"Ingress", "Egress"}
	}
	return list{"Ingress"}
}
