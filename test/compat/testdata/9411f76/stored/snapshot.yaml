---
apiVersion: v1
items:
- apiVersion: driftline.dev/v1alpha1
  format: 1
  kind: Snapshot
  kinds:
  - count: 0
    group: ""
    kind: Event
    partial: true
    state: Listed
  - count: 1
    group: ""
    kind: Namespace
    partial: true
    state: Listed
  - count: 3
    group: ""
    kind: Node
    state: Listed
  - count: 0
    group: ""
    kind: Pod
    partial: true
    state: Listed
  - count: 1
    group: bootstrap.cluster.x-k8s.io
    kind: LabConfigTemplate
    partial: true
    state: Listed
  - count: 1
    group: cluster.x-k8s.io
    kind: Cluster
    partial: true
    state: Listed
  - count: 1
    group: cluster.x-k8s.io
    kind: Machine
    partial: true
    state: Listed
  - count: 1
    group: cluster.x-k8s.io
    kind: MachineDeployment
    state: Listed
  - count: 0
    group: cluster.x-k8s.io
    kind: MachinePool
    state: Listed
  - count: 1
    group: cluster.x-k8s.io
    kind: MachineSet
    state: Listed
  - count: 1
    group: controlplane.cluster.x-k8s.io
    kind: LabControlPlane
    partial: true
    state: Listed
  - count: 0
    group: coordination.k8s.io
    kind: Lease
    partial: true
    state: Listed
  - count: 1
    group: infrastructure.cluster.x-k8s.io
    kind: LabMachine
    partial: true
    state: Listed
  - count: 1
    group: infrastructure.cluster.x-k8s.io
    kind: LabMachineTemplate
    partial: true
    state: Listed
  - count: 1
    group: karpenter.kwok.sh
    kind: KWOKNodeClass
    partial: true
    state: Listed
  - count: 1
    group: karpenter.sh
    kind: NodeClaim
    state: Listed
  - count: 2
    group: karpenter.sh
    kind: NodePool
    state: Listed
  - count: 0
    group: placement.kubernetes-fleet.io
    kind: ClusterResourcePlacement
    partial: true
    state: NotInstalled
  - count: 0
    group: placement.kubernetes-fleet.io
    kind: ResourcePlacement
    partial: true
    state: NotInstalled
  - count: 0
    group: policy
    kind: PodDisruptionBudget
    state: Listed
  - count: 0
    group: storage.k8s.io
    kind: VolumeAttachment
    partial: true
    state: Listed
  metadata:
    name: lab-1
  serverVersion: v1.37.2
  takenAt: "2026-12-25T19:55:34Z"
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T19:55:04Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    managedFields:
    - apiVersion: v1
      manager: kube-apiserver
      operation: Update
      time: "2026-12-25T19:55:04Z"
    name: kube-system
    resourceVersion: "3"
    uid: 5a9aaeb3-ebcc-4d23-a560-be83eb8ed774
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      cluster.x-k8s.io/annotations-from-machine: ""
      cluster.x-k8s.io/cluster-name: self
      cluster.x-k8s.io/cluster-namespace: fleet
      cluster.x-k8s.io/labels-from-machine: ""
      cluster.x-k8s.io/machine: general-7fw94-2qql9
      cluster.x-k8s.io/owner-kind: MachineSet
      cluster.x-k8s.io/owner-name: general-7fw94
      kwok.x-k8s.io/node: fake
    creationTimestamp: "2026-12-25T19:55:14Z"
    labels:
      kubernetes.io/hostname: fleet-general-7fw94-2qql9
    managedFields:
    - apiVersion: v1
      manager: cluster-api
      operation: Update
      time: "2026-12-25T19:55:14Z"
    - apiVersion: v1
      manager: compat.test
      operation: Update
      time: "2026-12-25T19:55:14Z"
    - apiVersion: v1
      manager: compat.test
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:14Z"
    name: fleet-general-7fw94-2qql9
    resourceVersion: "414"
    uid: 613903d3-1177-43b8-a511-a90a78cceece
  spec:
    providerID: lab://fleet-general-7fw94-2qql9
  status:
    conditions:
    - lastHeartbeatTime: "2026-12-25T19:55:14Z"
      lastTransitionTime: "2026-12-25T19:55:14Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "False"
      type: PIDPressure
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.36.2
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      cluster.x-k8s.io/annotations-from-machine: ""
      cluster.x-k8s.io/cluster-name: self
      cluster.x-k8s.io/cluster-namespace: fleet
      cluster.x-k8s.io/labels-from-machine: ""
      cluster.x-k8s.io/machine: living
      kwok.x-k8s.io/node: fake
    creationTimestamp: "2026-12-25T19:55:23Z"
    labels:
      kubernetes.io/hostname: fleet-living
    managedFields:
    - apiVersion: v1
      manager: cluster-api
      operation: Update
      time: "2026-12-25T19:55:23Z"
    - apiVersion: v1
      manager: compat.test
      operation: Update
      time: "2026-12-25T19:55:23Z"
    - apiVersion: v1
      manager: compat.test
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:24Z"
    name: fleet-living
    resourceVersion: "509"
    uid: ed1b936a-23a7-47b7-9149-3a0f1e6a6d9e
  spec:
    providerID: lab://fleet-living
  status:
    conditions:
    - lastHeartbeatTime: "2026-12-25T19:55:24Z"
      lastTransitionTime: "2026-12-25T19:55:24Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "False"
      type: PIDPressure
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.37.2
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      karpenter.sh/nodepool-hash: "13350229928948154866"
      karpenter.sh/nodepool-hash-version: v3
      kwok.x-k8s.io/node: fake
    creationTimestamp: "2026-12-25T19:55:23Z"
    finalizers:
    - karpenter.sh/termination
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      eks-node-viewer/instance-price: "0.076013"
      karpenter.kwok.sh/instance-cpu: "4"
      karpenter.kwok.sh/instance-family: c
      karpenter.kwok.sh/instance-memory: 8Gi
      karpenter.kwok.sh/instance-size: "4"
      karpenter.kwok.sh/kwoknodeclass: default
      karpenter.sh/capacity-type: spot
      karpenter.sh/initialized: "true"
      karpenter.sh/nodepool: web
      karpenter.sh/registered: "true"
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: web-ts98s
      kubernetes.io/os: linux
      kwok-partition: a
      kwok.x-k8s.io/node: fake
      node.kubernetes.io/instance-type: c-4x-amd64-linux
      release: r1
      topology.kubernetes.io/zone: test-zone-b
    managedFields:
    - apiVersion: v1
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T19:55:23Z"
    - apiVersion: v1
      manager: karpenter
      operation: Update
      time: "2026-12-25T19:55:24Z"
    - apiVersion: v1
      manager: compat.test
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:25Z"
    name: kwok-web-ts98s-coyoterune-1-zarg1jfoqc-4233445548
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      blockOwnerDeletion: true
      kind: NodeClaim
      name: web-ts98s
      uid: 79394e37-1725-4441-a241-d82cf4bf3597
    resourceVersion: "559"
    uid: 95caa453-68a4-4710-81a4-d79e36aae952
  spec:
    providerID: kwok://kwok-web-ts98s-coyoterune-1-zarg1jfoqc-4233445548
  status:
    allocatable:
      cpu: 3900m
      ephemeral-storage: 20Gi
      memory: 8182Mi
      pods: "64"
    conditions:
    - lastHeartbeatTime: "2026-12-25T19:55:24Z"
      lastTransitionTime: "2026-12-25T19:55:24Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "False"
      type: PIDPressure
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.37.2
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
    phase: Pending
- apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
  kind: LabConfigTemplate
  metadata:
    creationTimestamp: "2026-12-25T19:55:12Z"
    generation: 1
    managedFields:
    - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
      manager: lab
      operation: Apply
      time: "2026-12-25T19:55:12Z"
    - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
      manager: cluster-api
      operation: Update
      time: "2026-12-25T19:55:13Z"
    name: general
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: self
      uid: e5ed6b3a-2a16-463b-959f-1a37a6fbd3b4
    resourceVersion: "338"
    uid: f9a5ea27-f664-42e5-a00e-33ca1acc175e
  spec:
    template:
      spec:
        format: cloud-config
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: "2026-12-25T19:55:11Z"
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: lab
      operation: Apply
      time: "2026-12-25T19:55:11Z"
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: cluster-api
      operation: Update
      time: "2026-12-25T19:55:12Z"
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: cluster-api
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:15Z"
    name: self
    namespace: fleet
    resourceVersion: "429"
    uid: e5ed6b3a-2a16-463b-959f-1a37a6fbd3b4
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 20935
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: LabControlPlane
      name: self
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: LabCluster
      name: self
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:15Z"
      message: ""
      observedGeneration: 2
      reason: Available
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T19:55:12Z"
      message: ""
      observedGeneration: 2
      reason: ProbeSucceeded
      status: "True"
      type: RemoteConnectionProbe
    - lastTransitionTime: "2026-12-25T19:55:12Z"
      message: ""
      observedGeneration: 2
      reason: Ready
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2026-12-25T19:55:12Z"
      message: ""
      observedGeneration: 1
      reason: Initialized
      status: "True"
      type: ControlPlaneInitialized
    - lastTransitionTime: "2026-12-25T19:55:12Z"
      message: ""
      observedGeneration: 2
      reason: Available
      status: "True"
      type: ControlPlaneAvailable
    - lastTransitionTime: "2026-12-25T19:55:15Z"
      message: ""
      observedGeneration: 2
      reason: Available
      status: "True"
      type: WorkersAvailable
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 2
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-25T19:55:12Z"
      message: ""
      observedGeneration: 2
      reason: NotRemediating
      status: "False"
      type: Remediating
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 2
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-25T19:55:14Z"
      message: ""
      observedGeneration: 2
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-25T19:55:12Z"
      message: ""
      observedGeneration: 2
      reason: NoReplicas
      status: "True"
      type: ControlPlaneMachinesReady
    - lastTransitionTime: "2026-12-25T19:55:15Z"
      message: ""
      observedGeneration: 2
      reason: Ready
      status: "True"
      type: WorkerMachinesReady
    - lastTransitionTime: "2026-12-25T19:55:12Z"
      message: ""
      observedGeneration: 2
      reason: NoReplicas
      status: "True"
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: "2026-12-25T19:55:12Z"
      message: ""
      observedGeneration: 2
      reason: UpToDate
      status: "True"
      type: WorkerMachinesUpToDate
    - lastTransitionTime: "2026-12-25T19:55:11Z"
      message: ""
      observedGeneration: 2
      reason: NotPaused
      status: "False"
      type: Paused
    - lastTransitionTime: "2026-12-25T19:55:12Z"
      message: ""
      observedGeneration: 2
      reason: NotDeleting
      status: "False"
      type: Deleting
    controlPlane:
      versions:
      - version: v1.37.2
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: "2026-12-25T19:55:12Z"
          status: "True"
          type: Ready
        - lastTransitionTime: "2026-12-25T19:55:12Z"
          status: "True"
          type: ControlPlaneInitialized
        - lastTransitionTime: "2026-12-25T19:55:12Z"
          status: "True"
          type: ControlPlaneReady
        - lastTransitionTime: "2026-12-25T19:55:11Z"
          status: "True"
          type: InfrastructureReady
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 2
    phase: Provisioned
    workers:
      availableReplicas: 1
      desiredReplicas: 1
      readyReplicas: 1
      replicas: 1
      upToDateReplicas: 1
      versions:
      - replicas: 1
        version: v1.36.2
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: "2026-12-25T19:55:13Z"
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: self
      cluster.x-k8s.io/deployment-name: general
      cluster.x-k8s.io/set-name: general-7fw94
      lab.driftline.dev/pool: general
      machine-template-hash: 3698491752-7fw94
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: capi-machineset
      operation: Apply
      time: "2026-12-25T19:55:13Z"
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: cluster-api
      operation: Update
      time: "2026-12-25T19:55:14Z"
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: cluster-api
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:15Z"
    name: general-7fw94-2qql9
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: general-7fw94
      uid: 7fd9ece1-7a91-44a0-a6ac-9cc20dab5aad
    resourceVersion: "417"
    uid: 794f2afa-5747-468f-8286-c329d287bc9c
  spec:
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: LabConfig
        name: general-7fw94-2qql9
      dataSecretName: unused
    clusterName: self
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: LabMachine
      name: general-7fw94-2qql9
    providerID: lab://fleet-general-7fw94-2qql9
    version: v1.36.2
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:15Z"
      message: ""
      observedGeneration: 3
      reason: Available
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T19:55:15Z"
      message: ""
      observedGeneration: 3
      reason: Ready
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:14Z"
      message: ""
      observedGeneration: 3
      reason: UpToDate
      status: "True"
      type: UpToDate
    - lastTransitionTime: "2026-12-25T19:55:14Z"
      message: ""
      observedGeneration: 3
      reason: Ready
      status: "True"
      type: BootstrapConfigReady
    - lastTransitionTime: "2026-12-25T19:55:14Z"
      message: ""
      observedGeneration: 3
      reason: Ready
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2026-12-25T19:55:15Z"
      message: ""
      observedGeneration: 3
      reason: NodeHealthy
      status: "True"
      type: NodeHealthy
    - lastTransitionTime: "2026-12-25T19:55:14Z"
      message: ""
      observedGeneration: 3
      reason: NodeReady
      status: "True"
      type: NodeReady
    - lastTransitionTime: "2026-12-25T19:55:14Z"
      message: ""
      observedGeneration: 3
      reason: NotUpdating
      status: "False"
      type: Updating
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 3
      reason: NotPaused
      status: "False"
      type: Paused
    - lastTransitionTime: "2026-12-25T19:55:14Z"
      message: ""
      observedGeneration: 3
      reason: NotDeleting
      status: "False"
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: "2026-12-25T19:55:14Z"
          status: "True"
          type: Ready
        - lastTransitionTime: "2026-12-25T19:55:14Z"
          status: "True"
          type: BootstrapReady
        - lastTransitionTime: "2026-12-25T19:55:14Z"
          status: "True"
          type: InfrastructureReady
        - lastTransitionTime: "2026-12-25T19:55:15Z"
          status: "True"
          type: NodeHealthy
    initialization:
      bootstrapDataSecretCreated: true
      infrastructureProvisioned: true
    lastUpdated: "2026-12-25T19:55:14Z"
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.36.2
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
    nodeRef:
      name: fleet-general-7fw94-2qql9
    observedGeneration: 3
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: "1"
    creationTimestamp: "2026-12-25T19:55:12Z"
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: self
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: lab
      operation: Apply
      time: "2026-12-25T19:55:12Z"
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: cluster-api
      operation: Update
      time: "2026-12-25T19:55:13Z"
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: cluster-api
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:15Z"
    name: general
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: self
      uid: e5ed6b3a-2a16-463b-959f-1a37a6fbd3b4
    resourceVersion: "427"
    uid: 37ca5097-bfad-43b2-931e-42a02a3234b1
  spec:
    clusterName: self
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: self
        lab.driftline.dev/pool: general
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: self
          lab.driftline.dev/pool: general
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: LabConfigTemplate
            name: general
        clusterName: self
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: LabMachineTemplate
          name: general
        version: v1.36.2
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:15Z"
      message: ""
      observedGeneration: 1
      reason: Available
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 1
      reason: NotRollingOut
      status: "False"
      type: RollingOut
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 1
      reason: NotRemediating
      status: "False"
      type: Remediating
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-25T19:55:14Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-25T19:55:15Z"
      message: ""
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: MachinesReady
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 1
      reason: UpToDate
      status: "True"
      type: MachinesUpToDate
    - lastTransitionTime: "2026-12-25T19:55:12Z"
      message: ""
      observedGeneration: 1
      reason: NotPaused
      status: "False"
      type: Paused
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 1
      reason: NotDeleting
      status: "False"
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: "2026-12-25T19:55:15Z"
          status: "True"
          type: Ready
        - lastTransitionTime: "2026-12-25T19:55:15Z"
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-25T19:55:15Z"
          status: "True"
          type: MachineSetReady
        readyReplicas: 1
        unavailableReplicas: 0
        updatedReplicas: 1
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=self,lab.driftline.dev/pool=general
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.36.2
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: "false"
      machinedeployment.clusters.x-k8s.io/desired-replicas: "1"
      machinedeployment.clusters.x-k8s.io/max-replicas: "2"
      machinedeployment.clusters.x-k8s.io/revision: "1"
    creationTimestamp: "2026-12-25T19:55:13Z"
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: self
      cluster.x-k8s.io/deployment-name: general
      lab.driftline.dev/pool: general
      machine-template-hash: 3698491752-7fw94
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: capi-machinedeployment
      operation: Apply
      time: "2026-12-25T19:55:13Z"
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: cluster-api
      operation: Update
      time: "2026-12-25T19:55:13Z"
    - apiVersion: cluster.x-k8s.io/v1beta2
      manager: cluster-api
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:15Z"
    name: general-7fw94
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: general
      uid: 37ca5097-bfad-43b2-931e-42a02a3234b1
    resourceVersion: "423"
    uid: 7fd9ece1-7a91-44a0-a6ac-9cc20dab5aad
  spec:
    clusterName: self
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: self
        lab.driftline.dev/pool: general
        machine-template-hash: 3698491752-7fw94
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: self
          lab.driftline.dev/pool: general
          machine-template-hash: 3698491752-7fw94
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: LabConfigTemplate
            name: general
        clusterName: self
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: LabMachineTemplate
          name: general
        version: v1.36.2
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 1
      reason: NotRemediating
      status: "False"
      type: Remediating
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingDown
      status: "False"
      type: ScalingDown
    - lastTransitionTime: "2026-12-25T19:55:14Z"
      message: ""
      observedGeneration: 1
      reason: NotScalingUp
      status: "False"
      type: ScalingUp
    - lastTransitionTime: "2026-12-25T19:55:15Z"
      message: ""
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: MachinesReady
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 1
      reason: UpToDate
      status: "True"
      type: MachinesUpToDate
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 1
      reason: NotPaused
      status: "False"
      type: Paused
    - lastTransitionTime: "2026-12-25T19:55:13Z"
      message: ""
      observedGeneration: 1
      reason: NotDeleting
      status: "False"
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: "2026-12-25T19:55:15Z"
          status: "True"
          type: Ready
        - lastTransitionTime: "2026-12-25T19:55:14Z"
          status: "True"
          type: MachinesCreated
        - lastTransitionTime: "2026-12-25T19:55:15Z"
          status: "True"
          type: MachinesReady
        - lastTransitionTime: "2026-12-25T19:55:15Z"
          status: "True"
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=self,lab.driftline.dev/pool=general,machine-template-hash=3698491752-7fw94
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.36.2
- apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
  kind: LabControlPlane
  metadata:
    creationTimestamp: "2026-12-25T19:55:11Z"
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: self
    managedFields:
    - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
      manager: lab
      operation: Apply
      time: "2026-12-25T19:55:11Z"
    - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
      manager: cluster-api
      operation: Update
      time: "2026-12-25T19:55:12Z"
    - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
      manager: compat.test
      operation: Update
      time: "2026-12-25T19:55:12Z"
    - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
      manager: compat.test
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:12Z"
    name: self
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: self
      uid: e5ed6b3a-2a16-463b-959f-1a37a6fbd3b4
    resourceVersion: "326"
    uid: f781c697-12f2-404e-a414-01a585f6f8eb
  spec:
    unmanaged: true
    version: v1.37.2
  status:
    externalManagedControlPlane: false
    initialization:
      controlPlaneInitialized: true
    observedGeneration: 2
    versions:
    - version: v1.37.2
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: LabMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: LabMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: general
    creationTimestamp: "2026-12-25T19:55:13Z"
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: self
      cluster.x-k8s.io/deployment-name: general
      cluster.x-k8s.io/set-name: general-7fw94
      lab.driftline.dev/pool: general
      machine-template-hash: 3698491752-7fw94
    managedFields:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      manager: capi-machineset-metadata
      operation: Apply
    - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      manager: capi-machineset
      operation: Apply
      time: "2026-12-25T19:55:13Z"
    - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      manager: cluster-api
      operation: Update
      time: "2026-12-25T19:55:14Z"
    - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      manager: compat.test
      operation: Update
      time: "2026-12-25T19:55:14Z"
    - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      manager: compat.test
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:14Z"
    name: general-7fw94-2qql9
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: general-7fw94-2qql9
      uid: 794f2afa-5747-468f-8286-c329d287bc9c
    resourceVersion: "400"
    uid: d63fb58f-0ed1-47db-8769-6293a5c81433
  spec:
    image: base
    providerID: lab://fleet-general-7fw94-2qql9
  status:
    initialization:
      provisioned: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: LabMachineTemplate
  metadata:
    creationTimestamp: "2026-12-25T19:55:12Z"
    generation: 1
    managedFields:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      manager: lab
      operation: Apply
      time: "2026-12-25T19:55:12Z"
    - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      manager: cluster-api
      operation: Update
      time: "2026-12-25T19:55:12Z"
    name: general
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: self
      uid: e5ed6b3a-2a16-463b-959f-1a37a6fbd3b4
    resourceVersion: "333"
    uid: c94b48a5-9265-4e58-925a-a54a6328fea4
  spec:
    template:
      spec:
        image: base
