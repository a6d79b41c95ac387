apiVersion: v1
kind: Pod
metadata: {name: plain}
spec: {containers: [{name: app, image: 'web:1'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: host}
spec:
  hostNetwork: true
  serviceAccount: old
  tolerations: [{key: a, operator: Exists}]
  containers:
  - {name: app, image: web, ports: [{containerPort: 80}], resources: {limits: {cpu: '1', memory: 1Gi}}}
  - {name: part, image: 'web:latest', resources: {limits: {cpu: 2, memory: 1Gi}, requests: {cpu: 0.5}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: plain}
spec:
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app, image: 'web:1'}]}}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: plain}
spec:
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app, image: 'web:1'}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: plain}
spec:
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app, image: 'web:1'}]}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: plain}
spec:
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app, image: 'web:1'}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rich}
spec:
  paused: false
  strategy: {rollingUpdate: {maxSurge: 1}}
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}, annotations: {}, creationTimestamp: null}
    spec:
      serviceAccountName: web
      hostNetwork: false
      nodeSelector: {}
      imagePullSecrets: []
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {}}]}}
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]
      initContainers: [{name: init, image: 'registry:5000/init', restartPolicy: Always}]
      containers:
      - name: app
        image: web@sha256:0000000000000000000000000000000000000000000000000000000000000000
        ports: [{containerPort: 53}, {containerPort: 53, protocol: UDP}]
        resources: {requests: {}}
        livenessProbe: {httpGet: {port: 80}, initialDelaySeconds: 0}
        readinessProbe: {grpc: {port: 81}}
        startupProbe: {tcpSocket: {port: 80}}
        lifecycle: {postStart: {httpGet: {port: 80}}, preStop: {sleep: {seconds: 5}}}
        envFrom: [{configMapRef: {name: a}}, {secretRef: {name: a}}]
        env:
        - {name: EMPTY, value: ''}
        - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
        - {name: FILE, valueFrom: {fileKeyRef: {volumeName: empty, path: env, key: A}}}
        volumeMounts: [{name: empty, mountPath: /tmp, readOnly: false}]
      volumes:
      - {name: bare}
      - {name: empty, emptyDir: {}}
      - {name: config, configMap: {name: a}}
      - {name: secret, secret: {secretName: a}}
      - {name: host, hostPath: {path: /a}}
      - {name: claim, persistentVolumeClaim: {claimName: a}}
      - {name: nfs, nfs: {server: nfs.invalid, path: /a}}
      - {name: csi, csi: {driver: example.com}}
      - {name: image, image: {reference: 'data:1'}}
      - {name: iscsi, iscsi: {targetPortal: iscsi.invalid, iqn: 'iqn.2001-04.com.example:a', lun: 0}}
      - {name: azure, azureDisk: {diskName: a, diskURI: 'https://disk.invalid/a.vhd'}}
      - {name: down, downwardAPI: {items: [{path: a, fieldRef: {fieldPath: metadata.name}}]}}
      - {name: projected, projected: {sources: [{serviceAccountToken: {path: a}}, {configMap: {name: a}}]}}
      - {name: ephemeral, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: rich}
spec:
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app, image: 'web:1'}]}}
  updateStrategy: {rollingUpdate: {}}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}]
---
apiVersion: v1
kind: ReplicationController
metadata: {name: plain}
spec:
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app, image: 'web:1'}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: plain}
spec:
  template: {metadata: {labels: {app: a}}, spec: {restartPolicy: Never, containers: [{name: app, image: 'web:1'}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: queue}
spec:
  parallelism: 2
  template: {metadata: {labels: {app: a}}, spec: {restartPolicy: Never, containers: [{name: app, image: 'web:1'}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: rich}
spec:
  completions: 2
  completionMode: Indexed
  backoffLimitPerIndex: 1
  podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}
  template: {metadata: {labels: {app: a}}, spec: {restartPolicy: Never, containers: [{name: app, image: 'web:1'}]}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: plain}
spec:
  schedule: '@daily'
  jobTemplate: {spec: {template: {metadata: {labels: {app: a}}, spec: {restartPolicy: Never, containers: [{name: app, image: 'web:1'}]}}}}
---
apiVersion: v1
kind: Service
metadata: {name: plain}
spec: {ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: headless}
spec: {clusterIP: None, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: node}
spec: {type: NodePort, clusterIP: "", sessionAffinity: ClientIP, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: balancer}
spec: {type: LoadBalancer, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: local}
spec: {type: LoadBalancer, externalTrafficPolicy: Local, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: external}
spec: {type: ExternalName, externalName: a.invalid, ports: [{port: 80}]}
---
apiVersion: v1
kind: Endpoints
metadata: {name: plain}
subsets: [{addresses: [{ip: 192.0.2.2}, {ip: 192.0.2.1}], ports: [{port: 80}]}]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: plain}
addressType: IPv4
endpoints: [{addresses: [192.0.2.1]}]
ports: [{port: 80}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: plain}
data: {a: '', b: null}
binaryData: {c: YQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: plain}
stringData: {a: b, c: ''}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: plain}
imagePullSecrets: [{name: a}]
---
apiVersion: v1
kind: Namespace
metadata: {name: plain}
spec: {}
status: {}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: plain}
spec: {hard: {cpu: 1000m, pods: 10}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: plain}
spec: {limits: [{type: Container, max: {cpu: '2'}, min: {memory: 1Mi}}, {type: Pod, max: {cpu: 4}}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: plain}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}, dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: a}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: by-reference}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}, dataSourceRef: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: a}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: iscsi}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, iscsi: {targetPortal: iscsi.invalid, iqn: 'iqn.2001-04.com.example:a', lun: 0}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: csi}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, csi: {driver: example.com, volumeHandle: a}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: plain}
provisioner: example.com/a
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: plain}
spec: {}
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: plain}
spec:
  maxReplicas: 3
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: plain}
spec:
  maxReplicas: 3
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}
  behavior: {}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: rich}
