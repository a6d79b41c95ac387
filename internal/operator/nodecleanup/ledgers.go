package nodecleanup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/internal/nodes/cleanup"
	"driftline.dev/driftline/internal/nodes/orphan"
)

const saveTimeout = 15 * time.Second

var errOverwritten = errors.New("someone else has written it")

// ledgers stores a ConfigMap for each cluster in the operator's namespace, where nobody else may write.
type ledgers struct {
	// client must not read from a cache.
	client    client.Client
	namespace string
}

// open returns a cluster's ledger, and a function that saves its successors. A save fails if someone else has written
// in between, after which the ledger must be opened again.
func (l ledgers) open(ctx context.Context, subject string) (ledger orphan.Ledger, save func(orphan.Ledger) error, err error) {
	stored := cleanup.LedgerConfigMap(l.namespace, subject)
	err = l.client.Get(ctx, client.ObjectKeyFromObject(stored), stored)
	if err == nil {
		ledger, err = cleanup.DecodeLedger(stored)
	}
	if client.IgnoreNotFound(err) != nil {
		return ledger, nil, fmt.Errorf("cannot read ConfigMap %s: %w", stored.Name, err)
	}
	return ledger, func(next orphan.Ledger) error {
		err := cleanup.EncodeLedger(next, stored)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(ctx, saveTimeout)
		defer cancel()
		if stored.UID == "" {
			err = l.client.Create(ctx, stored)
		} else {
			err = l.client.Update(ctx, stored)
		}
		if apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err) && stored.UID != "" {
			return errOverwritten
		}
		return err
	}, nil
}

// remove deletes the ledger of a cluster that is no longer followed.
func (l ledgers) remove(ctx context.Context, subject string) error {
	return client.IgnoreNotFound(l.client.Delete(ctx, cleanup.LedgerConfigMap(l.namespace, subject)))
}

// sweep deletes the ledgers whose subjects have the prefix and are not in use. inUse is asked after they are listed, so
// that a cluster which comes in between keeps its own.
func (l ledgers) sweep(ctx context.Context, prefix string, inUse func() ([]string, error)) error {
	var stored corev1.ConfigMapList
	if err := l.client.List(ctx, &stored, client.InNamespace(l.namespace), client.HasLabels{cleanup.LedgerLabel}); err != nil {
		return err
	}
	subjects, err := inUse()
	if err != nil {
		return err
	}
	for i := range stored.Items {
		ledger := &stored.Items[i]
		if subject := cleanup.LedgerSubject(ledger); strings.HasPrefix(subject, prefix) && !slices.Contains(subjects, subject) {
			err = errors.Join(err, client.IgnoreNotFound(l.client.Delete(ctx, ledger, client.Preconditions{ResourceVersion: &ledger.ResourceVersion})))
		}
	}
	return err
}
