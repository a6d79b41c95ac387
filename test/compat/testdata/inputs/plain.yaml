apiVersion: v1
items:
- apiVersion: driftline.dev/v1alpha1
  format: 1
  serverVersion: v1.34.3
  takenAt: "2026-12-25T04:38:00Z"
  kind: Snapshot
  kinds:
  - {count: 0, group: '', kind: Event, partial: true, state: Listed}
  - {count: 1, group: '', kind: Namespace, partial: true, state: Listed}
  - {count: 1, group: '', kind: Node, state: Listed}
  - {count: 0, group: '', kind: Pod, partial: true, state: Listed}
  - {count: 0, group: cluster.x-k8s.io, kind: Cluster, partial: true, state: Listed}
  - {count: 0, group: cluster.x-k8s.io, kind: Machine, partial: true, state: Listed}
  - {count: 0, group: cluster.x-k8s.io, kind: MachineDeployment, state: Listed}
  - {count: 0, group: cluster.x-k8s.io, kind: MachinePool, state: Listed}
  - {count: 0, group: cluster.x-k8s.io, kind: MachineSet, state: Listed}
  - {count: 0, group: karpenter.sh, kind: NodeClaim, state: Listed}
  - {count: 0, group: karpenter.sh, kind: NodePool, state: Listed}
  - {count: 0, group: placement.kubernetes-fleet.io, kind: ClusterResourcePlacement, partial: true, state: Listed}
  - {count: 0, group: placement.kubernetes-fleet.io, kind: ResourcePlacement, partial: true, state: Listed}
  - {count: 0, group: policy, kind: PodDisruptionBudget, state: Listed}
  - {count: 0, group: storage.k8s.io, kind: VolumeAttachment, partial: true, state: Listed}
  metadata:
    name: plain
- apiVersion: v1
  kind: Namespace
  metadata:
    name: kube-system
    uid: 5d1f0c52-1111-4c5e-9d0a-3b6a1c7e2f10
- apiVersion: v1
  kind: Node
  metadata:
    labels:
      eks.amazonaws.com/nodegroup: workers
    name: worker
  status:
    conditions:
    - status: "True"
      type: Ready
    nodeInfo:
      containerRuntimeVersion: containerd://2.1.4
      kubeletVersion: v1.34.3
kind: List
