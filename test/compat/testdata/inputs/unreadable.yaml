apiVersion: v1
kind: List
items:
- apiVersion: driftline.dev/v1alpha1
  kind: Snapshot
  metadata: {name: unreadable}
  format: 1
  error: connection refused
  kinds: []
