apiVersion: v1
items:
- apiVersion: driftline.dev/v1alpha1
  kind: Baseline
  metadata:
    creationTimestamp: "2026-12-25T19:55:23Z"
    generation: 1
    name: shop
    namespace: shop
    resourceVersion: "560"
    uid: 18068146-eee9-4141-93a9-3730a81c8665
  spec:
    ignore:
    - kind: ConfigMap
      paths:
      - .data.note
    source:
      configMaps:
      - name: desired
    targets:
      local: true
      names:
      - west
  status:
    clusterCount: 2
    clusters:
    - conditions:
      - lastTransitionTime: "2026-12-25T19:55:25Z"
        message: 0 in sync, 1 drifted, 0 missing, 0 unknown
        observedGeneration: 1
        reason: Drifted
        status: "True"
        type: Drifted
      drifted: 1
      driftedResources:
      - apiVersion: v1
        digest: d79210ff84cd7bca
        driftCount: 1
        firstDriftedObservedTime: "2026-12-25T19:55:25Z"
        kind: ConfigMap
        name: settings
        namespace: shop
        observationTime: "2026-12-25T19:55:25Z"
        observedDrifts:
        - desired: safe
          live: fast
          manager: lab
          path: .data.mode
        state: Drifted
        targetClusterObservedGeneration: 0
      inSync: 0
      missing: 0
      name: (local)
      unknown: 0
    - conditions:
      - lastTransitionTime: "2026-12-25T19:55:25Z"
        message: 0 in sync, 1 drifted, 0 missing, 0 unknown
        observedGeneration: 1
        reason: Drifted
        status: "True"
        type: Drifted
      drifted: 1
      driftedResources:
      - apiVersion: v1
        digest: d79210ff84cd7bca
        driftCount: 1
        firstDriftedObservedTime: "2026-12-25T19:55:25Z"
        kind: ConfigMap
        name: settings
        namespace: shop
        observationTime: "2026-12-25T19:55:25Z"
        observedDrifts:
        - desired: safe
          live: fast
          manager: lab
          path: .data.mode
        state: Drifted
        targetClusterObservedGeneration: 0
      inSync: 0
      missing: 0
      name: west
      unknown: 0
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: 0 in sync, 2 drifted, 0 missing, 0 unknown; drift in (local), west
      observedGeneration: 1
      reason: Drifted
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: 0 in sync, 2 drifted, 0 missing, 0 unknown; drift in (local), west
      observedGeneration: 1
      reason: Drifted
      status: "True"
      type: Reconciling
    drifted: 2
    inSync: 0
    missing: 0
    observedGeneration: 1
    unknown: 0
- apiVersion: driftline.dev/v1alpha1
  kind: ClusterReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:24Z"
    generation: 1
    name: local
    namespace: driftline-system
    resourceVersion: "657"
    uid: 202a7fd1-39f1-413f-81b1-97e08a007961
  spec:
    cluster: local
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: the cluster answers
      observedGeneration: 1
      reason: Reachable
      status: "True"
      type: Reachable
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: its control plane has no Machines and does not report externalManagedControlPlane,
        so Cluster API will neither drain nor delete the Nodes of deleted Machines
      observedGeneration: 1
      reason: NodesNotDeleted
      status: "True"
      type: LeavesOrphans
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: no pool is moving to another version
      observedGeneration: 1
      reason: Stable
      status: "False"
      type: Upgrading
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: 'not rolled out: idle, web, general, self'
      observedGeneration: 1
      reason: Blocked
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: 'not rolled out: idle, web, general, self'
      observedGeneration: 1
      reason: Blocked
      status: "True"
      type: Stalled
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: 1 orphan held
      observedGeneration: 1
      reason: OrphansHeld
      status: "True"
      type: Orphans
    controlPlane:
      versions:
      - version: v1.37.2
    deletedNodes:
    - evidence: Witnessed
      node: fleet-dead
      time: "2026-12-25T19:55:33Z"
    drifted: 1
    nodes: 3
    observedGeneration: 1
    orphanCount: 1
    orphanEvidence:
      Witnessed: 1
    orphanHolds:
      NodeAlive: 1
    orphans:
    - evidence: Witnessed
      holds:
      - NodeAlive
      node: fleet-living
      owner: Machine living
    pools:
      blocked: 1
      current: 4
      rolling: 0
      total: 5
      unknown: 0
    skew:
      limit: 3
      minors: 1
      supported: true
    versionSummary: v1.36.2×1 v1.37.2×2
    versions:
    - replicas: 1
      version: v1.36.2
    - replicas: 2
      version: v1.37.2
    workers:
      versions:
      - replicas: 1
        version: v1.36.2
      - replicas: 2
        version: v1.37.2
