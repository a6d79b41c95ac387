apiVersion: v1
items:
- apiVersion: v1
  data:
    ledger.json: '{"format":1,"clusterNamespace":"fleet","clusterName":"self","clusterUID":"e5ed6b3a-2a16-463b-959f-1a37a6fbd3b4","identity":"5a9aaeb3-ebcc-4d23-a560-be83eb8ed774","records":[{"kind":"Machine","name":"living","uid":"04b234fc-2f6b-46cd-a9cb-da6294d7fe3f","deleted":"2026-12-25T19:55:25Z","infrastructure":{"group":"infrastructure.cluster.x-k8s.io","kind":"LabMachine","name":"living"},"providerID":"lab://fleet-living","joined":true,"nodeUID":"ed1b936a-23a7-47b7-9149-3a0f1e6a6d9e","gone":"2026-12-25T19:55:25Z"}],"infrastructureKinds":[{"group":"infrastructure.cluster.x-k8s.io","kind":"LabMachine"}]}'
  kind: ConfigMap
  metadata:
    annotations:
      driftline.dev/cluster: target shop/west of ""
    creationTimestamp: "2026-12-25T19:55:24Z"
    labels:
      driftline.dev/ledger: "true"
    name: driftline-ledger-021d458049c3981a75cb
    namespace: driftline-system
    resourceVersion: "659"
    uid: 1f87e337-08a2-49b6-942d-5057a2550720
- apiVersion: v1
  data:
    ledger.json: '{"format":1,"clusterNamespace":"fleet","clusterName":"self","clusterUID":"e5ed6b3a-2a16-463b-959f-1a37a6fbd3b4","identity":"5a9aaeb3-ebcc-4d23-a560-be83eb8ed774","records":[{"kind":"Machine","name":"living","uid":"04b234fc-2f6b-46cd-a9cb-da6294d7fe3f","deleted":"2026-12-25T19:55:25Z","infrastructure":{"group":"infrastructure.cluster.x-k8s.io","kind":"LabMachine","name":"living"},"providerID":"lab://fleet-living","joined":true,"nodeUID":"ed1b936a-23a7-47b7-9149-3a0f1e6a6d9e","gone":"2026-12-25T19:55:25Z"}],"deletions":[{"nodeUID":"7aa956b5-083a-47d7-82bd-656e8fcdc044","at":"2026-12-25T19:55:33.646992679Z"}],"infrastructureKinds":[{"group":"infrastructure.cluster.x-k8s.io","kind":"LabMachine"}]}'
  kind: ConfigMap
  metadata:
    annotations:
      driftline.dev/cluster: local
    creationTimestamp: "2026-12-25T19:55:25Z"
    labels:
      driftline.dev/ledger: "true"
    name: driftline-ledger-25bf8e1a2393f1108d37
    namespace: driftline-system
    resourceVersion: "662"
    uid: c6e65f10-ea35-4afc-951e-0bea7fe7b5d0
kind: List
