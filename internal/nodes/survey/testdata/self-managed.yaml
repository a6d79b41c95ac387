# A cluster that manages itself, with pools that read more than their own objects: a control plane that reports no
# version, a MachinePool without Machines, and NodePools under a Lease that is held.
apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: prod, namespace: fleet}
  spec:
    controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: HostedControlPlane, name: prod}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: HostedControlPlane
  metadata: {name: prod, namespace: fleet, generation: 1}
  spec: {version: v1.34.3}
  status: {observedGeneration: 1, externalManagedControlPlane: true}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachinePool
  metadata: {name: workers, namespace: fleet, generation: 1}
  spec:
    clusterName: prod
    replicas: 2
    providerIDList: [id-1, id-2]
    template: {spec: {version: v1.34.3}}
  status: {observedGeneration: 1, replicas: 2}
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-1
    annotations: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/cluster-namespace: fleet}
  spec: {providerID: id-1}
  status:
    nodeInfo: {kubeletVersion: v1.34.3}
    conditions: [{type: Ready, status: "True"}]
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-2
    annotations: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/cluster-namespace: fleet}
  spec: {providerID: id-2}
  status:
    nodeInfo: {kubeletVersion: v1.34.3}
    conditions: [{type: Ready, status: "True"}]
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: karpenter-leader-election, namespace: kube-system}
  spec: {holderIdentity: karpenter, leaseDurationSeconds: 15, renewTime: "2026-12-25T04:43:59.000000Z"}
- apiVersion: karpenter.kwok.sh/v1alpha1
  kind: KWOKNodeClass
  metadata: {name: default}
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {name: a}
  spec:
    template:
      metadata: {labels: {release: r2}}
      spec: {nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}, requirements: []}
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {name: b}
  spec:
    template:
      metadata: {labels: {release: r2}}
      spec: {nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}, requirements: []}
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {name: c}
  spec:
    template:
      metadata: {labels: {release: r2}}
      spec: {nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}, requirements: []}
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: a-1, labels: {karpenter.sh/nodepool: a}}
  spec: {nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}, requirements: []}
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: b-1, labels: {karpenter.sh/nodepool: b}}
  spec: {nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}, requirements: []}
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: b-2, labels: {karpenter.sh/nodepool: b}}
  spec: {nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}, requirements: []}
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: c-1, labels: {karpenter.sh/nodepool: c}}
  spec: {nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: default}, requirements: []}
