# The Deployments and ConfigMaps of the namespace shop should be alike here and in every production cluster.
apiVersion: driftline.dev/v1alpha1
kind: Baseline
metadata:
  name: shop
  namespace: fleet
spec:
  source:
    resources:
    - {apiVersion: apps/v1, kind: Deployment, namespace: shop}
    - {apiVersion: v1, kind: ConfigMap, namespace: shop}
  targets:
    selector:
      matchLabels: {env: prod}
  ignore:
  - kind: Deployment
    paths: [.spec.replicas]
---
# The Baselines of the namespace fleet can read in this cluster only what this account can.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: driftline-reader
  namespace: fleet
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: driftline-reader
  namespace: shop
rules:
- {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
- {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
# These tell whether an autoscaler may have changed a Deployment's replicas.
- {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch]}
- {apiGroups: [keda.sh], resources: [scaledobjects], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: driftline-reader
  namespace: shop
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: driftline-reader}
subjects:
- {kind: ServiceAccount, name: driftline-reader, namespace: fleet}
