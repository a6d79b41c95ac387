package karpenter

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

var (
	oci     = NodeClassReference{Group: "oci.oraclecloud.com", Kind: "OCINodeClass", Name: "default"}
	unknown = NodeClassReference{Group: "karpenter.example.com", Kind: "ExampleNodeClass", Name: "default"}
)

// serve turns the dump into a snapshot of an API server of that version.
func (w *world) serve(version string) *world {
	w.forbid("")
	w.objects[0].set("serverVersion: %s", version)
	return w
}

// checked compares the results of the five checks, in their order.
func (r result) checked(want string) result {
	r.t.Helper()
	var got []string
	for _, c := range r.Checks {
		got = append(got, string(c.Result))
	}
	if strings.Join(got, " ") != want {
		r.t.Errorf("checks: got %v, want %s", r.Checks, want)
	}
	return r
}

// survivesSnapshot checks that a snapshot keeps all of the class that the verdict needs.
func (w *world) survivesSnapshot() {
	w.t.Helper()
	assess := func(v *kube.View) pool.Verdict {
		return pool.Judge(Manager{}.Assess(v, survey.Request{Entry: survey.Entry{Ref: pool.Ref{Kind: Kind, Name: "web"}}, Now: w.now}))
	}
	var out bytes.Buffer
	equal(w.t, "error", w.snapshot().Take(func(v *kube.View) { assess(v) }).WriteYAML(&out), nil)
	if got, want := assess(w.view(readSnapshot(w.t, out.Bytes()))), w.judge().Verdict; !reflect.DeepEqual(got, want) {
		w.t.Errorf("from a snapshot: got %+v, want %+v", got, want)
	}
}

func TestChecks(t *testing.T) {
	each(t, newWorld, one, map[string]func(*world){
		"settled": func(w *world) {
			w.judge().is(pool.Current).checked("Passed Passed Passed Passed NotApplicable")
		},
		"no nodes": func(w *world) {
			w.remove(w.claims["a"])
			w.class.set("status: {amis: null}")
			w.judge().is(pool.Current).checked("Passed NotApplicable NotApplicable NotApplicable NotApplicable")
		},
		"pool not seen": func(w *world) {
			w.edit("").judge().is(pool.Current).checked("Failed Passed Passed Passed NotApplicable").gateOpen(false)
		},
		"class not seen": func(w *world) {
			w.class.set("metadata: {generation: 2}")
			w.judge().is(pool.Unknown).checked("Failed Passed NotChecked Passed NotApplicable")
		},
		"v1.0": func(w *world) {
			w.asV10().judge().is(pool.Current).checked("NotApplicable Passed Passed Passed NotApplicable")
		},
		"no image resolved": func(w *world) {
			w.class.set("status: {amis: null}")
			w.judge().is(pool.Unknown).checked("Passed Passed Passed NotChecked NotApplicable").says("resolves no image").gateOpen(false)
		},
		"images left from before a failure": func(w *world) {
			w.class.condition("AMIsReady", "False", "reason: UnsupportedAlias")
			w.judge().is(pool.Unknown).says("resolves no image")
		},
		"class not ready": func(w *world) {
			w.class.condition("Ready", "False", "observedGeneration: 1, reason: SubnetsNotFound")
			w.judge().is(pool.Unknown, "ClassNotReady default").checked("Passed Passed NotChecked Passed NotApplicable")
		},
		"class left out of the dump": func(w *world) {
			w.remove(w.class)
			w.judge().is(pool.Unknown).checked("Passed Passed NotChecked NotChecked NotChecked").says("no EC2NodeClass objects")
		},
		"claim without an image": func(w *world) {
			w.claims["a"].set("status: {imageID: null}")
			w.judge().is(pool.Unknown).says("record no image")
			w.claims["a"].condition("Launched", "Unknown", "")
			w.judge().is(pool.Current)
		},
		"claim without a class hash": func(w *world) {
			w.claims["a"].set("metadata: {annotations: {karpenter.k8s.aws/ec2nodeclass-hash: null}}")
			w.judge().is(pool.Unknown).says("carry no hash")
			w.delete("a", time.Second)
			w.judge().is(pool.Current)
		},
		"Karpenter down": func(w *world) {
			w.lease("kube-system", time.Hour)
			w.judge().is(pool.Unknown, "ControllerDown kube-system/karpenter-leader-election").checked("Passed Passed Passed NotChecked NotApplicable")
		},
		"image drift that only Karpenter sees": func(w *world) {
			w.claims["a"].condition("Drifted", "True", "reason: AMIDrift")
			w.judge().is(pool.Rolling).checked("Passed Passed Passed Failed NotApplicable")
		},
	})
}

