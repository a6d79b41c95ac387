package karpenter

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"pgregory.net/rapid"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/internal/managers/karpenter"
	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

// The same pools on every run, unless -rapid.seed says otherwise; 0 picks a random seed.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

// The tag omitzero leaves out nil but keeps {} and [], which hash differently.
type poolTemplate struct {
	Metadata *poolTemplateMetadata `json:"metadata,omitzero"`
	Spec     poolTemplateSpec      `json:"spec"`
}

type poolTemplateMetadata struct {
	Labels      map[string]string `json:"labels,omitzero"`
	Annotations map[string]string `json:"annotations,omitzero"`
}

type poolTemplateSpec struct {
	NodeClassRef           classReference                   `json:"nodeClassRef"`
	Requirements           []corev1.NodeSelectorRequirement `json:"requirements"`
	Taints                 []corev1.Taint                   `json:"taints,omitzero"`
	StartupTaints          []corev1.Taint                   `json:"startupTaints,omitzero"`
	ExpireAfter            string                           `json:"expireAfter,omitzero"`
	TerminationGracePeriod string                           `json:"terminationGracePeriod,omitzero"`
}

type classReference struct {
	Group string `json:"group"`
	Kind  string `json:"kind"`
	Name  string `json:"name"`
}

func TestTemplateHashMatchesKarpenters(t *testing.T) {
	t.Parallel()
	cluster := harness.KarpenterCluster(t)

	rapid.Check(t, func(t *rapid.T) {
		template, err := json.Marshal(templates().Draw(t, "template"))
		if err != nil {
			t.Fatal(err)
		}
		stored, want, err := hashByKarpenter(t.Context(), cluster, template)
		if err != nil {
			t.Fatalf("template %s: %v", template, err)
		}
		if got, err := karpenter.TemplateHash(stored); err != nil || got != want {
			t.Fatalf("TemplateHash(%s) = %q, %v; Karpenter wrote %q", stored, got, err, want)
		}
	})
}

// hashByKarpenter returns the template as the server stored it, with defaults, and Karpenter's hash of it.
func hashByKarpenter(ctx context.Context, cluster *lab.Cluster, template []byte) (stored []byte, hash string, err error) {
	pool := &unstructured.Unstructured{}
	err = pool.UnmarshalJSON(fmt.Appendf(nil,
		`{"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"generateName": "hash-"}, "spec": {"template": %s}}`, template))
	if err != nil {
		return nil, "", err
	}
	if err := cluster.Client.Create(ctx, pool); err != nil {
		return nil, "", err
	}
	defer func() { err = errors.Join(err, cluster.Client.Delete(ctx, pool)) }()

	err = lab.Await(ctx, "Karpenter's hash", func(ctx context.Context) error {
		err := cluster.Client.Get(ctx, client.ObjectKeyFromObject(pool), pool)
		if hash = pool.GetAnnotations()[harness.HashAnnotation]; err == nil && hash == "" {
			return errors.New("the pool has no hash annotation")
		}
		return err
	})
	if err != nil {
		return nil, "", err
	}
	fields, _, err := unstructured.NestedMap(pool.Object, "spec", "template")
	if err != nil {
		return nil, "", err
	}
	stored, err = json.Marshal(fields)
	return stored, hash, err
}

func templates() *rapid.Generator[poolTemplate] {
	var (
		word     = rapid.StringMatching(`[a-z][a-z0-9]{0,4}`)
		key      = rapid.StringMatching(`(example\.com/)?[a-c]{1,2}`)
		value    = rapid.OneOf(word, rapid.Just(""))
		duration = rapid.StringMatching(`([0-9]{1,3}[smh]){1,3}`)
	)
	metadata := rapid.Custom(func(t *rapid.T) poolTemplateMetadata {
		return poolTemplateMetadata{
			Labels:      orAbsent(rapid.MapOfN(key, value, 0, 3)).Draw(t, "labels"),
			Annotations: orAbsent(rapid.MapOfN(key, rapid.StringN(0, 8, -1), 0, 3)).Draw(t, "annotations"),
		}
	})
	// Few keys, so that duplicates come up: equal entries cancel out in Karpenter's hash.
	taints := orAbsent(rapid.SliceOfN(rapid.Custom(func(t *rapid.T) corev1.Taint {
		return corev1.Taint{
			Key:       key.Draw(t, "key"),
			Value:     value.Draw(t, "value"),
			Effect:    rapid.SampledFrom([]corev1.TaintEffect{"NoSchedule", "PreferNoSchedule", "NoExecute"}).Draw(t, "effect"),
			TimeAdded: orAbsent(rapid.Map(rapid.Int64Range(0, 2e9), unixTime)).Draw(t, "timeAdded"),
		}
	}), 0, 3))
	requirement := rapid.Map(key, func(key string) corev1.NodeSelectorRequirement {
		return corev1.NodeSelectorRequirement{Key: key, Operator: corev1.NodeSelectorOpExists}
	})

	return rapid.Custom(func(t *rapid.T) poolTemplate {
		return poolTemplate{
			Metadata: rapid.Ptr(metadata, true).Draw(t, "metadata"),
			Spec: poolTemplateSpec{
				// Karpenter hashes only the pools whose class kind its provider supports.
				NodeClassRef:           classReference{Group: "karpenter.kwok.sh", Kind: "KWOKNodeClass", Name: word.Draw(t, "class")},
				Requirements:           rapid.SliceOfN(requirement, 0, 2).Draw(t, "requirements"),
				Taints:                 taints.Draw(t, "taints"),
				StartupTaints:          taints.Draw(t, "startupTaints"),
				ExpireAfter:            rapid.OneOf(duration, rapid.SampledFrom([]string{"", "Never", "0s"})).Draw(t, "expireAfter"),
				TerminationGracePeriod: rapid.OneOf(duration, rapid.SampledFrom([]string{"", "0s"})).Draw(t, "gracePeriod"),
			},
		}
	})
}

func orAbsent[T any](present *rapid.Generator[T]) *rapid.Generator[T] {
	var absent T
	return rapid.OneOf(present, rapid.Just(absent))
}

func unixTime(seconds int64) *metav1.Time { return new(metav1.Unix(seconds, 0)) }
