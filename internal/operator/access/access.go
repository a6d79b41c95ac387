// Package access turns a ClusterTarget into credentials for its cluster.
package access

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"
	"k8s.io/utils/lru"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/kube/kubeconfig"
)

// Access is how to reach a target, or why it cannot be.
type Access struct {
	Config *rest.Config
	Err    error
	// Fingerprint changes when either does, so that a connection is made anew on rotation and only then.
	Fingerprint [sha256.Size]byte
}

// Load reads a target's kubeconfig from its own namespace. secrets is nil if the operator may not read Secrets.
func Load(ctx context.Context, secrets client.Reader, target *v1alpha1.ClusterTarget) Access {
	kubeconfig, err := read(ctx, secrets, target)
	var config *rest.Config
	if err == nil {
		config, err = parse(kubeconfig)
	}
	if err != nil {
		err = fmt.Errorf("cannot use Secret %s: %w", target.Spec.KubeconfigSecretRef.Name, err)
		return Access{Err: err, Fingerprint: sha256.Sum256([]byte(err.Error()))}
	}
	return Access{Config: config, Fingerprint: sha256.Sum256(kubeconfig)}
}

// parsed is keyed by content. A Baseline loads all its targets again whenever it is written.
var parsed = lru.New(1024)

func parse(data []byte) (*rest.Config, error) {
	digest := sha256.Sum256(data)
	if config, known := parsed.Get(digest); known {
		return rest.CopyConfig(config.(*rest.Config)), nil
	}
	config, err := kubeconfig.Untrusted(data)
	if err == nil {
		parsed.Add(digest, rest.CopyConfig(config))
	}
	return config, err
}

func read(ctx context.Context, secrets client.Reader, target *v1alpha1.ClusterTarget) ([]byte, error) {
	if secrets == nil {
		return nil, errors.New("the operator runs without --cluster-targets")
	}
	ref := target.Spec.KubeconfigSecretRef
	var secret corev1.Secret
	err := secrets.Get(ctx, client.ObjectKey{Namespace: target.Namespace, Name: ref.Name}, &secret)
	if err != nil && !apierrors.IsNotFound(err) {
		return nil, err
	}
	// One message for both, so that it does not tell which Secrets exist.
	if _, labelled := secret.Labels[v1alpha1.KubeconfigLabel]; !labelled {
		return nil, errors.New("it does not exist, or lacks the label " + v1alpha1.KubeconfigLabel)
	}
	keys := []string{"value", "value.yaml", "kubeconfig"}
	if ref.Key != "" {
		keys = []string{ref.Key}
	}
	for _, key := range keys {
		if kubeconfig, found := secret.Data[key]; found {
			return kubeconfig, nil
		}
	}
	return nil, fmt.Errorf("it has no key %s", keys[0])
}
