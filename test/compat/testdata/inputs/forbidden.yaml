apiVersion: v1
kind: List
items:
- apiVersion: driftline.dev/v1alpha1
  kind: Snapshot
  metadata: {name: forbidden}
  format: 1
  kinds: [{group: "", kind: Node, state: Failed, count: 0, error: forbidden}]
