package karpenter

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
	"driftline.dev/driftline/internal/support/redact"
	"driftline.dev/driftline/internal/support/text"
)

// nodeClass is any provider's class. Its spec is never decoded, so user data cannot leak from here.
type nodeClass struct {
	kube.Meta `json:"metadata"`
	Status    struct {
		Conditions        kube.Conditions `json:"conditions"`
		AMIs              []image         `json:"amis"`
		Images            []image         `json:"images"`
		KubernetesVersion string          `json:"kubernetesVersion"`
	} `json:"status"`
}

type image struct {
	ID          string `json:"id"`
	SourceImage string `json:"sourceImage"`
}

func classKind(ref NodeClassReference) kube.Kind[*nodeClass] {
	return kube.Custom[nodeClass](kube.Spec{Group: ref.Group, Kind: ref.Kind, Redact: redactClass}, nil)
}

func redactClass(class *unstructured.Unstructured, _ func(any) string) {
	redact.NodeClass.Drop(class.Object["spec"])
}

// hashAnnotation follows the convention that every known provider keeps.
func (r NodeClassReference) hashAnnotation() string {
	return r.Group + "/" + strings.ToLower(r.Kind) + "-hash"
}

// stamp is a hash annotation and its version.
type stamp struct{ hash, version string }

func stampOf(annotations map[string]string, key string) stamp {
	return stamp{annotations[key], annotations[key+versionSuffix]}
}

// comparable reports whether two hashes can be compared. As in Karpenter, both must be present and of the same version.
func (s stamp) comparable(other stamp) bool {
	return s.hash != "" && other.hash != "" && s.version != "" && s.version == other.version
}

func (a *assessment) classChanges(m *member) []pool.Change {
	ref := a.nodePool.classRef()
	if a.class == nil || a.classReplaced() || m.claim.Spec.NodeClassRef == nil || *m.claim.Spec.NodeClassRef != ref {
		return nil
	}
	var changes []pool.Change
	was, is := stampOf(m.claim.Annotations, ref.hashAnnotation()), stampOf(a.class.Annotations, ref.hashAnnotation())
	switch {
	case was.comparable(is) && was.hash != is.hash:
		changes = append(changes, pool.Change{Cause: pool.CauseClass, Detail: ref.Kind + " " + ref.Name + " has changed since the node was launched"})
	case was.hash != "" && is.hash == "":
		// A class that is deleted and made again can match the generation that the pool last saw.
		a.unknownIfNoDrift("Karpenter has not hashed " + ref.Kind + " " + ref.Name)
	case was.hash != "" && !was.comparable(is):
		a.Note("some NodeClaims carry a class hash of version %s and %s %s one of %s, so they cannot be compared", was.version, ref.Kind, ref.Name, is.version)
	}
	if listed := a.class.images(); len(listed) > 0 && imageGone(m.claim.Status.ImageID, listed) {
		changes = append(changes, pool.Change{Cause: pool.CauseProvider, Path: "image", From: m.claim.Status.ImageID, To: text.Some(listed)})
	}
	running, runningErr := version.Parse(m.Version)
	wanted, wantedErr := version.Parse(a.class.Status.KubernetesVersion)
	if runningErr == nil && wantedErr == nil && !running.Satisfies(wanted) {
		changes = append(changes, pool.Change{Cause: pool.CauseVersion, Path: "kubeletVersion", From: running.String(), To: wanted.String()})
	}
	return changes
}

func (c *nodeClass) images() []string {
	var ids []string
	for _, listed := range slices.Concat(c.Status.AMIs, c.Status.Images) {
		if id := cmp.Or(listed.ID, listed.SourceImage); id != "" && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// imageGone reports whether the class no longer lists a claim's image. In doubt it returns false: Karpenter's condition
// covers a miss, and a wrong true would never clear.
func imageGone(id string, listed []string) bool {
	id = strings.ToLower(id)
	// AKS machines name their image in a short form that only the provider can map to the listed paths.
	if id == "" || strings.HasPrefix(id, "aks") {
		return false
	}
	return !slices.ContainsFunc(listed, func(candidate string) bool {
		candidate = strings.ToLower(candidate)
		return id == candidate || strings.HasSuffix(id, "/"+candidate) || strings.HasSuffix(candidate, "/"+id)
	})
}