- apiVersion: karpenter.kwok.sh/v1alpha1
  kind: KWOKNodeClass
  metadata:
    creationTimestamp: "2026-12-25T19:55:07Z"
    generation: 1
    name: default
    resourceVersion: "266"
    uid: 25d62d64-ff15-4084-b51b-108c5b9eb17e
  status:
    conditions:
    - lastTransitionTime: "2024-01-01T01:01:01Z"
      message: ""
      reason: Ready
      status: "True"
      type: Ready
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata:
    annotations:
      karpenter.sh/nodepool-hash: "13350229928948154866"
      karpenter.sh/nodepool-hash-version: v3
      kwok.x-k8s.io/node: fake
    creationTimestamp: "2026-12-25T19:55:23Z"
    finalizers:
    - karpenter.sh/termination
    generateName: web-
    generation: 1
    labels:
      eks-node-viewer/instance-price: "0.076013"
      karpenter.kwok.sh/instance-cpu: "4"
      karpenter.kwok.sh/instance-family: c
      karpenter.kwok.sh/instance-memory: 8Gi
      karpenter.kwok.sh/instance-size: "4"
      karpenter.kwok.sh/kwoknodeclass: default
      karpenter.sh/capacity-type: spot
      karpenter.sh/nodepool: web
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: web-ts98s
      kubernetes.io/os: linux
      kwok-partition: a
      kwok.x-k8s.io/node: fake
      node.kubernetes.io/instance-type: c-4x-amd64-linux
      release: r1
      topology.kubernetes.io/zone: test-zone-b
    managedFields:
    - apiVersion: karpenter.sh/v1
      manager: karpenter
      operation: Update
      time: "2026-12-25T19:55:23Z"
    - apiVersion: karpenter.sh/v1
      manager: karpenter
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:25Z"
    name: web-ts98s
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      blockOwnerDeletion: true
      kind: NodePool
      name: web
      uid: f55dd504-a080-4c8f-87ae-2dcec6c98cd6
    resourceVersion: "573"
    uid: 79394e37-1725-4441-a241-d82cf4bf3597
  spec:
    expireAfter: 720h
    nodeClassRef:
      group: karpenter.kwok.sh
      kind: KWOKNodeClass
      name: default
    requirements:
    - key: node.kubernetes.io/instance-type
      operator: In
      values:
      - c-4x-amd64-linux
    - key: release
      operator: In
      values:
      - r1
    - key: karpenter.sh/nodepool
      operator: In
      values:
      - web
    - key: karpenter.kwok.sh/kwoknodeclass
      operator: In
      values:
      - default
    resources: {}
  status:
    allocatable:
      cpu: 3900m
      ephemeral-storage: 20Gi
      memory: 8182Mi
      pods: "64"
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:23Z"
      message: ""
      observedGeneration: 1
      reason: Launched
      status: "True"
      type: Launched
    - lastTransitionTime: "2026-12-25T19:55:23Z"
      message: ""
      observedGeneration: 1
      reason: ConsistentStateFound
      status: "True"
      type: ConsistentStateFound
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: ""
      observedGeneration: 1
      reason: Registered
      status: "True"
      type: Registered
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: ""
      observedGeneration: 1
      reason: Initialized
      status: "True"
      type: Initialized
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: NodePoolDrifted
      observedGeneration: 1
      reason: NodePoolDrifted
      status: "True"
      type: Drifted
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: ""
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    nodeName: kwok-web-ts98s-coyoterune-1-zarg1jfoqc-4233445548
    providerID: kwok://kwok-web-ts98s-coyoterune-1-zarg1jfoqc-4233445548
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    annotations:
      driftline.dev/conditions: Drifted,RolledOut
      driftline.dev/drifted-nodeclaims: "0"
      karpenter.sh/nodepool-hash: "13350229928948154866"
      karpenter.sh/nodepool-hash-version: v3
    creationTimestamp: "2026-12-25T19:55:23Z"
    generation: 1
    managedFields:
    - apiVersion: karpenter.sh/v1
      manager: lab
      operation: Apply
      time: "2026-12-25T19:55:23Z"
    - apiVersion: karpenter.sh/v1
      manager: karpenter
      operation: Update
      time: "2026-12-25T19:55:23Z"
    - apiVersion: karpenter.sh/v1
      manager: karpenter
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:23Z"
    - apiVersion: karpenter.sh/v1
      manager: driftline-operator
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:24Z"
    - apiVersion: karpenter.sh/v1
      manager: driftline-operator
      operation: Update
      time: "2026-12-25T19:55:25Z"
    name: idle
    resourceVersion: "555"
    uid: fce73ade-77c0-4c1d-8dd9-a4da9ad24b58
  spec:
    disruption:
      budgets:
      - nodes: "0"
      consolidateAfter: Never
      consolidationPolicy: WhenEmptyOrUnderutilized
    replicas: 0
    template:
      metadata:
        labels:
          release: r1
      spec:
        expireAfter: 720h
        nodeClassRef:
          group: karpenter.kwok.sh
          kind: KWOKNodeClass
          name: default
        requirements:
        - key: node.kubernetes.io/instance-type
          operator: In
          values:
          - c-4x-amd64-linux
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:23Z"
      message: object is awaiting reconciliation
      observedGeneration: 1
      reason: AwaitingReconciliation
      status: Unknown
      type: NodeRegistrationHealthy
    - lastTransitionTime: "2026-12-25T19:55:23Z"
      message: ""
      observedGeneration: 1
      reason: ValidationSucceeded
      status: "True"
      type: ValidationSucceeded
    - lastTransitionTime: "2026-12-25T19:55:23Z"
      message: ""
      observedGeneration: 1
      reason: NodeClassReady
      status: "True"
      type: NodeClassReady
    - lastTransitionTime: "2026-12-25T19:55:23Z"
      message: ""
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: enough nodes are up to date and ready; waiting for the settling time
      observedGeneration: 1
      reason: Settling
      status: "False"
      type: RolledOut
    nodeClassObservedGeneration: 1
    nodes: 0
    resources:
      cpu: "0"
      ephemeral-storage: "0"
      memory: "0"
      nodes: "0"
      pods: "0"
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    annotations:
      driftline.dev/conditions: Drifted,RolledOut
      driftline.dev/drifted-nodeclaims: "1"
      karpenter.sh/nodepool-hash: "16972148329664311407"
      karpenter.sh/nodepool-hash-version: v3
    creationTimestamp: "2026-12-25T19:55:23Z"
    generation: 2
    managedFields:
    - apiVersion: karpenter.sh/v1
      manager: lab
      operation: Apply
      time: "2026-12-25T19:55:23Z"
    - apiVersion: karpenter.sh/v1
      manager: compat.test
      operation: Update
      time: "2026-12-25T19:55:25Z"
    - apiVersion: karpenter.sh/v1
      manager: driftline-operator
      operation: Update
      time: "2026-12-25T19:55:25Z"
    - apiVersion: karpenter.sh/v1
      manager: driftline-operator
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:25Z"
    - apiVersion: karpenter.sh/v1
      manager: karpenter
      operation: Update
      time: "2026-12-25T19:55:25Z"
    - apiVersion: karpenter.sh/v1
      manager: karpenter
      operation: Update
      subresource: status
      time: "2026-12-25T19:55:28Z"
    name: web
    resourceVersion: "630"
    uid: f55dd504-a080-4c8f-87ae-2dcec6c98cd6
  spec:
    disruption:
      budgets:
      - nodes: "0"
      consolidateAfter: Never
      consolidationPolicy: WhenEmptyOrUnderutilized
    replicas: 1
    template:
      metadata:
        labels:
          release: r2
      spec:
        expireAfter: 720h
        nodeClassRef:
          group: karpenter.kwok.sh
          kind: KWOKNodeClass
          name: default
        requirements:
        - key: node.kubernetes.io/instance-type
          operator: In
          values:
          - c-4x-amd64-linux
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T19:55:23Z"
      message: ""
      observedGeneration: 2
      reason: NodeClassReady
      status: "True"
      type: NodeClassReady
    - lastTransitionTime: "2026-12-25T19:55:23Z"
      message: ""
      observedGeneration: 2
      reason: ValidationSucceeded
      status: "True"
      type: ValidationSucceeded
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: '1 of 1 node drifted (Pool: 1)'
      observedGeneration: 2
      reason: NodesDrifted
      status: "True"
      type: Drifted
    - lastTransitionTime: "2026-12-25T19:55:24Z"
      message: '0 of 1 nodes are up to date and ready; 1 must be. The disruption budget
        budgets[0] (nodes: 0) allows no drifted node to be replaced.'
      observedGeneration: 2
      reason: Blocked
      status: "False"
      type: RolledOut
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: object is awaiting reconciliation
      observedGeneration: 2
      reason: AwaitingReconciliation
      status: Unknown
      type: NodeRegistrationHealthy
    - lastTransitionTime: "2026-12-25T19:55:25Z"
      message: ""
      observedGeneration: 2
      reason: Ready
      status: "True"
      type: Ready
    nodeClassObservedGeneration: 1
    nodes: 1
    resources:
      cpu: "0"
      ephemeral-storage: "0"
      memory: "0"
      nodes: "1"
      pods: "0"
kind: List
