package bench

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

const (
	nodesPerPool = 100
	podsPerNode  = 10
	podsPerApp   = 50
	seedPool     = "pool-zz"
)

// Every name that differs between copies has the length of the original, so that it can be replaced within protobuf.
const (
	seedNamespace = "team-z"
	seedPod       = `
apiVersion: v1
kind: Pod
metadata:
  namespace: team-z
  name: app-zzzz-7d9c5b6f4-yyyyy
  generateName: app-zzzz-7d9c5b6f4-
  labels: {app.kubernetes.io/name: app-zzzz, app.kubernetes.io/part-of: team-z, pod-template-hash: 7d9c5b6f4}
  annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9090"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: app-zzzz-7d9c5b6f4, uid: 6f1c1b9e-0000-4000-8000-00000000zzzz, controller: true}]
spec:
  nodeName: %s
  containers:
  - name: app
    image: registry.example/app:1.4
    env: [{name: MODE, value: live}, {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]
    ports: [{containerPort: 8080}, {containerPort: 9090}]
    readinessProbe: {httpGet: {path: /ready, port: 8080}}
    resources: {requests: {cpu: 100m, memory: 128Mi}, limits: {memory: 128Mi}}
    volumeMounts: [{name: settings, mountPath: /etc/app}]
  volumes: [{name: settings, configMap: {name: app-zzzz}}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {namespace: team-z, name: app-zzzz}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/name: app-zzzz}}}`
)

// largeCluster is filled with copies of objects that the real controllers made. They are written straight to etcd, and
// the controllers are gone, so the cluster holds still.
type largeCluster struct {
	*lab.Cluster
	b *testing.B

	current, drifted seedMember
	pool, pod, pdb   seed
}

// seed is an object as etcd has it.
type seed struct{ key, uid, value string }

type seedMember struct {
	claim, node    seed
	name, nodeName string
}

func newLargeCluster(b *testing.B) *largeCluster {
	c := &largeCluster{Cluster: labtest.NewCluster(b, lab.KWOK, lab.KarpenterWithoutLease), b: b}
	p := harness.CreatePool(b, c.Cluster, seedPool, harness.ZeroBudget)
	p.AwaitClaims(1, "Initialized")
	p.Edit(`{replicas: 2, template: {metadata: {labels: {release: r2}}}}`)
	old := p.AwaitClaims(1, "Drifted")[0]
	claims := p.AwaitClaims(2, "Ready")
	p.AwaitCondition("Ready", "True")
	c.Karpenter().Kill()

	harness.Must(b, c.EnsureNamespace(b.Context(), seedNamespace))
	harness.Must(b, c.Apply(b.Context(), fmt.Sprintf(seedPod, old.Status.NodeName)))
	harness.Use(b, c.Cluster, lab.Kubectl, "wait pod --all --for=condition=Ready -n", seedNamespace)
	harness.Use(b, c.Cluster, lab.Kubectl, "patch pdb app-zzzz --subresource=status --type=merge -n", seedNamespace, "-p",
		`{"status": {"observedGeneration": 1, "disruptionsAllowed": 1, "currentHealthy": 50, "desiredHealthy": 49, "expectedPods": 50}}`)
	c.Process("kwok").Kill()

	for _, claim := range claims {
		harness.Must(b, c.Client.Status().Patch(b.Context(), harness.Node(claim.Status.NodeName), client.RawPatch("application/merge-patch+json",
			[]byte(`{"status": {"nodeInfo": {"kubeletVersion": "v1.36.2"}}}`))))
		member := seedMember{name: claim.Name, nodeName: claim.Status.NodeName}
		member.claim = c.takeSeed("karpenter.sh/nodeclaims/"+claim.Name, harness.Object("karpenter.sh/v1", "NodeClaim", claim.Name))
		member.node = c.takeSeed("minions/"+member.nodeName, harness.Node(member.nodeName))
		if claim.Name == old.Name {
			c.drifted = member
		} else {
			c.current = member
		}
	}
	c.pool = c.takeSeed("karpenter.sh/nodepools/"+seedPool, p.Object())
	pod, pdb := &corev1.Pod{}, harness.Object("policy/v1", "PodDisruptionBudget", "app-zzzz")
	pod.Namespace, pod.Name = seedNamespace, "app-zzzz-7d9c5b6f4-yyyyy"
	pdb.SetNamespace(seedNamespace)
	c.pod, c.pdb = c.takeSeed("pods/team-z/"+pod.Name, pod), c.takeSeed("poddisruptionbudgets/team-z/app-zzzz", pdb)
	return c
}

