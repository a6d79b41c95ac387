# A new image for the cluster "edge" of examples/fleet:
#   driftline plan -f examples/plan/edge.yaml --snapshot examples/fleet
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LabMachineTemplate
metadata:
  namespace: fleet
  name: general-3
spec:
  template:
    spec:
      image: ubuntu-26.04
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  namespace: fleet
  name: general
spec:
  clusterName: edge
  selector:
    matchLabels: {lab.driftline.dev/pool: general}
  template:
    metadata:
      labels: {lab.driftline.dev/pool: general}
    spec:
      clusterName: edge
      version: v1.37.2
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: LabConfigTemplate, name: general}
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachineTemplate, name: general-3}
