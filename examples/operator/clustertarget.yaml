apiVersion: driftline.dev/v1alpha1
kind: ClusterTarget
metadata:
  name: west
  namespace: team
  labels:
    stage: prod
spec:
  kubeconfigSecretRef:
    name: west