func TestAProviderKnownByConventionAlone(t *testing.T) {
	w := newWorldOf(t, unknown, "", "a").serve("v1.36.0")
	w.judge().is(pool.Current).checked("Passed Passed Passed Passed NotApplicable")
	w.claims["a"].set("status: {imageID: null}")
	w.judge().is(pool.Current).checked("Passed Passed Passed NotApplicable NotApplicable")
	w.claims["a"].set("status: {imageID: one}")
	w.class.set("status: {images: [{name: one}], subnets: [not-ours], kubernetesVersion: 1.34.3}")
	w.judge().is(pool.Current).checked("Passed Passed Passed Passed Passed")
	w.class.set("status: {images: []}")
	w.judge().is(pool.Unknown).says("resolves no image")
	w.class.set("status: {images: null}").condition("Ready", "False", "observedGeneration: 1, reason: ImagesNotFound")
	w.judge().checked("Passed Passed NotChecked NotChecked Passed")
	w.class.condition("Ready", "True", "observedGeneration: 1")
	w.class.set("status: {images: [{id: two}], kubernetesVersion: 1.35.0}")
	w.claims["a"].condition("Drifted", "True", "reason: ImageDrift")
	w.judge().changed("Version kubeletVersion: v1.34.3 → v1.35.0", "Provider image: one → two").checked("Passed Passed Passed Failed Failed")
	w.survivesSnapshot()
}

func TestAClassHashUnderAnotherKey(t *testing.T) {
	for _, annotations := range []string{
		"karpenter.example.com/nodeclass-hash: %s", "example.org/machineclass-hash: %s, example.org/machineclass-hash-version: v1",
	} {
		w := newWorldOf(t, unknown, "", "a")
		w.claims["a"].set("%s", w.classHash("null", "null")).set("metadata: {annotations: {checksum/class-hash: x, %s}}", fmt.Sprintf(annotations, "c1"))
		w.class.set("%s", w.classHash("null", "null")).set("metadata: {annotations: {checksum/class-hash: z, %s}}", fmt.Sprintf(annotations, "c1"))
		w.judge().is(pool.Current)
		w.class.set("metadata: {annotations: {%s}}", fmt.Sprintf(annotations, "c2"))
		w.judge().changed("Class: ExampleNodeClass default has changed since the node was launched")
		w.survivesSnapshot()
	}
}

func TestReasonsAreClassifiedByTheirWords(t *testing.T) {
	for want, reasons := range map[string]string{
		"Class":                        "NodeClassDrift NodeClassStaticFieldDrift NodeClassVersionDrift NodeClassHashChanged",
		"Version":                      "K8sVersionDrift KubernetesVersionDrifted KubeletVersionMismatch VersionDrift",
		"Provider image":               "AMIDrift AmiDrifted ImageDrift imageMismatch ImageVersionDrift",
		"Provider subnet.zone":         "SubnetDrift",
		"Provider capacityReservation": "CapacityReservationDrift CapacityReservationMismatch",
		"Provider":                     "SecurityGroupDrift KubeletIdentityDrift InstanceFamilyDrift ShapeNotFound",
	} {
		for reason := range strings.FieldsSeq(reasons) {
			cause, path := classify(reason)
			equal(t, reason, strings.TrimSpace(string(cause)+" "+path), want)
		}
	}
}

