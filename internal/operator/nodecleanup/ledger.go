package nodecleanup

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/internal/nodes/cleanup"
	"driftline.dev/driftline/internal/nodes/orphan"
)

const saveTimeout = 15 * time.Second

var errOverwritten = errors.New("someone else has written it")

// Ledgers keeps a ConfigMap for each cluster in the operator's namespace, where nobody else may write.
type Ledgers struct {
	// Client must not read from a cache.
	Client    client.Client
	Namespace string
}

func (l Ledgers) object(key string) *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{
		Namespace: l.Namespace, Name: fmt.Sprintf("driftline-ledger-%.10x", sha256.Sum256([]byte(key))),
		Labels: map[string]string{cleanup.LedgerLabel: "true"}, Annotations: map[string]string{cleanup.LedgerSubjectAnnotation: key},
	}}
}

// open returns a cluster's ledger, and a function that saves its successors. A save fails if someone else has written
// in between, after which the ledger must be opened again.
func (l Ledgers) open(ctx context.Context, key string) (ledger orphan.Ledger, save func(orphan.Ledger) error, err error) {
	stored := l.object(key)
	if err = l.Client.Get(ctx, client.ObjectKeyFromObject(stored), stored); err == nil {
		ledger, err = cleanup.DecodeLedger(stored.Data[cleanup.LedgerKey])
	}
	if client.IgnoreNotFound(err) != nil {
		return ledger, nil, fmt.Errorf("cannot read ConfigMap %s: %w", stored.Name, err)
	}
	return ledger, func(next orphan.Ledger) error {
		encoded, err := json.Marshal(next)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(ctx, saveTimeout)
		defer cancel()
		if stored.Data = map[string]string{cleanup.LedgerKey: string(encoded)}; stored.UID == "" {
			err = l.Client.Create(ctx, stored)
		} else {
			err = l.Client.Update(ctx, stored)
		}
		if apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err) && stored.UID != "" {
			return errOverwritten
		}
		return err
	}, nil
}

// Remove deletes the ledger of a cluster that is no longer followed.
func (l Ledgers) Remove(ctx context.Context, key string) error {
	return client.IgnoreNotFound(l.Client.Delete(ctx, l.object(key)))
}

// Sweep deletes the ledgers whose keys have the prefix and are not in use. inUse is asked after they are listed, so
// that a cluster which comes in between keeps its own.
func (l Ledgers) Sweep(ctx context.Context, prefix string, inUse func() ([]string, error)) error {
	var stored corev1.ConfigMapList
	if err := l.Client.List(ctx, &stored, client.InNamespace(l.Namespace), client.HasLabels{cleanup.LedgerLabel}); err != nil {
		return err
	}
	keys, err := inUse()
	if err != nil {
		return err
	}
	for i := range stored.Items {
		ledger := &stored.Items[i]
		if key := ledger.Annotations[cleanup.LedgerSubjectAnnotation]; strings.HasPrefix(key, prefix) && !slices.Contains(keys, key) {
			err = errors.Join(err, client.IgnoreNotFound(l.Client.Delete(ctx, ledger, client.Preconditions{ResourceVersion: &ledger.ResourceVersion})))
		}
	}
	return err
}
