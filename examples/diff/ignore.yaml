ignore:
- kind: Deployment
  paths:
  - .spec.template.spec.containers[*].env[name=DEBUG]
- kind: Secret
  name: rotated
  managers: [kubectl-patch]