- apiVersion: driftline.dev/v1alpha1
  kind: ClusterReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:25Z"
    generation: 1
    name: cluster-self
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: self
      uid: e5ed6b3a-2a16-463b-959f-1a37a6fbd3b4
    resourceVersion: "656"
    uid: a36ca5aa-bb0e-4306-b866-c4a0bbe0f5c2
  spec:
    cluster: self
    clusterNamespace: fleet
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: the cluster answers
      observedGeneration: 1
      reason: Reachable
      status: "True"
      type: Reachable
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: its control plane has no Machines and does not report externalManagedControlPlane,
        so Cluster API will neither drain nor delete the Nodes of deleted Machines
      observedGeneration: 1
      reason: NodesNotDeleted
      status: "True"
      type: LeavesOrphans
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: no pool is moving to another version
      observedGeneration: 1
      reason: Stable
      status: "False"
      type: Upgrading
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: 'not rolled out: idle, web, general, self'
      observedGeneration: 1
      reason: Blocked
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: 'not rolled out: idle, web, general, self'
      observedGeneration: 1
      reason: Blocked
      status: "True"
      type: Stalled
    controlPlane:
      versions:
      - version: v1.37.2
    drifted: 1
    nodes: 3
    observedGeneration: 1
    pools:
      blocked: 1
      current: 4
      rolling: 0
      total: 5
      unknown: 0
    skew:
      limit: 3
      minors: 1
      supported: true
    versionSummary: v1.36.2×1 v1.37.2×2
    versions:
    - replicas: 1
      version: v1.36.2
    - replicas: 2
      version: v1.37.2
    workers:
      versions:
      - replicas: 1
        version: v1.36.2
      - replicas: 2
        version: v1.37.2
- apiVersion: driftline.dev/v1alpha1
  kind: ClusterReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:24Z"
    generation: 1
    name: target-west
    namespace: shop
    ownerReferences:
    - apiVersion: driftline.dev/v1alpha1
      kind: ClusterTarget
      name: west
      uid: eb4bea2d-2222-43bc-ba97-b95369b770aa
    resourceVersion: "660"
    uid: edc23a8c-b93d-49e7-93d2-f599fb69fb0a
  spec:
    cluster: west
    target: west
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: the cluster answers
      observedGeneration: 1
      reason: Reachable
      status: "True"
      type: Reachable
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: its control plane has no Machines and does not report externalManagedControlPlane,
        so Cluster API will neither drain nor delete the Nodes of deleted Machines
      observedGeneration: 1
      reason: NodesNotDeleted
      status: "True"
      type: LeavesOrphans
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: no pool is moving to another version
      observedGeneration: 1
      reason: Stable
      status: "False"
      type: Upgrading
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: 'not rolled out: idle, web, general, self'
      observedGeneration: 1
      reason: Blocked
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: 'not rolled out: idle, web, general, self'
      observedGeneration: 1
      reason: Blocked
      status: "True"
      type: Stalled
    - lastTransitionTime: "2026-12-25T19:55:26Z"
      message: 1 orphan held
      observedGeneration: 1
      reason: OrphansHeld
      status: "True"
      type: Orphans
    controlPlane:
      versions:
      - version: v1.37.2
    drifted: 1
    nodes: 3
    observedGeneration: 1
    orphanCount: 1
    orphanEvidence:
      Witnessed: 1
    orphanHolds:
      NodeAlive: 1
      Policy: 1
    orphans:
    - evidence: Witnessed
      holds:
      - NodeAlive
      - Policy
      node: fleet-living
      owner: Machine living
    pools:
      blocked: 1
      current: 4
      rolling: 0
      total: 5
      unknown: 0
    skew:
      limit: 3
      minors: 1
      supported: true
    versionSummary: v1.36.2×1 v1.37.2×2
    versions:
    - replicas: 1
      version: v1.36.2
    - replicas: 2
      version: v1.37.2
    workers:
      versions:
      - replicas: 1
        version: v1.36.2
      - replicas: 2
        version: v1.37.2
