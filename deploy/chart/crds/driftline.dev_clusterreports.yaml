---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: clusterreports.driftline.dev
spec:
  group: driftline.dev
  names:
    categories:
    - driftline
    kind: ClusterReport
    listKind: ClusterReportList
    plural: clusterreports
    singular: clusterreport
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.controlPlane.versions[0].version
      name: Control plane
      type: string
    - jsonPath: .status.versionSummary
      name: Versions
      type: string
    - jsonPath: .status.skew.minors
      name: Skew
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Upgrading")].status
      name: Upgrading
      type: string
    - jsonPath: .status.pools.total
      name: Pools
      type: integer
    - jsonPath: .status.nodes
      name: Nodes
      type: integer
    - jsonPath: .status.orphanCount
      name: Orphans
      type: integer
    - jsonPath: .status.drifted
      name: Drifted
      type: integer
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: ClusterReport says what one cluster runs. The operator writes
          it. It is Ready when all its pools have rolled out.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: Which cluster this is about.
            properties:
              cluster:
                description: '"local", or the name of a Cluster API Cluster or of
                  a ClusterTarget.'
                type: string
              clusterNamespace:
                description: The namespace of a Cluster API Cluster.
                type: string
              target:
                description: The ClusterTarget through which the cluster was read.
                  Empty for the operator's own cluster.
                type: string
            required:
            - cluster
            type: object
          status:
            default:
              observedGeneration: -1
            description: What it runs.
            properties:
              conditions:
                description: Ready, Reconciling and Stalled follow kstatus. The page
                  of each kind describes the others.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              controlPlane:
                description: The versions of the control plane.
                properties:
                  versions:
                    description: The versions, oldest first and unparsable ones last.
                    items:
                      description: VersionCount is how many members run a Kubernetes
                        version.
                      properties:
                        replicas:
                          description: How many run it. Left out where a managed control
                            plane does not say.
                          format: int32
                          type: integer
                        version:
                          description: The version, with its vendor's suffix.
                          maxLength: 256
                          minLength: 1
                          type: string
                      required:
                      - version
                      type: object
                    maxItems: 100
                    type: array
                    x-kubernetes-list-map-keys:
                    - version
                    x-kubernetes-list-type: map
                type: object
              deletedNodes:
                description: The last 20 Nodes that the operator deleted.
                items:
                  description: DeletedNode is a Node that the operator deleted.
                  properties:
                    evidence:
                      description: What it was deleted on.
                      type: string
                    node:
                      description: The Node's name.
                      type: string
                    time:
                      description: When.
                      format: date-time
                      type: string
                  required:
                  - evidence
                  - node
                  - time
                  type: object
                maxItems: 20
                type: array
                x-kubernetes-list-type: atomic
              drifted:
                description: How many of them have drifted.
                format: int32
                type: integer
              lastContactTime:
                description: When the cluster last answered. Set only while it does
                  not.
                format: date-time
                type: string
              nodes:
                description: The number of members of all pools.
                format: int32
                type: integer
              observedGeneration:
                description: The generation that this status describes. It is -1 until
                  the operator has written one.
                format: int64
                type: integer
              orphanCount:
                description: The exact number of orphans.
                format: int32
                type: integer
              orphanEvidence:
                additionalProperties:
                  format: int32
                  type: integer
                description: The exact number for each kind of evidence.
                type: object
              orphanHolds:
                additionalProperties:
                  format: int32
                  type: integer
                description: The exact number for each hold.
                type: object
              orphans:
                description: The first 50 of them, by name.
                items:
                  description: Orphan is a Node that may have outlived its machine.
                  properties:
                    evidence:
                      description: Why it is taken for an orphan.
                      enum:
                      - Witnessed
                      - Inferred
                      - Unowned
                      type: string
                    holds:
                      description: Why it is not deleted.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    node:
                      description: The Node's name.
                      type: string
                    owner:
                      description: The Machine or NodeClaim that is gone.
                      type: string
                  required:
                  - evidence
                  - node
                  type: object
                maxItems: 50
                type: array
                x-kubernetes-list-map-keys:
                - node
                x-kubernetes-list-type: map
              pools:
                description: The number of pools in each state.
                properties:
                  blocked:
                    description: Those whose drifted members are all held.
                    format: int32
                    type: integer
                  current:
                    description: Those in which no member has drifted.
                    format: int32
                    type: integer
                  rolling:
                    description: Those that are being replaced.
                    format: int32
                    type: integer
                  total:
                    description: All pools.
                    format: int32
                    type: integer
                  unknown:
                    description: Those that could not be judged.
                    format: int32
                    type: integer
                required:
                - blocked
                - current
                - rolling
                - total
                - unknown
                type: object
              skew:
                description: How far the oldest kubelet is behind the control plane.
                  Left out if that is not known.
                properties:
                  limit:
                    description: The most that the skew policy allows.
                    format: int32
                    type: integer
                  minors:
                    description: In minor versions.
                    format: int32
                    type: integer
                  supported:
                    description: False past the limit, and when a kubelet is ahead
                      of the control plane.
                    type: boolean
                required:
                - limit
                - minors
                - supported
                type: object
              truncated:
                description: Set when a list was cut. driftline versions shows everything.
                type: boolean
              versionSummary:
                description: The versions in one line, for kubectl get.
                type: string
              versions:
                description: The versions, oldest first and unparsable ones last.
                items:
                  description: VersionCount is how many members run a Kubernetes version.
                  properties:
                    replicas:
                      description: How many run it. Left out where a managed control
                        plane does not say.
                      format: int32
                      type: integer
                    version:
                      description: The version, with its vendor's suffix.
                      maxLength: 256
                      minLength: 1
                      type: string
                  required:
                  - version
                  type: object
                maxItems: 100
                type: array
                x-kubernetes-list-map-keys:
                - version
                x-kubernetes-list-type: map
              workers:
                description: The versions of the other nodes.
                properties:
                  versions:
                    description: The versions, oldest first and unparsable ones last.
                    items:
                      description: VersionCount is how many members run a Kubernetes
                        version.
                      properties:
                        replicas:
                          description: How many run it. Left out where a managed control
                            plane does not say.
                          format: int32
                          type: integer
                        version:
                          description: The version, with its vendor's suffix.
                          maxLength: 256
                          minLength: 1
                          type: string
                      required:
                      - version
                      type: object
                    maxItems: 100
                    type: array
                    x-kubernetes-list-map-keys:
                    - version
                    x-kubernetes-list-type: map
                type: object
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