func TestWhatAClassStatusProves(t *testing.T) {
	const (
		amd       = "{key: kubernetes.io/arch, operator: In, values: [amd64]}"
		arm       = "{key: kubernetes.io/arch, operator: In, values: [arm64]}"
		gpu       = "{key: karpenter.k8s.aws/instance-gpu-count, operator: Exists}"
		twoImages = "[{id: ami-1, requirements: [" + amd + ", " + gpu + "]}, {id: ami-arm, requirements: [" + arm + "]}, {id: ami-0, requirements: [" + amd + "]}]"
		gallery   = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/galleries/AKSUbuntu/images/2204/versions/"
		zoneA     = "topology.kubernetes.io/zone: a"
		reserved  = "karpenter.k8s.aws/capacity-reservation-id: cr-1"
	)
	for _, c := range []struct {
		name                        string
		ref                         NodeClassReference
		labels, image, status, want string
	}{
		{"the first image that suits", aws, "", "ami-0", "amis: " + twoImages, ""},
		{"a listed image behind another", aws, `karpenter.k8s.aws/instance-gpu-count: "1"`, "ami-0", "amis: " + twoImages, "image: ami-0 → ami-1"},
		{"only the image that suits is shown", aws, "", "ami-old", "amis: " + twoImages, "image: ami-old → ami-0"},
		{"Azure takes any listed image", azure, `karpenter.k8s.aws/instance-gpu-count: "1"`, "ami-0", "images: " + strings.ReplaceAll(twoImages, "ami-", "/ami-"), ""},
		{"AKS machine", azure, "", "AKSUbuntu-2204-2", "images: [{id: " + gallery + "2}]", ""},
		{"old AKS machine", azure, "", "AKSUbuntu-2204-1", "images: [{id: " + gallery + "2}]", "image: AKSUbuntu-2204-1 → AKSUbuntu-2204-2"},
		{"OCI", oci, "", "ocid-1", "volume: {images: [{imageId: ocid-2}]}", "image: ocid-1 → ocid-2"},
		{"subnet in the zone", aws, zoneA, "ami-0", "subnets: [{zone: b}, {zone: a}]", ""},
		{"no subnet in the zone", aws, zoneA, "ami-0", "subnets: [{zone: c}, {zone: b}, {zone: b}]", "subnet.zone: a → b, c"},
		{"reservation", aws, reserved, "ami-0", "capacityReservations: [{id: cr-1}]", ""},
		{"reservation no longer selected", aws, reserved, "ami-0", "", "capacityReservation: cr-1 → (none)"},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := newWorldOf(t, c.ref, "", "a").serve("v1.34.3")
			w.claims["a"].set("metadata: {labels: {%s}}, status: {imageID: %s}", c.labels, c.image)
			w.class.set("status: {%s}", c.status)
			if c.want == "" {
				w.judge().is(pool.Current)
			} else {
				w.judge().changed("Provider " + c.want)
			}
			w.survivesSnapshot()
		})
	}
}

