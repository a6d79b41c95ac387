ignore:
- {kind: Deployment, paths: ['.spec.template.spec.containers[name=app].image']}
