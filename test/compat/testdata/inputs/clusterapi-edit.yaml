apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: general, namespace: fleet}
spec:
  clusterName: prod
  replicas: 4
  selector: {matchLabels: {md: general}}
  template:
    metadata: {labels: {md: general}}
    spec: {clusterName: prod, version: v1.34.3, bootstrap: {dataSecretName: none}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachineTemplate, name: general}}
