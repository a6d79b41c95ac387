apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: 0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - {name: app, image: "registry.example/web:{{ .Values.tag }}", resources: {limits: {cpu: 1000m}}}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}
stringData: {password: chart-hunter2}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
spec: {type: NodePort, selector: {app: web}, ports: [{port: 80}]}
