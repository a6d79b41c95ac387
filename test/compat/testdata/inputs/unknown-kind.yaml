apiVersion: example.dev/v1
kind: Gadget
metadata: {name: gadget}
