{{- $name := include "driftline.name" . -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "driftline.labels" . | nindent 4 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels:
    {{- include "driftline.labels" . | nindent 4 }}
rules:
  # Nodes, and what can hold their replacement.
  - apiGroups: [""]
    resources: [nodes, pods, events]
    verbs: [list, watch]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list, watch]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [list, watch]
  - apiGroups: [storage.k8s.io]
    resources: [volumeattachments]
    verbs: [list, watch]
  # The UID of kube-system identifies a cluster.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list, watch]
  # To notice a manager that is installed later.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [list, watch]
  - apiGroups: [karpenter.sh]
    resources: [nodepools, nodeclaims]
    verbs: [list, watch]
  - apiGroups: [karpenter.k8s.aws, eks.amazonaws.com, karpenter.azure.com, karpenter.k8s.gcp, karpenter.cluster.x-k8s.io, karpenter.kwok.sh]
    resources: [ec2nodeclasses, nodeclasses, aksnodeclasses, gcenodeclasses, clusterapinodeclasses, kwoknodeclasses]
    verbs: [list, watch]
  - apiGroups: [cluster.x-k8s.io]
    resources: [clusters, machinedeployments, machinesets, machinepools, machines]
    verbs: [list, watch]
  # Each Cluster API provider names its own kinds.
  - apiGroups: [infrastructure.cluster.x-k8s.io, bootstrap.cluster.x-k8s.io, controlplane.cluster.x-k8s.io]
    resources: ["*"]
    verbs: [list, watch]
  - apiGroups: [driftline.dev]
    resources: [poolreports, clusterreports]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [driftline.dev]
    resources: [poolreports/status, clusterreports/status]
    verbs: [update]
  - apiGroups: [driftline.dev]
    resources: [clustertargets, baselines]
    verbs: [get, list, watch]
  - apiGroups: [driftline.dev]
    resources: [clustertargets/status, baselines/status]
    verbs: [update, patch]
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  {{- if and .Values.local .Values.nodePoolStatus.enabled }}
  - apiGroups: [karpenter.sh]
    resources: [nodepools, nodepools/status]
    verbs: [patch]
  {{- end }}
  {{- if and .Values.clusterTargets.enabled (not .Values.clusterTargets.secretNamespaces) }}
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list, watch]
  {{- end }}
  {{- if and .Values.local .Values.nodeCleanup.clusterAPISecrets }}
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get]
  {{- end }}
  {{- if .Values.baselines.enabled }}
  - apiGroups: [""]
    resources: [serviceaccounts]
    resourceNames: [driftline-reader]
    verbs: [impersonate]
  {{- end }}
  {{- with .Values.extraRules }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "driftline.labels" . | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ $name }}
{{ include "driftline.subjects" . }}