func (c *largeCluster) takeSeed(key string, o client.Object) seed {
	harness.Must(c.b, c.Client.Get(c.b.Context(), client.ObjectKeyFromObject(o), o))
	value, err := c.Stored(c.b.Context(), key)
	harness.Must(c.b, err)
	harness.Must(c.b, c.Unstore(c.b.Context(), key))
	return seed{key, string(o.GetUID()), string(value)}
}

func (s seed) copyTo(objects map[string][]byte, oldNew ...string) {
	replacer := strings.NewReplacer(oldNew...)
	objects[replacer.Replace(s.key)] = []byte(replacer.Replace(s.value))
}

func (s seed) uidFor(n int) string { return fmt.Sprintf("%08d%s", n, s.uid[8:]) }

func benchPool(n int) string { return fmt.Sprintf("pool-%02d", n) }

func benchClaim(n int) string { return fmt.Sprintf("%s-%05d", benchPool(n/nodesPerPool), n) }

// benchNode fills a name up to the length of the seed's.
func (m seedMember) benchNode(n int) string {
	name := "kwok-" + benchClaim(n) + "-"
	return name + strings.Repeat("x", len(m.nodeName)-len(name))
}

// member adds a claim to objects, and with nodes its Node. All Nodes are copies of one, so that a claim can drift in place.
func (c *largeCluster) member(objects map[string][]byte, n int, of seedMember, nodes bool) {
	nodeName, uid := c.drifted.benchNode(n), c.drifted.claim.uidFor(n)
	oldNew := func(m seedMember) []string {
		return []string{
			m.nodeName, nodeName, m.name, benchClaim(n), seedPool, benchPool(n / nodesPerPool),
			m.claim.uid, uid, m.node.uid, m.node.uidFor(n), c.pool.uid, c.pool.uidFor(n / nodesPerPool),
		}
	}
	if of.claim.copyTo(objects, oldNew(of)...); nodes {
		c.drifted.node.copyTo(objects, oldNew(c.drifted)...)
	}
}

// load makes pools of 100 nodes. With drift, a fifth of each has drifted, and there are pods and their PDBs, of which
// every hundredth is used up.
func (c *largeCluster) load(pools int, drift bool) {
	objects := map[string][]byte{}
	for i := range pools {
		c.pool.copyTo(objects, seedPool, benchPool(i), c.pool.uid, c.pool.uidFor(i), `"replicas":2`, fmt.Sprint(`"replicas":`, nodesPerPool))
	}
	nodes := pools * nodesPerPool
	for n := range nodes {
		if drift && n%nodesPerPool < nodesPerPool/5 {
			c.member(objects, n, c.drifted, true)
		} else {
			c.member(objects, n, c.current, true)
		}
	}
	for n := 0; drift && n < nodes*podsPerNode; n++ {
		app := n / podsPerApp
		oldNew := []string{"zzzz", fmt.Sprintf("%04d", app), seedNamespace, fmt.Sprint("team-", app%10), c.pdb.uid, c.pdb.uidFor(app)}
		c.pod.copyTo(objects, append(oldNew, "yyyyy", fmt.Sprintf("%05d", n), c.drifted.nodeName, c.drifted.benchNode(n%nodes), c.pod.uid, c.pod.uidFor(n))...)
		if n%podsPerApp == 0 {
			c.pdb.copyTo(objects, oldNew...)
		}
	}
	harness.Must(c.b, c.StoreAll(c.b.Context(), objects))
	for app := 0; drift && app < nodes*podsPerNode/podsPerApp; app += 100 {
		harness.Use(c.b, c.Cluster, lab.Kubectl, fmt.Sprintf("patch pdb app-%04d -n team-0 --subresource=status --type=merge -p", app),
			`{"status": {"disruptionsAllowed": 0, "currentHealthy": 49}}`)
	}
}
