package karpenter

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/mitchellh/hashstructure/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/internal/kube"
)

// hashVersion is the version of Karpenter's template hash that we can compute. It has held since v1.0.
const hashVersion = "v3"

// NodeClaimTemplate is a pool's template as Karpenter hashes it. The names of this type and those below, and the
// names and order of their fields, all feed the hash: none can change.
type NodeClaimTemplate struct {
	ObjectMeta `json:"metadata"`
	Spec       NodeClaimTemplateSpec `json:"spec"`
}

// ObjectMeta is the metadata of a template. An empty map and an absent one hash differently.
type ObjectMeta struct {
	Labels      map[string]string `json:"labels"`
	Annotations map[string]string `json:"annotations"`
}

// NodeClaimTemplateSpec is the spec of a template.
type NodeClaimTemplateSpec struct {
	Taints                 []corev1.Taint      `json:"taints"`
	StartupTaints          []corev1.Taint      `json:"startupTaints"`
	Requirements           jsontext.Value      `json:"requirements" hash:"ignore"`
	NodeClassRef           *NodeClassReference `json:"nodeClassRef"`
	TerminationGracePeriod *metav1.Duration    `json:"terminationGracePeriod"`
	ExpireAfter            NillableDuration    `json:"expireAfter"`
}

// NodeClassReference names a provider's class.
type NodeClassReference struct {
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Group string `json:"group"`
}

// NillableDuration is a duration, or nil for "Never".
type NillableDuration struct{ Duration *time.Duration }

const never = "Never"

// UnmarshalJSON implements json.Unmarshaler.
func (d *NillableDuration) UnmarshalJSON(data []byte) error {
	var written string
	if err := json.Unmarshal(data, &written); err != nil || written == never || written == "" {
		return err
	}
	parsed, err := time.ParseDuration(written)
	d.Duration = &parsed
	return err
}

func (t NodeClaimTemplate) hash() string {
	// Hash fails only on Go types that a template does not have.
	sum, _ := hashstructure.Hash(t, hashstructure.FormatV2, &hashstructure.HashOptions{SlicesAsSets: true, IgnoreZeroValue: true, ZeroNil: true})
	return strconv.FormatUint(sum, 10)
}

func (t NodeClaimTemplate) classRef() NodeClassReference {
	if t.Spec.NodeClassRef == nil {
		return NodeClassReference{}
	}
	return *t.Spec.NodeClassRef
}

// TemplateHash returns the hash that Karpenter writes for a NodePool with this spec.template.
func TemplateHash(templateJSON []byte) (string, error) {
	var template NodeClaimTemplate
	if err := kube.Unmarshal(templateJSON, &template); err != nil {
		return "", err
	}
	return template.hash(), nil
}

func unknownTemplateField(templateJSON []byte) string {
	err := json.Unmarshal(templateJSON, new(NodeClaimTemplate), json.RejectUnknownMembers(true))
	if unknown, ok := errors.AsType[*json.SemanticError](err); ok {
		return "template" + strings.ReplaceAll(string(unknown.JSONPointer), "/", ".")
	}
	return ""
}
