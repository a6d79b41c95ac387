# What startScene applies to its cluster.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: settings}, data: {mode: fast}}
---
apiVersion: v1
kind: ConfigMap
metadata: {namespace: shop, name: desired}
data:
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {mode: safe}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {namespace: shop, name: driftline-reader}
rules: [{apiGroups: [""], resources: [configmaps], verbs: [list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {namespace: shop, name: driftline-reader}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: driftline-reader}
subjects: [{kind: ServiceAccount, namespace: shop, name: driftline-reader}]
---
apiVersion: driftline.dev/v1alpha1
kind: Baseline
metadata: {namespace: shop, name: shop}
spec:
  source: {configMaps: [{name: desired}]}
  targets: {local: true, names: [west]}
  ignore: [{kind: ConfigMap, paths: [.data.note]}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: web}
spec:
  replicas: 1
  disruption: {consolidateAfter: Never, budgets: [{nodes: "0"}]}
  template:
    metadata: {labels: {release: r1}}
    spec:
      nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}
      requirements: [{key: node.kubernetes.io/instance-type, operator: In, values: [c-4x-amd64-linux]}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: idle}
spec:
  replicas: 0
  disruption: {consolidateAfter: Never, budgets: [{nodes: "0"}]}
  template:
    metadata: {labels: {release: r1}}
    spec:
      nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}
      requirements: [{key: node.kubernetes.io/instance-type, operator: In, values: [c-4x-amd64-linux]}]
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LabMachine
metadata: {namespace: fleet, name: dead}
spec: {image: base}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  namespace: fleet
  name: dead
  annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/hold: test}
spec:
  clusterName: self
  version: $VERSION
  bootstrap: {dataSecretName: unused}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachine, name: dead}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LabMachine
metadata: {namespace: fleet, name: living}
spec: {image: base}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  namespace: fleet
  name: living
  annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/hold: test}
spec:
  clusterName: self
  version: $VERSION
  bootstrap: {dataSecretName: unused}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachine, name: living}
