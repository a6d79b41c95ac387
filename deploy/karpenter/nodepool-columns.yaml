# A JSON patch for the CRD nodepools.karpenter.sh, which adds two columns to kubectl get nodepool.
- op: test
  path: /spec/versions/0/name
  value: v1
- op: add
  path: /spec/versions/0/additionalPrinterColumns/-
  value:
    name: Drifted
    type: string
    jsonPath: .status.conditions[?(@.type=="Drifted")].status
- op: add
  path: /spec/versions/0/additionalPrinterColumns/-
  value:
    name: DriftedNodeClaims
    type: string
    jsonPath: .metadata.annotations.driftline\.dev/drifted-nodeclaims