spec:
  maxReplicas: 3
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}
  behavior: {scaleDown: {stabilizationWindowSeconds: 60}}
  metrics: [{type: Pods, pods: {metric: {name: a}, target: {type: AverageValue, averageValue: 1000m}}}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: plain}
spec: {minAvailable: 1, selector: {}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: plain}
spec:
  tls: [{hosts: [a.invalid]}]
  rules: [{host: a.invalid, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: a, port: {number: 80}}}}]}}]
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: plain}
spec: {controller: example.com/a, parameters: {kind: A, name: a}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: plain}
spec: {podSelector: {}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: rich}
spec: {podSelector: {}, ingress: [{}], egress: [{to: [{namespaceSelector: {}}], ports: [{port: 53}]}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: plain}
rules: [{apiGroups: [''], resources: [pods], verbs: [get], resourceNames: []}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: plain}
aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: b}}]}
rules: []
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: plain}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: User, name: a}, {kind: Group, name: b}, {kind: ServiceAccount, name: a, namespace: a, apiGroup: ''}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: plain}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: User, name: a}, {kind: Group, name: b}, {kind: ServiceAccount, name: a, namespace: a, apiGroup: ''}]
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: plain}
value: 0
globalDefault: false
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: plain}
handler: a
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: {name: plain}
spec: {priorityLevelConfiguration: {name: a}}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: {name: plain}
spec: {type: Limited, limited: {limitResponse: {type: Queue, queuing: {}}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: plain}
spec: {spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}, {name: b, firstAvailable: [{name: a, deviceClassName: a}]}]}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: plain}
webhooks:
- name: a.example.com
  sideEffects: None
  admissionReviewVersions: [v1]
  clientConfig: {service: {namespace: a, name: a}}
  rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [things], operations: [CREATE]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: plain}
webhooks:
- name: a.example.com
  sideEffects: None
  admissionReviewVersions: [v1]
  clientConfig: {service: {namespace: a, name: a}}
  rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [things], operations: [CREATE]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: plain}
spec:
  validations: [{expression: 'true'}]
  matchConstraints: {resourceRules: [{apiGroups: [example.com], apiVersions: [v1], resources: [things], operations: [CREATE]}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: plain}
spec: {policyName: a, validationActions: [Deny], matchResources: {}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata: {name: plain}
spec:
  reinvocationPolicy: Never
  mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: 'Object{}'}}]
  matchConstraints: {resourceRules: [{apiGroups: [example.com], apiVersions: [v1], resources: [things], operations: [CREATE]}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: things.example.com}
spec:
  group: example.com
  scope: Namespaced
  preserveUnknownFields: false
  names: {kind: Thing, plural: things, shortNames: []}
  versions:
  - name: v1
    served: true
    storage: true
    deprecated: false
    subresources: {status: {}}
    additionalPrinterColumns: [{name: A, type: string, jsonPath: .spec.a, priority: 0}]
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, default: {}, nullable: false, required: [], properties: {a: {type: array, items: {type: number, minimum: 1.0, nullable: false}}}}}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: hooks.example.com}
spec:
  group: example.com
  scope: Namespaced
  preserveUnknownFields: false
  names: {kind: Hook, plural: hooks, shortNames: []}
  conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: a, name: a}}}}
  versions:
  - name: v1
    served: true
    storage: true
    deprecated: false
    subresources: {status: {}}
    additionalPrinterColumns: [{name: A, type: string, jsonPath: .spec.a, priority: 0}]
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, default: {}, nullable: false, required: [], properties: {a: {type: array, items: {type: number, minimum: 1.0, nullable: false}}}}}}}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.example.org}
spec: {group: example.org, version: v1, groupPriorityMinimum: 100, versionPriority: 1, insecureSkipTLSVerify: false, service: {namespace: a, name: a}}
