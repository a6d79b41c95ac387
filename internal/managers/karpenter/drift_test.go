package karpenter

import (
	"testing"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
)

func TestPublicHashes(t *testing.T) {
	const ec2 = "nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}"
	for want, template := range map[string]string{
		"18334128632711491354": "spec: {nodeClassRef: {group: karpenter.cluster.x-k8s.io, kind: ClusterAPINodeClass, name: default}, expireAfter: 720h}",
		"17369979337536258260": "metadata: {}, spec: {" + ec2 + ", expireAfter: Never}",
		"9287886404796875480":  "metadata: {labels: {role: default}}, spec: {" + ec2 + ", expireAfter: 720h0m0s, requirements: [{key: k, operator: Exists}]}",
	} {
		got, err := TemplateHash([]byte(object{}.set("%s", template).String()))
		equal(t, "error", err, nil)
		equal(t, template, got, want)
	}
}

func TestChangedFields(t *testing.T) {
	const first, second = "{key: a, effect: NoSchedule}", "{key: b, value: v, effect: NoExecute}"
	for _, c := range []struct{ name, before, edit, want string }{
		{"label", "metadata: {labels: {rel: r1}}", "metadata: {labels: {rel: r2}}", "metadata.labels.rel: r1 → r2"},
		{"label added", "", `metadata: {labels: {rel: ""}}`, `metadata.labels.rel: (none) → ""`},
		{"label removed", "metadata: {labels: {rel: r1, x: z}}", "metadata: {labels: {rel: null}}", "metadata.labels.rel: r1 → (none)"},
		{"system label removed", "metadata: {labels: {node.kubernetes.io/role: r}}", "metadata: null", "metadata.labels.node.kubernetes.io/role: r → (none)"},
		{"annotation", "metadata: {annotations: {team: a}}", "metadata: {annotations: {team: b}}", "metadata.annotations.team: a → b"},
		{"annotation removed", protect("true"), "metadata: null", "metadata.annotations.karpenter.sh/do-not-disrupt: true → (none)"},
		{"empty labels", "", "metadata: {labels: {}}", "metadata.labels: (none) → {}"},
		{"taint", "spec: {taints: [" + first + "]}", "spec: {taints: [{key: a, effect: NoExecute}]}", "spec.taints[key=a]: a:NoSchedule → a:NoExecute"},
		{"startup taint", "", "spec: {startupTaints: [" + second + "]}", "spec.startupTaints[key=b]: (none) → b=v:NoExecute"},
		{"expiry", "", "spec: {expireAfter: Never}", "spec.expireAfter: 720h → Never"},
		{"grace period", "spec: {terminationGracePeriod: 1h}", "spec: {terminationGracePeriod: 90m}", "spec.terminationGracePeriod: 1h → 1h30m"},
		{"grace period removed", "spec: {terminationGracePeriod: 30s}", "spec: {terminationGracePeriod: null}", "spec.terminationGracePeriod: 30s → (none)"},
		{"class", "", "spec: {nodeClassRef: {name: next}}", "spec.nodeClassRef.name: default → next"},
		{"requirement", "", "spec: {requirements: [{key: kubernetes.io/arch, operator: In, values: [arm64]}]}", "spec.requirements[key=kubernetes.io/arch]: amd64 → In [arm64]"},
		{"requirement that is met", "", "spec: {requirements: [{key: kubernetes.io/arch, operator: Exists}]}", ""},
		{"spelling of a duration", "", "spec: {expireAfter: 720h0m0s}", ""},
		{"order of taints", "spec: {taints: [" + first + "," + second + "]}", "spec: {taints: [" + second + "," + first + "]}", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := newWorldOf(t, aws, c.before, "a", "b")
			for _, claim := range w.claims {
				claim.set("metadata: {annotations: {example.com/other-controller: x}}")
			}
			var want []string
			if c.want != "" {
				want = []string{"Pool template." + c.want}
			}
			w.edit(c.edit).judge().changed(want...).gateOpen(false)
			equal(t, "drifted", w.observe().judge().changed(want...).gateOpen(want == nil).Drifted, 2*len(want))
		})
	}
}

func TestTemplatesThatCannotBeHashed(t *testing.T) {
	each(t, newWorld, one, map[string]func(*world){
		"unknown version": func(w *world) {
			w.pool.set("%s", stampedWith("1", "v4"))
			w.claims["a"].set("%s", stampedWith("1", "v4"))
			w.judge().is(pool.Current).says("hash version v4").gateOpen(true)
			w.edit("metadata: {labels: {rel: r2}}").judge().is(pool.Unknown).gateOpen(false)
			w.observe().pool.set("%s", stampedWith("2", "v4"))
			w.judge().is(pool.Rolling).changed("Pool template.metadata.labels.rel: (none) → r2")
		},
		"unknown field": func(w *world) {
			w.edit("spec: {future: 1}").judge().is(pool.Unknown)
			w.observe().pool.set("%s", stampedWith("1", "v3"))
			w.judge().is(pool.Rolling)
			w.claims["a"].set("%s", stampedWith("1", "v3"))
			w.judge().is(pool.Current).says("template.spec.future").gateOpen(true)
		},
		"unknown operator": func(w *world) {
			w.edit("spec: {requirements: [{key: k, operator: Matches, values: [x]}]}").judge().is(pool.Unknown)
			w.observe().judge().is(pool.Current).says("left to Karpenter")
		},
		"another algorithm under the same version": func(w *world) {
			w.pool.set("%s", stampedWith("1", "v3"))
			w.claims["a"].set("%s", stampedWith("1", "v3"))
			w.judge().is(pool.Current).says("hashes this template differently")
		},
		"claim of another version": func(w *world) {
			w.claims["a"].set("%s", stampedWith("1", "v2"))
			w.judge().is(pool.Unknown).says("no template hash of the pool's version").gateOpen(false)
		},
	})
}

