# The Node of a Machine that clusterapi.json does not have.
apiVersion: v1
kind: Node
metadata:
  name: dead
  annotations: {cluster.x-k8s.io/machine: gone, cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/cluster-namespace: fleet}
spec: {providerID: "lab://gone"}
status: {conditions: [{type: Ready, status: Unknown}]}
---
apiVersion: v1
kind: Node
metadata: {name: nobody}
status: {conditions: [{type: Ready, status: Unknown}]}
