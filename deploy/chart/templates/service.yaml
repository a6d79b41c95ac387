apiVersion: v1
kind: Service
metadata:
  name: {{ include "driftline.name" . }}-metrics
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "driftline.labels" . | nindent 4 }}
spec:
  # Headless, since each pod has figures of its own and must be scraped by itself.
  clusterIP: None
  selector:
    {{- include "driftline.labels" . | nindent 4 }}
    app.kubernetes.io/component: operator
  ports:
    - name: metrics
      port: {{ .Values.metrics.port }}
      targetPort: metrics
