{{- /* After the deletion, so that the operator has lost the right to write the conditions back. */}}
{{- define "driftline.hook" -}}
name: {{ include "driftline.name" .root }}-uninstall
labels:
  {{- include "driftline.labels" .root | nindent 2 }}
annotations:
  helm.sh/hook: post-delete
  helm.sh/hook-weight: {{ .weight | quote }}
  helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- end }}

{{- if and .Values.local .Values.nodePoolStatus.enabled .Values.nodePoolStatus.removeOnUninstall }}
{{- $name := printf "%s-uninstall" (include "driftline.name" .) }}
apiVersion: v1
kind: ServiceAccount
metadata:
  namespace: {{ .Release.Namespace | quote }}
  {{- include "driftline.hook" (dict "root" . "weight" 0) | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  {{- include "driftline.hook" (dict "root" . "weight" 0) | nindent 2 }}
rules:
  - apiGroups: [karpenter.sh]
    resources: [nodepools]
    verbs: [get, list, patch]
  - apiGroups: [karpenter.sh]
    resources: [nodepools/status]
    verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  {{- include "driftline.hook" (dict "root" . "weight" 1) | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ $name }}
subjects:
  - kind: ServiceAccount
    name: {{ $name }}
    namespace: {{ .Release.Namespace | quote }}
---
apiVersion: batch/v1
kind: Job
metadata:
  namespace: {{ .Release.Namespace | quote }}
  {{- include "driftline.hook" (dict "root" . "weight" 2) | nindent 2 }}
spec:
  backoffLimit: 3
  activeDeadlineSeconds: 240
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: {{ $name }}
      {{- include "driftline.pod" . | nindent 6 }}
      containers:
        - name: uninstall
          {{- include "driftline.container" . | nindent 10 }}
          args: [operator, uninstall]
{{- end }}
