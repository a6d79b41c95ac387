# One replica that must stay available, so no drain of its node can finish.
apiVersion: v1
kind: Namespace
metadata: {name: payments}
---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: payments, name: ledger}
spec:
  selector:
    matchLabels: {app: ledger}
  template:
    metadata:
      labels: {app: ledger}
    spec:
      containers: [{name: ledger, image: ledger}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {namespace: payments, name: ledger}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: ledger}
