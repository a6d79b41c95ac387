{{- define "driftline.monitoringMetadata" -}}
name: {{ include "driftline.name" .root }}
namespace: {{ .root.Release.Namespace | quote }}
labels:
  {{- merge (dict) .labels (include "driftline.labels" .root | fromYaml) | toYaml | nindent 2 }}
{{- end }}

{{- if .Values.metrics.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "driftline.monitoringMetadata" (dict "root" . "labels" .Values.metrics.serviceMonitor.labels) | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "driftline.labels" . | nindent 6 }}
  endpoints:
    - port: metrics
      # Our namespace and cluster labels say what a series is about. The target's would replace them.
      honorLabels: true
      {{- with .Values.metrics.serviceMonitor.interval }}
      interval: {{ . }}
      {{- end }}
{{- end }}

{{- if .Values.metrics.prometheusRule.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "driftline.monitoringMetadata" (dict "root" . "labels" .Values.metrics.prometheusRule.labels) | nindent 2 }}
spec:
  {{- .Files.Get "files/alerts.yaml" | fromYaml | toYaml | nindent 2 }}
{{- end }}