- apiVersion: driftline.dev/v1alpha1
  kind: ClusterReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:24Z"
    generation: 1
    name: target-west.fleet.cluster-self
    namespace: shop
    ownerReferences:
    - apiVersion: driftline.dev/v1alpha1
      kind: ClusterTarget
      name: west
      uid: eb4bea2d-2222-43bc-ba97-b95369b770aa
    resourceVersion: "652"
    uid: b39bdfe7-e988-42b6-ab37-534f31136386
  spec:
    cluster: self
    clusterNamespace: fleet
    target: west
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: the cluster answers
      observedGeneration: 1
      reason: Reachable
      status: "True"
      type: Reachable
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: its control plane has no Machines and does not report externalManagedControlPlane,
        so Cluster API will neither drain nor delete the Nodes of deleted Machines
      observedGeneration: 1
      reason: NodesNotDeleted
      status: "True"
      type: LeavesOrphans
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: no pool is moving to another version
      observedGeneration: 1
      reason: Stable
      status: "False"
      type: Upgrading
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: 'not rolled out: idle, web, general, self'
      observedGeneration: 1
      reason: Blocked
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: 'not rolled out: idle, web, general, self'
      observedGeneration: 1
      reason: Blocked
      status: "True"
      type: Stalled
    controlPlane:
      versions:
      - version: v1.37.2
    drifted: 1
    nodes: 3
    observedGeneration: 1
    pools:
      blocked: 1
      current: 4
      rolling: 0
      total: 5
      unknown: 0
    skew:
      limit: 3
      minors: 1
      supported: true
    versionSummary: v1.36.2×1 v1.37.2×2
    versions:
    - replicas: 1
      version: v1.36.2
    - replicas: 2
      version: v1.37.2
    workers:
      versions:
      - replicas: 1
        version: v1.36.2
      - replicas: 2
        version: v1.37.2
- apiVersion: driftline.dev/v1alpha1
  kind: ClusterTarget
  metadata:
    creationTimestamp: "2026-12-25T19:55:23Z"
    generation: 1
    name: west
    namespace: shop
    resourceVersion: "526"
    uid: eb4bea2d-2222-43bc-ba97-b95369b770aa
  spec:
    kubeconfigSecretRef:
      name: west
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: the cluster answers
      observedGeneration: 1
      reason: Reachable
      status: "True"
      type: Ready
    observedGeneration: 1
    serverVersion: v1.37.2
- apiVersion: driftline.dev/v1alpha1
  kind: PoolReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:25Z"
    generation: 1
    name: nodegroup-other-80f8da5a
    namespace: driftline-system
    resourceVersion: "655"
    uid: 14d8c4ca-a3d5-4305-9e35-a143dd68736f
  spec:
    cluster: self
    pool:
      kind: NodeGroup
      name: (other)
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: no node has drifted
      observedGeneration: 1
      reason: NoDrift
      status: "False"
      type: Drifted
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: no node has drifted
      observedGeneration: 1
      reason: NoDrift
      status: "True"
      type: Ready
    drifted: 0
    held: 0
    nodes: 1
    observedGeneration: 1
    ready: 1
    state: Current
    upToDate: 1
    versionSummary: v1.37.2×1
    versions:
    - replicas: 1
      version: v1.37.2
- apiVersion: driftline.dev/v1alpha1
  kind: PoolReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:24Z"
    generation: 1
    name: nodepool-idle
    namespace: driftline-system
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: idle
      uid: fce73ade-77c0-4c1d-8dd9-a4da9ad24b58
    resourceVersion: "553"
    uid: 8b39a2d0-df78-4a1a-808e-144d5e870e4b
  spec:
    cluster: self
    pool:
      kind: NodePool
      name: idle
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "True"
      type: Reconciling
    drifted: 0
    held: 0
    nodes: 0
    observedGeneration: 1
    poolGeneration: 1
    ready: 0
    state: Current
    upToDate: 0
