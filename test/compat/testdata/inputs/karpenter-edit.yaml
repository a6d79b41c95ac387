apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: web}
spec:
  replicas: 4
  disruption: {consolidateAfter: 0s, budgets: [{nodes: 100%}]}
  template:
    metadata: {labels: {release: r2, tier: front}}
    spec:
      nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}
      requirements:
      - {key: kubernetes.io/arch, operator: In, values: [amd64]}
      - {key: kubernetes.io/os, operator: In, values: [linux]}
      - {key: node.kubernetes.io/instance-type, operator: In, values: [c-4x-amd64-linux, c-8x-amd64-linux]}
---
apiVersion: karpenter.kwok.sh/v1alpha1
kind: KWOKNodeClass
metadata: {name: default}
spec: {userData: echo hello}
