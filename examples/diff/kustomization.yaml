resources:
- manifests/shop.yaml
images:
- name: registry.example/retagged
  newTag: "1.5"