- apiVersion: driftline.dev/v1alpha1
  kind: PoolReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:24Z"
    generation: 1
    name: nodepool-web
    namespace: driftline-system
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      name: web
      uid: f55dd504-a080-4c8f-87ae-2dcec6c98cd6
    resourceVersion: "588"
    uid: dbc4bf14-3f7b-4674-96e0-92e6290f035a
  spec:
    cluster: self
    pool:
      kind: NodePool
      name: web
  status:
    blockerCounts:
      DisruptionBudget: 1
    blockers:
    - clears: Never
      fix: Raise it in spec.disruption.budgets.
      message: 'The disruption budget budgets[0] (nodes: 0) allows no drifted node
        to be replaced.'
      object: web
      objectKind: NodePool
      reason: DisruptionBudget
    causes:
      Pool: 1
    changes:
    - cause: Pool
      from: r1
      members: 1
      path: template.metadata.labels.release
      to: r2
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: '1 of 1 node drifted (Pool: 1)'
      observedGeneration: 1
      reason: NodesDrifted
      status: "True"
      type: Drifted
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: '0 of 1 nodes are up to date and ready; 1 must be. The disruption budget
        budgets[0] (nodes: 0) allows no drifted node to be replaced.'
      observedGeneration: 1
      reason: Blocked
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: '0 of 1 nodes are up to date and ready; 1 must be. The disruption budget
        budgets[0] (nodes: 0) allows no drifted node to be replaced.'
      observedGeneration: 1
      reason: Blocked
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: '0 of 1 nodes are up to date and ready; 1 must be. The disruption budget
        budgets[0] (nodes: 0) allows no drifted node to be replaced.'
      observedGeneration: 1
      reason: Blocked
      status: "True"
      type: Stalled
    desired: 1
    drifted: 1
    driftedSince: "2026-12-25T19:55:25Z"
    held: 1
    nodes: 1
    observedGeneration: 1
    poolGeneration: 2
    ready: 1
    state: Blocked
    upToDate: 0
    versionSummary: v1.37.2×1
    versions:
    - replicas: 1
      version: v1.37.2
- apiVersion: driftline.dev/v1alpha1
  kind: PoolReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:24Z"
    generation: 1
    name: labcontrolplane-self
    namespace: fleet
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
      kind: LabControlPlane
      name: self
      uid: f781c697-12f2-404e-a414-01a585f6f8eb
    resourceVersion: "552"
    uid: 0c2aa33c-776c-466f-9a18-cfc062f47cdc
  spec:
    cluster: self
    pool:
      kind: LabControlPlane
      name: self
      namespace: fleet
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "True"
      type: Reconciling
    declaredVersion: v1.37.2
    drifted: 0
    held: 0
    nodes: 0
    observedGeneration: 1
    poolGeneration: 2
    ready: 0
    state: Current
    upToDate: 0
    versionSummary: v1.37.2
    versions:
    - version: v1.37.2
- apiVersion: driftline.dev/v1alpha1
  kind: PoolReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:24Z"
    generation: 1
    name: machinedeployment-general
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineDeployment
      name: general
      uid: 37ca5097-bfad-43b2-931e-42a02a3234b1
    resourceVersion: "557"
    uid: 79f5cc86-20a9-4a4d-9340-158aed909047
  spec:
    cluster: self
    pool:
      kind: MachineDeployment
      name: general
      namespace: fleet
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: no node has drifted
      observedGeneration: 1
      reason: NoDrift
      status: "False"
      type: Drifted
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "True"
      type: Reconciling
    declaredVersion: v1.36.2
    desired: 1
    drifted: 0
    held: 0
    machineSets:
    - name: general-7fw94
      versions:
      - replicas: 1
        version: v1.36.2
    nodes: 1
    observedGeneration: 1
    poolGeneration: 1
    ready: 1
    state: Current
    upToDate: 1
    versionSummary: v1.36.2×1
    versions:
    - replicas: 1
      version: v1.36.2
- apiVersion: driftline.dev/v1alpha1
  kind: PoolReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:25Z"
    generation: 1
    name: target-west-nodegroup-other-0d88fc11
    namespace: shop
    ownerReferences:
    - apiVersion: driftline.dev/v1alpha1
      kind: ClusterTarget
      name: west
      uid: eb4bea2d-2222-43bc-ba97-b95369b770aa
    resourceVersion: "653"
    uid: 727819ff-ec9a-4d23-bddf-eab5a598148b
  spec:
    cluster: self
    pool:
      kind: NodeGroup
      name: (other)
    target: west
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: no node has drifted
      observedGeneration: 1
      reason: NoDrift
      status: "False"
      type: Drifted
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: no node has drifted
      observedGeneration: 1
      reason: NoDrift
      status: "True"
      type: Ready
    drifted: 0
    held: 0
    nodes: 1
    observedGeneration: 1
    ready: 1
    state: Current
    upToDate: 1
    versionSummary: v1.37.2×1
    versions:
    - replicas: 1
      version: v1.37.2
- apiVersion: driftline.dev/v1alpha1
  kind: PoolReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:24Z"
    generation: 1
    name: target-west.fleet.labcontrolplane-self
    namespace: shop
    ownerReferences:
    - apiVersion: driftline.dev/v1alpha1
      kind: ClusterTarget
      name: west
      uid: eb4bea2d-2222-43bc-ba97-b95369b770aa
    resourceVersion: "539"
    uid: 4c835e2d-63a3-497f-973d-b31ef5585c69
  spec:
    cluster: self
    pool:
      kind: LabControlPlane
      name: self
      namespace: fleet
    target: west
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "True"
      type: Reconciling
    declaredVersion: v1.37.2
    drifted: 0
    held: 0
    nodes: 0
    observedGeneration: 1
    poolGeneration: 2
    ready: 0
    state: Current
    upToDate: 0
    versionSummary: v1.37.2
    versions:
    - version: v1.37.2