func TestAPoolThatFollowsTheServer(t *testing.T) {
	const (
		behind    = "Version kubeletVersion: v1.34.3 → v1.35"
		ociImages = "spec: {volumeConfig: {bootVolumeConfig: {imageConfig: {imageType: OKEImage, %s}}}}"
	)
	for _, c := range []struct {
		name                string
		ref                 NodeClassReference
		class, server, want string
	}{
		{"AWS alias", aws, "spec: {amiSelectorTerms: [{alias: al2023@v20260101}]}", "v1.35.1-eks-1", behind},
		{"AWS alias, newer patch", aws, "spec: {amiSelectorTerms: [{alias: al2023@latest}]}", "v1.34.9-eks-1", ""},
		{"AWS ID", aws, "spec: {amiSelectorTerms: [{id: ami-0}]}", "v1.35.1-eks-1", ""},
		{"Auto Mode", autoMode, "", "v1.35.1-eks-1", behind},
		{"Azure, newer patch", azure, "status: {kubernetesVersion: 1.34.3}", "v1.34.4", "Version kubeletVersion: v1.34.3 → v1.34.4"},
		{"Azure does not go back", azure, "status: {kubernetesVersion: 1.34.3}", "v1.34.2", ""},
		{"GCP family", gcp, "spec: {imageSelectorTerms: [{family: Ubuntu2404, version: latest}]}", "v1.35.1-gke.1", behind},
		{"GCP ID", gcp, "spec: {imageSelectorTerms: [{id: ami-0}]}", "v1.35.1-gke.1", ""},
		{"OCI filter", oci, fmt.Sprintf(ociImages, "imageFilter: {osFilter: Oracle Linux}"), "v1.35.1", behind},
		{"OCI tags", oci, fmt.Sprintf(ociImages, "imageFilter: {freeformTags: {k8s_version: v1.34.3}}"), "v1.35.1", ""},
		{"OCI ID", oci, fmt.Sprintf(ociImages, "imageId: ocid-1"), "v1.35.1", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := newWorldOf(t, c.ref, "", "a")
			w.class.set("%s", c.class)
			if c.want != "" {
				w.judge().is(pool.Unknown).gateOpen(false) // A dump has no server version.
			}
			w.serve(c.server)
			if c.want == "" {
				w.judge().is(pool.Current).gateOpen(true)
			} else {
				w.judge().is(pool.Rolling).changed(c.want).gateOpen(false)
			}
			w.survivesSnapshot()
		})
	}
}

func TestAKubeletThatCannotBeCompared(t *testing.T) {
	w := newWorldOf(t, autoMode, "", "a").serve("v1.34.3")
	w.remove(w.nodes["a"])
	w.judge().is(pool.Unknown, "NotInitialized a@a").says("no Node with a kubelet version")
	w.claims["a"].set("metadata: {creationTimestamp: %s}", ago(time.Minute)).condition("Initialized", "Unknown", "")
	w.judge().is(pool.Current)
}

func TestANewImageOfANewMinorHasTheCauseVersion(t *testing.T) {
	w := drifting(t, "a").serve("v1.35.0")
	equal(t, "before any replacement", w.judge().Causes[pool.CauseVersion], 1)
	w.launch("b")
	equal(t, "with a replacement of the same minor", w.judge().Causes[pool.CauseVersion], 0)
	w.nodes["b"].set("status: {nodeInfo: {kubeletVersion: v1.35.0}}")
	equal(t, "with a replacement of the next", w.judge().Causes[pool.CauseVersion], 1)
}

func TestOnlyAzureReadsAnEmptyZoneAsZero(t *testing.T) {
	for _, c := range []struct {
		ref                   NodeClassReference
		key, required, actual string
		want                  pool.State
	}{
		{azure, "topology.kubernetes.io/zone", "", "0", pool.Current},
		{azure, "topology.kubernetes.io/zone", "0", "", pool.Current},
		{azure, "topology.disk.csi.azure.com/zone", "", "0", pool.Current},
		{azure, "topology.disk.csi.azure.com/zone", "", "west-1", pool.Rolling},
		{aws, "topology.kubernetes.io/zone", "", "0", pool.Rolling},
	} {
		w := newWorldOf(t, c.ref, "", "a").serve("v1.34.3")
		w.claims["a"].set("metadata: {labels: {topology.kubernetes.io/zone: %q}}", c.actual)
		w.edit(fmt.Sprintf("spec: {requirements: [{key: %s, operator: In, values: [%q]}]}", c.key, c.required)).observe().judge().is(c.want)
	}
}