func TestKarpentersCondition(t *testing.T) {
	for reason, cause := range map[string]string{
		"NodePoolDrifted": "Pool", "RequirementsDrifted": "Pool", "NodeClassDrift": "Class", "K8sVersionDrift": "Version",
		"InstanceTypeNotFound": "Provider", "SubnetDrift": "Provider", "NeverHeardOf": "Provider",
	} {
		w := newWorld(t, "a")
		w.claims["a"].condition("Drifted", "True", "reason: "+reason+", "+since(time.Hour))
		r := w.judge().is(pool.Rolling).changed(cause + ": Karpenter reports " + reason)
		equal(t, "since", r.DriftedSince, wednesday.Add(-time.Hour))
	}
}

func TestEveryCauseIsFoundThoughKarpenterNamesOne(t *testing.T) {
	w := newWorld(t, "a").edit("spec: {expireAfter: 1000h}").observe()
	w.claims["a"].set("status: {imageID: ami-1}").condition("Drifted", "True", "reason: NodePoolDrifted")
	w.class.set("%s, status: {amis: [{id: ami-2}]}", w.classHash("c2", "v4"))
	w.judge().changed("Pool template.spec.expireAfter: 720h → 1000h",
		"Class: EC2NodeClass default has changed since the node was launched", "Provider image: ami-1 → ami-2")
}

var (
	azure    = NodeClassReference{Group: "karpenter.azure.com", Kind: "AKSNodeClass", Name: "default"}
	gcp      = NodeClassReference{Group: "karpenter.k8s.gcp", Kind: "GCENodeClass", Name: "default"}
	autoMode = NodeClassReference{Group: "eks.amazonaws.com", Kind: "NodeClass", Name: "default"}
)

func TestClassHash(t *testing.T) {
	for _, ref := range []NodeClassReference{aws, azure, gcp, autoMode} {
		t.Run(ref.Group, func(t *testing.T) {
			w := newWorldOf(t, ref, "", "a").serve("v1.34.3")
			w.judge().is(pool.Current).gateOpen(true)
			w.class.set("%s", w.classHash("c2", "v4"))
			w.judge().is(pool.Rolling).changed("Class: " + ref.Kind + " default has changed since the node was launched")
			w.class.set("%s", w.classHash("c2", "v5"))
			w.judge().is(pool.Unknown).says("cannot be compared").gateOpen(false)
			w.class.set("metadata: {annotations: null}")
			w.judge().is(pool.Unknown).says("has not hashed").gateOpen(false)
		})
	}
}

func TestImagesAndVersions(t *testing.T) {
	for _, c := range []struct {
		name          string
		ref           NodeClassReference
		image, status string
		want          []string
	}{
		{"AWS listed", aws, "ami-1", "amis: [{id: ami-2}, {id: ami-1}]", nil},
		{"AWS gone", aws, "ami-1", "amis: [{id: ami-12}, {id: ami-12}]", []string{"Provider image: ami-1 → ami-12"}},
		{"AWS unresolved", aws, "ami-1", "amis: []", nil},
		{"Azure listed", azure, "/Galleries/u/versions/1", "images: [{id: /galleries/u/versions/1}], kubernetesVersion: 1.34.3", nil},
		{"Azure gone", azure, "/g/versions/1", "images: [{id: /g/versions/2}]", []string{"Provider image: /g/versions/1 → /g/versions/2"}},
		{"Azure machine", azure, "AKSUbuntu-2204-1", "images: [{id: /g/versions/1}]", nil},
		{"Azure version", azure, "", "kubernetesVersion: 1.35.0", []string{"Version kubeletVersion: v1.34.3 → v1.35.0"}},
		{"GCP listed", gcp, "compute/v1/projects/p/cos-1", "images: [{sourceImage: projects/p/cos-1}]", nil},
		{"GCP gone", gcp, "projects/p/cos-1", "images: [{sourceImage: projects/p/cos-2}]", []string{"Provider image: projects/p/cos-1 → projects/p/cos-2"}},
		{"Auto Mode lists none", autoMode, "ami-1", "", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := newWorldOf(t, c.ref, "", "a")
			w.claims["a"].set("status: {imageID: %q}", c.image)
			w.class.set("status: {%s}", c.status)
			w.judge().changed(c.want...)
		})
	}
}

func TestAutoModeGracePeriodIsNoChange(t *testing.T) {
	w := newWorldOf(t, autoMode, "", "a").serve("v1.34.3")
	w.claims["a"].set("spec: {terminationGracePeriod: 24h}")
	w.judge().is(pool.Current)
	w.edit("spec: {expireAfter: 336h}").judge().changed("Pool template.spec.expireAfter: 720h → 336h")
}