- apiVersion: driftline.dev/v1alpha1
  kind: PoolReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:24Z"
    generation: 1
    name: target-west.fleet.machinedeployment-general
    namespace: shop
    ownerReferences:
    - apiVersion: driftline.dev/v1alpha1
      kind: ClusterTarget
      name: west
      uid: eb4bea2d-2222-43bc-ba97-b95369b770aa
    resourceVersion: "537"
    uid: 544d700f-bd95-41f1-838d-430b439c902f
  spec:
    cluster: self
    pool:
      kind: MachineDeployment
      name: general
      namespace: fleet
    target: west
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: no node has drifted
      observedGeneration: 1
      reason: NoDrift
      status: "False"
      type: Drifted
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "True"
      type: Reconciling
    declaredVersion: v1.36.2
    desired: 1
    drifted: 0
    held: 0
    machineSets:
    - name: general-7fw94
      versions:
      - replicas: 1
        version: v1.36.2
    nodes: 1
    observedGeneration: 1
    poolGeneration: 1
    ready: 1
    state: Current
    upToDate: 1
    versionSummary: v1.36.2×1
    versions:
    - replicas: 1
      version: v1.36.2
- apiVersion: driftline.dev/v1alpha1
  kind: PoolReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:24Z"
    generation: 1
    name: target-west.nodepool-idle
    namespace: shop
    ownerReferences:
    - apiVersion: driftline.dev/v1alpha1
      kind: ClusterTarget
      name: west
      uid: eb4bea2d-2222-43bc-ba97-b95369b770aa
    resourceVersion: "536"
    uid: a495a8e7-ba44-4705-b07a-56e165dae04b
  spec:
    cluster: self
    pool:
      kind: NodePool
      name: idle
    target: west
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "True"
      type: Reconciling
    drifted: 0
    held: 0
    nodes: 0
    observedGeneration: 1
    poolGeneration: 1
    ready: 0
    state: Current
    upToDate: 0
- apiVersion: driftline.dev/v1alpha1
  kind: PoolReport
  metadata:
    creationTimestamp: "2026-12-25T19:55:24Z"
    generation: 1
    name: target-west.nodepool-web
    namespace: shop
    ownerReferences:
    - apiVersion: driftline.dev/v1alpha1
      kind: ClusterTarget
      name: west
      uid: eb4bea2d-2222-43bc-ba97-b95369b770aa
    resourceVersion: "587"
    uid: bf4d94a6-bdd1-4f3d-937f-c7679ba6d168
  spec:
    cluster: self
    pool:
      kind: NodePool
      name: web
    target: west
  status:
    blockerCounts:
      DisruptionBudget: 1
    blockers:
    - clears: Never
      fix: Raise it in spec.disruption.budgets.
      message: 'The disruption budget budgets[0] (nodes: 0) allows no drifted node
        to be replaced.'
      object: web
      objectKind: NodePool
      reason: DisruptionBudget
    causes:
      Pool: 1
    changes:
    - cause: Pool
      from: r1
      members: 1
      path: template.metadata.labels.release
      to: r2
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: '1 of 1 node drifted (Pool: 1)'
      observedGeneration: 1
      reason: NodesDrifted
      status: "True"
      type: Drifted
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: '0 of 1 nodes are up to date and ready; 1 must be. The disruption budget
        budgets[0] (nodes: 0) allows no drifted node to be replaced.'
      observedGeneration: 1
      reason: Blocked
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: '0 of 1 nodes are up to date and ready; 1 must be. The disruption budget
        budgets[0] (nodes: 0) allows no drifted node to be replaced.'
      observedGeneration: 1
      reason: Blocked
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: '0 of 1 nodes are up to date and ready; 1 must be. The disruption budget
        budgets[0] (nodes: 0) allows no drifted node to be replaced.'
      observedGeneration: 1
      reason: Blocked
      status: "True"
      type: Stalled
    desired: 1
    drifted: 1
    driftedSince: "2026-12-25T19:55:25Z"
    held: 1
    nodes: 1
    observedGeneration: 1
    poolGeneration: 2
    ready: 1
    state: Blocked
    upToDate: 0
    versionSummary: v1.37.2×1
    versions:
    - replicas: 1
      version: v1.37.2
kind: List
